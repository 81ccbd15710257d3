#include "model/io/import/decimal_marks.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/table/each_column.h"
#include "model/table/number_spelling.h"

namespace bayesboard {
namespace {

struct MarkEvidence {
    bool ofNumbers = false;
    /// Rows that are numbers only with a decimal point, and only with a decimal comma.
    int points = 0;
    int commas = 0;
    bool allPlain = true;
    /// A cell that is a different number with each mark.
    QString ambiguous;
};

/// How many letters follow the point of a plain number without a unit. Nothing where it takes a closer look.
std::optional<qsizetype> decimalsOf(const Spelling &spelling) {
    if (spelling.decimal) {
        return spelling.decimal.decimals();
    }
    const qsizetype point = spelling.wording.indexOf(u'.');
    const bool isPlain = point >= 0 && !hasUnit(spelling.wording) && plainNumber(spelling.wording);
    return isPlain && !spelling.wording.endsWith(u'.') ? std::optional(spelling.wording.size() - point - 1)
                                                       : std::nullopt;
}

MarkEvidence markEvidence(const ColumnDraft &column, bool hasNumberCells) {
    MarkEvidence evidence;
    const qint64 known = column.knownRows();
    qint64 numbers = 0;
    for (const Spelling spelling : column.spellings()) {
        // The point of 1.234 may be a mark of thousands.
        const std::optional<qsizetype> decimals = decimalsOf(spelling);
        if ((decimals && (hasNumberCells || decimals != 3)) ||
            (hasNumberCells && plainNumber(spelling.wording))) {
            numbers += spelling.rows;
            evidence.points += hasNumberCells || decimals == 0 ? 0 : spelling.rows;
            continue;
        }
        const QString text = spelling.text();
        const std::optional<QString> withPoint = respelledNumber(text, '.');
        const std::optional<QString> withComma = respelledNumber(text, ',');
        if (!withPoint && !withComma) {
            continue;
        }
        numbers += spelling.rows;
        evidence.points += withComma ? 0 : spelling.rows;
        evidence.commas += withPoint ? 0 : spelling.rows;
        evidence.allPlain = evidence.allPlain && withPoint == text;
        if (withPoint && withComma && withPoint != withComma && evidence.ambiguous.isEmpty()) {
            evidence.ambiguous = text;
        }
    }
    evidence.ofNumbers = known > 0 && 10 * numbers >= 9 * known;
    return evidence.ofNumbers ? evidence : MarkEvidence();
}

QString respelledPreferring(QChar mark, const QString &text) {
    const std::optional<QString> number = respelledNumber(text, mark);
    return number ? *number : respelledNumber(text, mark == ',' ? '.' : ',').value_or(text);
}

} // namespace

Notices respellNumbers(std::vector<ColumnDraft> &columns, const QStringList &names, QChar separator,
                       const QList<bool> &hasNumberCells) {
    std::vector<MarkEvidence> evidence(columns.size());
    forEachColumn(static_cast<int>(columns.size()), columns.empty() ? 0 : columns.front().rowCount(),
                  [&](int i) { evidence[i] = markEvidence(columns[i], hasNumberCells[i]); });
    const bool anyPoints =
        std::ranges::any_of(evidence, [](const MarkEvidence &own) { return own.points > 0; });
    const bool anyCommas =
        std::ranges::any_of(evidence, [](const MarkEvidence &own) { return own.commas > 0; });

    Notices notices;
    QStringList withCommas;
    for (size_t i = 0; i < columns.size(); ++i) {
        const MarkEvidence &own = evidence[i];
        const bool settled = own.points != own.commas;
        // Where the decimal mark is a comma, spreadsheets separate cells with semicolons.
        const bool commaElsewhere = anyPoints != anyCommas ? anyCommas : separator == ';' && !own.allPlain;
        const QChar mark = (settled ? own.commas > own.points : commaElsewhere) ? ',' : '.';
        const auto respelled = [&](const QString &text) {
            return hasNumberCells[i] && plainNumber(text) ? text : respelledPreferring(mark, text);
        };
        if (!own.ofNumbers || (own.allPlain && mark == '.') || !columns[i].rewrite(respelled)) {
            continue;
        }
        if (!own.ambiguous.isEmpty() && (!settled || std::min(own.points, own.commas) > 0)) {
            notices.append(
                {"ambiguous-number",
                 Tr::tr("“%1” in “%2” could have decimals or thousands, and was read as %3. If that is "
                        "wrong, save the numbers with a decimal point and no thousands separator.")
                     .arg(own.ambiguous, shortened(names[i]), respelled(own.ambiguous))});
        } else if (own.commas > 0) {
            withCommas << names[i];
        }
    }
    if (!withCommas.isEmpty()) {
        notices.append(
            {"decimal-commas", Tr::tr("Commas were read as decimal points in: %1.").arg(listed(withCommas))});
    }
    return notices;
}

} // namespace bayesboard
