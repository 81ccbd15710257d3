#include "model/inference/naive_bayes/evidence.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/inference/naive_bayes/derivation_notices.h"
#include "model/inference/naive_bayes/estimate.h"
#include "model/table/number_spelling.h"
#include "model/table/ranges.h"

#include <QMap>
#include <QSet>

#include "model/base/limits.h"
#include <algorithm>

namespace bayesboard {
namespace {

ColumnEvidence valueEvidence(Evidence piece, const Column &column, const AttributeCounts &counts) {
    const QList<Code> &values = counts.values();
    const auto found = std::ranges::find_if(
        values, [&](Code value) { return column.labels().text(value) == piece.valueText; });
    if (found == values.end()) {
        return {.notices = {unseenValueNotice(column, values, piece.valueText)}};
    }
    piece.value = *found;
    return {{piece}};
}

ColumnEvidence numberEvidence(Evidence piece, const Column &column, const NumberCounts &counts) {
    const std::optional<double> number = plainNumber(piece.valueText);
    if (!number) {
        return {.notices = {{"not-a-number", Tr::tr("%1 = %2 is not a number, so it is left out.")
                                                 .arg(shortened(column.name), shortened(piece.valueText))}}};
    }
    piece.number = *number;
    if (column.treatment() == Treatment::Ranges) {
        piece.value = rangeOf(column.cuts, *number);
        piece.valueText = valueText(column, piece.value);
    } else if (counts.all().varies()) {
        piece.kind = Evidence::Kind::Number;
    } else {
        return {.notices = {
                    {"constant-column",
                     Tr::tr("%1 does not have two different numbers in the counted rows, so it is left out.")
                         .arg(shortened(column.name))}}};
    }
    return {{piece}};
}

ColumnEvidence wordEvidence(const Evidence &start, const WordCounts &counts, WordModel model) {
    ColumnEvidence found;
    QHash<Code, qsizetype> places;
    QStringList unseen;
    for (const QString &word : wordsOf(start.valueText, counts.chinese())) {
        const std::optional<Code> code = counts.find(word);
        if (!code) {
            unseen << word;
        } else if (!places.contains(*code)) {
            places[*code] = found.pieces.size();
            found.pieces.append(
                {start.column, *code, start.columnName, word, Evidence::Kind::Word, 0, 1, counts.chinese()});
        } else if (model == WordModel::Counts) {
            ++found.pieces[places[*code]].times;
        }
    }
    if (const auto absent = static_cast<int>(counts.vocabulary().size() - places.size());
        model == WordModel::Presence && absent > 0) {
        found.pieces.append({start.column, unknownCode, start.columnName,
                             Tr::tr("%Ln absent word(s)", nullptr, absent), Evidence::Kind::AbsentWords, 0,
                             absent});
    }
    if (unseen.removeDuplicates(); !unseen.isEmpty()) {
        found.notices.append(
            {"unseen-words", Tr::tr("No counted row has these words in %1, so they are left out: %2.")
                                 .arg(shortened(start.columnName), listed(unseen))});
    }
    return found;
}

ColumnEvidence givenEvidence(Evidence piece, const Column &column, const Counts &counts) {
    const QStringList observed = piece.valueText.split(observationBreak);
    if (observed.size() > limits::observations) {
        return {.notices = {{"too-many-observations",
                             Tr::tr("%1 is observed more than %2 times, so it is left out.")
                                 .arg(shortened(column.name), QString::number(limits::observations))}}};
    }
    ColumnEvidence found;
    for (const QString &value : observed) {
        piece.valueText = value;
        piece.turn += observed.size() > 1 ? 1 : 0;
        ColumnEvidence one = column.kind == ColumnKind::Number
                                 ? numberEvidence(piece, column, counts.numbers[piece.column])
                                 : valueEvidence(piece, column, counts.attributes[piece.column]);
        if (one.pieces.isEmpty() && one.notices.first().code != u"not-a-number") {
            one.notices = {
                {"unseen-value", Tr::tr("Not every class has a likelihood for %1 = %2, so it is left out.")
                                     .arg(shortened(column.name), shortened(value))}};
        }
        found.pieces << one.pieces;
        if (!one.notices.isEmpty() && !found.notices.contains(one.notices.first())) {
            found.notices << one.notices;
        }
    }
    return found;
}

Factor absenceFactor(const QList<Evidence> &pieces, const WordCounts &counts, const Smoothing &smoothing,
                     Code classCode) {
    QSet<Code> present;
    for (const Evidence &piece : pieces) {
        present << piece.value;
    }
    Factor factor{.value = EpsilonMultiple{1}};
    QMap<qint64, int> wordsByRowsWithout;
    for (const Code word : counts.vocabulary()) {
        if (!present.contains(word)) {
            factor.tally = counts.tally(word, classCode, WordModel::Presence);
            ++wordsByRowsWithout[factor.tally.n - factor.tally.k];
        }
    }
    for (const auto &[rows, words] : wordsByRowsWithout.asKeyValueRange()) {
        EpsilonMultiple each = estimate({rows, factor.tally.n, 2}, smoothing);
        if (pieces.last().times > mostExactAbsentWords && !each.coefficient.isZero()) {
            each.coefficient = Real::fromLog(each.coefficient.log());
        }
        factor.value = factor.value * each.raisedTo(words);
    }
    return factor;
}

} // namespace

NewCase caseOfRow(const Table &table, int row) {
    NewCase newCase;
    for (int index = 0; index < table.columnCount(); ++index) {
        if (const Column &column = table.column(index);
            index != table.classIndex() && !column.weighsRows() && column.codes()[row] != unknownCode) {
            newCase[column.name] = column.text(row);
        }
    }
    return newCase;
}

ColumnEvidence evidenceOf(const Table &table, const Counts &counts, const Settings &settings, int column,
                          const QString &given) {
    const Column &source = table.column(column);
    const Evidence start{.column = column, .columnName = source.name, .valueText = given};
    if (table.isGiven()) {
        return givenEvidence(start, source, counts);
    }
    switch (source.kind) {
    case ColumnKind::Number:
        return numberEvidence(start, source, counts.numbers[column]);
    case ColumnKind::Text:
        return wordEvidence(start, counts.texts[column], settings.wordModel);
    case ColumnKind::Category:
    case ColumnKind::Count:
    case ColumnKind::Probability:
        break;
    }
    return valueEvidence(start, source, counts.attributes[column]);
}

QList<Factor> factorsOf(const QList<Evidence> &pieces, const Counts &counts, const Settings &settings,
                        Code classCode) {
    QList<Factor> factors;
    for (const Evidence &piece : pieces) {
        if (piece.kind == Evidence::Kind::Number) {
            const NumberCounts &numbers = counts.numbers[piece.column];
            const Bell bell = counts.bell(piece.column, classCode, settings.variance);
            factors.append({{.n = numbers.ofClass(classCode).n},
                            bell,
                            EpsilonMultiple{Real::fromLog(bell.logDensity(piece.number))}});
        } else if (piece.kind == Evidence::Kind::AbsentWords) {
            factors << absenceFactor(pieces, counts.texts[piece.column], settings.smoothing, classCode);
        } else {
            const Tally tally =
                piece.kind == Evidence::Kind::Word
                    ? counts.texts[piece.column].tally(piece.value, classCode, settings.wordModel)
                    : counts.attributes[piece.column].tally(piece.value, classCode);
            EpsilonMultiple once = estimate(tally, settings.smoothing);
            factors.append(
                {tally, std::nullopt, piece.times == 1 ? std::move(once) : once.raisedTo(piece.times)});
        }
    }
    return factors;
}

} // namespace bayesboard
