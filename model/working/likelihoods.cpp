#include "model/working/likelihoods.h"

#include "model/bayes/estimate.h"
#include "model/steps/numbers.h"
#include "model/working/notation.h"

#include <algorithm>

namespace bayesboard {
namespace {

/// An edit seldom moves a label by more than the few before it that it removed.
std::optional<Code> labelNear(const Column &column, Code guess, const QString &text) {
    constexpr int reach = 16;
    for (Code code = std::max(0, guess - reach); code < std::min(column.labels().size(), guess + reach);
         ++code) {
        if (column.labels()[code].text == text) {
            return code;
        }
    }
    return std::nullopt;
}

} // namespace

Likelihoods::Likelihoods(Table table, Counts counts, Derivation derivation)
    : m_table(std::move(table)), m_counts(std::move(counts)), m_derivation(std::move(derivation)) {
    if (m_derivation.outcome == Outcome::NoRows) {
        return;
    }
    m_groups.append({m_rowCount++, m_table.classIndex()});
    for (int column = 0; column < m_table.columnCount(); ++column) {
        if (const qsizetype values = m_counts.attributes[column].values().size(); values > 0) {
            m_groups.append({m_rowCount, column});
            m_rowCount += static_cast<int>(values);
        }
    }
}

Source Likelihoods::sourceAt(int row, int classPlace) const {
    const Group &group = groupOf(row);
    const Code classCode = m_derivation.classes[classPlace].code;
    return {group.column,
            row == 0 ? classCode : m_counts.attributes[group.column].values()[row - group.firstRow],
            classCode};
}

std::optional<int> Likelihoods::rowOf(const Source &source) const {
    const auto group = std::ranges::find(m_groups, source.column, &Group::column);
    if (group == m_groups.end()) {
        return std::nullopt;
    }
    if (group->firstRow == 0) {
        return 0;
    }
    const qsizetype place = m_counts.attributes[source.column].values().indexOf(source.value);
    return place < 0 ? std::nullopt : std::optional(group->firstRow + static_cast<int>(place));
}

Formula Likelihoods::formulaAt(int row, int classPlace, NumberStyle style) const {
    switch (style) {
    case NumberStyle::Counts:
        return maths::whole(tallyAt(row, classPlace).k);
    case NumberStyle::Decimals:
        return decimalOf(numberAt(row, classPlace));
    case NumberStyle::Fractions:
        break;
    }
    return row == 0 ? notation::prior(m_derivation, m_derivation.classes[classPlace])
                    : speltEstimate(tallyAt(row, classPlace), m_derivation.smoothing);
}

double Likelihoods::shareAt(int row, int classPlace) const {
    return numberAt(row, classPlace).valueAt(m_derivation.smoothing.strength).toDouble();
}

Formula Likelihoods::equationAt(int row, int classPlace) const {
    const Source source = sourceAt(row, classPlace);
    const Column &column = m_table.column(source.column);
    const Formula className = notation::classOf(m_derivation.classes[classPlace]);
    const Evidence value{source.column, source.value, column.name, column.labels()[source.value].text};
    return maths::row(
        {row == 0 ? maths::probability(className) : maths::probability(notation::event(value), className),
         maths::op("="), formulaAt(row, classPlace, NumberStyle::Fractions)});
}

bool Likelihoods::differsFrom(const Likelihoods &before, int row, int classPlace, NumberStyle style) const {
    const Source source = sourceAt(row, classPlace);
    const Column &column = m_table.column(source.column);
    const auto group = std::ranges::find(before.m_groups, column.name, [&](const Group &each) {
        return before.m_table.column(each.column).name;
    });
    const auto working = std::ranges::find(before.m_derivation.classes, classLabel(classPlace).text,
                                           [](const ClassWorking &each) { return each.label.text; });
    if (group == before.m_groups.end() || working == before.m_derivation.classes.end()) {
        return false;
    }
    const std::optional<Code> value =
        labelNear(before.m_table.column(group->column), source.value, column.labels()[source.value].text);
    const std::optional<int> rowBefore = value ? before.rowOf({group->column, *value}) : std::nullopt;
    const auto placeBefore = static_cast<int>(working - before.m_derivation.classes.begin());
    return rowBefore && plainText(before.formulaAt(*rowBefore, placeBefore, style)) !=
                            plainText(formulaAt(row, classPlace, style));
}

const Likelihoods::Group &Likelihoods::groupOf(int row) const {
    return *std::prev(std::ranges::upper_bound(m_groups, row, {}, &Group::firstRow));
}

Tally Likelihoods::tallyAt(int row, int classPlace) const {
    const Source source = sourceAt(row, classPlace);
    return row == 0 ? m_counts.share(source.classCode)
                    : m_counts.attributes[source.column].tally(source.value, source.classCode);
}

EpsilonMultiple Likelihoods::numberAt(int row, int classPlace) const {
    return row == 0 ? EpsilonMultiple{m_derivation.classes[classPlace].prior}
                    : estimate(tallyAt(row, classPlace), m_derivation.smoothing);
}

} // namespace bayesboard
