#include "model/topics/network/setup_steps.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/topics/network/factor_names.h"

namespace bayesboard {

namespace {

constexpr int mostTermsShown = 60;

QList<Term> productOfConditionals(const Query &query, const QList<int> &nodes) {
    QList<Term> terms;
    for (const int node : nodes.mid(0, mostTermsShown + 1)) {
        terms << termOf({terms.isEmpty() ? maths::op("=") : maths::gap(), conditionalName(query, node)});
    }
    return abridgedTerms(terms, mostTermsShown);
}

Sentence namesSpan(const Query &query, const QList<int> &nodes) {
    QStringList names;
    for (const int node : nodes) {
        names << query.nodes[node].name;
    }
    return {{listed(names)}};
}

} // namespace

Step questionStep(const Inference &inference) {
    using namespace maths;
    const Query &query = inference.query;
    const FactorNames names(inference);
    QList<Term> evidence;
    for (const Node &node : query.nodes) {
        if (node.observed != unobserved) {
            if (!evidence.isEmpty()) {
                evidence.last().formula.parts.push_back(row({upright(","), gap()}));
            }
            evidence << termOf({evidence.isEmpty() ? row({op("="), upright("(")}) : Formula(),
                                eventFormula(node, node.observed)});
        }
    }
    Step step;
    const Sentence asked = namesSpan(query, {query.asked});
    if (evidence.isEmpty()) {
        step.sentence = say(Tr::tr("We ask how probable each state of %1 is. Nothing is observed yet: click "
                                   "a state in the graph to observe it."),
                            {asked});
    } else {
        evidence = abridgedTerms(evidence, mostTermsShown);
        evidence.last().formula.parts.push_back(upright(")"));
        step.board.above.append({.lead = symbol("e"), .terms = evidence});
        step.sentence = say(
            Tr::tr(
                "We ask how probable each state of %1 is, given the evidence e: all that has been observed."),
            {asked});
    }
    step.board.above.append({.lead = names.posterior(), .terms = {termOf({op("="), upright("?")})}});
    return step;
}

Step factorisationStep(const Inference &inference) {
    const Query &query = inference.query;

    //: Stands for all the variables, in P(all)
    const Line joint{.lead = maths::probability(maths::name(Tr::tr("all"))),
                     .terms = productOfConditionals(query, parentsFirst(parentsOf(query.nodes)))};
    Step step{
        .sentence = say(Tr::tr(
            "This is the chain rule, with each variable given only its parents: that is what the arcs say.")),
        .board = Board{.above = {joint}}};
    if (const std::optional<FreeParameters> parameters = query.freeParameters()) {
        append(step.sentence, say(Tr::tr("Free parameters: %1 in the tables, against %2 in one joint table."),
                                  {{{plainText(readableOf({parameters->model}))}},
                                   {{plainText(readableOf({parameters->joint}))}}}));
    }
    return step;
}

Step droppingStep(const Inference &inference) {
    const Plan &plan = inference.plan;
    Step step;
    if (plan.dropped.isEmpty() && plan.keepsNeedless) {
        step.sentence = say(Tr::tr("Here nothing is dropped. A variable that cannot matter is summed out "
                                   "like any other, and gives just 1."));
    } else if (plan.dropped.isEmpty()) {
        step.sentence = say(Tr::tr("Nothing can be dropped: every variable is asked about, observed, or an "
                                   "ancestor of one that is."));
    } else {
        Line dropped{.role = Line::Role::List};
        for (const int node : plan.dropped.mid(0, mostTermsShown + 1)) {
            dropped.terms << termOf(
                {conditionalName(inference.query, node), maths::op("→"), maths::whole(1)});
        }
        dropped.terms = abridgedTerms(dropped.terms, mostTermsShown);
        step.board.above << dropped;
        step.sentence = say(Tr::tr("Dropped: %1. Nothing asked about or observed descends from such a "
                                   "variable, so summed over its states its factor is just 1."),
                            {namesSpan(inference.query, plan.dropped)});
    }
    step.board.above.append({.lead = maths::probability(maths::name(Tr::tr("kept"))),
                             .terms = productOfConditionals(inference.query, plan.kept)});
    return step;
}

Step factorsStep(const Inference &inference) {
    const FactorNames names(inference);
    Line list{.role = Line::Role::List};
    for (const int node : inference.plan.kept.mid(0, mostTermsShown + 1)) {
        list.terms << termOf({names.appliedFactor(static_cast<int>(list.terms.size())), maths::op("="),
                              conditionalName(inference.query, node, true)});
    }
    list.terms = abridgedTerms(list.terms, mostTermsShown);
    return {.sentence = say(Tr::tr("An observed variable is fixed at its state. What is left of each table "
                                   "is a factor: a small table over the variables that are still free.")),
            .board = Board{.above = {list, names.sumOfProducts(0)}}};
}

Step orderStep(const Inference &inference) {
    using namespace maths;
    const Query &query = inference.query;
    const Plan &plan = inference.plan;
    Line list{.role = Line::Role::List};
    for (const Elimination &elimination : plan.steps.mid(0, mostTermsShown + 1)) {
        Formula sizes = row({whole(list.terms.size() + 1), upright("."), gap(),
                             name(query.nodes[elimination.variable].name), upright(":"), gap()});
        for (const int size : query.sizesOf(plan.scopes[elimination.result])) {
            sizes.parts.push_back(row({whole(size), op("×")}));
        }
        sizes.parts.push_back(whole(query.nodes[elimination.variable].size()));
        if (!plan.scopes[elimination.result].isEmpty()) {
            sizes.parts.push_back(row({op("="), whole(static_cast<qint64>(elimination.entries))}));
        }
        list.terms.append({.formula = sizes, .key = QString::number(list.terms.size())});
    }
    list.terms = abridgedTerms(list.terms, mostTermsShown);
    Step step{.sentence = say(Tr::tr("The hidden variables are summed out one by one. Any order gives the "
                                     "same answer, but not with the same work.")),
              .board = Board{.above = {list, FactorNames(inference).sumOfProducts(0, true)}}};
    append(step.sentence, {{costText(plan)}});
    if (const Plan automatic = planElimination(query, query.asked);
        automatic.hidden != plan.hidden && !automatic.isTooLarge()) {
        append(step.sentence,
               {{Tr::tr("In the automatic order they have %L1.").arg(static_cast<qint64>(automatic.total))}});
    }
    return step;
}

} // namespace bayesboard
