#include "model/io/source.h"

#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/io/common/file_stamp.h"
#include "model/io/common/foreign_formats.h"
#include "model/io/examples/examples.h"

#include <QBuffer>
#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QStringDecoder>

#include "model/io/common/read_errors.h"
#include "model/io/course/course.h"
#include "model/io/formats.h"
#include "model/io/import/column_choices.h"
#include "model/io/text/text_lines.h"
#include <new>

namespace bayesboard {
namespace {

constexpr QStringView exampleScheme = u"example:";

FileFormat formatOfText(const QString &start, const QString &suffix) {
    const QList<FileFormat> formats =
        fileFormats([](const FileFormat &format) { return format.readText != nullptr; });
    const auto found = std::ranges::find_if(formats, [&](const FileFormat &format) {
        return !format.recognise || format.suffixes.contains(suffix) || format.recognise(start);
    });
    if (!found->recognise) {
        refuseForeignText(start);
    }
    return *found;
}

/// A table of distinct cells would fill the memory before it reached a limit, so a large file gets a
/// quick pass first. Returns the share of the progress that this took.
double measureIfLarge(QIODevice &device, const QString &suffix, const ReadOptions &options,
                      const Progress &progress) {
    constexpr qint64 largeBytes = 100'000'000;
    constexpr double share = 0.2;
    if (device.size() < largeBytes || options.firstRows) {
        return 0;
    }
    TextLines lines(device, options.encoding, stageOf(progress, 0, share));
    if (const FileFormat format = formatOfText(lines.start(), suffix); format.measure) {
        format.measure(lines, options);
    }
    device.reset();
    return share;
}

OpenedSource readAnyText(QIODevice &device, const QString &suffix, const ReadOptions &options,
                         const Progress &progress) {
    const double measured = measureIfLarge(device, suffix, options, progress);
    TextLines lines(device, options.encoding, stageOf(progress, measured, 0.8));
    const FileFormat format = formatOfText(lines.start(), suffix);
    if (format.kind == SourceKind::Network && device.size() > limits::networkBytes) {
        throw InputError(
            Tr::tr("A network’s file may have at most %L1 MB.").arg(limits::networkBytes / 1'000'000));
    }
    OpenedSource opened = format.readText(lines, options, stageOf(progress, 0.8, 1));
    opened.kind = format.kind;
    return opened;
}

OpenedSource readAnyFile(const QString &path, const ReadOptions &options, const Progress &progress) {
    const QFileInfo info(path);
    if (!info.exists()) {
        throw InputError(Tr::tr("There is no such file. Check its name and folder."));
    }
    if (info.isDir()) {
        throw InputError(Tr::tr("This is a folder. Choose a file in it."));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(Tr::tr("The file cannot be read (%1).").arg(file.errorString()));
    }
    if (file.size() > limits::inputBytes) {
        throw InputError(inputLimitMessage());
    }
    for (const FileFormat &format : fileFormats(&FileFormat::isRead)) {
        if (format.signatures.contains(file.peek(4))) {
            OpenedSource opened = format.readFile(path, options, progress);
            opened.kind = format.kind;
            return opened;
        }
    }
    const QByteArray start = file.peek(200);
    refuseForeignBytes(start);
    // An XML file says what encoding it is in.
    static const QRegularExpression declaration(R"(\A\s*<\?xml[^>]*\sencoding\s*=\s*["']([\w-]+))");
    ReadOptions told = options;
    if (const QString declared = declaration.match(QString::fromLatin1(start)).captured(1);
        told.encoding.isEmpty() && !declared.startsWith(u"UTF", Qt::CaseInsensitive)) {
        told.encoding = declared;
    }
    return readAnyText(file, info.suffix().toLower(), told, progress);
}

/// The readers name the place within a source; this adds the source's name.
OpenedSource readNamed(const QString &name, const std::function<OpenedSource()> &read) {
    //: The name of a file, then whole sentences about it
    const auto named = [&](const QString &problem) { return Tr::tr("%1: %2").arg(name, problem); };
    try {
        return read();
    } catch (const EncodingError &error) {
        throw EncodingError(named(error.message()));
    } catch (const ClassNeeded &error) {
        throw ClassNeeded(named(error.message()), error.columns);
    } catch (const InputError &error) {
        throw InputError(named(error.message()));
    } catch (const std::bad_alloc &) {
        throw InputError(
            named(Tr::tr("There is not enough memory for this table. Use a sample of the rows.")));
    }
}

} // namespace

OpenedSource openSource(const QString &pathOrExample, const ReadOptions &options, const Progress &progress) {
    return readNamed(QDir::toNativeSeparators(pathOrExample), [&] {
        if (!pathOrExample.startsWith(exampleScheme)) {
            const QString stamp = fileStamp(pathOrExample);
            OpenedSource opened = readAnyFile(pathOrExample, options, progress);
            opened.stamp = stamp;
            return opened;
        }
        if (const std::optional<Lecture> lecture =
                courseLecture(pathOrExample.sliced(exampleScheme.size()))) {
            OpenedSource opened = OpenedSource::of(*lecture);
            opened.kind = SourceKind::Example;
            takeScene(opened, options);
            applyColumnChoices(opened, options);
            return opened;
        }
        ReadOptions inUtf8 = options;
        inUtf8.encoding.clear();
        OpenedSource opened =
            readAnyFile(examplePath(pathOrExample.sliced(exampleScheme.size())), inUtf8, progress);
        opened.kind = SourceKind::Example;
        translateExample(opened.content);
        return opened;
    });
}

OpenedSource openPastedText(const QString &text, const ReadOptions &options) {
    return readNamed(Tr::tr("Pasted text"), [&] {
        QBuffer buffer;
        buffer.setData(text.toUtf8());
        buffer.open(QIODevice::ReadOnly);
        ReadOptions inUtf8 = options;
        inUtf8.encoding.clear();
        return readAnyText(buffer, {}, inUtf8, {});
    });
}

QStringList offeredEncodings() {
    QStringList names{"GB18030",      "Big5",         "Shift-JIS",    "windows-1252", "UTF-8",
                      "UTF-16LE",     "UTF-16BE",     "EUC-KR",       "EUC-JP",       "Big5-HKSCS",
                      "macintosh",    "windows-1250", "windows-1251", "windows-1253", "windows-1254",
                      "windows-1255", "windows-1256", "windows-1257", "windows-1258", "windows-874",
                      "ISO-8859-2",   "ISO-8859-15",  "KOI8-R",       "IBM850"};
    // A Qt built without ICU has few of them.
    names.removeIf([](const QString &name) { return !QStringDecoder(qPrintable(name)).isValid(); });
    return names;
}

} // namespace bayesboard
