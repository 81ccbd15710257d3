#include "model/topics/network/methods/draw_step.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/topics/network/methods/keys.h"
#include "model/topics/network/methods/notation.h"

namespace bayesboard {

namespace {

constexpr int mostStatesShown = 12;

/// Cut to the fewest decimals, from three up, that leave it above 0 and in its stretch.
Formula shownRandom(double random, const Real &least) {
    constexpr int mostDecimals = 10;
    int decimals = 3;
    const auto digits = [&] { return static_cast<qint64>(random * std::pow(10, decimals)); };
    while (decimals < mostDecimals && (digits() == 0 || digits() * Fraction::powerOfTen(-decimals) < least)) {
        ++decimals;
    }
    return maths::upright("0." + QString::number(digits()).rightJustified(decimals, '0'));
}

/// For Gibbs sampling: each state's own entry times those of the children.
void addScores(Board &board, const Query &query, const Draw &draw, const QList<EpsilonMultiple> &scores) {
    constexpr int mostTables = 24;
    const QList<int> tables = tablesOfDraw(query, draw.variable);
    const Node &node = query.nodes[draw.variable];
    board = {.signs = {"", "×"}, .keyHeadings = {node.name}, .resultHeading = Tr::tr("score")};
    for (const int table : tables.mid(0, mostTables)) {
        board.headings.append({query.nodes[table].name});
    }
    QList<int> states = draw.states;
    for (int &state = states[draw.variable] = 0; state < std::min(node.size(), mostStatesShown); ++state) {
        const QString key = "score " + QString::number(state);
        Product row{.lead = eventFormula(node, state),
                    .result = Term{.formula = resultIn(query, scores[state]), .key = key},
                    .keys = {stateFormula(node, state)}};
        for (const int table : tables.mid(0, mostTables)) {
            row.factors.emplaceBack(entryTerm(query, table, states)).key = key + ':' + QString::number(table);
        }
        if (tables.size() > mostTables) {
            row.factors.last() = {maths::upright("⋯")};
        }
        board.products << row;
    }
}

Sentence drawSentence(const Query &query, const Draw &draw) {
    const Node &node = query.nodes[draw.variable];
    const Sentence name = nameSpan(node.name);
    if (query.method == Method::Gibbs) {
        return say(Tr::tr("All others stay as they are. A state of %1 scores its own entry times its "
                          "children’s, and gets its share of the way from 0 to 1."),
                   {name});
    }
    Sentence sentence =
        say(node.parents.isEmpty() ? Tr::tr("Each state of %1 gets a stretch from 0 to 1 as long as its "
                                            "probability. The random number u falls into one.")
                                   : Tr::tr("The parents’ states pick the row of %1. The random number u "
                                            "falls into one state’s stretch."),
            {name});
    if (query.method == Method::Rejection && node.observed != unobserved) {
        append(sentence, say(node.observed == draw.states[draw.variable]
                                 ? Tr::tr("That agrees with the evidence.")
                                 : Tr::tr("That contradicts the evidence, so the sample is rejected.")));
    }
    return sentence;
}

Step drawn(const Query &query, const Draw &draw) {
    using namespace maths;
    const Node &node = query.nodes[draw.variable];
    const int picked = draw.states[draw.variable];
    const QList<EpsilonMultiple> scores = scoresOfDraw(query, draw.variable, draw.states);
    Step step{drawSentence(query, draw)};
    if (query.method == Method::Gibbs) {
        addScores(step.board, query, draw, scores);
    }
    QList<Real> bounds{0};
    for (const EpsilonMultiple &score : scores) {
        bounds << bounds.last() + score.valueAt(query.epsilon);
    }
    const Real total = bounds.last();
    std::ranges::transform(bounds, bounds.begin(), [&](const Real &bound) { return bound / total; });

    QList<Line> &lines = step.board.products.isEmpty() ? step.board.above : step.board.below;
    QList<Choice> choices{{node.states[picked].text}};
    QList<int> states = draw.states;
    for (int &state = states[draw.variable] = 0; state < node.size(); ++state) {
        if (state >= mostStatesShown && state != picked) {
            continue;
        }
        const Term stretch = termOf({upright(":"), gap(), gap(), decimalOf({bounds[state]}, 4), op("≤"),
                                     symbol("u"), op("<"), decimalOf({bounds[state + 1]}, 4)});
        lines.append({.lead = stateFormula(node, state), .terms = {stretch}});
        choices.append(
            {node.states[state].text, say(Tr::tr("The random number is not in that state’s stretch."))});
    }
    if (query.method != Method::Gibbs) {
        states[draw.variable] = unobserved;
        Line entries{.role = Line::Role::List, .terms = {{conditionalName(query, draw.variable, states)}}};
        lines.prepend(entries);
    }
    const Formula random = shownRandom(draw.random.value_or(0), bounds[picked]);
    lines.append({.lead = symbol("u"),
                  .terms = {termOf({op("="), random, op("⇒")}),
                            {eventFormula(node, picked), Stage::Current, "picked"}}});
    step.blanks << choiceBlank(
        say(Tr::tr("Which state of %1 does u = %2 pick?"), {nameSpan(node.name), formulaSpan(random)}),
        choices, {"picked"}, Tr::tr("Lay the states’ probabilities end to end from 0, in their order."));
    return step;
}

Step weighed(const Sampling &run, int index) {
    using namespace maths;
    constexpr int mostFactors = 24;
    const Query &query = run.query;
    const Draw &draw = run.draws[index];
    QList<int> weighers;
    EpsilonMultiple weight{1};
    for (const Draw &earlier : run.draws.first(index + 1)) {
        if (!earlier.random) {
            weighers << earlier.variable;
            weight = weight * query.entryAt(earlier.variable, draw.states);
        }
    }
    Step step{say(Tr::tr("%1 is observed, so it is set and not drawn. The sample’s weight w is multiplied by "
                         "how probable that was."),
                  {namesSpan(query, {draw.variable})})};
    Term entry = entryTerm(query, draw.variable, draw.states);
    entry.formula = row({conditionalName(query, draw.variable, draw.states), op("="), entry.formula});
    entry.key = "entry";
    step.board.above.append({.role = Line::Role::List, .terms = {entry}});
    Formula product;
    QList<Operand> operands;
    for (const int node : std::as_const(weighers)) {
        operands << operandIn(query, query.entryAt(node, draw.states));
        if (weighers.size() > 1 && weighers.size() <= mostFactors) {
            product.parts.push_back(
                row({op(product.parts.empty() ? "=" : "×"), entryTerm(query, node, draw.states).formula}));
        }
    }
    step.board.above.append({.lead = symbol("w"),
                             .terms = {{row({product, resultIn(query, weight)}), Stage::Current, "weight"}}});
    if (weighers.size() == query.nodes.size() - query.evidence().count(unobserved)) {
        step.blanks << numberBlank(
            symbol("w"), weight.valueAt(query.epsilon), {"weight", "entry"},
            Tr::tr("Multiply the entries of the observed variables, in the rows that the sample picks."),
            [=] {
                AnswerKey key = productKey(operands);
                for (qsizetype place = 0; place < weighers.size(); ++place) {
                    addMisreadings(key, query, weighers[place], place, draw.states);
                }
                return fittedTo(query, key);
            });
        step.blanks.last().prompt = say(Tr::tr("What is this sample’s weight?"));
    }
    return step;
}

} // namespace

NetworkStep drawStep(const std::shared_ptr<const Sampling> &run, int index) {
    const Draw &draw = run->draws[index];
    const QString name = shortened(run->query.nodes[draw.variable].name);
    const auto highlights = [run, index](bool isAnswered) {
        const Draw &own = run->draws[index];
        Highlights shown{.inHand = {own.variable}, .states = own.states};
        const int evidence = run->query.nodes[own.variable].observed;
        if (own.random && !isAnswered) {
            shown.states[own.variable] = unobserved;
        } else if (evidence != unobserved && evidence != own.states[own.variable]) {
            shown.blocking = {own.variable};
        }
        return shown;
    };
    return {draw.random ? LazyStep{"draw", Tr::tr("Draw %1").arg(name),
                                   [=] { return drawn(run->query, run->draws[index]); }, name}
                        : LazyStep{"weigh", Tr::tr("Weigh by %1").arg(name),
                                   [=] { return weighed(*run, index); }, name},
            highlights,
            {},
            true};
}

EpsilonMultiple weightOf(const Query &query, const QList<int> &states) {
    EpsilonMultiple weight{1};
    for (int node = 0; node < query.nodes.size(); ++node) {
        if (query.nodes[node].observed != unobserved) {
            weight = weight * query.entryAt(node, states);
        }
    }
    return weight;
}

} // namespace bayesboard
