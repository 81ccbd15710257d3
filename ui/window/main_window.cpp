#include "ui/window/main_window.h"

#include "model/core/tr.h"
#include "model/lesson/case_edits.h"
#include "model/table/names.h"
#include "ui/board/board_card.h"
#include "ui/case/case_card.h"
#include "ui/case/estimates_menu.h"
#include "ui/common/form_dialog.h"
#include "ui/common/notice_strip.h"
#include "ui/table/cell_commands.h"
#include "ui/table/training_card.h"
#include "ui/table/training_view.h"
#include "ui/theme/colours.h"
#include "ui/window/help.h"
#include "ui/window/naive_bayes_page.h"
#include "ui/window/title_bar.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QPainter>
#include <QPlainTextEdit>

namespace bayesboard {
namespace {

class Desk : public QWidget {
protected:
    void paintEvent(QPaintEvent *event) override { QPainter(this).fillRect(event->rect(), colours().desk); }
};

std::optional<Origin> droppedOrigin(const QMimeData &dropped) {
    if (dropped.hasUrls()) {
        const QUrl url = dropped.urls().first();
        return url.isLocalFile() ? std::optional(Origin{url.toLocalFile()}) : std::nullopt;
    }
    return dropped.text().trimmed().contains('\n') ? std::optional(Origin{.pastedText = dropped.text()})
                                                   : std::nullopt;
}

} // namespace

MainWindow::MainWindow()
    : m_page(new NaiveBayesPage(m_walkthrough)), m_titleBar(new TitleBar),
      m_note(new NoticeStrip(NoticeStrip::Tone::Notice)) {
    setCentralWidget(new Desk);
    setAcceptDrops(true);
    auto *desk = new QVBoxLayout;
    desk->setContentsMargins(px(10), px(10), px(10), px(10));
    desk->setSpacing(px(8));
    auto *layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_titleBar);
    layout->addLayout(desk, 1);

    m_files = std::make_unique<FileCommands>(m_lesson, *this, *menuBar()->addMenu(Tr::tr("&File")), *desk);
    m_note->setObjectName("note");
    m_note->addDismissButton();
    desk->addWidget(m_note);
    desk->addWidget(m_page, 1);
    for (QAction *action : m_files->everydayActions()) {
        m_titleBar->addButton(action);
    }
    addMenus();

    TrainingCard &training = m_page->training();
    connect(&training.cellCommands(), &CellCommands::tablePasted, this,
            [this](const QString &text) { m_files->opener().open({.pastedText = text}); });
    connect(&m_files->saver(), &Saver::aboutToRead, &training.view(), &TrainingView::finishEditing);
    connect(&m_files->document(), &Document::changed, this, &MainWindow::showDocument);
    connect(m_titleBar, &TitleBar::nameClicked, this, &MainWindow::askTitleAndNote);
    showDocument();
}

MainWindow::~MainWindow() {
    // The widgets go before the lesson that they show.
    disconnect(&m_files->document(), nullptr, this, nullptr);
    delete centralWidget();
}

void MainWindow::addMenus() {
    QMenu *edit = menuBar()->addMenu(Tr::tr("&Edit"));
    QAction *undo = m_lesson.undoStack().createUndoAction(this);
    QAction *redo = m_lesson.undoStack().createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    m_titleBar->addSymbolButton(undo, "↶");
    m_titleBar->addSymbolButton(redo, "↷");
    edit->addActions({undo, redo});
    edit->addSeparator();
    edit->addActions(m_page->training().cellCommands().actions());

    m_page->training().fillMenu(*menuBar()->addMenu(Tr::tr("&Table")));

    QMenu *lessonMenu = menuBar()->addMenu(Tr::tr("&Lesson"));
    lessonMenu->addActions(m_page->board().stepActions());
    lessonMenu->addSeparator();
    lessonMenu->addAction(Tr::tr("&Clear the Case"), this, [this] { m_lesson.attempt(edits::clearCase()); });
    lessonMenu->addMenu(&m_page->newCase().estimatesMenu());
    lessonMenu->addAction(Tr::tr("&Title and Note…"), this, &MainWindow::askTitleAndNote);

    addAction(Tr::tr("Next Panel"), Qt::Key_F6, this, [this] { m_page->focusNextPanel(1); });
    addAction(Tr::tr("Previous Panel"), Qt::SHIFT | Qt::Key_F6, this, [this] { m_page->focusNextPanel(-1); });

    QMenu *help = menuBar()->addMenu(Tr::tr("&Help"));
    help->addAction(Tr::tr("&Keys"), QKeySequence::HelpContents, this, [this] { showKeys(this); });
    help->addAction(Tr::tr("&About bayesboard"), this, [this] { showAbout(this); })
        ->setMenuRole(QAction::AboutRole);
}

void MainWindow::closeEvent(QCloseEvent *event) {
    event->setAccepted(m_files->mayClose());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event) {
    if (droppedOrigin(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent *event) {
    if (const std::optional<Origin> origin = droppedOrigin(*event->mimeData())) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
        m_files->opener().open(*origin);
    }
}

void MainWindow::askTitleAndNote() {
    auto *dialog = new FormDialog(Tr::tr("Title and Note"),
                                  Tr::tr("The note is shown above the lesson whenever it is opened."), this);
    QLineEdit *title = dialog->addText(Tr::tr("Title"), m_lesson.content().title);
    auto *note = new QPlainTextEdit(m_lesson.content().note);
    note->setTabChangesFocus(true);
    dialog->addField(Tr::tr("Note"), note);
    dialog->ask([=, this] { m_lesson.apply(edits::describe(title->text(), note->toPlainText())); });
}

void MainWindow::showDocument() {
    const Document &document = m_files->document();
    m_titleBar->setName(document.name(), document.isModified());
    // A doubled "[*]" is how Qt is told to show one as it is.
    setWindowTitle(shortened(document.name()).replace("[*]", "[*][*]") + " [*]– bayesboard");
    setWindowModified(document.isModified());
    if (const QString &note = m_lesson.content().note; std::exchange(m_shownNote, note) != note) {
        constexpr int longestShown = 600;
        m_note->setMessages(note.isEmpty() ? QStringList() : QStringList{shortened(note, longestShown)});
    }
}

} // namespace bayesboard
