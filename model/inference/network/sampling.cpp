#include "model/inference/network/sampling.h"

#include "model/base/input_error.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/inference/network/traps.h"
#include <numeric>
#include <random>
#include <unordered_map>

namespace bayesboard {

namespace {

constexpr double never = -std::numeric_limits<double>::infinity();

class Sampler {
public:
    Sampler(Sampling &run, WorkBudget &budget)
        : m_run(run), m_query(run.query), m_budget(budget), m_engine(run.query.samples.seed),
          m_order(parentsFirst(parentsOf(m_query.nodes))), m_rows(m_query.nodes.size()),
          m_evidence(m_query.evidence()), m_states(m_evidence) {
        m_order.removeIf([&](int node) {
            return m_query.nodes[node].role == Node::Role::NumberOrText && m_evidence[node] == unobserved;
        });
        for (int node = 0; node < m_query.nodes.size(); ++node) {
            m_tables << tablesOfDraw(m_query, node);
        }
    }

    /// Finds a state to begin in that has a probability above 0. False if there seems to be none.
    bool start() {
        constexpr int tries = 10'000;
        for (int attempt = 0; attempt < tries; ++attempt) {
            if (forward(Method::Weighting) > never) {
                m_run.start = m_states;
                return true;
            }
        }
        return false;
    }

    /// Moves on to the next sample, and returns the logarithm of its weight.
    double next(bool isRecorded) {
        m_isRecording = isRecorded;
        return m_query.method == Method::Gibbs ? sweep() : forward(m_query.method);
    }

    const QList<int> &states() const { return m_states; }

private:
    double forward(Method method) {
        double logWeight = 0;
        std::ranges::copy(m_evidence, m_states.begin());
        if (method != Method::Weighting) {
            m_states.fill(unobserved);
        }
        for (const int node : std::as_const(m_order)) {
            if (method == Method::Weighting && m_evidence[node] != unobserved) {
                logWeight += rowAt(node)[m_states[node]];
                record(node, std::nullopt);
                continue;
            }
            m_chances = rowAt(node);
            draw(node);
            if (m_evidence[node] != unobserved && m_evidence[node] != m_states[node]) {
                logWeight = never;
                if (method == Method::Rejection) {
                    break;
                }
            }
        }
        return logWeight;
    }

    double sweep() {
        for (const int node : std::as_const(m_order)) {
            if (m_evidence[node] != unobserved) {
                continue;
            }
            m_chances.assign(m_query.nodes[node].size(), 0);
            for (int &state = m_states[node] = 0; state < std::ssize(m_chances); ++state) {
                for (const int table : std::as_const(m_tables[node])) {
                    m_chances[state] += rowAt(table)[m_states[table]];
                }
            }
            draw(node);
        }
        return 0;
    }

    /// By the logarithms in m_chances: each state has a stretch of the way from 0 to 1, in order.
    void draw(int node) {
        const double top = std::ranges::max(m_chances);
        double sum = 0;
        for (double &chance : m_chances) {
            chance = sum += std::exp(chance - top);
        }
        const double random = std::ldexp(static_cast<double>(m_engine()), -32);
        m_states[node] =
            static_cast<int>(std::ranges::upper_bound(m_chances, random * sum) - m_chances.begin());
        record(node, random);
    }

    void record(int node, std::optional<double> random) {
        constexpr int mostRecorded = 40;
        if (m_isRecording && m_run.draws.size() < mostRecorded) {
            m_run.draws.append({node, random, QList<int>(m_states.cbegin(), m_states.cend())});
        }
    }

    /// The logarithms in the node's row, worked out when a sample first gets there.
    const std::vector<double> &rowAt(int node) {
        const qint64 number = m_query.rowOf(node, m_states);
        std::vector<double> &row = m_rows[node][number];
        m_budget.spend(3);
        for (auto state = static_cast<int>(row.size()); state < m_query.nodes[node].size(); ++state) {
            m_budget.spend(ExactArithmetic::cost);
            row.push_back(m_query.nodes[node].table.value(number, state).valueAt(m_query.epsilon).log());
        }
        return row;
    }

    Sampling &m_run;
    const Query &m_query;
    WorkBudget &m_budget;
    std::mt19937 m_engine;
    QList<int> m_order;
    QList<QList<int>> m_tables;
    std::vector<std::unordered_map<qint64, std::vector<double>>> m_rows;
    const QList<int> m_evidence;
    QList<int> m_states;
    std::vector<double> m_chances;
    bool m_isRecording = false;
};

/// Sums of weights, kept relative to the largest so that none underflows.
class WeightSums {
public:
    explicit WeightSums(qint64 settings) : m_sums(settings) {}

    void add(qint64 setting, double logWeight) {
        if (logWeight > m_logUnit) {
            const double shrink = std::exp(std::exchange(m_logUnit, logWeight) - logWeight);
            for (double &sum : m_sums) {
                sum *= shrink;
            }
            m_total *= shrink;
            m_squares *= shrink * shrink;
        }
        const double weight = std::exp(logWeight - m_logUnit);
        m_sums[setting] += weight;
        m_total += weight;
        m_squares += weight * weight;
    }

    double shareOf(qint64 setting) const { return m_sums[setting] / m_total; }
    double effective() const { return m_total > 0 ? m_total * m_total / m_squares : 0; }

    /// Whole numbers, where every weight is 1.
    std::vector<EpsilonMultiple> sums() const {
        const bool areCounts = m_logUnit == 0 && m_total == m_squares;
        std::vector<EpsilonMultiple> all;
        all.reserve(m_sums.size());
        for (const double sum : m_sums) {
            all.push_back(
                {areCounts || sum == 0 ? Real(qRound64(sum)) : Real::fromLog(std::log(sum) + m_logUnit)});
        }
        return all;
    }

private:
    std::vector<double> m_sums;
    double m_total = 0;
    double m_squares = 0;
    double m_logUnit = never;
};

void checkSampling(const Query &query) {
    if (!query.problem.isEmpty()) {
        throw InputError(query.problem);
    }
    if (query.freeAsked().isEmpty()) {
        throw InputError(Tr::tr("Ask about a variable that is not observed."));
    }
    for (const Node &node : query.nodes) {
        if (node.role == Node::Role::NumberOrText && node.observed != unobserved &&
            (query.method == Method::Prior || query.method == Method::Rejection)) {
            throw InputError(Tr::tr("“%1” is a number or a text, which no random sample would match. Use "
                                    "likelihood weighting.")
                                 .arg(shortened(node.name)));
        }
    }
}

Notices samplingNotices(const Sampling &run) {
    if (run.used == 0) {
        return {{"no-samples", Tr::tr("No sample fits the evidence, so there is no estimate. The evidence is "
                                      "impossible, or too rare for so few samples.")}};
    }
    if (run.trap == Trap::Certain) {
        return {{"gibbs-trapped",
                 Tr::tr("Zeros in the tables trap the sampler: changing one variable at a time, it cannot "
                        "reach every possible state. So there is no estimate. Use likelihood weighting.")}};
    }
    return {{"gibbs-trapped", Tr::tr("Zeros in the tables may trap the sampler, and they are too many to "
                                     "check. So there is no estimate. Use likelihood weighting.")}};
}

} // namespace

Sampling drawSamples(const Query &query, qint64 watched, WorkBudget &budget) {
    constexpr int shownSamples = 6;
    checkSampling(query);
    Sampling run{query};
    const QList<int> asked = query.freeAsked();
    const auto settings = static_cast<qint64>(settingCount(query.sizesOf(asked)));
    Sampler sampler(run, budget);
    WeightSums sums(settings);
    const int count = query.method != Method::Gibbs || sampler.start() ? query.samples.count : 0;
    for (int drawn = 1, nextPlotted = 1; drawn <= count; ++drawn) {
        const double logWeight = sampler.next(drawn == 1);
        const QList<int> &states = sampler.states();
        if (drawn <= shownSamples) {
            run.firstSamples.append({QList<int>(states.begin(), states.end()), logWeight});
        }
        if (logWeight > never) {
            ++run.used;
            sums.add(std::accumulate(asked.begin(), asked.end(), qint64{0},
                                     [&](qint64 setting, int node) {
                                         return setting * query.nodes[node].size() + states[node];
                                     }),
                     logWeight);
        }
        if (run.used > 0 && (drawn >= nextPlotted || drawn == count)) {
            run.history.append({static_cast<double>(drawn), sums.shareOf(watched)});
            nextPlotted = drawn + 1 + drawn / 25;
        }
    }
    run.effective = sums.effective();
    run.trap = query.method == Method::Gibbs && run.used > 0 ? trapOf(query, budget) : Trap::None;
    const bool hasEstimate = run.used > 0 && run.trap == Trap::None;
    run.posterior = posteriorOf(query, hasEstimate ? sums.sums() : std::vector<EpsilonMultiple>(settings));
    run.posterior.notices = hasEstimate ? Notices() : samplingNotices(run);
    return run;
}

QList<int> tablesOfDraw(const Query &query, int variable) {
    QList<int> tables{variable};
    for (int node = 0; query.method == Method::Gibbs && node < query.nodes.size(); ++node) {
        const Node &child = query.nodes[node];
        if (child.parents.contains(variable) &&
            (child.role != Node::Role::NumberOrText || child.observed != unobserved)) {
            tables << node;
        }
    }
    return tables;
}

QList<EpsilonMultiple> scoresOfDraw(const Query &query, int variable, QList<int> states) {
    QList<EpsilonMultiple> scores(query.nodes[variable].size(), {1});
    for (const int table : tablesOfDraw(query, variable)) {
        for (int &state = states[variable] = 0; state < scores.size(); ++state) {
            scores[state] = scores[state] * query.entryAt(table, states);
        }
    }
    return scores;
}

} // namespace bayesboard
