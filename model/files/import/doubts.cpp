#include "model/files/import/doubts.h"

#include "model/core/tr.h"
#include "model/files/import/number_spelling.h"
#include "model/table/names.h"

#include <QHash>
#include <QRegularExpression>

namespace bayesboard {
namespace {

std::optional<Notice> wordAmongNumbers(const Column &column, const QStringList &labels) {
    const auto word = std::ranges::find_if_not(labels, looksLikeNumber);
    const auto numbers = std::ranges::count_if(labels, looksLikeNumber);
    if (word == labels.end() || numbers < 4 || 4 * numbers < 3 * labels.size()) {
        return std::nullopt;
    }
    return Notice{"mostly-numbers", Tr::tr("“%1” was not read as numbers, because it also holds “%2”.")
                                        .arg(shortened(column.name), shortened(*word))};
}

std::optional<Notice> nearlyEqualLabels(const Column &column, const QStringList &labels) {
    static const QRegularExpression finalStop("[.,;。]$");
    QHash<QString, QString> labelOfKey;
    for (const QString &label : labels) {
        const QString key = label.simplified().remove(finalStop);
        if (labelOfKey.contains(key)) {
            return Notice{
                "similar-spellings",
                Tr::tr("“%1” and “%2” in “%3” differ only in spacing or a last mark, and are two values.")
                    .arg(shortened(labelOfKey[key]), shortened(label), shortened(column.name))};
        }
        labelOfKey[key] = label;
    }
    return std::nullopt;
}

std::optional<Notice> closingTotal(const Table &table) {
    static const QRegularExpression total("^((grand )?totals?|sum|average|[合總总][计計]):?$",
                                          QRegularExpression::CaseInsensitiveOption);
    const Column &first = table.column(0);
    const int last = table.rowCount() - 1;
    if (last < 1 || !total.match(first.text(last)).hasMatch()) {
        return std::nullopt;
    }
    for (int row = 0; row < last; ++row) {
        if (first.codes()[row] == first.codes()[last]) {
            return std::nullopt;
        }
    }
    return Notice{
        "total-row",
        Tr::tr("The last row starts with “%1”. If it sums up the others, delete it or switch it off.")
            .arg(first.text(last))};
}

} // namespace

Notices doubtsAbout(const Table &table) {
    constexpr int mostLabels = 1000;
    constexpr int mostNotices = 5;
    Notices notices;
    const auto add = [&](const std::optional<Notice> &notice) {
        if (notice) {
            notices << *notice;
        }
    };
    add(closingTotal(table));
    for (int index = 0; index < table.columnCount() && notices.size() < mostNotices; ++index) {
        const Column &column = table.column(index);
        if (column.kind == ColumnKind::Category && column.labels().size() <= mostLabels) {
            const QStringList labels = column.labelTexts();
            add(index == table.classIndex() ? std::nullopt : wordAmongNumbers(column, labels));
            add(nearlyEqualLabels(column, labels));
        }
    }
    return notices;
}

} // namespace bayesboard
