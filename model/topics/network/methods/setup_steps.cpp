#include "model/topics/network/methods/setup_steps.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/topics/network/methods/factor_names.h"

namespace bayesboard {

namespace {

constexpr int mostTermsShown = 60;

QList<Term> productOfConditionals(const Query &query, const QList<int> &nodes) {
    QList<Term> terms;
    for (const int node : nodes.mid(0, mostTermsShown + 1)) {
        if (terms.isEmpty()) {
            terms << termOf({maths::op("=")});
        }
        terms.append({.formula = maths::row({maths::gap(), conditionalName(query, node)}),
                      .key = "table " + QString::number(node)});
    }
    return abridgedTerms(terms, mostTermsShown + 1);
}

Sentence questionSentence(const Query &query) {
    const Sentence asked = namesSpan(query, query.freeAsked());
    if (query.method == Method::MostProbable) {
        return say(Tr::tr(
            "We ask which states of all the other variables, taken together, best explain the evidence e."));
    }
    if (query.freeAsked().isEmpty()) {
        return say(Tr::tr("We ask how probable the evidence e is: all that has been observed."));
    }
    return say(query.hasEvidence() ? Tr::tr("We ask how probable each state of %1 is, given the evidence e: "
                                            "all that has been observed.")
                                   : Tr::tr("We ask how probable each state of %1 is. Nothing is observed "
                                            "yet: click a state in the graph to observe it."),
               {asked});
}

Step question(const Query &query) {
    using namespace maths;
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
    Step step{questionSentence(query)};
    if (!evidence.isEmpty()) {
        evidence = abridgedTerms(evidence, mostTermsShown);
        evidence.last().formula.parts.push_back(upright(")"));
        step.board.above.append({.lead = symbol("e"), .terms = evidence});
    }
    //: The most probable explanation, in a formula
    step.board.above.append(
        {.lead = query.method == Method::MostProbable ? name(Tr::tr("best")) : posteriorName(query),
         .terms = {termOf({op("="), upright("?")})}});
    return step;
}

Blank conditionalBlank(const Query &query, int node, const QList<int> &earlier) {
    const QList<int> &parents = query.nodes[node].parents;
    const auto given = [&](const QList<int> &events, const QList<int> &conditions, const QString &objection) {
        const Formula event = eventList(query, events);
        return Choice{plainText(conditions.isEmpty()
                                    ? maths::probability(event)
                                    : maths::probability(event, eventList(query, conditions))),
                      objection.isEmpty() ? Sentence() : say(objection, {namesSpan(query, {node})})};
    };
    const QString tooFew = Tr::tr("Every arc into %1 brings a condition.");
    const QString turned = Tr::tr("That turns arcs round. %1 is given its parents, whose arcs point at it.");
    QList<Choice> choices{given({node}, parents, {}), given({node}, {}, tooFew),
                          given({node}, parents.mid(1), tooFew), given(parents, {node}, turned)};
    if (const QList<int> children = childrenOf(parentsOf(query.nodes)).at(node); !children.isEmpty()) {
        choices << given({node}, children, turned);
    }
    if (earlier.size() > parents.size()) {
        choices << given(
            {node}, earlier,
            Tr::tr("The chain rule allows that, but the graph says more: %1 is given only its parents."));
    }
    return choiceBlank(say(Tr::tr("Which factor does %1 bring to the product?"), {namesSpan(query, {node})}),
                       choices, {"table " + QString::number(node)},
                       Tr::tr("Look at the arcs that point at it."));
}

void addParameterCount(Step &step, const Query &query, const QList<int> &order,
                       const FreeParameters &parameters) {
    using namespace maths;
    constexpr int mostAdded = 12;
    Formula sum;
    Fraction entries;
    for (const int node : order) {
        Fraction rows = 1;
        for (const int size : query.sizesOf(query.nodes[node].parents)) {
            rows = rows * size;
        }
        entries = entries + rows * query.nodes[node].size();
        if (order.size() <= mostAdded && order.size() > 1) {
            sum.parts.push_back(row(
                {op(sum.parts.empty() ? "=" : "+"), readableOf({rows * (query.nodes[node].size() - 1)})}));
        }
    }
    const Formula lead = name(Tr::tr("free parameters"));
    step.board.above.append(
        {.lead = lead,
         .terms = {{.formula = row({sum, resultOf({parameters.model})}), .key = "parameters"}}});
    append(step.sentence, say(Tr::tr("Free parameters: %1 in the tables, against %2 in one joint table."),
                              {{{plainText(readableOf({parameters.model}))}},
                               {{plainText(readableOf({parameters.joint}))}}}));
    step.blanks << numberBlank(
        lead, parameters.model, {"parameters"},
        Tr::tr("A table has a row for each setting of the parents, and the last entry of a row follows from "
               "the others."),
        [=] {
            AnswerKey key{.ways = {constant(parameters.model)}, .isProbability = false};
            key.mistakes.append(
                {"all-entries",
                 say(Tr::tr("That counts every entry. A row adds up to 1, so its last entry is not free.")),
                 constant(entries)});
            if (parameters.joint != parameters.model) {
                key.mistakes.append(
                    {"joint-table",
                     say(Tr::tr("That is for one joint table. Count each variable’s own table, and add.")),
                     constant(parameters.joint)});
            }
            return key;
        });
    step.blanks.last().prompt = say(Tr::tr("How many free parameters do the tables have?"));
}

Step factorisation(const Query &query) {
    constexpr int mostAsked = 3;
    const QList<int> order = parentsFirst(parentsOf(query.nodes));
    //: Stands for all the variables, in P(all)
    const Line joint{.lead = maths::probability(maths::name(Tr::tr("all"))),
                     .terms = productOfConditionals(query, order)};
    Step step{
        .sentence = say(Tr::tr(
            "This is the chain rule, with each variable given only its parents: that is what the arcs say.")),
        .board = Board{.above = {joint}}};
    for (qsizetype place = 0;
         place < std::min<qsizetype>(order.size(), mostTermsShown) && step.blanks.size() < mostAsked;
         ++place) {
        if (!query.nodes[order[place]].parents.isEmpty()) {
            step.blanks << conditionalBlank(query, order[place], order.first(place));
        }
    }
    if (const std::optional<FreeParameters> parameters = query.freeParameters()) {
        addParameterCount(step, query, order, *parameters);
    }
    return step;
}

Step dropping(const Query &query, const Plan &plan) {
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
            dropped.terms << termOf({conditionalName(query, node), maths::op("→"), maths::whole(1)});
        }
        dropped.terms = abridgedTerms(dropped.terms, mostTermsShown);
        step.board.above << dropped;
        step.sentence = say(Tr::tr("Dropped: %1. Nothing asked about or observed descends from such a "
                                   "variable, so summed over its states its factor is just 1."),
                            {namesSpan(query, plan.dropped)});
    }
    step.board.above.append({.lead = maths::probability(maths::name(Tr::tr("kept"))),
                             .terms = productOfConditionals(query, plan.kept)});
    return step;
}

} // namespace

NetworkStep questionStep(const Query &query) {
    return {.step = LazyStep{"question", Tr::tr("The question"), [query] { return question(query); }},
            .needsGraph = true};
}

QList<NetworkStep> openingSteps(const Query &query, const Plan &plan) {
    QList<NetworkStep> steps{questionStep(query),
                             {.step = LazyStep{"factorisation", Tr::tr("The graph as a product"),
                                               [query] { return factorisation(query); }},
                              .needsGraph = true}};
    if (query.method != Method::MostProbable) {
        steps.append(
            {LazyStep{"drop", Tr::tr("Drop what cannot matter"), [=] { return dropping(query, plan); }},
             always({.gone = plan.dropped})});
    }
    return steps;
}

Step factorsStep(const Query &query, const Plan &plan) {
    const FactorNames names(query, plan);
    Line list{.role = Line::Role::List};
    for (const int node : plan.kept.mid(0, mostTermsShown + 1)) {
        list.terms << termOf({names.appliedFactor(static_cast<int>(list.terms.size())), maths::op("="),
                              conditionalName(query, node, query.evidence())});
    }
    list.terms = abridgedTerms(list.terms, mostTermsShown);
    return {.sentence = say(Tr::tr("An observed variable is fixed at its state. What is left of each table "
                                   "is a factor: a small table over the variables that are still free.")),
            .board = Board{.above = {list, names.sumOfProducts(0)}}};
}

Step orderStep(const Query &query, const Plan &plan, bool withResults) {
    using namespace maths;
    constexpr int mostAsked = 3;
    const FactorNames names(query, plan);
    Step step{
        .sentence = say(
            query.method == Method::MostProbable
                ? Tr::tr("A factor without the variable moves out of its maximum, so the variables can go "
                         "one by one.")
                : Tr::tr("A factor without the variable moves out of its sum, so the hidden variables can go "
                         "one by one. Any order gives the same answer, but not with the same work.")),
        .board = Board{.above = {names.sumOfProducts(0, true)}}};
    Line list{.role = Line::Role::List};
    for (int index = 0; index < std::min<qsizetype>(plan.steps.size(), mostTermsShown + 1); ++index) {
        const Elimination &elimination = plan.steps[index];
        const Formula turn =
            row({whole(index + 1), upright("."), gap(), name(query.nodes[elimination.variable].name)});
        const QString key = QString::number(index);
        list.terms.append(
            {.formula = withResults ? row({turn, op("→"), names.appliedFactor(elimination.result)}) : turn,
             .key = key});
        if (withResults && index < mostAsked) {
            step.blanks << names.scopeBlank(index, {key});
            step.blanks.last().covers.first().placeholder = row({turn, op("→"), upright("?")});
        }
    }
    list.terms = abridgedTerms(list.terms, mostTermsShown);
    step.board.above << list;
    if (query.method != Method::Scopes) {
        append(step.sentence, {{costText(plan)}});
    }
    if (const Plan automatic =
            query.order.isEmpty() ? plan : planElimination(query, plan.asked, {}, query.keepsAll);
        automatic.hidden != plan.hidden && !automatic.isTooLarge() && query.method != Method::Scopes) {
        append(step.sentence,
               {{Tr::tr("In the automatic order they have %L1.").arg(static_cast<qint64>(automatic.total))}});
    }
    return step;
}

} // namespace bayesboard
