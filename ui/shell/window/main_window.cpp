#include "ui/shell/window/main_window.h"

#include "model/base/language.h"
#include "model/base/names.h"
#include "model/io/course/course.h"
#include "model/io/examples/examples.h"
#include "ui/shell/files/drop_target.h"
#include "ui/shell/lecture/lecture_panel.h"
#include "ui/shell/window/command_bar.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/common/notice_strip.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/flat_style.h"
#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QPainter>
#include <QVBoxLayout>

namespace bayesboard {

namespace {

QBoxLayout *newBodyOf(QMainWindow &window) {
    window.setCentralWidget(new QWidget);
    auto *column = new QVBoxLayout(window.centralWidget());
    auto *body = new QVBoxLayout;
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(body, 1);
    return body;
}

} // namespace

MainWindow::MainWindow(const QList<PageType> &pages, Preferences preferences)
    : m_preferences(std::move(preferences)), m_body(newBodyOf(*this)),
      m_files(m_document, m_autosave, *this, *m_body), m_note(new NoticeStrip(NoticeStrip::Tone::Notice)),
      m_workspace(new Workspace(pages, m_document.lecture(), m_preferences)),
      m_language(m_preferences.language) {
    new DropTarget(*this, m_files.opener());
    m_note->setObjectName("note");
    m_note->addDismissButton();
    m_body->addWidget(m_note);
    m_body->addWidget(m_workspace, 1);

    connect(&m_document, &Document::changed, this, &MainWindow::showDocument);
    const auto turn = [this] { m_presentation.forgetPlace(); };
    connect(&m_lesson, &Lesson::replaced, this, turn);
    connect(&m_document.lecture(), &OpenLecture::selectionChanged, this, turn);
    // Queued, since it may delete the menu that led to it.
    connect(&m_document, &Document::changed, this, &MainWindow::followDocument, Qt::QueuedConnection);
    connect(
        &m_workspace->scenes(), &LecturePanel::closeRequested, this,
        [this] {
            if (m_files.saver().mayLeave()) {
                m_document.closeLecture();
            }
        },
        Qt::QueuedConnection);
    m_files.saver().setGate(
        [this] { return !presenter() || !presenter()->lecture().hasEdits() || restartPresenting(); });
    connect(&m_files.saver(), &Saver::aboutToRead, this, &MainWindow::finishEditing);
    connect(&m_exporter, &Exporter::aboutToRead, this, &MainWindow::finishEditing);
    connect(&m_exporter, &Exporter::done, &m_files.opener(), &Opener::showMessages);
    connect(&m_exporter, &Exporter::failed, &m_files.opener(), &Opener::showProblem);
    connect(&m_workspace->pages(), &PageStack::tablePasted, this,
            [this](const QString &text) { m_files.opener().open({.pastedText = text}); });
    // Queued, since it deletes the view that asked for it.
    connect(
        &m_workspace->pages(), &PageStack::viewChanged, this,
        [this] {
            m_workspace->pages().dropView(page());
            showPage();
        },
        Qt::QueuedConnection);

    restyle();
    showPage();
}

MainWindow::~MainWindow() {
    // The widgets go before the lesson that they show.
    disconnect(&m_document, nullptr, this, nullptr);
    delete m_commands;
    qDeleteAll(findChildren<Presenter *>());
    delete m_workspace;
}

Topic &MainWindow::topic() const {
    return presenter() ? presenter()->lecture().topic() : m_workspace->page().topic(m_mode);
}

void MainWindow::setMode(Mode mode) {
    finishEditing();
    if (mode == m_mode || (presenter() && !m_presentation.stop())) {
        return;
    }
    if (mode != Mode::Lesson) {
        m_files.opener().showMessages({}); // they are for the teacher
    }
    if (mode == Mode::Present) {
        startPresenting();
    }
    m_mode = mode;
    emit modeChanged();
    takeScreen(mode == Mode::Present);
    restyle();
    showPage();
}

void MainWindow::setPage(const QString &code) {
    if (presenter()) {
        presenter()->lecture().showPage(code);
    } else if (code != page()) {
        finishEditing();
        m_workspace->setCode(code);
        showPage();
    }
}

void MainWindow::followDocument() {
    if (m_presentation.isStale() && !QApplication::activeModalWidget()) {
        restartPresenting();
    } else if (!presenter() && m_workspace->followDocument()) {
        showPage();
    }
}

void MainWindow::startPresenting() {
    Presenter &started = m_presentation.start();
    m_body->addWidget(&started, 1);
    connect(&started.lecture().lesson(), &Lesson::refused, &m_files.opener(), &Opener::showProblem);
    connect(&started.lecture(), &Show::changed, &m_files.opener(), &Opener::clearProblem);
    connect(
        &started, &Presenter::leaveRequested, this, [this] { setMode(Mode::Lesson); }, Qt::QueuedConnection);
}

bool MainWindow::restartPresenting() {
    if (!m_presentation.stop()) {
        return false;
    }
    startPresenting();
    showPage();
    return true;
}

void MainWindow::takeScreen(bool isWhole) {
    if (!isVisible() || isWhole == isFullScreen()) {
        return;
    }
    if (isWhole) {
        m_deskGeometry = saveGeometry();
    } else {
        restoreGeometry(std::exchange(m_deskGeometry, {}));
    }
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, isWhole));
}

void MainWindow::offerCourse() {
    auto *offer = new NoticeStrip(NoticeStrip::Tone::Notice);
    offer->setObjectName("courseOffer");
    connect(offer->addButton([] { return Tr::tr("Start from the Beginning"); }), &QPushButton::clicked, this,
            [this] {
                if (const Origin origin{firstLecture()}; m_files.saver().mayLeave()) {
                    m_document.open(origin, origin.read());
                    setMode(Mode::Present);
                }
            });
    offer->addDismissButton();
    m_body->insertWidget(m_body->indexOf(m_note), offer);
    offer->setMessages({Tr::tr(
        "This is a finished example, in which a tiny ε stands in for a count of zero. New to all this?")});
    connect(&m_lesson, &Lesson::replaced, offer, &QWidget::hide);
    // A pasted table takes the example's place without replacing the lesson.
    connect(&m_document, &Document::changed, offer, [this, offer, name = m_document.name()] {
        if (m_document.name() != name) {
            offer->hide();
        }
    });
    connect(this, &MainWindow::modeChanged, offer, &QWidget::hide);
}

void MainWindow::closeEvent(QCloseEvent *event) {
    event->setAccepted(m_files.mayClose());
    if (event->isAccepted() && presenter()) {
        presenter()->leaveOtherScreen();
    }
    m_preferences.lastLesson = m_document.reopenableSource();
    if (!isFullScreen()) {
        m_preferences.geometry = saveGeometry();
    }
    emit preferencesChanged();
}

void MainWindow::paintEvent(QPaintEvent *) {
    QPainter(this).fillRect(centralWidget()->geometry(), colours().desk);
}

void MainWindow::followPreferences() {
    finishEditing();
    const bool newLanguage = std::exchange(m_language, m_preferences.language) != m_preferences.language;
    const bool showsFirstExample = m_document.isUntouched(firstExample());
    if (newLanguage) {
        useLanguage(m_language.isEmpty() ? languageFor(QLocale::system()) : m_language);
        m_files.opener().showMessages({});
        m_lesson.retranslate();
        if (&topic().lesson() != &m_lesson) {
            topic().lesson().retranslate();
        }
    }
    restyle();
    showPage();
    if (newLanguage && m_mode != Mode::Practise) {
        const QString source = m_document.source();
        if (showsFirstExample) {
            m_files.opener().open({firstExample()});
        } else if (source.startsWith(u"example:") && m_document.isUntouched(source) &&
                   (!m_lesson.content().note.isEmpty() || m_document.lecture().hasScenes())) {
            m_files.opener().open({source}); // for its title and note in the new language
        }
    }
    emit preferencesChanged();
}

void MainWindow::restyle() {
    useLook(m_preferences.look);
    applyTheme();
    setFont(QApplication::font()); // now, since the new widgets measure text before any event arrives
    m_workspace->restyle();
    if (presenter()) {
        presenter()->restyle();
    }
    m_body->setSpacing(px(8));
    for (NoticeStrip *strip : centralWidget()->findChildren<NoticeStrip *>(Qt::FindDirectChildrenOnly)) {
        strip->restyle();
    }
}

void MainWindow::showPage() {
    delete std::exchange(m_commands, nullptr);
    m_body->setContentsMargins(QMargins() + (presenter() ? 0 : cardSpacing()));
    m_workspace->refresh(presenter() ? std::nullopt : std::optional(m_mode));
    if (presenter()) {
        presenter()->show();
        presenter()->setFocus();
        presenter()->takeScreens();
    }
    PageView *view = m_workspace->view();
    QUndoStack &steps = (presenter() || view ? topic().lesson() : m_lesson).undoStack();
    m_commands = new CommandBar({m_files, m_exporter, m_preferences, m_workspace->scenes(), steps,
                                 [this] { return m_presentation.lecture(); },
                                 view ? &m_workspace->page() : nullptr, view, m_mode},
                                *this);
    for (const PageType &type :
         m_mode == Mode::Lesson && view ? m_workspace->pages().types() : QList<PageType>()) {
        m_commands->addTab(type.title(), type.code, type.code == page());
    }
    static_cast<QBoxLayout *>(centralWidget()->layout())->insertWidget(0, m_commands);
    m_commands->show();
    setMenuBar(&m_commands->menus());
    menuBar()->setHidden(m_mode == Mode::Present);
    // Queued, since each deletes the menu that asked for it.
    connect(m_commands, &CommandBar::modeChosen, this, &MainWindow::setMode, Qt::QueuedConnection);
    connect(m_commands, &CommandBar::pageChosen, this, &MainWindow::setPage, Qt::QueuedConnection);
    connect(m_commands, &CommandBar::preferencesChanged, this, &MainWindow::followPreferences,
            Qt::QueuedConnection);

    showDocument();
}

void MainWindow::showDocument() {
    const QString file = m_document.needsNewFile() ? QString() : QFileInfo(m_document.file().path).fileName();
    const QString name = shortened(m_document.name());
    // A doubled "[*]" is how Qt is told to show one as it is.
    setWindowTitle(
        QString(file.isEmpty() || file == m_document.name() ? name : name + " (" + shortened(file) + ')')
            .replace("[*]", "[*][*]") +
        "[*] – bayesboard");
    setWindowModified(m_document.isModified());

    // A note may tell the answer, which presenting and practising keep back.
    constexpr int longestShown = 600;
    if (const QString note = m_mode == Mode::Lesson && !m_document.lecture().selectedScene()
                                 ? m_lesson.content().note
                                 : QString();
        std::exchange(m_shownNote, note) != note) {
        m_note->setMessages(note.isEmpty() ? QStringList() : QStringList{shortened(note, longestShown)});
    }
}

void MainWindow::finishEditing() {
    m_workspace->finishEditing();
    if (presenter()) {
        presenter()->finishEditing();
    }
}

} // namespace bayesboard
