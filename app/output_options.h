#pragma once

#include "model/explain/handout/handout.h"
#include "model/io/origin.h"

#include "model/explain/solution/solution.h"
#include "model/io/formats.h"
#include <QCommandLineParser>

namespace bayesboard {

/// What the commands that write a document are asked for.
struct Output {
    FileFormat format = FileFormat();
    handout::Paper paper = handout::Paper::A4;
    /// Empty for standard output.
    QString path;
    bool hasNote = false;

    /// Renders the document and writes it, with the lesson's note if that was asked for.
    void write(const handout::Handout &document, const LessonContent &content) const;
    /// Prints the notices, and writes the solution in any format.
    void write(Solution solution, const QString &title, const OpenedSource &source) const;

    bool isJson() const { return format.suffix() == u"json"; }
};

QList<QCommandLineOption> outputOptions(bool ofWorksheets = false);

/// Throws a UsageError for a wrong call.
Output outputOf(const QCommandLineParser &parser, bool ofWorksheets = false);
bool writesPdf(const QCommandLineParser &parser);

/// The title asked for, or else the lesson's, or else the name of its file.
QString titleOf(const QCommandLineParser &parser, const Origin &origin, const LessonContent &content);

} // namespace bayesboard
