#include "model/table/completion.h"

#include "model/base/fraction.h"

namespace bayesboard {

std::optional<QString> completion(const Column &column, const QString &typed) {
    if (typed.isEmpty() || column.kind != ColumnKind::Category) {
        return std::nullopt;
    }
    QStringList whole;
    QStringList longer;
    for (Code code = 0; code < column.labels().size(); ++code) {
        if (const QString label = column.labels().text(code); label.startsWith(typed, Qt::CaseInsensitive)) {
            (label.size() == typed.size() ? whole : longer) << label;
        }
    }
    const QStringList &candidates = whole.isEmpty() ? longer : whole;
    if (candidates.size() != 1 || Fraction::parse(typed.startsWith('-') ? typed.mid(1) : typed)) {
        return std::nullopt;
    }
    return candidates.first();
}

} // namespace bayesboard
