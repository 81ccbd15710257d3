#include "model/explain/slides/table_panels.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/inference/naive_bayes/given.h"
#include "model/lesson/case_edits.h"
#include "model/lesson/given_edits.h"
#include "model/lesson/new_case.h"
#include "model/lesson/story.h"
#include "model/lesson/table_edits.h"

namespace bayesboard {

namespace {

using handout::textCell;
// lupdate would take a qualified return type for the context of the strings.
using TabularRow = handout::TabularRow;
using Chart = handout::Chart;

constexpr int mostSlideRows = 18;
constexpr int mostSlideColumns = 10;

QStringList offeredValues(const Column &column) {
    constexpr int most = 12;
    return column.kind == ColumnKind::Category && column.labels().size() <= most ? column.labelTexts()
                                                                                 : QStringList();
}

LiveEditor caseEditor(const LessonContent &content, int index) {
    return [=] {
        const Column &column = content.table.column(index);
        return LiveEdit{Tr::tr("%1 of the case").arg(shortened(column.name)),
                        content.newCase.value(column.name), offeredValues(column) << QString(),
                        column.kind != ColumnKind::Category,
                        [index](const QString &text) { return edits::setCaseValue(index, text); }};
    };
}

/// Sets out some of a table's rows and columns.
class RowsWriter {
public:
    RowsWriter(const StepPlayer &player, bool withCase)
        : m_content(player.lesson().content()), m_table(m_content.table), m_lit(player.lit()),
          m_asked(player.rowsInQuestion()), m_withCase(withCase) {}

    Panel panel() const {
        QList<int> all = m_table.attributes();
        QList<int> asked = all;
        asked.removeIf([&](int column) {
            return std::ranges::none_of(m_asked,
                                        [&](const RowCondition &source) { return concerns(source, column); });
        });
        const QList<int> few = m_asked.isEmpty() ? all.mid(0, 3) : asked.mid(0, 3);
        const auto isOn = [&](int row) { return m_table.rowsOn()[row]; };
        const auto isCounted = [&](int row) {
            return std::ranges::any_of(
                m_lit, [&](const RowCondition &source) { return inNumerator(source, m_table, row); });
        };
        const QList<int> rows = firstRows(isOn);
        const QList<int> counted = m_lit != m_asked ? rows : firstRows(isCounted);
        all = all.size() > mostSlideColumns ? few : all;
        Panel panel{{form(rows, all), form(rows, m_asked.isEmpty() ? all : few)}};
        for (const qsizetype most : {mostSlideRows, 8, 4}) {
            panel.forms << form((counted.isEmpty() ? rows : counted).mid(0, most),
                                m_asked.isEmpty() && most > 4 ? all : few);
        }
        return panel;
    }

private:
    QList<int> firstRows(const std::function<bool(int)> &isWanted) const {
        constexpr int mostSearched = 5000;
        QList<int> rows;
        for (int row = 0; row < std::min(m_table.rowCount(), mostSearched) && rows.size() < mostSlideRows;
             ++row) {
            if (isWanted(row)) {
                rows << row;
            }
        }
        return rows;
    }

    TitledTable form(const QList<int> &rows, QList<int> columns) const {
        columns << m_table.classIndex();
        if (const std::optional<int> counts = m_table.countColumn()) {
            columns << *counts;
        }
        TitledTable form{rows.size() < m_table.rowCount()
                             ? Tr::tr("%L1 of the %Ln row(s)", nullptr, m_table.rowCount()).arg(rows.size())
                             : QString(),
                         handout::Tabular{.headings = {textCell({})}}};
        for (const int column : columns) {
            form.table.headings << textCell(m_table.column(column).name);
        }
        for (const int row : rows) {
            form.table.rows << line(row, columns);
        }
        if (m_withCase) {
            form.table.rows << caseLine(columns);
        }
        return form;
    }

    TabularRow line(int row, const QList<int> &columns) const {
        const Column &classes = m_table.classColumn();
        const Code classCode = classes.codes()[row];
        TabularRow line{.cells = {maths::whole(row + 1)}, .lights = {Light::None}, .editors = {LiveEditor()}};
        line.classStyle =
            classCode == unknownCode ? std::nullopt : std::optional(classes.labels().style(classCode));
        for (const int index : columns) {
            const QString text = m_table.column(index).text(row);
            line.cells << (text.isEmpty()                  ? textCell("?")
                           : index == m_table.classIndex() ? handout::classCell(classes.labels()[classCode])
                                                           : textCell(text));
            line.lights << lightAt(m_lit, m_table, row, index);
            line.editors << [column = m_table.column(index), row, index] {
                //: %1 is a column's name
                return LiveEdit{Tr::tr("%1, row %2").arg(shortened(column.name), QString::number(row + 1)),
                                column.text(row), offeredValues(column) << QString(), true,
                                [=](const QString &typed) { return edits::setCell(row, index, typed); }};
            };
        }
        return line;
    }

    TabularRow caseLine(const QList<int> &columns) const {
        TabularRow line{
            .cells = {maths::symbol("x")}, .startsGroup = true, .marked = true, .editors = {LiveEditor()}};
        for (const int index : columns) {
            const bool isAttribute = m_table.isAttribute(index);
            line.cells << textCell(isAttribute || index == m_table.classIndex()
                                       ? m_content.newCase.value(m_table.column(index).name, "?")
                                       : QString());
            line.editors << (isAttribute ? caseEditor(m_content, index) : LiveEditor());
        }
        return line;
    }

    const LessonContent &m_content;
    const Table &m_table;
    QList<RowCondition> m_lit;
    QList<RowCondition> m_asked;
    bool m_withCase;
};

/// `shares` are by class, and empty for a mean or a spread.
TabularRow givenLine(const LessonContent &story, int index, const QString &label, const QString &name,
                     const QList<GivenShare> &shares) {
    constexpr int longest = 9;
    const Table &table = story.table;
    TabularRow line{.cells = {textCell(name)}, .editors = {LiveEditor()}};
    for (const QString &owner : table.classColumn().labelTexts().mid(0, mostSlideColumns)) {
        const GivenShare share = shares.value(line.cells.size() - 1);
        const Tally tally = share.tally.value_or(Tally());
        const QString typed = table.column(index).given.value({label, owner});
        QString text = share.isComplement ? share.text : typed;
        if (label.isEmpty() && story.settings.priors.contains(owner)) {
            text = plainText(decimalOf({story.settings.priors[owner]}));
        } else if (const std::optional<Fraction> number = Fraction::parse(text);
                   number && text.endsWith('%')) {
            text = plainText(decimalIfExact({*number})); // as the board has it
        } else if (text.size() > longest && tally.n > 0 && table.holdsProbabilities()) {
            text = "≈ " + plainText(decimalOf({Fraction(tally.k, tally.n)}));
        }
        line.cells << textCell(text.isEmpty() ? "?" : text);
        line.editors << [=] {
            return LiveEdit{
                entryName(table, index, label, owner), typed, {}, true, [=](const QString &number) {
                    return inStory(edits::giveNumber(index, label, owner, number));
                }};
        };
    }
    return line;
}

/// A line for each value of a given attribute, or for its mean and spread.
QList<TabularRow> givenLines(const LessonContent &story, int index, qsizetype classCount) {
    const Column &column = story.table.column(index);
    const bool isCategory = column.kind == ColumnKind::Category;
    const QStringList observed = observationsOf(story.table, story.newCase.value(column.name));
    QList<QList<GivenShare>> byClass;
    while (isCategory && byClass.size() < classCount) {
        byClass << givenLikelihoods(story.table, index, static_cast<Code>(byClass.size()));
    }
    QList<TabularRow> lines;
    for (Code value = 0; value < std::min(column.labels().size(), mostSlideRows); ++value) {
        const QString label = column.labels()[value].text;
        QList<GivenShare> shares;
        for (const QList<GivenShare> &own : std::as_const(byClass)) {
            shares << own.value(value);
        }
        const QString measure = label == meanLine ? "μ" : label == varianceLine ? "σ²" : "σ";
        TabularRow line =
            givenLine(story, index, label,
                      isCategory ? column.name + " = " + label : column.name + ": " + measure, shares);
        line.startsGroup = value == 0;
        line.marked = observed.contains(label);
        line.editors.first() = [edit = caseEditor(story, index)] {
            LiveEdit live = edit();
            live.set = [set = live.set](const QString &text) { return inStory(set(text)); };
            return live;
        };
        lines << line;
    }
    return lines;
}

} // namespace

Panel rowsPanel(const StepPlayer &player, bool withCase) {
    return player.lesson().table().isGiven() ? givenPanel(player.lesson().content())
                                             : RowsWriter(player, withCase).panel();
}

Panel givenPanel(const LessonContent &content) {
    const LessonContent story = storyOf(content);
    const Table &table = story.table;
    const Column &classes = table.classColumn();
    TitledTable whole{{}, handout::Tabular{.headings = {textCell(classes.name)}, .centred = true}};
    for (Code code = 0; code < std::min(classes.labels().size(), mostSlideColumns); ++code) {
        whole.table.headings << handout::classCell(classes.labels()[code]);
    }
    whole.table.rows << givenLine(story, table.classIndex(), {},
                                  table.holdsProbabilities() ? Tr::tr("Prior") : Tr::tr("Total"),
                                  givenPriors(table));
    TitledTable brief = whole;
    for (const int index : table.attributes().mid(0, mostSlideRows)) {
        for (const TabularRow &line : givenLines(story, index, whole.table.headings.size() - 1)) {
            whole.table.rows << line;
            if ((line.marked || table.column(index).kind != ColumnKind::Category) &&
                brief.table.rows.size() < mostSlideRows / 2) {
                brief.table.rows << line;
            }
        }
    }
    return {{whole, whole, brief}};
}

Panel chartPanel(handout::Chart chart) {
    constexpr int mostBars = 6;
    chart.bars.bars = chart.bars.bars.mid(0, mostBars);
    return {{chart}};
}

Chart posteriorChart(const Derivation &derivation) {
    ClassScores scores{.epsilon = derivation.smoothing.strength};
    for (const ClassWorking &working : derivation.classes) {
        scores.classes.append({working.label, working.score});
    }
    return {Tr::tr("Posterior"), posteriorBars(scores)};
}

} // namespace bayesboard
