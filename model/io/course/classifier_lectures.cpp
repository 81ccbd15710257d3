#include "model/base/language.h"
#include "model/io/course/lectures.h"
#include "model/io/course/staged.h"
#include "model/lesson/case_edits.h"
#include "model/lesson/given_edits.h"
#include "model/lesson/table_edits.h"

namespace bayesboard {

namespace {

/// Makes the chain of the first class and then the values of the case.
Edit chainOfCase() {
    return {{}, [](LessonContent &content) {
                const Column &classes = content.table.classColumn();
                Events &events = content.probability.events;
                events.a = events.chain = {Condition{classes.name, classes.labels()[0].text}};
                for (const int column : {3, 0, 2}) {
                    const QString &name = content.table.column(column).name;
                    events.chain.append({name, content.newCase[name]});
                }
            }};
}

} // namespace

QList<Scene> probabilityScenes() {
    return {
        textScene(Tr::tr("Probability and Bayes’ rule"),
                  {Tr::tr("A test comes back positive. How worried should you be?"),
                   Tr::tr("- A probability is a share of the cases."),
                   Tr::tr("- Evidence narrows the cases that count."),
                   Tr::tr("- Bayes’ rule turns a condition round."), keysLine()},
                  Tr::tr("Ask for guesses now and write them down. The fourth scene answers the question.")),
        Staged(Tr::tr("From counts to Bayes’ rule"), "example:smokers", "probability",
               Tr::tr("Point at the frame in the table: it is the world that we divide by. Most mistakes "
                      "come from dividing by the wrong one."))

            .asking("conditional")
            .asking("reversed")
            .scene(),
        textScene(
            Tr::tr("The rule, and the names of its parts"),
            {"$P(H | E) = {P(H) P(E | H)}/P(E)",
             Tr::tr("- The prior P(H) is our belief before the evidence."),
             Tr::tr("- The likelihood P(E | H) is how well H predicts it."),
             Tr::tr("- The posterior P(H | E) is our belief afterwards.")},
            Tr::tr("H is a hypothesis and E the evidence. P(E) only makes the posteriors add up to 1.")),
        Staged(Tr::tr("A test for an illness"), "example:illness", "probability",
               Tr::tr("Compare with the guesses. Many will have said 90%, which is the likelihood. The crowd "
                      "convinces those whom the formula does not."))
            .asking("posterior")
            .scene(),
        Staged(Tr::tr("A rarer illness"), "example:illness", "probability",
               Tr::tr("The test is the same, and only the prior has changed. This is why rare illnesses are "
                      "not screened for in everyone."))
            .after(edits::giveNumber(0, {}, "ill", "0.1%"))
            .without({"total-probability", "frequencies"})
            .asChange()
            .scene(),
        Staged(
            Tr::tr("More than two hypotheses"), "example:factories", "probability",
            Tr::tr("Let them work in pairs. B is the most careful factory, and still the likeliest source."))
            .without({"frequencies"})
            .asking("total-probability")
            .asking("posterior")
            .scene(),
        Staged(Tr::tr("A second test"), "example:two-tests", "probability",
               Tr::tr("We assume that the two tests err independently. The next lecture builds on just that "
                      "assumption."))
            .without({"joint", "total-probability"})
            .scene(),
        textScene(Tr::tr("What to take away"),
                  {Tr::tr("- P(A | B) is not P(B | A)."),
                   Tr::tr("- Multiply prior by likelihood, and divide by the sum."),
                   Tr::tr("- One posterior is the next prior."),
                   Tr::tr("Next, under Examples: “Naive Bayes”.")},
                  Tr::tr("For homework, set the taxis or Monty Hall from the examples."))};
}

QList<Scene> naiveBayesScenes() {
    const QStringList passed{"prior", "likelihoods", "normalise"};
    return {
        textScene(
            Tr::tr("Naive Bayes"),
            {Tr::tr("We have a table of patients, and a new one walks in. Flu or cold?"),
             "$P(C | x_1, \\dots, x_n) ∝ P(C) P(x_1, \\dots, x_n | C)",
             Tr::tr(
                 "The prior is easy to count. The likelihood of all the symptoms together is the trouble."),
             keysLine()},
            Tr::tr("Ask how many rows it would take to see every combination of twenty symptoms. It is over "
                   "a million.")),
        textScene(Tr::tr("The chain rule"),
                  {Tr::tr("Any joint probability can be taken one event at a time."),
                   "$P(C, x_1, x_2, x_3) = P(C) P(x_1 | C) P(x_2 | C, x_1) P(x_3 | C, x_1, x_2)",
                   Tr::tr("This is exact, but each factor is counted in fewer rows than the one before.")},
                  Tr::tr("It is only the product rule of the last lecture, used again and again.")),
        Staged(Tr::tr("The chain rule on five patients"), firstExample(), "probability",
               Tr::tr("Watch the denominators shrink. In the naive line they stay the size of the class."))
            .after(chainOfCase())
            .without({"events"})
            .scene(),
        textScene(Tr::tr("The naive assumption"),
                  {Tr::tr("Once the class is known, one symptom says nothing about another."),
                   "$P(x_2 | C, x_1) = P(x_2 | C)",
                   "$P(C | x) ∝ P(C) P(x_1 | C) P(x_2 | C) \\cdots P(x_n | C)",
                   Tr::tr("It is seldom true, and often good enough.")},
                  Tr::tr("Stress “once the class is known”. Fever and cough do go together, because the "
                         "illness causes both.")),
        Staged(Tr::tr("Flu or cold?"), firstExample(), "naive-bayes",
               Tr::tr("Each class meets one count of zero, and ε keeps it alive. Both scores then have one "
                      "ε, so it cancels. Click a cell to try a student’s suggestion; R puts it back."))
            .asking("prior")
            .scene(),
        Staged(Tr::tr("Your turn: play tennis?"), "example:play-tennis", "naive-bayes",
               Tr::tr("Let the room call out each fraction before you click."))
            .withoutTheory()
            .asking("factor", "Outlook")
            .asking("factor", "Wind")
            .asking("decision")
            .scene(),
        Staged(Tr::tr("Will the bus be late?"), "example:duplicated-attribute", "naive-bayes",
               Tr::tr("Go through this quickly. It is the “before” of the next scene."))
            .after(edits::switchColumn(1, false))
            .withoutTheory()
            .without(passed)
            .without("factor", {"Weather", "Time"})
            .scene(),
        Staged(Tr::tr("The same evidence twice"), "example:duplicated-attribute", "naive-bayes",
               Tr::tr("The road is wet exactly when it rains, so we have learnt nothing new. Yet the "
                      "classifier grows surer: this is the price of the assumption."))
            .withoutTheory()
            .without(passed)
            .without("factor", {"Weather", "Time"})
            .asChange()
            .scene(),
        textScene(Tr::tr("What to take away"),
                  {Tr::tr("- Training is counting."),
                   Tr::tr("- A score is the prior times one likelihood for each attribute."),
                   Tr::tr("- Trust the decision more than its probability."),
                   Tr::tr("Next, under Examples: “Zeros, numbers and text”.")},
                  Tr::tr("For homework, export worksheets of the tennis table."))};
}

QList<Scene> beyondCountsScenes() {
    const QStringList unchanged{"question", "prior", "likelihoods"};
    return {
        textScene(
            Tr::tr("Zeros, numbers and text"),
            {Tr::tr("Counting values breaks down in three ways."),
             Tr::tr("- A value that a class has never had."),
             Tr::tr("- A measurement that never comes twice."),
             Tr::tr("- A message, which is no single value at all."), keysLine()},
            Tr::tr("Only the likelihoods change today. The product and the decision stay as they were.")),
        Staged(Tr::tr("A zero wipes out the evidence"), "example:zero-count", "naive-bayes",
               Tr::tr("Long, soft and sweet: everyone says banana. Keep an eye on the scores as the colour "
                      "comes in."))
            .withoutTheory()
            .without({"likelihoods", "normalise"})
            .scene(),
        textScene(
            Tr::tr("Laplace smoothing"),
            {Tr::tr("Pretend to have seen each of the V values once more."), "$P(x | C) = {k + 1}/{n + V}",
             Tr::tr("Of the class’s n rows, k have the value. With many rows the change is slight.")},
            Tr::tr("Ask why V is added below. Without it the likelihoods would add up to more than 1.")),
        Staged(Tr::tr("The same fruit, smoothed"), "example:zero-count", "naive-bayes",
               Tr::tr("Every factor moves a little, and the zero moves enough."))
            .after(edits::setSmoothing(Smoothing::usual(ZeroRule::Laplace)))
            .withoutTheory()
            .without(unchanged)
            .without("factor", {"Shape", "Flesh", "Taste"})
            .asChange()
            .scene(),
        textScene(Tr::tr("A number gets a bell curve"),
                  {Tr::tr("Take each class’s mean μ and deviation σ, and read the height of its curve."),
                   "$f(x | C) = 1/{σ \\sqrt{2 π}} exp(-{(x - μ)^2}/{2 σ^2})",
                   Tr::tr("That is a density, and may exceed 1.")},
                  Tr::tr("The other way is to cut the numbers into ranges and count as before.")),
        Staged(Tr::tr("Weather in numbers"), "example:weather-numeric", "naive-bayes",
               Tr::tr("Temperature is worked in full, and humidity goes the same way. Densities and counts "
                      "share one product."))
            .withoutTheory()
            .without({"prior", "likelihoods", "normalise"})
            .without("moments", {"humidity"})
            .without("factor", {"windy"})
            .scene(),
        Staged(Tr::tr("A message is a bag of words"), "example:spam", "naive-bayes",
               Tr::tr("Order is ignored, and a word that no message has is left out. Ask which way each word "
                      "will push."))
            .withoutTheory()
            .without({"normalise"})
            .scene(),
        textScene(
            Tr::tr("What to take away"),
            {Tr::tr("- Smooth the counts, or one zero decides."), Tr::tr("- A number brings a density."),
             Tr::tr("- A text brings a factor for each word."),
             Tr::tr("Next, under Examples: “Does it work?”.")},
            Tr::tr(
                "For homework, set “About China?” from the examples, by word counts and by word presence."))};
}

QList<Scene> evaluationScenes() {
    const QStringList classes{"No", "Yes"};
    return {textScene(Tr::tr("Does it work?"),
                      {Tr::tr("A classifier has seen the answers to its own rows, so they are no fair test."),
                       Tr::tr("- Hold some rows out, and learn from the rest."),
                       Tr::tr("- Count what it gets right, and how it goes wrong."),
                       Tr::tr("- Compare with doing nothing clever."), keysLine()},
                      Tr::tr("Ask whether an exam made of the practice questions would be a fair one.")),
            Staged(Tr::tr("Leave one out"), "example:play-tennis", "evaluate",
                   Tr::tr("Fourteen rows are too few to learn much from, and the baseline shows it."))
                .without({"roc"})
                .without("measures", classes)
                .asking("accuracy")
                .scene(),
            textScene(Tr::tr("Two ways to be wrong"),
                      {Tr::tr("- Precision: of the rows that we called C, how many are?"),
                       Tr::tr("- Recall: of the rows that are C, how many did we find?"),
                       "$F_1 = {2 × p × r}/{p + r}",
                       Tr::tr("F1 is high only if precision p and recall r both are.")},
                      Tr::tr("A spam filter needs precision, and a screening test needs recall.")),
            Staged(Tr::tr("Class by class"), "example:play-tennis", "evaluate",
                   Tr::tr("Precision divides by a column, and recall by a row. The ROC curve tries every "
                          "threshold at once."))
                .without({"test", "matrix", "accuracy", "baseline"})
                .asking("measures", "Yes")
                .scene(),
            Staged(Tr::tr("Folds"), "example:buys-computer", "evaluate",
                   Tr::tr("Folds hold out many rows at once, which is cheaper. Another seed deals them "
                          "otherwise, and may give another accuracy."))
                .with({{"folds", "5"}, {"seed", "1"}})
                .without({"roc", "matrix"})
                .without("measures", {"no", "yes"})
                .scene(),
            Staged(Tr::tr("Where it fails"), "example:two-switches", "evaluate",
                   Tr::tr("The light is on when the switches differ, and neither says anything alone. No "
                          "amount of data helps: the assumption itself is wrong."))
                .without({"roc", "matrix"})
                .without("measures", {"dark", "lit"})
                .scene(),
            textScene(Tr::tr("What to take away"),
                      {Tr::tr("- Test on rows that were held out."),
                       Tr::tr("- Put the baseline beside every accuracy."),
                       Tr::tr("- When attributes matter only together, naive Bayes is blind."),
                       Tr::tr("Next, under Examples: “From naive Bayes to networks”.")},
                      Tr::tr("That last point leads on to Bayesian networks."))};
}

} // namespace bayesboard
