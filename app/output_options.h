#pragma once

#include "model/document/origin.h"
#include "model/handout/format.h"

#include <QCommandLineParser>

namespace bayesboard {

/// What the commands that write a document are asked for.
struct Output {
    handout::Format format = handout::Format::Text;
    handout::Paper paper = handout::Paper::A4;
    /// Empty for standard output.
    QString path;
};

QList<QCommandLineOption> outputOptions();

/// Throws a UsageError for a wrong call.
Output outputOf(const QCommandLineParser &parser);
bool writesPdf(const QCommandLineParser &parser);

/// The title asked for, or else the lesson's, or else the name of its file.
QString titleOf(const QCommandLineParser &parser, const Origin &origin, const LessonContent &content);

} // namespace bayesboard
