#include "model/explain/board/glossary.h"

#include "model/base/tr.h"
#include <QRegularExpression>

namespace bayesboard {

namespace {

/// Each term in English, with its meaning in the language in use.
QList<std::pair<const char *, QString>> glossaryEntries() {
    return {
        {QT_TRANSLATE_NOOP("bayesboard", "Prior"),
         Tr::tr("The prior P(C) is how probable a class is before we look at the case: "
                "its share of the training rows.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Likelihood"),
         Tr::tr("The likelihood P(value | C) is how common a value is within one "
                "class: the share of that class’s rows that have it.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Evidence"),
         Tr::tr("The evidence x is what we know about the new case. Its probability "
                "P(x) is the same for every class.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Score"),
         Tr::tr("The score of a class is its prior times the likelihoods of the case’s "
                "values. The highest score wins.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Posterior"),
         Tr::tr("The posterior P(C | x) is how probable a class is once the case is "
                "known: its score over the sum of all the scores.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Smoothing"),
         Tr::tr("Smoothing gives a value that a class never had a small chance, so "
                "that one zero cannot wipe out the other evidence.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Class"),
         Tr::tr("A class is one of the answers that we choose among, such as Flu or Cold.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Attribute"),
         Tr::tr("An attribute is a column that describes the rows, such as Cough. Each row has one value of "
                "it.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Hypothesis"),
         Tr::tr("A hypothesis is one of several explanations, of which exactly one is true.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Event"),
         Tr::tr("An event is something that holds in some rows and not in others. Its probability is its "
                "share of them.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Joint probability"),
         Tr::tr("The joint probability P(A, B) is the probability that both hold.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Conditional probability"),
         Tr::tr("The conditional probability P(A | B) is the share of A among the cases where B holds.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Addition rule"),
         Tr::tr("P(A or B) = P(A) + P(B) − P(A, B), since the cases with both would be counted twice.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Product rule"),
         Tr::tr("P(A, B) = P(B) P(A | B): first get into B, and then within it into A.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Chain rule"),
         Tr::tr("The product rule used again and again, so that each event is given all those before it.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Total probability"),
         Tr::tr("The probability of B is the sum of its probabilities together with each hypothesis.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Bayes’ rule"),
         Tr::tr("P(A | B) = P(A) P(B | A) / P(B). It turns a condition round.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Independent"),
         Tr::tr("Two events are independent if knowing one leaves the other’s probability as it was.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Naive assumption"),
         Tr::tr("Once the class is known, the attributes are taken to be independent of each other.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Factor"),
         Tr::tr("A factor is one of the numbers that are multiplied. In a network it is a small table of "
                "them.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Proportional"),
         Tr::tr("Two lists of numbers are proportional, written ∝, if one is the other times a constant.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Normalise"),
         Tr::tr("To normalise is to divide by the sum, so that the numbers add up to 1.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Free parameter"),
         Tr::tr("A free parameter is a number of the model that does not follow from the others.")},
        {QT_TRANSLATE_NOOP("bayesboard", "ε"), Tr::tr("ε is a tiny number that stands in for a likelihood of "
                                                      "0, so that the other evidence still counts.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Laplace"),
         Tr::tr("Laplace smoothing adds 1, or another small count, to the count of every value.")},
        {QT_TRANSLATE_NOOP("bayesboard", "m-estimate"),
         Tr::tr("The m-estimate adds m imaginary rows to each class, shared evenly among the values.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Mean"),
         Tr::tr("The mean μ is the sum of the numbers over how many there are.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Variance"),
         Tr::tr("The variance σ² is the sum of the squared distances from the mean, over n − 1 or n.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Deviation"),
         Tr::tr("The standard deviation σ is the square root of the variance.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Density"),
         Tr::tr("A density is the height of a bell curve. It is no probability, and can exceed 1.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Vocabulary"),
         Tr::tr("The vocabulary is the list of all the different words in the training texts.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Logarithm"),
         Tr::tr("The logarithm of a product is the sum of its factors’ logarithms, which keeps tiny numbers "
                "in reach.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Odds"),
         Tr::tr("The odds of one class against another are the one’s probability over the other’s.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Likelihood ratio"),
         Tr::tr("A likelihood ratio says how many times likelier the evidence is for one class than for "
                "another.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Weight of evidence"),
         Tr::tr("A weight of evidence is the logarithm of a likelihood ratio. Weights add up.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Risk"), Tr::tr("The risk of a choice is its expected loss: each "
                                                         "loss times the posterior of its class, added up.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Held out"),
         Tr::tr("A row is held out when the classifier learns without it, so that it is a fair test.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Fold"),
         Tr::tr("The folds are parts of the table. Each in turn is held out, and classified by the rest.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Confusion matrix"),
         Tr::tr("A confusion matrix counts the tested rows by their actual and their predicted class.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Accuracy"),
         Tr::tr("The accuracy is the share of the tested rows that were predicted right.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Precision"),
         Tr::tr("The precision of a class is the share that really have it, among the rows predicted to.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Recall"),
         Tr::tr(
             "The recall of a class is the share that were predicted to have it, among the rows that do.")},
        {QT_TRANSLATE_NOOP("bayesboard", "F1"),
         Tr::tr("F1 is the harmonic mean of precision and recall. It is high only if both are.")},
        {QT_TRANSLATE_NOOP("bayesboard", "ROC curve"),
         Tr::tr("The ROC curve shows the true against the false positives, as the threshold for saying "
                "“positive” falls.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Parent"),
         Tr::tr("A variable’s parents are those with an arc into it. Its table has a row for each setting of "
                "them.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Hidden variable"),
         Tr::tr("A hidden variable is neither observed nor asked about.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Sum out"),
         Tr::tr(
             "To sum out a variable is to add up over all its states, so that it is gone from the factor.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Elimination"),
         Tr::tr("Variable elimination sums out the hidden variables one by one, multiplying only the factors "
                "that have each.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Free parameter"),
         Tr::tr("A free parameter is an entry that can be chosen at will. The last of a row is not, since "
                "the row adds up to 1.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Collider"),
         Tr::tr("A collider is a variable where both arcs of a path point in. It blocks the path, unless it "
                "or a descendant is observed.")},
        {QT_TRANSLATE_NOOP("bayesboard", "Markov blanket"),
         Tr::tr("A variable’s Markov blanket is its parents, its children and their other parents. Given "
                "these, it is independent of all the rest.")}};
}

QString translatedTerm(const char *english) {
    return QCoreApplication::translate("bayesboard", english);
}

Definition definitionOf(const std::pair<const char *, QString> &entry) {
    const QString term = translatedTerm(entry.first);
    return {term == entry.first ? term : term + " (" + entry.first + ')', entry.second};
}

/// A term is used in other forms too: "hypotheses", "summed out", or 先验 without its 概率.
QRegularExpression formsOf(QString term) {
    static const QRegularExpression ending("(?<=[a-z]{5})(is|e|t|y)$|(?<=..)([概機]率|化)$");
    term = QRegularExpression::escape(term.remove(ending))
               .replace("Sum\\ out", "Sum(med)? out")
               .replace("Mean", "Mean\\b");
    return QRegularExpression("(?<![a-z])" + term, QRegularExpression::CaseInsensitiveOption);
}

} // namespace

QList<Definition> glossary() {
    QList<Definition> all;
    std::ranges::transform(glossaryEntries(), std::back_inserter(all), definitionOf);
    return all;
}

QList<Definition> termsIn(const QString &text) {
    QList<Definition> used;
    for (const auto &entry : glossaryEntries()) {
        if (text.contains(formsOf(translatedTerm(entry.first)))) {
            used << definitionOf(entry);
        }
    }
    return used;
}

QString meaningOf(Concept idea) {
    return glossaryEntries().at(static_cast<int>(idea)).second;
}

} // namespace bayesboard
