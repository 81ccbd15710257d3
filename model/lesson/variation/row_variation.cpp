#include "model/lesson/variation/row_variation.h"

#include "model/base/decimal.h"
#include "model/lesson/variation/friendly_numbers.h"
#include "model/table/number_spelling.h"
#include <QRegularExpression>
#include <QtMath>
#include <numeric>

namespace bayesboard {

namespace {

/// The words of a text, or its characters if it has no spaces.
QStringList partsOf(const QString &text) {
    if (text.contains(' ') || text.front().script() != QChar::Script_Han) {
        return text.split(' ', Qt::SkipEmptyParts);
    }
    QStringList characters;
    for (const char32_t character : text.toUcs4()) {
        characters << QString::fromUcs4(&character, 1);
    }
    return characters;
}

QString joinedLike(const QStringList &parts, const QString &model) {
    return parts.join(model.contains(' ') || model.front().script() != QChar::Script_Han ? " " : "");
}

/// Nothing unless they are two, and short enough for a table.
std::optional<QString> sentencesJoined(const QString &first, const QString &second) {
    if (first.isEmpty() || second.isEmpty() || first == second || first.size() + second.size() > 100) {
        return std::nullopt;
    }
    const bool isChinese = first.front().script() == QChar::Script_Han;
    return first + (first.back().isPunct() ? "" : isChinese ? "。" : ".") + (isChinese ? "" : " ") + second;
}

bool areTwins(const QStringList &first, const QStringList &second) {
    QSet<std::pair<QString, QString>> pairs;
    for (qsizetype line = 0; line < first.size(); ++line) {
        pairs.insert({first[line], second[line]});
    }
    const auto distinct = [](const QStringList &cells) {
        return QSet<QString>(cells.begin(), cells.end()).size();
    };
    // Few rows agree by chance.
    return pairs.size() > 1 && first.size() >= 4 * pairs.size() && pairs.size() == distinct(first) &&
           pairs.size() == distinct(second);
}

/// A third of the range of a class's numbers, on average.
double spreadOf(const QStringList &cells, const QList<QList<int>> &classes) {
    double spread = 0;
    for (const QList<int> &lines : classes) {
        QList<double> numbers;
        for (const int line : lines) {
            if (const std::optional<double> number = plainNumber(cells[line])) {
                numbers << *number;
            }
        }
        if (!numbers.isEmpty()) {
            spread += (std::ranges::max(numbers) / 3 - std::ranges::min(numbers) / 3) /
                      static_cast<double>(classes.size());
        }
    }
    return spread;
}

/// The start of a text, and the last word of `other` if there is one.
QString textEndingLike(const QString &text, const QString &other) {
    constexpr int mostParts = 12;
    return joinedLike(
        partsOf(text).mid(0, mostParts) + (other.isEmpty() ? QStringList() : partsOf(other).last(1)), text);
}

} // namespace

RowVariation::RowVariation(const Table &table, const Counts &counts, const QList<int> &attributes,
                           int mostLines)
    : m_classIndex(static_cast<int>(attributes.size())) {
    QList<int> lines;
    QHash<Code, qint64> seen;
    for (int row = 0; row < table.rowCount(); ++row) {
        // Every class keeps its first line.
        if (const Code code = counts.rowClasses[row];
            code != unknownCode && seen[code]++ * mostLines % counts.linesUsed < mostLines) {
            m_classes[table.classColumn().text(row)] << static_cast<int>(lines.size());
            lines << row;
        }
    }
    for (const int column : attributes + QList{table.classIndex()}) {
        addModel(table.column(column), lines);
    }
    if (const std::optional<int> weights = table.countColumn()) {
        addModel(table.column(*weights), lines);
    }
}

void RowVariation::addModel(const Column &column, const QList<int> &lines) {
    constexpr int mostDeclared = 30;
    Model model{.twin = static_cast<int>(m_models.size())};
    model.column.name = column.name;
    model.column.kind = column.kind;
    model.column.cuts = column.cuts;
    for (const int row : lines) {
        model.cells << (column.kind == ColumnKind::Number && !plainNumber(column.text(row))
                            ? QString()
                            : column.text(row));
    }
    if (column.kind == ColumnKind::Category) {
        QStringList values;
        for (Code code = 0; code < column.labels().size(); ++code) {
            if (const QString text = column.labels().text(code);
                model.cells.contains(text) || (column.labels().isDeclared(code) && code < mostDeclared)) {
                values << text;
            }
        }
        model.column.declare(values);
        for (int other = model.twin - 1; other >= 0 && m_models.size() < m_classIndex; --other) {
            model.twin = m_models[other].column.kind == ColumnKind::Category &&
                                 areTwins(m_models[other].cells, model.cells)
                             ? other
                             : model.twin;
        }
    }
    model.spread = column.kind == ColumnKind::Number ? spreadOf(model.cells, m_classes.values()) : 0;
    static const QRegularExpression sentence(R"(^\p{Lu}.* \p{Ll}|\p{Han}{4})");
    model.isProse =
        column.kind == ColumnKind::Text && 2 * model.cells.filter(sentence).size() > model.cells.size();
    m_models << model;
}

Table RowVariation::drawTable(Dice &dice, int extraRows, bool keepsRowsWhole) const {
    const bool hasWeights = m_models.last().column.weighsRows();
    QList<int> donors(m_models.first().cells.size());
    std::iota(donors.begin(), donors.end(), 0);
    donors = hasWeights ? donors : drawDonors(dice, extraRows, keepsRowsWhole);
    QList<QList<int>> sources;
    QList<Column> columns;
    for (const Model &model : m_models) {
        const bool varies = columns.size() < m_classIndex && !hasWeights && !keepsRowsWhole;
        QList<int> own = model.twin < sources.size() ? sources[model.twin] : donors;
        const QStringList weights = model.column.weighsRows() ? variedWeights(model, dice) : QStringList();
        QList<CellText> cells;
        for (int row = 0; row < own.size(); ++row) {
            if (varies && model.column.kind == ColumnKind::Category && model.twin == sources.size() &&
                dice.chance(0.35)) {
                own[row] = dice.between(0, model.cells.size() - 1);
            }
            cells.append({row, weights.value(row, varies ? variedCell(model, own[row], dice)
                                                         : model.cells[own[row]])});
        }
        sources << own;
        Column &column = columns.emplaceBack(model.column);
        column.appendBlankRows(static_cast<int>(cells.size()));
        column.write(cells);
    }
    return {columns, m_classIndex};
}

NewCase RowVariation::drawCase(Dice &dice, const NewCase &ownCase) const {
    const qsizetype last = m_models.first().cells.size() - 1;
    const QList<int> ends{dice.between(0, last), dice.between(0, last)};
    const double way = dice.share();
    QList<int> sources;
    NewCase drawn;
    for (const Model &model : m_models.first(m_classIndex)) {
        int line = model.twin < sources.size() ? sources[model.twin]
                   : dice.chance(0.3)          ? dice.between(0, last)
                                               : dice.pick(ends);
        for (qsizetype tried = 0; tried < last && model.cells[line].isEmpty(); ++tried) {
            line = static_cast<int>((line + 1) % (last + 1));
        }
        sources << line;
        QString value = model.cells[line];
        if (value.isEmpty()) {
            continue;
        }
        if (model.column.kind == ColumnKind::Number) {
            const auto numberAt = [&](int end) {
                return plainNumber(model.cells[end].isEmpty() ? value : model.cells[end]).value_or(0);
            };
            value = spelledLike(std::lerp(numberAt(ends[0]), numberAt(ends[1]), way), model.cells);
        } else if (const QString own = ownCase.value(model.column.name);
                   model.column.kind == ColumnKind::Text) {
            value = textEndingLike(!own.isEmpty() && dice.chance(0.15) ? own : value,
                                   model.isProse ? QString() : model.cells[ends[1]]);
        }
        drawn[model.column.name] = value;
    }
    return drawn;
}

QList<int> RowVariation::drawDonors(Dice &dice, int extraRows, bool withRepeats) const {
    const QList<QList<int>> classes = m_classes.values();
    QList<int> sizes;
    for (const QList<int> &lines : classes) {
        sizes << static_cast<int>(lines.size());
    }
    // A class that has two rows keeps two, for a deviation.
    for (int moves = dice.between(0, 1 + m_models.first().cells.size() / 4); moves > 0; --moves) {
        const int from = dice.between(0, sizes.size() - 1);
        if (sizes[from] > 2) {
            --sizes[from];
            ++sizes[dice.between(0, sizes.size() - 1)];
        }
    }
    for (int added = dice.between(extraRows / 2, extraRows); added > 0; --added) {
        ++sizes[dice.between(0, sizes.size() - 1)];
    }
    QList<int> donors;
    for (qsizetype place = 0; place < classes.size(); ++place) {
        const QList<int> lines = dice.shuffled(classes[place]);
        for (int row = 0; row < sizes[place]; ++row) {
            donors << (row < lines.size() && (!withRepeats || extraRows > 0) ? lines[row] : dice.pick(lines));
        }
    }
    return dice.shuffled(donors);
}

QString RowVariation::variedCell(const Model &model, int donor, Dice &dice) const {
    const QString &cell = model.cells[donor];
    if (model.column.kind == ColumnKind::Number && !cell.isEmpty()) {
        const double old = plainNumber(cell).value_or(0);
        const double moved = old + model.spread * dice.jitter();
        return spelledLike(moved * old > 0 ? moved : old, model.cells);
    }
    if (model.column.kind != ColumnKind::Text || cell.isEmpty() || dice.chance(0.55)) {
        return cell;
    }
    const QList<int> alike = m_classes[m_models[m_classIndex].cells[donor]];
    const QString &other = model.cells[dice.pick(alike)];
    if (model.isProse) {
        return sentencesJoined(other, model.cells[dice.pick(alike)]).value_or(cell);
    }
    if (other.isEmpty()) {
        return cell;
    }
    const QStringList opening = partsOf(cell);
    const QStringList ending = partsOf(other);
    const int kept = dice.between((opening.size() + 1) / 2, std::max<qsizetype>(opening.size() - 1, 1));
    return joinedLike(opening.first(kept) + ending.last(dice.between(1, (ending.size() + 1) / 2)), cell);
}

QStringList RowVariation::variedWeights(const Model &model, Dice &dice) const {
    constexpr int thousand = 1000;
    QStringList texts;
    QList<double> weights;
    for (const QString &cell : model.cells) {
        const bool isCount = model.column.kind == ColumnKind::Count;
        const qint64 count =
            friendlyCount(isCount ? countIn(cell).value_or(0)
                                  : qCeil(probabilityIn(cell).value_or(0).toDouble() * thousand),
                          dice);
        texts << QString::number(count);
        weights << static_cast<double>(count);
    }
    if (model.column.kind == ColumnKind::Probability) {
        std::ranges::transform(apportioned(weights, thousand), texts.begin(),
                               [](qint64 part) { return typedForm(Fraction(part, thousand)); });
    }
    return texts;
}

bool isAmongRows(const NewCase &newCase, const Table &table) {
    QList<bool> matches(table.rowCount(), true);
    for (const auto &[name, value] : newCase.asKeyValueRange()) {
        const Column &column = table.column(table.columnNamed(name));
        for (int row = 0; row < table.rowCount(); ++row) {
            matches[row] = matches[row] && (column.kind == ColumnKind::Text ? column.text(row).contains(value)
                                                                            : column.text(row) == value);
        }
    }
    return matches.contains(true);
}

} // namespace bayesboard
