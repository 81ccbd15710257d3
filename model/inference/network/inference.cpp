#include "model/inference/network/inference.h"

#include "model/base/input_error.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/inference/network/potential.h"

#include <deque>

namespace bayesboard {

namespace {

template <typename Arithmetic>
class Solver {
public:
    Solver(Inference &inference, WorkBudget &budget)
        : m_inference(inference), m_query(inference.query), m_plan(inference.plan),
          m_eliminator(m_query, budget) {}

    std::vector<EpsilonMultiple> scores() {
        for (const int node : m_plan.kept) {
            m_factors.push_back(m_eliminator.tableOf(node, m_plan.scopes[std::ssize(m_factors)]));
        }
        for (const Elimination &step : m_plan.steps) {
            const Inputs inputs = inputsOf(step.inputs);
            const QList<int> &scope = m_plan.scopes[step.result];
            m_factors.push_back(m_eliminator.combine(inputs, scope, {step.variable}));
            m_inference.steps.append({productRows(inputs, step.scope), sumRows(inputs, step.variable)});
            for (const int spent : step.inputs) {
                m_factors[spent] = {};
            }
        }
        const Inputs last = inputsOf(m_plan.remaining);
        m_inference.scores = productRows(last, {m_plan.asked});
        std::vector<EpsilonMultiple> all;
        std::ranges::transform(m_eliminator.combine(last, {m_plan.asked}, {}).values, std::back_inserter(all),
                               Arithmetic::shown);
        return all;
    }

private:
    using Inputs = typename Eliminator<Arithmetic>::Inputs;
    static constexpr int keptRows = 8;
    static constexpr int keptTerms = 24;

    Inputs inputsOf(const QList<int> &factors) const {
        Inputs inputs;
        for (const int factor : factors) {
            inputs << &m_factors[factor];
        }
        return inputs;
    }

    QList<WorkedRow> firstRows(const QList<int> &scope) const {
        QList<WorkedRow> rows;
        QList<int> states = m_query.evidence();
        firstSetting(scope, states);
        do {
            rows.append({states});
        } while (rows.size() < keptRows && nextSetting(m_query, scope, states));
        return rows;
    }

    QList<WorkedRow> productRows(const Inputs &inputs, const QList<int> &scope) {
        QList<WorkedRow> rows = firstRows(scope);
        for (WorkedRow &row : rows) {
            for (const auto *input : inputs.mid(0, keptTerms)) {
                row.terms << Arithmetic::shown(input->at(m_query, row.states));
            }
            row.result = Arithmetic::shown(m_eliminator.productAt(inputs, row.states));
        }
        return rows;
    }

    /// Of the factor that was made last.
    QList<WorkedRow> sumRows(const Inputs &inputs, int variable) {
        QList<WorkedRow> rows = firstRows(m_factors.back().scope);
        for (WorkedRow &row : rows) {
            for (int state = 0; state < std::min(keptTerms, m_query.nodes[variable].size()); ++state) {
                row.states[variable] = state;
                row.terms << Arithmetic::shown(m_eliminator.productAt(inputs, row.states));
            }
            row.result = Arithmetic::shown(m_factors.back().at(m_query, row.states));
        }
        return rows;
    }

    Inference &m_inference;
    const Query &m_query;
    const Plan &m_plan;
    Eliminator<Arithmetic> m_eliminator;
    /// Grows without moving what the inputs point at.
    std::deque<Potential<typename Arithmetic::Number>> m_factors;
};

/// Whether the answer would be a fraction that nobody reads, going by the longest denominator in each table.
bool hasLongAnswer(const Query &query, const Plan &plan, WorkBudget &budget) {
    constexpr int mostDigits = 100;
    Eliminator<ExactArithmetic> tables(query, budget);
    double digits = 0;
    for (qsizetype factor = 0; factor < plan.kept.size() && digits <= mostDigits; ++factor) {
        double longest = 0;
        for (const EpsilonMultiple &entry : tables.tableOf(plan.kept[factor], plan.scopes[factor]).values) {
            const Fraction *exact = entry.coefficient.exact();
            longest = std::max(longest, exact ? std::log10(exact->denominator().toDouble()) : HUGE_VAL);
        }
        digits += longest;
    }
    return digits > mostDigits;
}

Notices outcomeNotices(const Inference &inference) {
    if (inference.outcome == Outcome::AllZero) {
        return {{"all-zero",
                 Tr::tr("The evidence has probability 0 in this network, so there is no posterior.")}};
    }
    QStringList tied;
    for (const ClassWorking &answer : inference.answers) {
        if (answer.predicted) {
            tied << answer.label.text;
        }
    }
    return tied.size() > 1
               ? Notices{{"tie", Tr::tr("These share the highest probability: %1.").arg(listed(tied))}}
               : Notices();
}

} // namespace

Inference infer(const Query &query, WorkBudget &budget) {
    if (!query.problem.isEmpty()) {
        throw InputError(query.problem);
    }
    Inference inference{query, planElimination(query, query.asked, query.order)};
    if (inference.plan.isTooLarge()) {
        throw InputError(costText(inference.plan));
    }
    const ExactArithmetic arithmetic{query.epsilon};
    const bool inLogarithms = inference.plan.isLong() && hasLongAnswer(query, inference.plan, budget);
    for (const EpsilonMultiple &score : inLogarithms ? Solver<LogArithmetic>(inference, budget).scores()
                                                     : Solver<ExactArithmetic>(inference, budget).scores()) {
        inference.answers.append({.label = query.nodes[query.asked].states[inference.answers.size()],
                                  .score = score,
                                  .value = score.valueAt(query.epsilon)});
        inference.total = arithmetic.plus(inference.total, score);
    }
    inference.outcome = decide(inference.answers, inference.total.valueAt(query.epsilon));
    inference.notices = query.notices + outcomeNotices(inference);
    return inference;
}

} // namespace bayesboard
