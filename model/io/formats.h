#pragma once

#include "model/base/progress.h"
#include "model/explain/handout/handout.h"
#include "model/io/common/opened_source.h"
#include "model/io/common/read_options.h"
#include "model/io/handouts/page_style.h"
#include <functional>

namespace bayesboard {

class TextLines;
struct Worksheets;

/// A kind of file, with whatever can be done with it. What a format cannot do is left empty.
struct FileFormat {
    /// As a menu has it. In lower case it is the word for --format.
    QString name;
    /// The first is the one that is written.
    QStringList suffixes;
    SourceKind kind = SourceKind::Delimited;

    /// What a binary file starts with.
    QByteArrayList signatures;
    std::function<OpenedSource(const QString &path, const ReadOptions &, const Progress &)> readFile;

    /// Tells a text by its start, if its suffix does not.
    std::function<bool(const QString &start)> recognise;
    /// A quick pass over a large text, which throws if it is past a limit.
    std::function<void(TextLines &, const ReadOptions &)> measure;
    std::function<OpenedSource(TextLines &, const ReadOptions &, const Progress &)> readText;

    /// Returns what the format could not hold, of a table beyond its cells.
    std::function<Notices(const LessonContent &, const QString &title, QIODevice &)> write;

    /// --format takes it.
    bool isOutput = false;
    /// Empty for PDF, which needs the window's fonts, and for JSON, which is no handout.
    std::function<QString(const handout::Handout &, const handout::PageStyle &)> render;

    /// For a format that takes whole worksheets, with their answers.
    std::function<QByteArray(const Worksheets &, const handout::PageStyle &)> writeSheets;

    QString suffix() const { return suffixes.first(); }
    bool isRead() const { return readFile || readText; }
    bool isWritten() const { return write != nullptr; }
    bool holdsTable() const { return kind < SourceKind::Lesson; }
    /// Whether it typesets a handout.
    bool isTypeset() const { return isOutput && suffix() != u"txt" && suffix() != u"json"; }
};

using FormatTest = std::function<bool(const FileFormat &)>;

/// The one table of formats, which the readers, the dialogs and the command line all consult. Texts are
/// recognised in its order.
QList<FileFormat> fileFormats(const FormatTest &isWanted);
/// By a format's name or any of its suffixes, in any letter case.
std::optional<FileFormat> outputFormat(const QString &word);
/// The same, or else one that takes whole worksheets.
std::optional<FileFormat> sheetFormat(const QString &word);
std::optional<FileFormat> writtenFormat(const QString &suffix);
/// ".bayes, .bif, …"
QString writtenSuffixes();

} // namespace bayesboard
