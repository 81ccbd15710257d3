#include "model/lesson/variation/lesson_variation.h"

#include "model/base/decimal.h"
#include "model/inference/naive_bayes/given.h"
#include "model/lesson/new_case.h"
#include "model/lesson/variation/friendly_numbers.h"
#include "model/table/number_spelling.h"
#include <numeric>

namespace bayesboard {

namespace {

/// Other texts for these entries, in their own style. A complement stays untyped. `whole` is what counts are
/// out of, and 0 for probabilities.
QStringList variedEntries(const QList<GivenShare> &old, qint64 whole, Dice &dice, bool fine) {
    QList<Fraction> shares;
    for (const GivenShare &share : old) {
        shares << (share.tally && share.tally->n > 0 ? Fraction(share.tally->k, share.tally->n) : 0);
    }
    shares = friendlyShares(shares, dice, fine);
    QList<double> weights;
    std::ranges::transform(shares +
                               QList{std::accumulate(shares.begin(), shares.end(), Fraction()).complement()},
                           std::back_inserter(weights), &Fraction::toDouble);
    const QList<qint64> counts = whole > 0 ? apportioned(weights, whole) : QList<qint64>();
    QStringList texts;
    for (const GivenShare &share : old) {
        const Fraction &value = shares[texts.size()];
        texts << (share.isComplement || !share.tally ? QString()
                  : whole > 0                        ? QString::number(counts[texts.size()])
                  : share.text.contains('%')         ? typedForm(value * 100) + '%'
                                                     : typedForm(value));
    }
    return texts;
}

void varyBell(Table &table, int index, const QString &className, Dice &dice) {
    const Column column = table.column(index);
    const std::optional<Bell> bell = givenBell(column, className);
    for (const QString &line : bell ? column.labelTexts() : QStringList()) {
        const QString old = column.given.value({line, className});
        const double number = plainNumber(old).value_or(0);
        const double moved = line == meanLine ? number + bell.value_or(Bell()).deviation * dice.jitter()
                                              : number * (1 + dice.jitter() / 2);
        const QString text = spelledLike(moved, {old, std::abs(number) < 10 ? "0.0" : "0"});
        giveEntry(table, index, line, className, line == meanLine || text.toDouble() > 0 ? text : old);
    }
}

Table variedGiven(const Table &old, Dice &dice, bool fine) {
    Table table = old;
    const QStringList classes = old.classColumn().labelTexts();
    const bool isCounted = old.basis() == Basis::Summary;
    const QList<GivenShare> priors = givenPriors(old);
    const QStringList texts = variedEntries(priors, 0, dice, fine);
    for (Code code = 0; code < classes.size(); ++code) {
        const qint64 rows = isCounted ? friendlyCount(priors[code].tally.value_or(Tally()).k, dice) : 0;
        giveEntry(table, old.classIndex(), {}, classes[code],
                  isCounted ? QString::number(rows) : texts[code]);
        for (int index = 0; index < old.columnCount(); ++index) {
            if (old.isAttribute(index) && old.column(index).kind == ColumnKind::Number) {
                varyBell(table, index, classes[code], dice);
            } else if (old.isAttribute(index) && (rows > 0 || !isCounted)) {
                const QStringList entries =
                    variedEntries(givenLikelihoods(old, index, code), rows, dice, fine);
                for (Code value = 0; value < entries.size(); ++value) {
                    giveEntry(table, index, old.column(index).labels()[value].text, classes[code],
                              entries[value]);
                }
            }
        }
    }
    return table;
}

/// Another value for each observation. A number lies between two classes' means.
void varyObservations(LessonContent &content, Dice &dice) {
    const QStringList classes = content.table.classColumn().labelTexts();
    Observations all = observationsIn(content);
    for (auto &[name, value] : all) {
        const Column &column = content.table.column(content.table.columnNamed(name));
        if (column.kind != ColumnKind::Number) {
            value = dice.chance(0.5) && column.labelTexts().contains(value) ? value
                                                                            : dice.pick(column.labelTexts());
            continue;
        }
        const auto anyMean = [&] { return givenBell(column, dice.pick(classes)).value_or(Bell()).mean; };
        const QList<double> ends{anyMean(), anyMean()};
        value = spelledLike(std::lerp(ends[0], ends[1], dice.share()),
                            {value, std::abs(ends[0]) < 10 ? "0.0" : "0"});
    }
    setCase(content, all);
}

} // namespace

LessonVariation::LessonVariation(LessonContent content, const Counts &counts, const QList<int> &attributes,
                                 Variation variation, int mostLines)
    : m_content(std::move(content)), m_variation(variation) {
    m_content.note.clear(); // it tells the answer
    if (!m_content.table.isGiven()) {
        m_rows.emplace(m_content.table, counts, attributes, mostLines);
    } else if (m_content.newCase.isEmpty()) {
        suggestCase(m_content);
    }
}

LessonContent LessonVariation::draw(Dice &dice, int freedom) const {
    constexpr int shortTable = 20;
    LessonContent lesson = m_content;
    if (m_variation == Variation::Everything) {
        lesson.table =
            m_rows
                ? m_rows->drawTable(
                      dice, lesson.table.rowCount() < shortTable ? freedom * (m_keepsRowsWhole ? 8 : 2) : 0,
                      m_keepsRowsWhole)
                : variedGiven(lesson.table, dice, freedom > 0);
        Priors &priors = lesson.settings.priors;
        std::ranges::copy(friendlyShares(priors.values(), dice, freedom > 0), priors.begin());
    }
    if (m_rows) {
        lesson.newCase = m_rows->drawCase(dice, m_content.newCase);
    } else {
        varyObservations(lesson, dice);
    }
    return lesson;
}

} // namespace bayesboard
