#include "ui/handout/handout_commands.h"

#include "model/core/input_error.h"
#include "model/core/tr.h"
#include "model/handout/working_handout.h"
#include "model/handout/writers/writers.h"
#include "model/report/output_file.h"
#include "model/why/why_report.h"
#include "model/working/bell_curves.h"
#include "model/worksheet/worksheet_handouts.h"
#include "ui/files/file_dialogs.h"
#include "ui/handout/pictures.h"
#include "ui/handout/printing.h"
#include "ui/handout/rendering.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QPrintDialog>
#include <QPrinter>
#include <QScopeGuard>

namespace bayesboard {
namespace {

/// "flu.pdf" with "working" gives "flu-working.pdf", which is never the table that was opened.
QString pathWithEnding(const QString &path, const QString &ending) {
    const QFileInfo file(path);
    return file.dir().filePath(file.completeBaseName() + '-' + ending + '.' + file.suffix());
}

QString handoutFileFilter(const QString &suffix) {
    const QHash<QString, QString> names{{"md", "Markdown"}, {"tex", "LaTeX"}};
    //: %1 is a format, such as PDF
    return Tr::tr("%1 files").arg(names.value(suffix, suffix.toUpper()));
}

void writeWhileWaiting(const QString &path, const std::function<QByteArray()> &content) {
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restoreCursor = qScopeGuard(&QGuiApplication::restoreOverrideCursor);
    writeOutputFile(path, content());
}

} // namespace

HandoutCommands::HandoutCommands(Walkthrough &walkthrough, Document &document, QWidget &window,
                                 QObject *parent)
    : QObject(parent), m_walkthrough(walkthrough), m_document(document), m_window(window),
      m_worksheetChoices{.paper = handout::usualPaper()} {
    addExports();
    m_print = command("printWorking", Tr::tr("&Print the Working…"), [this] { printWorking(); });
    m_print->setShortcut(QKeySequence::Print);
    m_copies = {command("copyLatex", Tr::tr("Copy Step as &LaTeX"), [this] { copyLatex(); }),
                command("copyPicture", Tr::tr("Copy Step as Pict&ure"), [this] { copyPicture(); })};
    m_copies[0]->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_L);
    m_copies[1]->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    connect(&walkthrough, &Walkthrough::lessonChanged, this, &HandoutCommands::enableCommands);
    enableCommands();
}

QAction *HandoutCommands::command(const QString &name, const QString &text,
                                  const std::function<void()> &work) {
    auto *action = new QAction(text, this);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, [this, work] {
        emit aboutToRead();
        // What was just committed may have emptied the table.
        if (m_walkthrough.stepCount() > 0) {
            attempt(work);
        }
    });
    return action;
}

void HandoutCommands::addExports() {
    using enum handout::Format;
    using enum Charted;
    const auto separator = [this] {
        auto *action = new QAction(this);
        action->setSeparator(true);
        return action;
    };
    m_bellExports = {
        command("exportBellPng", Tr::tr("&Bell Curves as PNG…"), [this] { exportBellChart("png"); }),
        command("exportBellSvg", Tr::tr("B&ell Curves as SVG…"), [this] { exportBellChart("svg"); })};
    m_exports = {
        command("exportPdf", Tr::tr("Working as &PDF…"), [this] { exportWorking(Pdf); }),
        command("exportHtml", Tr::tr("Working as &HTML…"), [this] { exportWorking(Html); }),
        command("exportLatex", Tr::tr("Working as &LaTeX…"), [this] { exportWorking(Latex); }),
        command("exportMarkdown", Tr::tr("Working as &Markdown…"), [this] { exportWorking(Markdown); }),
        separator(),
        command("exportScorePng", Tr::tr("&Score Chart as PNG…"), [this] { exportChart(Score, "png"); }),
        command("exportScoreSvg", Tr::tr("Score Chart as S&VG…"), [this] { exportChart(Score, "svg"); }),
        command("exportPosteriorPng", Tr::tr("Posterior Chart as P&NG…"),
                [this] { exportChart(Posterior, "png"); }),
        command("exportPosteriorSvg", Tr::tr("Posterior Chart as SV&G…"),
                [this] { exportChart(Posterior, "svg"); }),
        m_bellExports[0],
        m_bellExports[1],
        separator(),
        command("exportWorksheets", Tr::tr("&Worksheets…"), [this] { askForWorksheets(); })};
}

void HandoutCommands::addWhatIfExports() {
    using enum handout::Format;
    m_exports =
        QList{command("whatIfPdf", Tr::tr("What &If as PDF…"), [this] { exportWhatIf(Pdf); }),
              command("whatIfHtml", Tr::tr("What I&f as HTML…"), [this] { exportWhatIf(Html); }),
              command("whatIfLatex", Tr::tr("What If as LaTe&X…"), [this] { exportWhatIf(Latex); }),
              command("whatIfMarkdown", Tr::tr("What If as Mar&kdown…"), [this] { exportWhatIf(Markdown); }),
              new QAction(this)} +
        m_exports;
    m_exports.at(4)->setSeparator(true);
    enableCommands();
}

void HandoutCommands::attempt(const std::function<void()> &work) {
    try {
        work();
    } catch (const InputError &error) {
        emit failed(error.message());
    }
}

void HandoutCommands::enableCommands() {
    for (QAction *action : m_exports + m_copies + QList{m_print}) {
        action->setEnabled(m_walkthrough.stepCount() > 0);
    }
    for (QAction *action : std::as_const(m_bellExports)) {
        action->setVisible(!curveColumns(m_walkthrough.lesson()).isEmpty());
    }
}

handout::Handout HandoutCommands::working() const {
    const Lesson &lesson = m_walkthrough.lesson();
    return handout::workingHandout(m_document.name(), lesson.content(), lesson.counts(), derivation(),
                                   m_scoreScale);
}

QString HandoutCommands::askPath(const QString &title, const QString &ending, const QString &suffix) const {
    return askFileToWrite(&m_window, title, handoutFileFilter(suffix),
                          pathWithEnding(m_document.suggestedPath(suffix), ending));
}

void HandoutCommands::exportWorking(handout::Format format) {
    const QString path = askPath(Tr::tr("Export the Working"), Tr::tr("working", "ends a file’s name"),
                                 handout::suffixOf(format));
    if (!path.isEmpty()) {
        writeWhileWaiting(path,
                          [&] { return handout::rendered(working(), format, m_worksheetChoices.paper); });
        emit done({Tr::tr("The working was written to “%1”.").arg(QFileInfo(path).fileName())});
    }
}

void HandoutCommands::exportWhatIf(handout::Format format) {
    const QString path = askPath(Tr::tr("Export the What If Page"), Tr::tr("what-if", "ends a file’s name"),
                                 handout::suffixOf(format));
    if (!path.isEmpty()) {
        const Lesson &lesson = m_walkthrough.lesson();
        writeWhileWaiting(path, [&] {
            return handout::rendered(
                why::whyHandout(m_document.name(), lesson.content(), lesson.counts(), derivation()), format,
                m_worksheetChoices.paper);
        });
        emit done({Tr::tr("The page was written to “%1”.").arg(QFileInfo(path).fileName())});
    }
}

void HandoutCommands::exportChart(Charted charted, const QString &suffix) {
    const bool isScore = charted == Charted::Score;
    // Taken first, as the steps may play on while the file is being chosen.
    const handout::Blocks chart =
        isScore ? handout::scoreChartBlocks(derivation(), m_walkthrough.index(), m_scoreScale)
                : handout::posteriorChartBlocks(derivation(), m_walkthrough.index());
    const QString ending =
        isScore ? Tr::tr("scores", "ends a file’s name") : Tr::tr("posteriors", "ends a file’s name");
    saveChart(chart, ending, suffix);
}

void HandoutCommands::exportBellChart(const QString &suffix) {
    const Lesson &lesson = m_walkthrough.lesson();
    if (const QList<int> columns = curveColumns(lesson); !columns.isEmpty()) {
        const int column = columns.contains(m_curveColumn) ? m_curveColumn : columns.first();
        saveChart(handout::bellChartBlocks(lesson.content(), lesson.counts(), column),
                  Tr::tr("curves", "ends a file’s name"), suffix);
    }
}

void HandoutCommands::saveChart(const handout::Blocks &chart, const QString &ending, const QString &suffix) {
    const QString path = askPath(Tr::tr("Export the Chart"), ending, suffix);
    if (!path.isEmpty()) {
        writeOutputFile(path, suffix == u"png" ? handout::pngOf(chart) : handout::svgOf(chart));
        emit done({Tr::tr("The chart was written to “%1”.").arg(QFileInfo(path).fileName())});
    }
}

void HandoutCommands::askForWorksheets() {
    m_worksheetChoices.title = m_document.name();
    auto *dialog = new handout::WorksheetDialog(m_worksheetChoices, &m_window);
    connect(this, &QObject::destroyed, dialog, &QDialog::reject);
    dialog->ask([this, dialog] {
        // Drawn while the dialog is open, so that it can say if there are too few cases.
        m_worksheetChoices = dialog->choices();
        const handout::Worksheets sheets =
            handout::drawWorksheets(m_walkthrough.lesson().content(), m_worksheetChoices.order);
        QMetaObject::invokeMethod(
            this, [this, sheets] { attempt([&] { exportWorksheets(sheets); }); }, Qt::QueuedConnection);
    });
}

void HandoutCommands::exportWorksheets(const handout::Worksheets &sheets) {
    const handout::WorksheetChoices chosen = m_worksheetChoices;
    const QString title = chosen.title.isEmpty() ? m_document.name() : chosen.title;
    const QString suffix = handout::suffixOf(chosen.format);
    const QString path =
        askPath(Tr::tr("Export the Worksheets"), Tr::tr("worksheets", "ends a file’s name"), suffix);
    if (path.isEmpty()) {
        return;
    }
    QString keyPath = pathWithEnding(path, Tr::tr("answers", "ends a file’s name"));
    if (QFileInfo::exists(keyPath)) {
        keyPath =
            askFileToWrite(&m_window, Tr::tr("Export the Answer Key"), handoutFileFilter(suffix), keyPath);
    }
    if (keyPath.isEmpty()) {
        return; // new sheets must never lie beside an old key
    }
    if (QFileInfo(keyPath).absoluteFilePath() == QFileInfo(path).absoluteFilePath()) {
        throw InputError(Tr::tr("Nothing was written, because the answer key needs a file of its own."));
    }
    writeWhileWaiting(path, [&] {
        return handout::rendered(handout::exerciseSheets(title, sheets), chosen.format, chosen.paper);
    });
    writeWhileWaiting(keyPath, [&] {
        return handout::rendered(handout::answerKey(title, sheets), chosen.format, chosen.paper);
    });
    QStringList messages{Tr::tr("The worksheets were written to “%1”, and the answer key to “%2”.")
                             .arg(QFileInfo(path).fileName(), QFileInfo(keyPath).fileName())};
    for (const Notice &notice : sheets.notices) {
        messages << notice.message;
    }
    emit done(messages);
}

void HandoutCommands::printWorking() {
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(m_document.name());
    QPrintDialog dialog(&printer, &m_window);
    if (dialog.exec() == QDialog::Accepted) {
        handout::print(working(), printer);
        const QString file = QFileInfo(printer.outputFileName()).fileName();
        emit done({file.isEmpty() ? Tr::tr("The working was sent to the printer.")
                                  : Tr::tr("The working was written to “%1”.").arg(file)});
    }
}

void HandoutCommands::copyLatex() {
    QGuiApplication::clipboard()->setText(
        handout::latexExcerptOf(handout::stepBlocks(derivation(), m_walkthrough.index())));
    emit done({Tr::tr("The step was copied as LaTeX. It needs the amsmath package.")});
}

void HandoutCommands::copyPicture() {
    QGuiApplication::clipboard()->setImage(
        handout::pictureOf(handout::stepBlocks(derivation(), m_walkthrough.index())));
    emit done({Tr::tr("The step was copied as a picture.")});
}

} // namespace bayesboard
