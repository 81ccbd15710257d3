#include "model/topics/naive_bayes/question.h"

#include "model/base/tr.h"
#include "model/topics/naive_bayes/notation.h"

namespace bayesboard {
namespace {

QString factorQuestion(const Evidence &evidence) {
    if (evidence.kind == Evidence::Kind::Number) {
        return Tr::tr("What is the density at %1, given %2?");
    }
    return evidence.times > 1 || evidence.kind == Evidence::Kind::AbsentWords
               ? Tr::tr("What is the whole factor for %1, given %2?")
               : Tr::tr("How likely is %1, given %2?");
}

Formula productLine(const Derivation &derivation, const ClassWorking &working) {
    using namespace notation;
    const auto [relation, sign] = productSigns(derivation);
    Formula line = maths::row({productLead(derivation, working), maths::op(relation),
                               productTerm(derivation, prior(derivation, working))});
    for (qsizetype i = 0; i < working.factors.size(); ++i) {
        line.parts.push_back(maths::row(
            {maths::op(sign), productTerm(derivation, factorOf(derivation.evidence[i], working.factors[i],
                                                               derivation.smoothing))}));
    }
    line.parts.push_back(productResult(derivation, working));
    return line;
}

} // namespace

QList<Question> questionsAt(const Derivation &derivation, StepPlace step) {
    const StepKind kind = step.kind;
    if (kind == StepKind::Decision) {
        return {{kind}};
    }
    QList<Question> questions;
    if (kind >= StepKind::Prior && kind != StepKind::Moments &&
        (kind != StepKind::Normalise || derivation.outcome != Outcome::AllZero)) {
        const auto [first, end] =
            kind == StepKind::Factor ? evidenceRange(derivation, step) : std::pair(0, 1);
        for (int evidence = first; evidence < end; ++evidence) {
            for (int place = 0; place < derivation.classes.size(); ++place) {
                questions.append({kind, place, evidence});
            }
        }
    }
    return questions;
}

Sentence ask(const Derivation &derivation, const Question &question) {
    const Sentence name = notation::named(derivation.classes[question.classPlace]);
    switch (question.kind) {
    case StepKind::Prior:
        return say(Tr::tr("What is the prior of %1?"), {name});
    case StepKind::Factor:
        return say(factorQuestion(derivation.evidence[question.evidence]),
                   {notation::named(derivation.evidence[question.evidence]), name});
    case StepKind::Product:
        return say(Tr::tr("What is the score of %1?"), {name});
    case StepKind::Normalise:
        return say(Tr::tr("What is the posterior of %1?"), {name});
    default:
        return say(Tr::tr("Which %1 do we predict?"), {nameSpan(derivation.classColumnName)});
    }
}

Formula quantityOf(const Derivation &derivation, const Question &question) {
    const ClassWorking &working = derivation.classes[question.classPlace];
    const Formula name = notation::classOf(working);
    switch (question.kind) {
    case StepKind::Prior:
        return maths::probability(name);
    case StepKind::Factor:
        return notation::likelihoodOf(derivation.evidence[question.evidence], name);
    case StepKind::Product:
        return maths::row(
            {maths::probability(name), maths::gap(), maths::probability(maths::symbol("x"), name)});
    case StepKind::Normalise:
        return notation::posteriorOf(working);
    default:
        return maths::name(derivation.classColumnName);
    }
}

Formula answerLine(const Derivation &derivation, const Question &question) {
    using namespace maths;
    const ClassWorking &working = derivation.classes[question.classPlace];
    switch (question.kind) {
    case StepKind::Prior:
        return row({quantityOf(derivation, question), op("="), notation::prior(derivation, working)});
    case StepKind::Factor:
        return row({quantityOf(derivation, question),
                    notation::calculationOf(derivation.evidence[question.evidence],
                                            working.factors[question.evidence], derivation.smoothing)});
    case StepKind::Product:
        return productLine(derivation, working);
    case StepKind::Normalise:
        return notation::normalised(derivation, working);
    default:
        return notation::verdict(derivation);
    }
}

std::optional<RowCondition> sourceOf(const Derivation &derivation, const Question &question) {
    const ClassWorking &working = derivation.classes[question.classPlace];
    if (question.kind == StepKind::Factor) {
        return notation::factorSource(derivation.evidence[question.evidence], working.code);
    }
    const bool isCountedPrior = question.kind == StepKind::Prior && derivation.priorRule;
    return isCountedPrior ? std::optional(notation::priorSource(derivation, working)) : std::nullopt;
}

QString termKey(const Derivation &derivation, const Question &question) {
    // By names and not by places, so that a key outlasts an edit.
    QStringList parts{QString::number(static_cast<int>(question.kind))};
    if (question.kind != StepKind::Decision) {
        parts << derivation.classes[question.classPlace].label.text;
    }
    if (question.kind == StepKind::Factor) {
        const Evidence &evidence = derivation.evidence[question.evidence];
        parts << evidence.subject()
              << (evidence.kind == Evidence::Kind::Word ? evidence.valueText : QString());
    }
    return parts.join(QChar::Null);
}

QString definitionKey(const Derivation &derivation, const Question &question) {
    return "definition " + termKey(derivation, question);
}

QList<Cover> coversOf(const Derivation &derivation, const Question &question) {
    using namespace maths;
    const QString key = termKey(derivation, question);
    const Formula unknown = row({op("="), upright("?")});
    const Formula open = row({quantityOf(derivation, question), op("="), upright("?")});
    if (question.kind < StepKind::Product) {
        return {{key, upright("?")}, {definitionKey(derivation, question), open}};
    }
    if (question.kind == StepKind::Product) {
        return {{key, unknown}, {notation::totalKey, row({probability(symbol("x")), unknown})}};
    }
    return {{key, open}};
}

} // namespace bayesboard
