#include "model/base/input_error.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/explain/solution/report.h"
#include "model/topics/network/methods/answer_step.h"
#include "model/topics/network/methods/factor_steps.h"
#include "model/topics/network/methods/methods.h"
#include "model/topics/network/methods/setup_steps.h"
#include <QJsonArray>

namespace bayesboard {

namespace {

using Shared = std::shared_ptr<const Inference>;

Highlights highlightsAt(const Plan &plan, int eliminated) {
    return {.inHand = plan.hidden.mid(eliminated, 1), .gone = plan.dropped + plan.hidden.first(eliminated)};
}

/// One elimination without its numbers.
Step scopeStep(const Inference &inference, int index) {
    using namespace maths;
    constexpr int mostNamed = 12;
    const Query &query = inference.query;
    const Elimination &elimination = inference.plan.steps[index];
    const FactorNames names(query, inference.plan);
    QList<Term> terms;
    for (const int input : elimination.inputs.mid(0, mostNamed + 1)) {
        terms << termOf({terms.isEmpty() ? names.sumOver(elimination.variable) : Formula(), gap(),
                         names.appliedFactor(input)});
    }
    terms = abridgedTerms(terms, mostNamed);
    terms.append({row({op("="), names.appliedFactor(elimination.result)}), Stage::Current, "result"});
    Step step{
        say(Tr::tr("The factors that have %1 make a product of %2 entries. The new factor has all their "
                   "other variables."),
            {namesSpan(query, {elimination.variable}), countSpan(static_cast<qint64>(elimination.entries))}),
        Board{.above = {Line{.terms = terms}}}};
    if (query.method != Method::Scopes) {
        append(step.sentence, say(Tr::tr("The tables are too many to write out.")));
    }
    QStringList covered{"result"};
    for (Term &term : step.board.below.emplaceBack(names.sumOfProducts(index + 1)).terms) {
        covered << (term.key = "left " + QString::number(covered.size()));
    }
    step.blanks << names.scopeBlank(index, covered);
    return step;
}

QList<NetworkStep> stepsOf(const Shared &inference, int index, bool withNumbers) {
    const Elimination &elimination = inference->plan.steps[index];
    const QString name = shortened(inference->query.nodes[elimination.variable].name);
    const QString title =
        (inference->query.method == Method::MostProbable ? Tr::tr("Take the best state of %1")
                                                         : Tr::tr("Sum out %1"))
            .arg(name);
    const auto highlights = [=](bool) { return highlightsAt(inference->plan, index); };
    if (!withNumbers) {
        return {{LazyStep{"sum-out", title, [=] { return scopeStep(*inference, index); }, name}, highlights}};
    }
    const FactorSteps tables(inference);
    const NetworkStep product{LazyStep{"multiply", Tr::tr("Multiply the factors with %1").arg(name),
                                       [=] { return tables.product(index); }, name},
                              highlights, [=](const QStringList &lit) {
                                  return tables.factorTables(inference->plan.steps[index].inputs, lit);
                              }};
    const NetworkStep sum{LazyStep{"sum-out", title, [=] { return tables.sum(index); }, name}, highlights,
                          [=](const QStringList &lit) { return tables.productTable(index, lit); }};
    return elimination.inputs.size() > 1 ? QList{product, sum} : QList{sum};
}

/// From the question to the product of what is left.
QList<NetworkStep> eliminationSteps(const Shared &inference) {
    const Plan &plan = inference->plan;
    const bool hasNumbers = inference->query.method != Method::Scopes;
    const bool isWritten = hasNumbers && plan.isWrittenOut();
    const FactorSteps tables(inference);
    const auto tablesOf = [&](const QList<int> &factors) {
        return [=](const QStringList &lit) {
            return isWritten ? tables.factorTables(factors, lit) : QList<Panel>();
        };
    };
    const auto first = tablesOf(FactorNames(inference->query, plan).factorsLeft(0));
    const auto factors = [=] {
        Step step = factorsStep(inference->query, inference->plan);
        step.figures = [=] {
            handout::Blocks blocks;
            for (const Panel &panel : first({})) {
                blocks << std::get<TitledTable>(panel.forms.first()).table;
            }
            return blocks;
        };
        return step;
    };
    QList<NetworkStep> steps = openingSteps(inference->query, plan);
    steps.append(
        {LazyStep{"factors", Tr::tr("Put in the evidence"), factors}, always({.gone = plan.dropped}), first});
    if (!plan.steps.isEmpty()) {
        steps.append({LazyStep{"order", Tr::tr("The order of elimination"),
                               [=] { return orderStep(inference->query, inference->plan, isWritten); }},
                      always({.gone = plan.dropped})});
    }
    for (int index = 0; index < plan.steps.size(); ++index) {
        steps << stepsOf(inference, index, isWritten);
    }
    if (hasNumbers && (!plan.asked.isEmpty() || plan.remaining.size() > 1 || plan.steps.isEmpty())) {
        steps.append({LazyStep{"product", Tr::tr("Multiply what is left"), [=] { return tables.scores(); }},
                      always({.gone = plan.dropped + plan.hidden}), tablesOf(plan.remaining)});
    }
    return steps;
}

/// For each elimination, the sorted names of the variables that its factor keeps.
QJsonArray factorsJson(const Inference &inference) {
    QJsonArray factors;
    for (const Elimination &step : inference.plan.steps) {
        QStringList names;
        for (const int variable : inference.plan.scopes[step.result]) {
            names << inference.query.nodes[variable].name;
        }
        names.sort();
        factors.append(QJsonArray::fromStringList(names));
    }
    return factors;
}

Step costStep(const Inference &inference) {
    const auto &[query, plan, factors, products, posterior] = inference;
    Step step{{{costText(plan)}},
              Board{.above = {FactorNames(query, plan).sumOfProducts(static_cast<int>(plan.steps.size()))}}};
    if (const Plan automatic = planElimination(query, plan.asked, {}, query.keepsAll);
        automatic.hidden != plan.hidden && !automatic.isTooLarge()) {
        append(step.sentence,
               {{Tr::tr("In the automatic order they have %L1.").arg(static_cast<qint64>(automatic.total))}});
    }
    return step;
}

/// From the last variable to the first, the state that gave each maximum.
Step traceStep(const Explanation &explanation) {
    using namespace maths;
    constexpr int mostShown = 60;
    constexpr int mostAsked = 3;
    const auto &[query, plan, factors, products, posterior] = explanation.inference;
    const FactorNames names(query, plan);
    Step step{say(Tr::tr("Now go back, from the last variable to the first. The states chosen so far pick a "
                         "row, and the variable takes the state that won there."))};
    for (qsizetype index = plan.steps.size() - 1; index >= 0 && step.board.above.size() < mostShown;
         --index) {
        const Elimination &elimination = plan.steps[index];
        const Node &node = query.nodes[elimination.variable];
        const int best = explanation.states[elimination.variable];
        const QString key = QString::number(index);
        const Formula function = FactorNames::factor(elimination.result);
        const QList<int> &scope = plan.scopes[elimination.result];
        step.board.above.append(
            {.lead = function,
             .terms = {termOf({upright(":"), gap()}),
                       {.formula = row({eventList(query, scope, explanation.states),
                                        scope.isEmpty() ? Formula() : op("⇒"), eventFormula(node, best)}),
                        .key = key,
                        .origins = {entryName(names.product(static_cast<int>(index)), elimination.scope,
                                              explanation.states)}}}});
        if (step.blanks.size() < mostAsked && !explanation.isTied && plan.isWrittenOut() && node.size() > 1) {
            QList<Choice> choices{{node.states[best].text}};
            for (const Label &state : node.states) {
                choices.append({state.text, say(Tr::tr("Another state has a larger entry in that row."))});
            }
            step.blanks << choiceBlank(
                say(Tr::tr("Which state does %1 have in the explanation?"), {nameSpan(node.name)}), choices,
                {key}, Tr::tr("Look back at the row where its maximum was taken."));
        }
    }
    return step;
}

Step explanationStep(const Explanation &explanation) {
    constexpr int mostShown = 60;
    const Query &query = explanation.inference.query;
    Line states{.role = Line::Role::List};
    for (int node = 0; node < query.nodes.size(); ++node) {
        if (query.nodes[node].observed == unobserved && query.nodes[node].role != Node::Role::NumberOrText) {
            states.terms.append({.formula = eventFormula(query.nodes[node], explanation.states[node]),
                                 .key = "state " + QString::number(node)});
        }
    }
    states.terms = abridgedTerms(states.terms, mostShown);
    Step step{say(explanation.isTied
                      ? Tr::tr("No other setting is more probable, but at least one is just as probable.")
                      : Tr::tr("No other setting is as probable. A variable’s state in it need not be the "
                               "one that is most probable by itself."))};
    step.board.above << (states.terms.isEmpty() ? QList<Line>() : QList{states});
    step.board.above.append({.lead = FactorNames(query, explanation.inference.plan).goal(),
                             .terms = {{resultIn(query, explanation.probability), Stage::Current, "total"}}});
    return step;
}

QJsonObject explanationJson(const Explanation &explanation) {
    QJsonObject states;
    for (int index = 0; index < explanation.states.size(); ++index) {
        if (const Node &node = explanation.inference.query.nodes[index];
            node.observed == unobserved && node.role != Node::Role::NumberOrText) {
            states[node.name] = node.states[explanation.states[index]].text;
        }
    }
    const Real probability = explanation.probability.valueAt(explanation.inference.query.epsilon);
    return {{"explanation", probability.isZero() ? QJsonValue() : states},
            {"explanation_probability", doubleJson(probability)},
            {"log_explanation_probability", probability.isZero() ? QJsonValue() : probability.log()}};
}

} // namespace

Working byElimination(const Query &query, WorkBudget &budget) {
    const Shared inference = std::make_shared<Inference>(infer(query, budget));
    Working working = answered(eliminationSteps(inference), query, inference->posterior);
    working.result = [inference, answer = working.result] {
        QJsonObject result = answer();
        result["factors"] = factorsJson(*inference);
        return result;
    };
    return working;
}

Working byMaxProduct(const Query &query, WorkBudget &budget) {
    const auto explanation = std::make_shared<const Explanation>(explain(query, budget));
    const Shared inference(explanation, &explanation->inference);
    Working working{eliminationSteps(inference)};
    if (explanation->states.isEmpty()) {
        working = answered(working.steps, query, inference->posterior);
    } else {
        const auto chosen = [=](bool isAnswered) {
            return isAnswered ? Highlights{.states = explanation->states} : Highlights();
        };
        const auto products = [=](const QStringList &lit) {
            QList<Panel> tables;
            for (auto index = static_cast<int>(inference->products.size()) - 1; index >= 0; --index) {
                tables << FactorSteps(inference).productTable(index, lit);
            }
            return tables;
        };
        if (!inference->plan.steps.isEmpty()) {
            working.steps.append(
                {LazyStep{"trace-back", Tr::tr("Trace back"), [=] { return traceStep(*explanation); }},
                 chosen, products});
        }
        working.steps.append({LazyStep{"explanation", Tr::tr("Most probable explanation"),
                                       [=] { return explanationStep(*explanation); }},
                              chosen,
                              {},
                              true});
    }
    if (explanation->isTied) {
        working.notices.append(
            {"tie", Tr::tr("No other setting is more probable, but at least one is just as probable.")});
    }
    working.result = [=] { return explanationJson(*explanation); };
    return working;
}

Working byScopes(const Query &query, WorkBudget &) {
    Query bare = query;
    bare.problem.clear();
    const Shared inference = std::make_shared<Inference>(Inference{bare, checkedPlan(bare)});
    Working working{.steps = eliminationSteps(inference),
                    .result = [=] { return QJsonObject{{"factors", factorsJson(*inference)}}; }};
    working.steps.append({LazyStep{"cost", Tr::tr("What it costs"), [=] { return costStep(*inference); }},
                          always({.gone = inference->plan.dropped + inference->plan.hidden})});
    return working;
}

} // namespace bayesboard
