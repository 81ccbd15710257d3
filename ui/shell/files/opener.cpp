#include "ui/shell/files/opener.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/io/common/file_stamp.h"
#include "model/lesson/new_case.h"
#include "ui/shell/files/import_dialog.h"
#include "ui/shell/files/recent_menu.h"
#include "ui/widgets/common/notice_strip.h"
#include "ui/widgets/theme/look.h"

#include <QApplication>
#include <QFileInfo>
#include <QMenu>
#include <QProgressBar>

namespace bayesboard {

namespace {

/// Whether it goes into the open lesson, as against taking its place.
bool isPastedInto(const Origin &origin, const OpenedSource &source) {
    return origin.isPasted() && source.kind != SourceKind::Lesson;
}

} // namespace

Opener::Opener(Document &document, std::function<bool(bool)> mayLeave, QBoxLayout &strips)
    : m_document(document), m_mayLeave(std::move(mayLeave)),
      m_loading([this](int percent) { m_progressBar->setValue(percent); }),

      m_progress(new NoticeStrip(NoticeStrip::Tone::Notice)), m_progressBar(new QProgressBar),
      m_messages(new NoticeStrip(NoticeStrip::Tone::Notice)),
      m_changeGuesses(m_messages->addButton([] { return Tr::tr("Change…"); })),
      m_problem(new NoticeStrip(NoticeStrip::Tone::Problem)),
      m_retry(m_problem->addButton([] { return Tr::tr("Import Preview…"); })) {
    m_progress->setObjectName("progress");
    m_messages->setObjectName("fileMessages");
    m_problem->setObjectName("fileProblem");
    m_progressBar->setFixedWidth(px(240));
    m_progress->layout()->addWidget(m_progressBar);
    connect(m_progress->addButton([] { return Tr::tr("Cancel"); }), &QPushButton::clicked, this, [this] {
        m_loading.cancel();
        stopProgress();
    });
    m_messages->addDismissButton();
    m_problem->addDismissButton();
    for (NoticeStrip *strip : {m_progress, m_problem, m_messages}) {
        strips.addWidget(strip);
    }

    // A quick opening shows no progress at all.
    m_progressDelay.setSingleShot(true);
    m_progressDelay.setInterval(250);
    connect(&m_progressDelay, &QTimer::timeout, this, [this] {
        const Origin &origin = m_origin;
        m_progress->setMessages({origin.isPasted()
                                     ? Tr::tr("Reading the pasted table…")
                                     : Tr::tr("Opening “%1”…").arg(QFileInfo(origin.source).fileName())});
    });

    connect(m_changeGuesses, &QPushButton::clicked, this, [this] { review(m_imported.value_or(Origin())); });
    connect(m_retry, &QPushButton::clicked, this, [this] { review(m_origin); });
    connect(&document.lesson(), &Lesson::replaced, this, &Opener::forgetImport);
    connect(&document.lecture(), &OpenLecture::changed, this, &Opener::forgetImport);
    connect(&document.lesson().undoStack(), &QUndoStack::indexChanged, this, [this](int index) {
        if (m_imported && m_imported->isPasted() && index < m_stepsAtImport) {
            forgetImport();
        } // the paste has been undone
    });
    forgetImport();
}

void Opener::open(const Origin &origin) {
    clearProblem();
    m_progressBar->setValue(0);
    m_progressDelay.start();
    m_origin = origin;
    m_loading.cancel();
    m_loading.start(TaskLength::Long, loading(origin), [this] { m_loading.result() ? finish() : fail(); });
}

void Opener::adopt(const Origin &origin, const OpenedSource &source) {
    if (isPastedInto(origin, source)) {
        m_document.paste(source.content);
    } else {
        m_document.open(origin, source);
    }
    if (origin.isFile()) {
        RecentMenu::remember(origin.source);
    }
    QStringList messages = messagesOf(source.notices);
    if (!isLesson(source.kind)) {
        const Table &table = source.content.table;
        if (source.layout == TableLayout::Rows) {
            messages.prepend(Tr::tr("Read %Ln row(s), with “%1” as the class.", nullptr, table.rowCount())
                                 .arg(shortened(table.classColumn().name)));
        }
        m_imported = origin;
        m_stepsAtImport = m_document.lesson().undoStack().index();
    }
    if (m_document.lecture().hasScenes() && source.scenes.isEmpty() && !isPastedInto(origin, source)) {
        messages << Tr::tr("This is the lecture’s draft. Add to Lecture makes a scene of it.");
    }
    showMessages(messages);
    emit importChanged(m_imported.has_value());
    m_changeGuesses->setVisible(m_imported.has_value());
}

void Opener::addReviewAction(QMenu &menu) {
    QAction *action =
        menu.addAction(Tr::tr("&Import Preview…"), this, [this] { review(m_imported.value_or(Origin())); });
    action->setEnabled(m_imported.has_value());
    connect(this, &Opener::importChanged, action, &QAction::setEnabled);
}

void Opener::showProblem(const QString &reason) {
    m_retry->hide();
    m_problem->setMessages({reason});
}

void Opener::showMessages(const QStringList &messages) {
    clearProblem();
    m_changeGuesses->hide();
    m_messages->setMessages(messages);
}

void Opener::clearProblem() {
    m_problem->setMessages({});
}

void Opener::finish() {
    const auto [source, counts] = *m_loading.result();
    m_loading.cancel();
    stopProgress();
    // A dialog that is still open is about the lesson that is to go.
    while (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget())) {
        dialog->reject();
    }
    const Origin origin = m_origin;
    if (origin.isPasted() && source.isLayoutInDoubt) {
        review(origin, Tr::tr("This block can be read in more than one way. Choose what its lines are."));
        return;
    }
    OpenedSource opened = source;
    if (!isLesson(source.kind)) {
        suggestCase(opened.content);
    }
    if (!isPastedInto(origin, source) && !m_mayLeave(!source.scenes.isEmpty())) {
        return;
    }
    // The changes may just have been saved to this very file.
    if (origin.isFile() && source.kind == SourceKind::Lesson && fileStamp(origin.source) != source.stamp &&
        !m_document.isModified()) {
        open(origin);
        return;
    }
    m_document.lesson().expect({opened.content.table, counts});
    adopt(origin, opened);
}

void Opener::fail() {
    stopProgress();
    if (m_loading.error<EncodingError>() || m_loading.error<ClassNeeded>()) {
        review(m_origin, m_loading.problem());
        return;
    }
    const Origin &origin = m_origin;
    showProblem(m_loading.problem());
    m_retry->setVisible(origin.isPasted()
                            ? !origin.pastedText.isEmpty()
                            : QFileInfo(origin.source).isFile() && !origin.source.endsWith(u".bayes"));
}

void Opener::stopProgress() {
    m_progressDelay.stop();
    m_progress->setMessages({});
}

void Opener::review(const Origin &origin, const QString &problem) {
    auto *dialog = new ImportDialog(origin, problem, m_problem->window());
    connect(dialog, &QDialog::accepted, this, [this, dialog] { open(dialog->origin()); });
    dialog->open();
}

void Opener::forgetImport() {
    m_imported.reset();
    emit importChanged(false);
    showMessages({});
}

} // namespace bayesboard
