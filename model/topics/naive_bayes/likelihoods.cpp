#include "model/topics/naive_bayes/likelihoods.h"

#include "model/base/tr.h"
#include "model/explain/board/estimate_notation.h"
#include "model/explain/board/numbers.h"
#include "model/inference/naive_bayes/estimate.h"
#include "model/table/ranges.h"
#include "model/topics/naive_bayes/notation.h"
#include "model/topics/naive_bayes/question.h"

#include <algorithm>

namespace bayesboard {
namespace {

/// The mean and the deviation.
constexpr int measureRows = 2;

} // namespace

Likelihoods::Likelihoods(Table table, Counts counts, Derivation derivation)
    : m_table(std::move(table)), m_counts(std::move(counts)), m_derivation(std::move(derivation)) {
    if (m_derivation.outcome == Outcome::NoRows) {
        return;
    }
    m_groups.append({m_rowCount++, m_table.classIndex()});
    int evidence = 0;
    for (int column = 0; column < m_table.columnCount(); ++column) {
        Group group{m_rowCount, column, static_cast<int>(m_counts.attributes[column].values().size()),
                    evidence};
        for (; evidence < m_derivation.evidence.size() && m_derivation.evidence.at(evidence).column == column;
             ++evidence) {
            ++group.pieces;
        }
        if (group.rows == 0) {
            group.rows = group.pieces + (m_counts.numbers[column].all().varies() ? measureRows : 0);
        }
        if (group.rows > 0) {
            m_groups << group;
            m_rowCount += group.rows;
        }
    }
}

QString Likelihoods::labelAt(int row) const {
    switch (partAt(row)) {
    case Part::Prior:
        return {};
    case Part::Value:
        return valueText(m_table.column(groupOf(row).column), valueAt(row));
    case Part::Mean:
        return Tr::tr("mean");
    case Part::Deviation:
        return Tr::tr("deviation");
    case Part::Evidence:
        break;
    }
    const Evidence &evidence = m_derivation.evidence[evidenceAt(row).value_or(0)];
    return evidence.kind == Evidence::Kind::Number ? Tr::tr("density at %1").arg(evidence.valueText)
                                                   : evidence.valueText;
}

QString Likelihoods::choiceAt(int row) const {
    return partAt(row) == Part::Value && m_table.column(groupOf(row).column).kind == ColumnKind::Category
               ? labelAt(row)
               : QString();
}

RowCondition Likelihoods::sourceAt(int row, int classPlace) const {
    const Code classCode = m_derivation.classes[classPlace].code;
    if (const std::optional<int> evidence = evidenceAt(row)) {
        return notation::factorSource(m_derivation.evidence[*evidence], classCode);
    }
    return {groupOf(row).column, row == 0 ? classCode : valueAt(row), classCode};
}

std::optional<int> Likelihoods::rowOf(const RowCondition &source) const {
    const auto group = std::ranges::find(m_groups, source.column, &Group::column);
    if (group == m_groups.end()) {
        return std::nullopt;
    }
    const int lastRow = group->firstRow + group->rows - 1;
    if (partAt(lastRow) == Part::Value) {
        const qsizetype place = m_counts.attributes[source.column].values().indexOf(source.value);
        return place < 0 ? std::nullopt : std::optional(group->firstRow + static_cast<int>(place));
    }
    for (int row = lastRow; row > group->firstRow; --row) {
        if (sourceAt(row, 0).value == source.value) {
            return row;
        }
    }
    return group->firstRow;
}

Formula Likelihoods::formulaAt(int row, int classPlace, NumberStyle style, bool isSpelt) const {
    const Part part = partAt(row);
    if (part == Part::Mean || part == Part::Deviation) {
        return measureAt(row, classPlace);
    }
    const bool isCount = part != Part::Evidence ||
                         m_derivation.evidence[evidenceAt(row).value_or(0)].kind == Evidence::Kind::Word;
    if (style == NumberStyle::Decimals || !isCount) {
        return decimalOf(numberAt(row, classPlace));
    }
    if (style == NumberStyle::Counts) {
        return maths::whole(tallyAt(row, classPlace).k);
    }
    if (!isSpelt && m_derivation.smoothing.addsCounts()) {
        // Unreduced, so that the entries of a class share their denominator.
        const Tally tally = tallyAt(row, classPlace);
        return row > 0 && tally.given == Given::No &&
                       m_derivation.smoothing == Smoothing::usual(ZeroRule::Laplace)
                   ? maths::over(maths::whole(tally.k + 1), maths::whole(tally.n + tally.values))
                   : readableOf(numberAt(row, classPlace));
    }
    return row == 0
               ? notation::prior(m_derivation, m_derivation.classes[classPlace])
               : (isSpelt ? speltEstimate : factorEstimate)(tallyAt(row, classPlace), m_derivation.smoothing);
}

double Likelihoods::shareAt(int row, int classPlace) const {
    const bool isProbability =
        row == 0 || m_table.column(groupOf(row).column).treatment() != Treatment::BellCurve;
    return isProbability ? numberAt(row, classPlace).valueAt(m_derivation.smoothing.strength).toDouble() : 0;
}

Formula Likelihoods::equationAt(int row, int classPlace) const {
    using namespace maths;
    if (const std::optional<int> evidence = evidenceAt(row); evidence || row == 0) {
        return answerLine(m_derivation,
                          {evidence ? StepKind::Factor : StepKind::Prior, classPlace, evidence.value_or(0)});
    }
    const Formula ofClass = notation::classOf(m_derivation.classes[classPlace]);
    const Evidence value{.columnName = m_table.column(groupOf(row).column).name, .valueText = labelAt(row)};
    const Formula quantity =
        partAt(row) == Part::Value
            ? notation::likelihoodOf(value, ofClass)
            : maths::row(
                  {name(value.valueText), brackets(maths::row({name(value.columnName), op("|"), ofClass}))});
    return maths::row({quantity, op("="), formulaAt(row, classPlace, NumberStyle::Fractions)});
}

bool Likelihoods::differsFrom(const Likelihoods &before, int row, int classPlace, NumberStyle style) const {
    const Group &group = groupOf(row);
    const std::optional<int> rowBefore =
        before.rowNamed(m_table.column(group.column).name, labelAt(row), row - group.firstRow);
    const auto working = std::ranges::find(before.m_derivation.classes, classLabel(classPlace).text,
                                           [](const ClassWorking &each) { return each.label.text; });
    if (!rowBefore || working == before.m_derivation.classes.end()) {
        return false;
    }
    const auto placeBefore = static_cast<int>(working - before.m_derivation.classes.begin());
    return plainText(before.formulaAt(*rowBefore, placeBefore, style)) !=
           plainText(formulaAt(row, classPlace, style));
}

Likelihoods::Part Likelihoods::partAt(int row) const {
    const Group &group = groupOf(row);
    if (row == 0 || !m_counts.attributes[group.column].values().isEmpty()) {
        return row == 0 ? Part::Prior : Part::Value;
    }
    if (row >= group.firstRow + group.rows - group.pieces) {
        return Part::Evidence;
    }
    return row == group.firstRow ? Part::Mean : Part::Deviation;
}

Code Likelihoods::valueAt(int row) const {
    const Group &group = groupOf(row);
    return m_counts.attributes[group.column].values().value(row - group.firstRow, unknownCode);
}

std::optional<int> Likelihoods::evidenceAt(int row) const {
    const Group &group = groupOf(row);
    if (partAt(row) == Part::Evidence) {
        return group.firstEvidence + row - (group.firstRow + group.rows - group.pieces);
    }
    for (int piece = 0; piece < group.pieces && partAt(row) == Part::Value; ++piece) {
        if (m_derivation.evidence[group.firstEvidence + piece].value == valueAt(row)) {
            return group.firstEvidence + piece;
        }
    }
    return std::nullopt;
}

Formula Likelihoods::measureAt(int row, int classPlace) const {
    const Bell bell =
        m_counts.bell(groupOf(row).column, m_derivation.classes[classPlace].code, m_derivation.variance);
    return partAt(row) == Part::Mean ? notation::meanOf(bell) : notation::deviationOf(bell);
}

std::optional<int> Likelihoods::rowNamed(const QString &columnName, const QString &label, int near) const {
    // An edit seldom moves a label by more than the few before it that it removed.
    constexpr int reach = 16;
    const auto group = std::ranges::find(m_groups, columnName,
                                         [&](const Group &each) { return m_table.column(each.column).name; });
    for (int place = std::max(0, near - reach);
         group != m_groups.end() && place < std::min(group->rows, near + reach); ++place) {
        if (labelAt(group->firstRow + place) == label) {
            return group->firstRow + place;
        }
    }
    return std::nullopt;
}

const Likelihoods::Group &Likelihoods::groupOf(int row) const {
    return *std::prev(std::ranges::upper_bound(m_groups, row, {}, &Group::firstRow));
}

Tally Likelihoods::tallyAt(int row, int classPlace) const {
    const ClassWorking &working = m_derivation.classes[classPlace];
    if (const std::optional<int> evidence = evidenceAt(row)) {
        return working.factors[*evidence].tally;
    }
    return row == 0 ? working.share
                    : m_counts.attributes[groupOf(row).column].tally(valueAt(row), working.code);
}

EpsilonMultiple Likelihoods::numberAt(int row, int classPlace) const {
    const ClassWorking &working = m_derivation.classes[classPlace];
    if (const std::optional<int> evidence = evidenceAt(row);
        evidence && m_derivation.evidence[*evidence].kind != Evidence::Kind::Word) {
        return working.factors[*evidence].value;
    }
    return row == 0 ? EpsilonMultiple{working.prior}
                    : estimate(tallyAt(row, classPlace), m_derivation.smoothing);
}

} // namespace bayesboard
