#pragma once

#include "model/io/source.h"

#include <QMap>

class QRandomGenerator;

namespace bayesboard {

/// A path in a folder that lasts as long as the test program.
QString scratchPath(const QString &name);
/// Writes a file there and returns its path.
QString scratchFile(const QString &name, const QByteArray &bytes);
QByteArray bytesOfFile(const QString &path);

OpenedSource openBytes(const QByteArray &bytes, const ReadOptions &options = {},
                       const QString &name = "table.csv");
/// The message with which the file is refused, or nothing if it opens.
QString refusalOf(const QByteArray &bytes, const ReadOptions &options = {},
                  const QString &name = "table.csv");

QStringList noticeCodes(const Notices &notices);

using ZipParts = QMap<QString, QByteArray>;
QByteArray zipOf(const ZipParts &parts);
/// The parts of a workbook with these sheets, each a name and the XML within its sheetData.
ZipParts workbookParts(const QList<std::pair<QByteArray, QByteArray>> &sheets);
/// Rows of inline strings, from lines of comma-separated cells.
QByteArray sheetRows(const QStringList &lines);

/// A lesson whose names and labels are made of whatever troubles a file format.
LessonContent awkwardLesson(QRandomGenerator &random);

} // namespace bayesboard

/// For a message that is checked by the words that matter.
#define VERIFY_MENTIONS(message, words)                                                                      \
    do {                                                                                                     \
        const QString said = QString(message);                                                               \
        QVERIFY2(said.contains(words), qPrintable(said));                                                    \
    } while (false)
