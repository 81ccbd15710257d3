#include "model/topics/network/methods/factor_steps.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/board/condition.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/topics/network/methods/keys.h"

namespace bayesboard {

namespace {

constexpr int mostRows = 512;
constexpr int mostColumns = 60;

AnswerKey maximumKey(const QList<Operand> &terms) {
    return {
        .operands = terms,
        .ways = {[](const Numbers &numbers) { return std::ranges::max(numbers); }},
        .mistakes = {
            {"summed",
             say(Tr::tr("You added the entries. An explanation takes one state, so keep only the largest.")),
             sumOf}}};
}

Blank intermediate(Blank blank, const QString &name) {
    blank.name = name;
    blank.isIntermediate = true;
    return blank;
}

} // namespace

Step FactorSteps::product(int index) const {
    const Elimination &elimination = m_plan.steps[index];
    const Formula function = m_names.product(index);
    Step step{say(Tr::tr("These are all the factors that have %1 in them. Multiply the entries that agree on "
                         "every variable."),
                  {namesSpan(m_query, {elimination.variable})}),
              tableBoard(function, elimination.scope, "×")};
    addProductLine(step.board, m_names.applied(function, elimination.scope), elimination.inputs);
    const QList<QList<int>> rows = rowsOver(elimination.scope);
    const Potential<EpsilonMultiple> &results = m_inference->products[index];
    for (const QList<int> &states : rows) {
        addRow(step.board, m_names.applied(function, elimination.scope, states), elimination.scope, states,
               entries(elimination.inputs, states), results.at(m_query, states));
    }
    step.blanks << intermediate(
        productBlank(step.board.products.first(), elimination.inputs, rows.first(), results.values.front()),
        entryName(function, elimination.scope, rows.first()));
    return step;
}

Step FactorSteps::sum(int index) const {
    const Elimination &elimination = m_plan.steps[index];
    const Node &node = m_query.nodes[elimination.variable];
    const bool maximises = m_query.method == Method::MostProbable;
    const Formula summed = m_names.product(index);
    const Formula function = FactorNames::factor(elimination.result);
    const QList<int> &scope = m_plan.scopes[elimination.result];
    Step step{say(maximises ? Tr::tr("In each row we keep only the best state of %1. The new factor no "
                                     "longer has it, but we note which one it was.")
                            : Tr::tr("We do not know the state of %1, so we add up over all its states. The "
                                     "new factor no longer has it."),
                  {namesSpan(m_query, {elimination.variable})}),
              tableBoard(function, scope, maximises ? "," : "+")};
    step.board.above.append({.lead = m_names.appliedFactor(elimination.result),
                             .terms = {termOf({maths::op("="), m_names.sumOver(elimination.variable),
                                               maths::gap(), m_names.applied(summed, elimination.scope)})}});
    for (const Label &state : node.states) {
        step.board.headings << conditionHeading(node.name, state.text);
    }
    step.board.signs.first = maximises && scope.isEmpty() ? ":" : step.board.signs.first;
    const QString question =
        maximises ? Tr::tr("Take the largest in the row.") : Tr::tr("Add along the row.");
    const auto keyOf = maximises ? maximumKey : sumKey;
    for (const QList<int> &row : rowsOver(scope)) {
        const EpsilonMultiple &result = m_inference->factors[elimination.result].at(m_query, row);
        QList<Term> terms;
        QList<Operand> operands;
        QList<int> states = row;
        for (int &state = states[elimination.variable] = 0; state < node.size(); ++state) {
            const EpsilonMultiple &term = m_inference->products[index].at(m_query, states);
            const QString name = entryName(summed, elimination.scope, states);
            terms << (elimination.inputs.size() == 1
                          ? entry(elimination.inputs.first(), states)
                          : Term{.formula = numberIn(m_query, term), .origins = {name}});
            operands << operandIn(m_query, term, name);
        }
        const bool isGoal = m_plan.asked.isEmpty() && m_plan.remaining == QList{elimination.result};
        const Formula lead = isGoal ? m_names.goal() : m_names.applied(function, scope, row);
        addRow(step.board, lead, scope, row, terms, result);
        Term &shown = step.board.products.last().result;
        Term &best = step.board.products.last()
                         .factors[std::ranges::max_element(operands, {}, &Operand::exact) - operands.begin()];
        if (maximises) {
            shown.formula.parts.front() = maths::op("→");
            best.stage = Stage::Current;
        }
        if (step.blanks.size() < 2) {
            const auto key = [query = m_query, operands, keyOf] { return fittedTo(query, keyOf(operands)); };
            step.blanks << intermediate(
                numberBlank(lead, result.valueAt(m_query.epsilon), {shown.key}, question, key),
                entryName(function, scope, row));
            step.blanks.last().isIntermediate = !isGoal;
            step.blanks.last().covers << (maximises ? QList{Cover{best.key, best.formula}} : QList<Cover>());
        }
    }
    step.board.below << m_names.sumOfProducts(index + 1, index + 1 < m_plan.steps.size());
    return step;
}

Step FactorSteps::scores() const {
    constexpr int mostAsked = 3;
    const Posterior &posterior = m_inference->posterior;
    Step step{.sentence =
                  m_plan.asked.isEmpty()
                      ? say(Tr::tr("No variable is free now, so each factor that is left is just a number."))
                      : say(Tr::tr("No variable but %1 is free now. The product of the factors that are left "
                                   "is the score of each of its states."),
                            {namesSpan(m_query, m_plan.asked)}),
              .board = tableBoard({}, {}, "×"),
              .needsSmoothing = m_query.isCounted && posterior.outcome == Outcome::AllZero};
    addProductLine(step.board, m_names.goal(), m_plan.remaining);
    for (const QList<int> &states : rowsOver(m_plan.asked)) {
        const qsizetype setting = step.board.products.size();
        const EpsilonMultiple &score = posterior.answers[setting].score;
        addRow(step.board, m_plan.asked.isEmpty() ? m_names.goal() : scoreName(m_query, setting), {}, states,
               entries(m_plan.remaining, states), score);
        if (setting < mostAsked) {
            step.blanks << productBlank(step.board.products.last(), m_plan.remaining, states, score);
        }
    }
    if (posterior.answers.size() > mostRows) {
        append(step.sentence, {{Tr::tr("These are the first %L1 of its %L2 rows.")
                                    .arg(mostRows)
                                    .arg(posterior.answers.size())}});
    }
    return step;
}

QList<Panel> FactorSteps::factorTables(const QList<int> &factors, const QStringList &lit) const {
    QList<Panel> tables;
    for (const int factor : factors.mid(0, mostColumns)) {
        const QString title =
            factor < m_plan.kept.size() ? shortened(m_query.nodes[m_plan.kept[factor]].name, 16) : QString();
        tables << tableOf(
            FactorNames::factor(factor), m_inference->factors[factor], lit,
            title.isEmpty()
                ? Tr::tr("without %1")
                      .arg(shortened(m_query.nodes[m_plan.steps[factor - m_plan.kept.size()].variable].name,
                                     16))
                : Tr::tr("of %1").arg(title));
    }
    return tables;
}

QList<Panel> FactorSteps::productTable(int index, const QStringList &lit) const {
    const QList<int> &inputs = m_plan.steps[index].inputs;
    return inputs.size() == 1 ? factorTables(inputs, lit)
                              : QList{tableOf(m_names.product(index), m_inference->products[index], lit, {})};
}

QList<QList<int>> FactorSteps::rowsOver(const QList<int> &scope) const {
    QList<QList<int>> rows;
    QList<int> states = m_query.evidence();
    firstSetting(scope, states);
    do {
        rows << states;
    } while (rows.size() < mostRows && nextSetting(m_query, scope, states));
    return rows;
}

Term FactorSteps::entry(int factor, const QList<int> &states) const {
    Term term = factor < m_plan.kept.size()
                    ? entryTerm(m_query, m_plan.kept[factor], states)
                    : Term{numberIn(m_query, m_inference->factors[factor].at(m_query, states))};
    term.origins = {entryName(FactorNames::factor(factor), m_plan.scopes[factor], states)};
    return term;
}

Panel FactorSteps::tableOf(const Formula &function, const Potential<EpsilonMultiple> &values,
                           const QStringList &lit, const QString &title) const {
    handout::Tabular table{.leadingKeys = static_cast<int>(values.scope.size()), .centred = true};
    for (const int variable : values.scope) {
        table.headings << handout::textCell(shortened(m_query.nodes[variable].name, 16));
    }
    table.headings << function;
    for (const QList<int> &states : rowsOver(values.scope)) {
        QList<Formula> cells;
        for (const int variable : values.scope) {
            cells << stateFormula(m_query.nodes[variable], states[variable]);
        }
        table.rows.append({.cells = cells << numberIn(m_query, values.at(m_query, states)),
                           .marked = lit.contains(entryName(function, values.scope, states))});
    }
    return {{TitledTable{title, table}}, false};
}

Board FactorSteps::tableBoard(const Formula &function, const QList<int> &scope, const QString &sign) const {
    Board board{.signs = {scope.isEmpty() ? "=" : "", sign},
                .resultHeading = scope.isEmpty() ? QString() : plainText(function)};
    for (const int variable : scope) {
        board.keyHeadings << m_query.nodes[variable].name;
    }
    return board;
}

void FactorSteps::addRow(Board &board, const Formula &lead, const QList<int> &scope, const QList<int> &states,
                         QList<Term> terms, const EpsilonMultiple &result) const {
    Product row{lead,
                lead,
                {},
                Term{.formula = resultIn(m_query, result), .key = QString::number(board.products.size())}};
    for (Term &term : terms) {
        term.key = row.result.key + ':' + QString::number(row.factors.size());
        row.result.origins << term.key << term.origins;
        row.factors << term;
    }
    for (const int variable : scope) {
        row.keys << stateFormula(m_query.nodes[variable], states[variable]);
    }
    board.products << row;
}

void FactorSteps::addProductLine(Board &board, const Formula &lead, const QList<int> &inputs) const {
    constexpr int mostNamed = 12;
    QList<Term> factors;
    for (const int input : inputs.mid(0, mostColumns)) {
        factors << termOf({maths::op(factors.isEmpty() ? "=" : "×"), m_names.appliedFactor(input)});
        board.headings.append({plainText(FactorNames::factor(input))});
    }
    board.headings << (inputs.size() > mostColumns ? QList<FactorHeading>{{"…"}} : QList<FactorHeading>());
    board.above.append({.lead = lead, .terms = abridgedTerms(factors, mostNamed)});
}

QList<Term> FactorSteps::entries(const QList<int> &inputs, const QList<int> &states) const {
    QList<Term> terms;
    for (const int input : inputs.mid(0, mostColumns)) {
        terms << entry(input, states);
    }
    return inputs.size() > mostColumns ? terms << Term{maths::upright("⋯")} : terms;
}

Blank FactorSteps::productBlank(const Product &row, const QList<int> &inputs, const QList<int> &states,
                                const EpsilonMultiple &result) const {
    return numberBlank(row.lead, result.valueAt(m_query.epsilon), {row.result.key},
                       Tr::tr("Multiply along the row."), [inference = m_inference, inputs, states] {
                           const auto &[query, plan, factors, products, posterior] = *inference;
                           if (inputs.size() > mostColumns) {
                               return fittedTo(query, {});
                           }
                           QList<Operand> operands;
                           for (const int input : inputs) {
                               operands << operandIn(
                                   query, factors[input].at(query, states),
                                   entryName(FactorNames::factor(input), plan.scopes[input], states));
                           }
                           AnswerKey key = productKey(operands);
                           for (qsizetype place = 0; place < inputs.size(); ++place) {
                               if (inputs[place] < plan.kept.size()) {
                                   addMisreadings(key, query, plan.kept[inputs[place]], place, states);
                               }
                           }
                           return fittedTo(query, key);
                       });
}

} // namespace bayesboard
