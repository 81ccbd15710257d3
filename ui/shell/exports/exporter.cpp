#include "ui/shell/exports/exporter.h"

#include "model/base/input_error.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/exercises/sheet_handouts.h"
#include "model/io/common/output_file.h"
#include "model/io/save.h"
#include "ui/shell/files/file_dialogs.h"
#include "ui/widgets/common/wait_cursor.h"
#include "ui/widgets/paper/printing.h"
#include "ui/widgets/paper/rendering.h"
#include "ui/widgets/slides/slide_files.h"
#include <QDir>
#include <QFileInfo>
#include <QPrintDialog>
#include <QPrinter>

namespace bayesboard {

namespace {

/// "flu.pdf" with "working" gives "flu-working.pdf", which is never the table that was opened.
QString pathWithEnding(const QString &path, const QString &ending) {
    const QFileInfo file(path);
    return file.dir().filePath(file.completeBaseName() + '-' + ending + '.' + file.suffix());
}

/// Makes a folder named like the file, that holds no sheets from before.
QString newFolderFor(const QString &path) {
    const QFileInfo file(path);
    const QString name = distinctName(file.dir().entryList(), file.completeBaseName());
    file.dir().mkdir(name);
    return file.dir().filePath(name);
}

void writeWhileWaiting(const QString &path, const std::function<QByteArray()> &content) {
    const WaitCursor waiting;
    writeOutputFile(path, content());
}

QString writtenMessage(const QString &path) {
    return Tr::tr("“%1” was written.").arg(QFileInfo(path).fileName());
}

} // namespace

Exporter::Exporter(Document &document, QWidget &window) : m_document(document), m_window(window) {}

void Exporter::attempt(Topic &topic, const std::function<void()> &work) {
    emit aboutToRead();
    {
        const WaitCursor waiting;
        topic.lesson().finishCounting();
        topic.wait();
    }
    if (topic.player().stepCount() > 0) {
        reportFailure(work);
    }
}

void Exporter::reportFailure(const std::function<void()> &work) {
    try {
        work();
    } catch (const InputError &error) {
        emit failed(error.message());
    }
}

void Exporter::save(const QString &ending, const QString &suffix,
                    const std::function<QByteArray()> &content) {
    if (const QString path = askPath(Tr::tr("Export"), suggestedPath(ending, suffix)); !path.isEmpty()) {
        writeWhileWaiting(path, content);
        emit done({writtenMessage(path)});
    }
}

void Exporter::saveLesson(const QString &ending, const QString &suffix) {
    if (const QString path = askPath(Tr::tr("Export"), suggestedPath(ending, suffix)); !path.isEmpty()) {
        emit done(QStringList{writtenMessage(path)} +
                  messagesOf(saveAs(m_document.lesson().content(), path)));
    }
}

void Exporter::print(const handout::Handout &pages) {
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(pages.title);
    if (QPrintDialog dialog(&printer, &m_window); dialog.exec() == QDialog::Accepted) {
        handout::print(pages, printer);
        const QString file = printer.outputFileName();
        emit done({file.isEmpty() ? Tr::tr("The pages were sent to the printer.") : writtenMessage(file)});
    }
}

void Exporter::askForWorksheets(const Topic *topic) {
    m_worksheetChoices.title = m_document.name();
    m_worksheetChoices.paper = handout::usualPaper();
    auto *dialog =
        new WorksheetDialog(m_worksheetChoices, topic, m_document.lecture().latest().scenes, &m_window);
    dialog->ask([this, dialog] {
        // Drawn while the dialog is open, so that it can say if there are too few cases.
        const WaitCursor waiting;
        m_worksheetChoices = dialog->choices();
        handout::rememberPaper(m_worksheetChoices.paper);
        const Worksheets sheets =
            drawWorksheets(m_worksheetChoices.title.isEmpty() ? m_document.name() : m_worksheetChoices.title,
                           dialog->questions(), m_worksheetChoices.order);
        QMetaObject::invokeMethod(
            this, [this, sheets] { reportFailure([&] { saveWorksheets(sheets); }); }, Qt::QueuedConnection);
    });
}

void Exporter::saveSlides(const Lecture &lecture, const QString &suffix) {
    reportFailure([&] {
        save(Tr::tr("slides", "ends a file’s name"), suffix,
             [&] { return slidesOf(lecture, m_document.name(), suffix == u"pdf"); });
    });
}

QString Exporter::askPath(const QString &title, const QString &suggested) const {
    const QString suffix = QFileInfo(suggested).suffix();
    //: %1 is a format, such as PDF
    return askFileToWrite(
        &m_window, title,
        Tr::tr("%1 files").arg(outputFormat(suffix).value_or(FileFormat{suffix.toUpper()}).name), suggested);
}

QString Exporter::suggestedPath(const QString &ending, const QString &suffix) const {
    return pathWithEnding(m_document.suggestedPath(suffix), ending);
}

void Exporter::saveWorksheets(const Worksheets &sheets) {
    const WorksheetChoices chosen = m_worksheetChoices;
    const FileFormat format = sheetFormat(chosen.format).value_or(FileFormat());
    const auto write = [&](const QString &path, const Worksheets &some, const FileFormat &as, bool asKey) {
        writeWhileWaiting(path, [&] { return handout::rendered(some, as, chosen.paper, asKey); });
    };
    QString path = askPath(Tr::tr("Export the Worksheets"),
                           suggestedPath(Tr::tr("worksheets", "ends a file’s name"), format.suffix()));
    if (path.isEmpty()) {
        return;
    }
    if (format.writeSheets) {
        write(path, sheets, format, false);
        emit done(QStringList{writtenMessage(path)} + messagesOf(sheets.notices));
        return;
    }
    const QString keyPath = askKeyPath(path, format.suffix());
    const QString bookPath = keyPath.isEmpty() ? QString() : askKeyPath(path, "xlsx");
    if (bookPath.isEmpty()) {
        return; // new sheets must never lie beside an old key
    }
    if (QFileInfo(keyPath).absoluteFilePath() == QFileInfo(path).absoluteFilePath()) {
        throw InputError(Tr::tr("Nothing was written, because the answer key needs a file of its own."));
    }
    if (chosen.isSeparate) {
        path = newFolderFor(path);
        Worksheets one = sheets;
        for (const Worksheet &sheet : sheets.sheets) {
            one.sheets = {sheet};
            write(QDir(path).filePath(fileEndingOf(sheet) + '.' + format.suffix()), one, format, false);
        }
    } else {
        write(path, sheets, format, false);
    }
    write(keyPath, sheets, format, true);
    write(bookPath, sheets, sheetFormat("xlsx").value_or(FileFormat()), true);
    emit done(QStringList{Tr::tr("The worksheets were written to “%1”, and the answer key to “%2” and “%3”.")
                              .arg(QFileInfo(path).fileName(), QFileInfo(keyPath).fileName(),
                                   QFileInfo(bookPath).fileName())} +
              messagesOf(sheets.notices));
}

QString Exporter::askKeyPath(const QString &path, const QString &suffix) const {
    const QFileInfo file(path);
    const QString beside = pathWithEnding(file.dir().filePath(file.completeBaseName() + '.' + suffix),
                                          Tr::tr("answers", "ends a file’s name"));
    return QFileInfo::exists(beside) ? askPath(Tr::tr("Export the Answer Key"), beside) : beside;
}

} // namespace bayesboard
