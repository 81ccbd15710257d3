#include "ui/evaluate/result_exports.h"

#include "model/core/tr.h"
#include "model/evaluation/evaluation_report.h"
#include "model/report/output_file.h"
#include "ui/files/file_dialogs.h"
#include "ui/handout/printing.h"
#include "ui/handout/rendering.h"

#include <QDir>
#include <QPrintDialog>
#include <QPrinter>

namespace bayesboard {

ResultExports::ResultExports(Evaluator &evaluator, Document &document, QWidget *parent)
    : QObject(parent), m_evaluator(evaluator), m_document(document), m_owner(parent),
      m_print(new QAction(Tr::tr("&Print the Results…"), this)) {
    using enum handout::Format;
    for (const auto &choice :
         {std::pair{Pdf, "PDF"}, {Html, "HTML"}, {Latex, "LaTeX"}, {Markdown, "Markdown"}, {Json, "JSON"}}) {
        //: %1 is a format, such as PDF
        m_exports << new QAction(Tr::tr("Results as %1…").arg(choice.second), this);
        connect(m_exports.last(), &QAction::triggered, this,
                [this, choice] { write(choice.first, choice.second); });
    }
    m_print->setShortcut(QKeySequence::Print);
    connect(m_print, &QAction::triggered, this, &ResultExports::print);
    connect(&evaluator, &Evaluator::changed, this, &ResultExports::enableCommands);
    enableCommands();
}

void ResultExports::write(handout::Format format, const QString &formatName) {
    // Held, since a file that is still being opened may replace the lesson while the dialog is open.
    const std::shared_ptr<const Review> review = m_evaluator.review();
    const QString title = m_document.name();
    const QFileInfo beside(m_document.suggestedPath(handout::suffixOf(format)));
    const QString path = askFileToWrite(
        m_owner->window(), Tr::tr("Export the Results"), Tr::tr("%1 files").arg(formatName),
        beside.dir().filePath(beside.completeBaseName() + '-' + Tr::tr("evaluation", "ends a file’s name") +
                              '.' + beside.suffix()));
    if (path.isEmpty()) {
        return;
    }
    try {
        const Evaluation &evaluation = review->evaluation;
        writeOutputFile(path, format == handout::Format::Json
                                  ? evaluationJson(evaluation, evaluation.notices)
                                  : handout::rendered(evaluationHandout(title, evaluation), format,
                                                      handout::usualPaper()));
        emit done({Tr::tr("The results were written to “%1”.").arg(QFileInfo(path).fileName())});
    } catch (const InputError &error) {
        emit failed(error.message());
    }
}

void ResultExports::print() {
    const handout::Handout results = evaluationHandout(m_document.name(), m_evaluator.review()->evaluation);
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(results.title);
    if (QPrintDialog dialog(&printer, m_owner->window()); dialog.exec() != QDialog::Accepted) {
        return;
    }
    try {
        handout::print(results, printer);
        const QString file = QFileInfo(printer.outputFileName()).fileName();
        emit done({file.isEmpty() ? Tr::tr("The results were sent to the printer.")
                                  : Tr::tr("The results were written to “%1”.").arg(file)});
    } catch (const InputError &error) {
        emit failed(error.message());
    }
}

void ResultExports::enableCommands() {
    for (QAction *action : m_exports + QList{m_print}) {
        action->setEnabled(m_evaluator.review() != nullptr);
    }
}

} // namespace bayesboard
