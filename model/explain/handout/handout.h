#pragma once

#include "model/explain/board/bars.h"
#include "model/explain/board/formula.h"
#include "model/explain/board/sentence.h"
#include "model/explain/handout/drawing.h"

#include "model/table/row_condition.h"
#include <variant>

/// A document that knows no format. Builders make one from a lesson, and each writer renders any.
namespace bayesboard::handout {

/// Opens the document, or one sheet of it. Page numbers start again from here.
struct Title {
    QString text;
    /// Stands beside the title: "Worksheet 3".
    QString tag;
    QString footer;
    /// Labels of lines to write on, such as "Name".
    QStringList fields;
};

struct Heading {
    enum class Level { Section, Step };

    QString text;
    Level level = Level::Section;
};

struct Paragraph {
    Sentence text;
    /// Bold words that open it.
    QString lead;
    /// Small and grey, for a remark on what came before.
    bool quiet = false;
};

/// Displayed lines, aligned at their first relation and wrapped where they are long.
struct Formulas {
    QList<Formula> lines;
    /// Whether short lines may share a row.
    bool sideBySide = false;
};

struct TabularRow {
    /// A cell that is a bare name or class is text, and wraps.
    QList<Formula> cells;
    bool startsGroup = false;
    bool marked = false;
    // On a slide, by cell. Either may be short.
    QList<Light> lights;
    QList<LiveEditor> editors;
    /// The class whose colour its lights have.
    std::optional<int> classStyle;
};

struct Tabular {
    QList<Formula> headings;
    QList<TabularRow> rows;
    /// So many columns at the left and at the right are repeated in each part of a table that is split.
    int leadingKeys = 1;
    int trailingKeys = 0;
    /// Whether the columns after the leading keys are centred, as fractions should be.
    bool centred = false;

    bool isCentred(qsizetype column) const { return centred && column >= leadingKeys; }
    /// Whether it may run over a page. Rows of fractions are twice as tall as rows of words.
    bool isLong() const { return rows.size() > (centred ? 11 : 20); }
};

struct Chart {
    QString title;
    Bars bars;
};

/// Room to work: a share of whatever its page has left.
struct Room {
    int share = 1;
};

struct PageBreak {};

using Block = std::variant<Title, Heading, Paragraph, Formulas, Tabular, Chart, Figure, Room, PageBreak>;
using Blocks = QList<Block>;

struct Handout {
    QString title;
    Blocks blocks;
};

} // namespace bayesboard::handout
