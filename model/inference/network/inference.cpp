#include "model/inference/network/inference.h"

#include "model/base/input_error.h"
#include "model/base/limits.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include <deque>

namespace bayesboard {

namespace {

template <typename Arithmetic>
class Solver {
public:
    Solver(Inference &inference, WorkBudget &budget)
        : m_inference(inference), m_query(inference.query), m_plan(inference.plan),
          m_eliminator(m_query, budget) {}

    /// The factors that are used up are freed, unless they are to be traced back or shown.
    void solve(bool keepsFactors) {
        for (const int node : m_plan.kept) {
            m_factors.push_back(m_eliminator.tableOf(node, m_plan.scopes[std::ssize(m_factors)]));
        }
        for (const Elimination &step : m_plan.steps) {
            const Inputs inputs = inputsOf(step.inputs);
            m_factors.push_back(m_eliminator.combine(inputs, m_plan.scopes[step.result], {step.variable}));
            if (m_plan.isWrittenOut()) {
                m_inference.products.push_back(shown(m_eliminator.combine(inputs, step.scope, {})));
            } else if (!keepsFactors) {
                for (const int spent : step.inputs) {
                    m_factors[spent] = {};
                }
            }
        }
        for (int factor = 0; factor < std::ssize(m_factors); ++factor) {
            m_inference.factors.push_back(m_plan.isWrittenOut() || m_plan.remaining.contains(factor)
                                              ? shown(m_factors[factor])
                                              : Potential<EpsilonMultiple>());
        }
        m_inference.posterior = posteriorOf(
            m_query, shown(m_eliminator.combine(inputsOf(m_plan.remaining), m_plan.asked, {})).values);
    }

    /// From the last variable to the first, each takes the state that gave its maximum.
    void traceBack(Explanation &explanation) {
        Arithmetic arithmetic;
        arithmetic.epsilon = m_query.epsilon;
        QList<int> &states = explanation.states = m_query.evidence();
        for (qsizetype index = m_plan.steps.size() - 1; index >= 0; --index) {
            const Elimination &step = m_plan.steps[index];
            std::vector<Number> products;
            for (int &state = states[step.variable] = 0; state < m_query.nodes[step.variable].size();
                 ++state) {
                products.push_back(arithmetic.of({1}));
                for (const int input : step.inputs) {
                    products.back() = arithmetic.times(products.back(), m_factors[input].at(m_query, states));
                }
            }
            const auto isLess = [&](const Number &a, const Number &b) { return arithmetic.isLess(a, b); };
            const auto best = std::ranges::max_element(products, isLess);
            states[step.variable] = static_cast<int>(best - products.begin());
            explanation.isTied |=
                std::ranges::count_if(products, [&](const Number &each) { return !isLess(each, *best); }) > 1;
        }
    }

private:
    using Number = typename Arithmetic::Number;
    using Inputs = typename Eliminator<Arithmetic>::Inputs;

    Inputs inputsOf(const QList<int> &factors) const {
        Inputs inputs;
        for (const int factor : factors) {
            inputs << &m_factors[factor];
        }
        return inputs;
    }

    static Potential<EpsilonMultiple> shown(const Potential<Number> &factor) {
        Potential<EpsilonMultiple> copy{factor.scope};
        std::ranges::transform(factor.values, std::back_inserter(copy.values), Arithmetic::shown);
        return copy;
    }

    Inference &m_inference;
    const Query &m_query;
    const Plan &m_plan;
    Eliminator<Arithmetic> m_eliminator;
    /// Grows without moving what the inputs point at.
    std::deque<Potential<Number>> m_factors;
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

Notices outcomeNotices(const Posterior &posterior) {
    if (posterior.outcome == Outcome::AllZero) {
        return {{"all-zero",
                 Tr::tr("The evidence has probability 0 in this network, so there is no posterior.")}};
    }
    QStringList tied;
    for (const ClassWorking &answer : posterior.answers) {
        if (answer.predicted) {
            tied << answer.label.text;
        }
    }
    return tied.size() > 1
               ? Notices{{"tie", Tr::tr("These share the highest probability: %1.").arg(listed(tied))}}
               : Notices();
}

template <typename Arithmetic>
void findExplanation(Explanation &explanation, WorkBudget &budget) {
    Solver<Maximising<Arithmetic>> solver(explanation.inference, budget);
    solver.solve(true);
    if (explanation.inference.posterior.outcome != Outcome::AllZero) {
        solver.traceBack(explanation);
    }
}

} // namespace

Posterior posteriorOf(const Query &query, const std::vector<EpsilonMultiple> &scores) {
    const ExactArithmetic arithmetic{query.epsilon};
    const QList<int> asked = query.freeAsked();
    Posterior posterior;
    for (const EpsilonMultiple &score : scores) {
        posterior.answers.append({.label = query.labelAt(asked, posterior.answers.size()),
                                  .score = score,
                                  .value = score.valueAt(query.epsilon)});
        posterior.total = arithmetic.plus(posterior.total, score);
    }
    posterior.outcome = decide(posterior.answers, posterior.total.valueAt(query.epsilon));
    posterior.notices = outcomeNotices(posterior);
    return posterior;
}

QList<ClassWorking> withObserved(const Query &query, const Posterior &posterior) {
    const QList<int> sizes = query.sizesOf(query.asked);
    QList<ClassWorking> all;
    auto next = posterior.answers.begin();
    for (qint64 setting = 0; !sizes.isEmpty() && setting < static_cast<qint64>(settingCount(sizes));
         ++setting) {
        const bool isPossible =
            std::ranges::equal(query.asked, settingAt(sizes, setting), [&](int node, int state) {
                return query.nodes[node].observed == unobserved || query.nodes[node].observed == state;
            });
        all << (isPossible ? *next++
                           : ClassWorking{.posterior = posterior.outcome == Outcome::AllZero
                                                           ? std::nullopt
                                                           : std::optional(Real())});
        all.last().label = query.labelAt(query.asked, setting);
    }
    return all;
}

Plan checkedPlan(const Query &query) {
    if (!query.problem.isEmpty()) {
        throw InputError(query.problem);
    }
    Plan plan = planElimination(query);
    if (plan.isTooLarge()) {
        throw InputError(costText(plan));
    }
    if (plan.kept.isEmpty()) {
        throw InputError(Tr::tr("Nothing is observed yet: click a state in the graph to observe it."));
    }
    return plan;
}

Inference infer(const Query &query, WorkBudget &budget) {
    Inference inference{query, checkedPlan(query)};
    if (inference.plan.isLong() && hasLongAnswer(query, inference.plan, budget)) {
        Solver<LogArithmetic>(inference, budget).solve(false);
    } else {
        Solver<ExactArithmetic>(inference, budget).solve(false);
    }
    return inference;
}

Explanation explain(const Query &query, WorkBudget &budget) {
    Explanation explanation{Inference{query, checkedPlan(query)}};
    const Plan &plan = explanation.inference.plan;
    if (plan.total > limits::tracedEntries) {
        throw InputError(Tr::tr("Tracing back needs tables of %L1 entries in all, and the limit is %L2. "
                                "Observe more variables or remove arcs.")
                             .arg(static_cast<qint64>(plan.total))
                             .arg(limits::tracedEntries));
    }
    plan.isLong() ? findExplanation<LogArithmetic>(explanation, budget)
                  : findExplanation<ExactArithmetic>(explanation, budget);
    explanation.probability = {explanation.states.isEmpty() ? 0 : 1};
    for (int node = 0; node < explanation.states.size(); ++node) {
        explanation.probability = explanation.probability * query.entryAt(node, explanation.states);
    }
    return explanation;
}

} // namespace bayesboard
