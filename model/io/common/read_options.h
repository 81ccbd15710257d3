#pragma once

#include "model/table/column.h"

#include <QMap>

#include <optional>

namespace bayesboard {

inline QStringList usualUnknownMarkers() {
    // A spreadsheet's error cells are unknown in a workbook, and so too once it is saved as CSV.
    return {"NA", "N/A",  "n/a",     "n.a.",    "NaN",   "nan",    "<NA>",  "NaT",
            "？", "#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"};
}

/// What the lines of a printed table are: examples, the values of a two-way table, or classes with their
/// counts or their probabilities.
enum class TableLayout { Rows, TwoWay, Summary, Probabilities };

/// As the command line spells them, in that order.
inline QStringList layoutNames() {
    return {"rows", "two-way", "summary", "probabilities"};
}

/// What the user says about a source. Whatever is left empty is guessed.
struct ReadOptions {
    /// UTF-8 if empty. A byte-order mark overrules it.
    QString encoding;
    /// A space stands for aligned columns, and '|' for a Markdown table too.
    std::optional<QChar> separator;
    std::optional<bool> header;
    QString sheet;
    QString range;
    bool keepCase = false;
    /// Replaces the usual markers of an unknown cell.
    std::optional<QStringList> missing;
    std::optional<TableLayout> layout;
    QString classColumn;
    /// COL=VALUE for each value of a case to classify. Those columns are not guessed to be the class.
    QStringList given;
    /// Whether a class that is in doubt stops the reading.
    bool needsSureClass = true;
    /// Naming a column here also switches it on.
    QMap<QString, ColumnKind> kinds;
    QStringList ignored;
    /// For cases to classify: no class is looked for, so the table's own class index means nothing.
    bool withoutClass = false;
    /// Of a lecture, counting from 1: the scene whose lesson is wanted.
    std::optional<int> scene;
    /// For a preview: stops reading a table after this many rows.
    std::optional<int> firstRows;

    bool operator==(const ReadOptions &) const = default;
};

} // namespace bayesboard
