#include "model/lesson/new_case.h"

#include "model/base/input_error.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/inference/naive_bayes/evidence.h"
#include "model/table/number_spelling.h"
#include "model/table/ranges.h"

#include "model/table/row_counts.h"
#include <algorithm>
#include <cmath>

namespace bayesboard {

namespace {

/// Beside 10% and 20%, a bare 15 would be read as 1,500%.
void refuseMissingPerCent(const Column &column, const QString &typed) {
    const LabelList &labels = column.labels();
    const double number = std::abs(typedNumber(typed).value_or(0));
    if (number <= 1 || labels.isEmpty() || amountOf(labels.text(0)).unit != u"%" ||
        amountOf(typed).unit == u"%") {
        return;
    }
    for (Code code = 0; code < labels.size(); ++code) {
        if (3 * std::abs(labels.number(code).value_or(0)) >= number) {
            return;
        }
    }
    throw InputError(Tr::tr("%1 holds per cents, so write “%2” with its per cent sign.")
                         .arg(shortened(column.name), shortened(typed)));
}

} // namespace

QString valueMeant(const Column &column, const QString &typed) {
    QString clean = cleanCell(typed);
    if (column.kind == ColumnKind::Number && column.switchedOn) {
        refuseMissingPerCent(column, clean);
    }
    if (!clean.isEmpty() && column.kind == ColumnKind::Number && column.switchedOn && !plainNumber(clean)) {
        const std::optional<double> number = typedNumber(clean);
        if (!number) {
            throw InputError(Tr::tr("%1 takes a number, such as 3.5 or 1200, and “%2” is not one.")
                                 .arg(shortened(column.name), shortened(clean)));
        }
        return numberText(*number);
    }
    if (clean.isEmpty() || column.kind != ColumnKind::Category) {
        return clean;
    }
    const QStringList labels = column.labelTexts();
    if (const std::optional<int> index = findName(labels, clean)) {
        return labels[*index];
    }
    const auto sameNumber = std::ranges::find(labels, categoryKey(clean), categoryKey);
    return sameNumber == labels.end() ? clean : *sameNumber;
}

CaseChoice caseChoice(const LessonContent &content, const Counts &counts, int index) {
    const Column &column = content.table.column(index);
    CaseChoice choice{.column = index,
                      .name = column.name,
                      .kind = column.kind,
                      .given = content.newCase.value(column.name)};
    if (column.kind != ColumnKind::Category) {
        return choice;
    }
    for (const Code value : counts.attributes[index].values()) {
        choice.values << column.labels()[value].text;
    }
    if (!choice.given.isEmpty() && !choice.values.contains(choice.given)) {
        choice.values << choice.given;
    }
    return choice;
}

QList<CaseChoice> caseChoices(const LessonContent &content, const Counts &counts) {
    QList<CaseChoice> choices;
    for (const int index : content.table.attributes()) {
        choices << caseChoice(content, counts, index);
    }
    return choices;
}

QStringList observationsOf(const Table &table, const QString &given) {
    return table.isGiven() || given.isEmpty() ? given.split(observationBreak, Qt::SkipEmptyParts)
                                              : QStringList{given};
}

Observations observationsIn(const LessonContent &content) {
    Observations all;
    for (const QString &name : content.table.columnNames()) {
        for (const QString &value : observationsOf(content.table, content.newCase.value(name))) {
            all.append({name, value});
        }
    }
    Observations ordered;
    for (const QString &name : content.caseOrder) {
        if (const auto next = std::ranges::find(std::as_const(all), name, &Observations::value_type::first);
            next != all.cend()) {
            ordered << all.takeAt(next - all.cbegin());
        }
    }
    return ordered + all;
}

Notices setCase(LessonContent &content, const Observations &typed) {
    const TypedCase read = readCase(content.table, typed);
    content.newCase = read.newCase;
    content.caseOrder.clear();
    const Observations byColumn = observationsIn(content);
    for (const auto &[name, value] : content.table.isGiven() ? typed : Observations()) {
        content.caseOrder << content.table.column(content.table.columnNamed(name)).name;
    }
    if (observationsIn(content) == byColumn) {
        content.caseOrder.clear();
    }
    return read.notices;
}

void suggestCase(LessonContent &content) {
    // Nobody follows a longer product, and it would slow the opening.
    constexpr int mostColumns = 100;
    const Table &table = content.table;
    if (!content.newCase.isEmpty() || table.columnCount() > mostColumns) {
        return;
    }
    for (int index = 0; index < table.columnCount() && table.isGiven(); ++index) {
        if (const Column &column = table.column(index);
            table.isAttribute(index) && column.kind == ColumnKind::Category) {
            const QStringList values = column.labelTexts();
            content.newCase[column.name] = values.contains("yes") ? "yes" : values.value(0);
        }
    }
    const RowCounts counts(table);
    for (int row = 0; row < table.rowCount(); ++row) {
        if (table.isCounted(row) && counts.of(row) > 0) {
            content.newCase = caseOfRow(table, row);
            return;
        }
    }
}

TypedCase readCase(const Table &table, const QList<std::pair<QString, QString>> &typed) {
    TypedCase result;
    for (const auto &[name, text] : typed) {
        const int index = table.columnNamed(name);
        const Column &column = table.column(index);
        if (index == table.classIndex()) {
            throw InputError(
                Tr::tr("“%1” is the class, which is what we predict, so the case cannot give it.")
                    .arg(shortened(column.name)));
        }
        if (index == table.countColumn()) {
            throw InputError(
                Tr::tr("“%1” holds the counts, so the case cannot give it.").arg(shortened(column.name)));
        }
        QString value = valueMeant(column, text);
        if (table.isGiven()) {
            value = (observationsOf(table, result.newCase.value(column.name)) + observationsOf(table, value))
                        .join(observationBreak);
        } else if (result.newCase.value(column.name, value) != value) {
            throw InputError(Tr::tr("The case gives “%1” two different values.").arg(shortened(column.name)));
        }
        if (!column.switchedOn) {
            result.notices.append({"ignored-column", Tr::tr("The column “%1” is ignored, so its value in the "
                                                            "case takes no part.")
                                                         .arg(shortened(column.name))});
        }
        result.newCase[column.name] = value;
    }
    result.newCase.removeIf([](NewCase::iterator entry) { return entry->isEmpty(); });
    return result;
}

} // namespace bayesboard
