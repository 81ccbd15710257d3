#include "model/inference/evaluation/classifier.h"

#include "model/inference/evaluation/held_out.h"
#include "model/inference/naive_bayes/derivation.h"

#include <algorithm>
#include <limits>

namespace bayesboard {
namespace {

constexpr double logOfZero = -std::numeric_limits<double>::infinity();

/// The sum of the scores, in units of one of them.
double totalOver(const std::vector<double> &logs, double unit) {
    double total = 0;
    for (const double log : logs) {
        total += log == unit ? 1 : std::exp(log - unit);
    }
    return total;
}

std::unique_ptr<AttributeScorer> scorerFor(const Training &training, int column) {
    switch (training.table.column(column).treatment()) {
    case Treatment::BellCurve:
        return bellScorer(training, column);
    case Treatment::Words:
        return wordScorer(training, column);
    case Treatment::Values:
    case Treatment::Ranges:
    case Treatment::None:
        break;
    }
    return valueScorer(training, column);
}

} // namespace

std::vector<double> Verdict::posteriors() const {
    const double best = std::ranges::max(logs);
    if (std::isinf(best)) {
        return {};
    }
    std::vector<double> shares = logs;
    const double total = totalOver(logs, best);
    for (double &share : shares) {
        share = std::exp(share - best) / total;
    }
    return shares;
}

double Verdict::posterior() const {
    return 1 / totalOver(logs, logs[predicted]);
}

bool Verdict::isCertain() const {
    return std::ranges::count(logs, logOfZero) + 1 == std::ssize(logs);
}

Classifier::Classifier(const Training &training)
    : m_training(training), m_rule(training.settings.smoothing),
      m_priorRule(training.settings.smoothPrior ? training.settings.smoothing
                                                : Smoothing::usual(ZeroRule::None)),
      m_classRows(training.counts.classRows.begin(), training.counts.classRows.end()),
      m_rows(training.counts.rowsUsed) {
    for (const int column : training.table.attributes()) {
        m_attributes.push_back(scorerFor(training, column));
    }
    findClasses();
}

void Classifier::holdOut(HeldRows rows) {
    m_held = rows;
    change(rows, -1);
    for (const auto &attribute : m_attributes) {
        attribute->holdOut(rows);
    }
    shareLargestDeviation();
}

void Classifier::putBack(HeldRows rows) {
    m_held = {};
    change(rows, 1);
    for (const auto &attribute : m_attributes) {
        attribute->putBack(rows);
    }
    shareLargestDeviation();
}

const Verdict &Classifier::classify(int row) {
    for (auto i = std::ssize(m_logPriors); i < m_classes.size(); ++i) {
        m_logPriors.push_back(logPrior(m_classes.at(i)));
    }
    m_scores.clear();
    for (const double log : m_logPriors) {
        m_scores.emplace_back(m_rule).addLog(log);
    }
    for (const auto &attribute : m_attributes) {
        attribute->score(row, m_classes, m_scores);
    }
    m_verdict.logs.assign(m_classRows.size(), logOfZero);
    for (size_t i = 0; i < m_scores.size(); ++i) {
        m_verdict.logs[m_classes.at(i)] = m_scores[i].log();
    }
    m_verdict.predicted = decide(row);
    return m_verdict;
}

void Classifier::change(HeldRows rows, int sign) {
    m_logPriors.clear();
    bool classesChange = false;
    rows.forEach([&](int row, qint64 count) {
        qint64 &left = m_classRows[m_training.counts.rowClasses[row]];
        classesChange = classesChange || left == 0 || left + sign * count == 0;
        left += sign * count;
        m_rows += sign * count;
    });
    if (classesChange) {
        findClasses();
    }
}

void Classifier::shareLargestDeviation() {
    if (m_training.settings.variance != Variance::Padded) {
        return;
    }
    double largest = 0;
    for (const auto &attribute : m_attributes) {
        largest = std::max(largest, attribute->wholeDeviation());
    }
    for (const auto &attribute : m_attributes) {
        attribute->setLargestDeviation(largest);
    }
}

void Classifier::findClasses() {
    m_classes = m_training.counts.classes;
    m_classes.removeIf(
        [this](Code code) { return m_classRows[code] == 0 && m_training.counts.givenPriors.isEmpty(); });
    m_handPriors.clear();
    m_handLogs.clear();
    const Priors &priors = m_training.settings.priors;
    if (!priors.isEmpty() && !priorsProblem(priors, m_training.table, {.classes = m_classes})) {
        for (const QString &name : m_training.table.classColumn().labelTexts()) {
            m_handPriors << priors.value(name);
            m_handLogs.push_back(m_handPriors.last().isZero() ? logOfZero : m_handPriors.last().log());
        }
    }
}

Tally Classifier::shareOf(Code classCode) const {
    return m_training.counts.givenPriors.value(
        classCode, {m_classRows[classCode], m_rows, static_cast<int>(m_classes.size())});
}

double Classifier::logPrior(Code classCode) const {
    return m_handLogs.empty() ? m_priorRule.logOf(shareOf(classCode)) : m_handLogs[classCode];
}

Fraction Classifier::prior(Code classCode) const {
    return m_handPriors.isEmpty() ? priorOf(shareOf(classCode), m_priorRule.smoothing())
                                  : m_handPriors[classCode];
}

Code Classifier::decide(int row) {
    const std::vector<double> &logs = m_verdict.logs;
    const auto best = std::ranges::max_element(logs);
    if (std::isinf(*best)) {
        return unknownCode;
    }
    const double rounding = 1e-13 * std::abs(*best);
    const double margin = tieTolerance + rounding;
    const auto isClose = [&](Code code) { return *best - logs[code] <= margin; };
    if (std::ranges::count_if(std::as_const(m_classes), isClose) == 1) {
        return static_cast<Code>(best - logs.begin());
    }
    if (!m_scores.front().isExact()) {
        return rounding < tieTolerance / 10 ? unknownCode : decideByDerivation(row);
    }
    QList<Code> close;
    std::ranges::copy_if(std::as_const(m_classes), std::back_inserter(close), isClose);
    return decideExactly(row, close);
}

/// Far out on a bell curve the rounding outgrows the tolerance, and only the working itself can say what it
/// shows.
Code Classifier::decideByDerivation(int row) const {
    const Table table = m_held.lines.empty() ? m_training.table : tableWithout(m_training.table, m_held);
    const Derivation derivation = derive(table, recount(table, m_training.table, m_training.counts),
                                         caseOfRow(m_training.cases, row), m_training.settings);
    return derivation.outcome == Outcome::Decided
               ? std::ranges::find_if(derivation.classes, &ClassWorking::predicted)->code
               : unknownCode;
}

Code Classifier::decideExactly(int row, const QList<Code> &close) {
    std::vector<QList<FloatScore::Term>> terms(close.size());
    std::vector<FloatScore> scores;
    scores.reserve(terms.size());
    for (QList<FloatScore::Term> &own : terms) {
        scores.emplace_back(m_rule, &own);
    }
    for (const auto &attribute : m_attributes) {
        attribute->score(row, close, scores);
    }
    QList<qint64> key{m_rows, m_classes.size(), m_handPriors.size()};
    for (qsizetype i = 0; i < close.size(); ++i) {
        key << close[i] << m_classRows[close[i]] << terms[i].size();
        for (const auto &[tally, times] : std::as_const(terms[i])) {
            key << tally.k << tally.n << tally.values << times;
        }
    }
    if (const auto known = m_settled.constFind(key); known != m_settled.cend()) {
        return *known;
    }
    QList<Real> values;
    for (qsizetype i = 0; i < close.size(); ++i) {
        EpsilonMultiple product{prior(close[i])};
        for (const auto &[tally, times] : std::as_const(terms[i])) {
            product = product * estimate(tally, m_rule.smoothing()).raisedTo(times);
        }
        values << product.valueAt(m_rule.smoothing().strength);
    }
    const Real best = std::ranges::max(values);
    const Code decided = values.count(best) == 1 ? close[values.indexOf(best)] : unknownCode;
    if (constexpr qsizetype mostRemembered = 5'000'000; m_settled.size() * key.size() < mostRemembered) {
        m_settled.insert(key, decided);
    }
    return decided;
}

} // namespace bayesboard
