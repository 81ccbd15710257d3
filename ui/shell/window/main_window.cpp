#include "ui/shell/window/main_window.h"

#include "model/base/language.h"
#include "model/base/names.h"
#include "model/io/course.h"
#include "model/io/examples/examples.h"
#include "ui/shell/lecture/lecture_panel.h"
#include "ui/shell/window/command_bar.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/common/notice_strip.h"
#include "ui/widgets/slides/slide_layout.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/flat_style.h"
#include "ui/widgets/theme/fonts.h"
#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QPainter>
#include <QVBoxLayout>

namespace bayesboard {

namespace {

std::optional<Origin> droppedOrigin(const QMimeData &dropped) {
    if (dropped.hasUrls()) {
        const QUrl url = dropped.urls().first();
        return url.isLocalFile() ? std::optional(Origin{url.toLocalFile()}) : std::nullopt;
    }
    return dropped.text().trimmed().contains('\n') ? std::optional(Origin{.pastedText = dropped.text()})
                                                   : std::nullopt;
}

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
      m_pages(new PageStack(pages, m_lesson, m_preferences)),
      m_scenes(new LecturePanel(m_document.lecture(), [this] { return sceneOnShow(); })),
      m_textScene(new SlideView), m_desk(new QWidget), m_page(m_pages->firstCode()),
      m_language(m_preferences.language) {
    setAcceptDrops(true);
    m_note->setObjectName("note");
    m_note->addDismissButton();
    m_body->addWidget(m_note);
    m_body->addWidget(m_desk, 1);
    auto *row = new QHBoxLayout(m_desk);
    row->setContentsMargins({});
    row->addWidget(m_scenes);
    row->addWidget(m_pages, 1);
    row->addWidget(m_textScene, 1);
    QCoreApplication::instance()->installEventFilter(this);

    connect(&m_document, &Document::changed, this, &MainWindow::showDocument);
    const auto turn = [this] {
        m_mayChangePage = true;
        m_presentation.forget();
    };
    connect(&m_lesson, &Lesson::replaced, this, turn);
    connect(&m_document.lecture(), &OpenLecture::selectionChanged, this, turn);
    // Queued, since it may delete the menu that led to it.
    connect(&m_document, &Document::changed, this, &MainWindow::followDocument, Qt::QueuedConnection);
    connect(
        m_scenes, &LecturePanel::closeRequested, this,
        [this] {
            if (m_files.saver().mayLeave()) {
                m_document.closeLecture();
            }
        },
        Qt::QueuedConnection);
    m_files.saver().setGate([this] {
        const bool settles = m_presenter && m_presenter->lecture().hasEdits();
        return !settles || (stopPresenting() && (startPresenting(), showPage(), true));
    });
    connect(&m_files.saver(), &Saver::aboutToRead, this, &MainWindow::finishEditing);
    connect(&m_exporter, &Exporter::aboutToRead, this, &MainWindow::finishEditing);
    connect(&m_exporter, &Exporter::done, &m_files.opener(), &Opener::showMessages);
    connect(&m_exporter, &Exporter::failed, &m_files.opener(), &Opener::showProblem);
    connect(m_pages, &PageStack::tablePasted, this,
            [this](const QString &text) { m_files.opener().open({.pastedText = text}); });
    // Queued, since it deletes the view that asked for it.

    connect(
        m_pages, &PageStack::viewChanged, this,
        [this] {
            m_pages->dropView(m_page);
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
    delete m_desk;
}

Topic &MainWindow::topic() const {
    return m_presenter ? m_presenter->lecture().topic() : m_pages->page(m_page).topic(m_mode);
}

void MainWindow::setMode(Mode mode) {
    finishEditing();
    if (mode == m_mode || (m_presenter && !stopPresenting())) {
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
    if (isVisible()) {
        if (mode == Mode::Present) {
            m_deskGeometry = saveGeometry();
        } else if (isFullScreen() && !restoreGeometry(std::exchange(m_deskGeometry, {}))) {
            showNormal();
        }
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, mode == Mode::Present));
    }
    restyle();
    showPage();
}

void MainWindow::setPage(const QString &code) {
    if (m_presenter) {
        m_presenter->lecture().showPage(code);
        return;
    }
    if (code != m_page) {
        finishEditing();
        m_page = code;
        showPage();
    }
}

Scene MainWindow::sceneOnShow() {
    finishEditing();
    if (const Scene *scene = m_document.lecture().selectedScene(); scene && !scene->lesson) {
        return *scene;
    }
    Page &page = m_pages->page(m_page);
    const Topic &shown = page.topic(Mode::Lesson);
    const LessonContent &content = shown.lesson().latest();
    return {.title = content.title,
            .lesson = content,
            .page = page.shownAs().isEmpty() ? m_page : page.shownAs(),
            .options = shown.options()};
}

void MainWindow::startPresenting() {
    showFittingPage();
    std::unique_ptr<Show> show =
        m_presentation.start(sceneOnShow(), m_pages->page(m_page).topic(Mode::Lesson).player().name());
    show->setAsking(m_preferences.askFirst);
    m_presenter = new Presenter(std::move(show), m_pages->types(), m_preferences);
    m_body->addWidget(m_presenter, 1);
    connect(&m_presenter->lecture().lesson(), &Lesson::refused, &m_files.opener(), &Opener::showProblem);
    connect(&m_presenter->lecture(), &Show::changed, &m_files.opener(), &Opener::clearProblem);
    connect(
        m_presenter, &Presenter::leaveRequested, this, [this] { setMode(Mode::Lesson); },
        Qt::QueuedConnection);
}

bool MainWindow::stopPresenting() {
    m_presenter->finishEditing();
    const bool isStale = m_presentation.isStale();
    if (!m_presentation.settle(m_presenter->lecture())) {
        return false;
    }
    const Show::Place place = m_presenter->lecture().place();
    std::exchange(m_presenter, nullptr)->dismiss();
    if (!isStale) {
        m_document.lecture().select(m_document.lecture().hasScenes() ? place.scene : OpenLecture::draft);
        showFittingPage();
        m_page = m_pages->page(m_page).shownAs() == place.page ? m_page : place.page;
        m_pages->page(m_page).setShown(Mode::Lesson);
        StepPlayer &player = m_pages->page(m_page).topic(Mode::Lesson).player();
        player.goTo(place.step);
        m_presentation.remember(place, player.name());
    }
    return true;
}

void MainWindow::followDocument() {
    if (m_presenter && m_presentation.isStale() && !QApplication::activeModalWidget()) {
        stopPresenting();
        startPresenting();
        showPage();
    }
    followBasis();
    showFittingPage();
    const Scene *scene = m_document.lecture().selectedScene();
    if (!m_presenter && (m_hadScenes != m_document.lecture().hasScenes() || (scene && !scene->lesson))) {
        showPage();
    }
}

void MainWindow::showFittingPage() {
    if (!std::exchange(m_mayChangePage, false)) {
        return;
    }
    const QString before = std::exchange(m_fittingPage, {});
    const bool keysInStrip = m_scenes->isAncestorOf(focusWidget());
    const auto keepKeys = qScopeGuard([&] {
        if (keysInStrip && m_scenes->isVisible()) {
            m_scenes->setFocus();
        }
    });
    for (const PageType &type : m_pages->types()) {
        if (type.code != m_page) {
            m_pages->dropView(type.code); // it holds on to the table that has gone
        }
        if (m_pages->page(type.code).shareOf(m_lesson.content()) == Page::Share::All) {
            m_fittingPage = type.code;
        }
    }
    const Scene *scene = m_document.lecture().selectedScene();
    const QString was = m_page;
    if (scene && scene->lesson) {
        m_page = scene->page;
        m_pages->page(m_page).topic(Mode::Lesson).setOptions(scene->options);
    } else if (!m_fittingPage.isEmpty()) {
        m_page = m_fittingPage;
    } else if (before == m_page && m_pages->page(m_page).shareOf(m_lesson.content()) == Page::Share::None) {
        m_page = m_pages->firstCode();
    }
    if (m_mode != Mode::Present && (m_page != was || m_hadScenes)) {
        showPage();
    }
    if (m_view && m_page != was) {
        m_view->focusStart();
    }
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
    connect(this, &MainWindow::modeChanged, offer, &QWidget::hide);
}

void MainWindow::closeEvent(QCloseEvent *event) {
    event->setAccepted(m_files.mayClose());
    if (event->isAccepted() && m_presenter) {
        m_presenter->leaveOtherScreen();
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
        m_files.opener().open(*origin);
    }
}

bool MainWindow::eventFilter(QObject *watched, QEvent *event) {
    // macOS hands over a double-clicked file in this way, and not as an argument.
    if (event->type() == QEvent::FileOpen) {
        m_files.opener().open({static_cast<QFileOpenEvent *>(event)->file()});
        return true;
    }
    return QMainWindow::eventFilter(watched, event);
}

void MainWindow::followBasis() {
    if (m_basis != m_lesson.table().basis() && !m_presenter) {
        const bool keysInStrip = m_scenes->isAncestorOf(focusWidget());
        restyle();
        showPage();
        if (keysInStrip) {
            m_scenes->setFocus();
        } else if (m_view) {
            m_view->focusStart();
        }
    }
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
                   (!m_lesson.content().note.isEmpty() || m_hadScenes)) {
            m_files.opener().open({source}); // for its title and note in the new language
        }
    }
    emit preferencesChanged();
}

void MainWindow::restyle() {
    for (const PageType &type : m_pages->types()) {
        m_pages->dropView(type.code);
    }
    m_view = nullptr;
    m_basis = m_lesson.table().basis();
    const Look before = useLook(m_preferences.look);
    applyTheme();
    setFont(QApplication::font()); // now, since the new widgets measure text before any event arrives
    m_desk->layout()->setSpacing(cardSpacing());
    if (before.theme != look().theme || before.zoom != look().zoom ||
        std::exchange(m_styledLanguage, currentLanguage()) != currentLanguage()) {
        m_scenes->restyle();
    }
    if (m_presenter) {
        m_presenter->restyle();
    }
    m_body->setSpacing(px(8));
    for (NoticeStrip *strip : centralWidget()->findChildren<NoticeStrip *>(Qt::FindDirectChildrenOnly)) {
        strip->restyle();
    }
}

void MainWindow::showPage() {
    delete std::exchange(m_commands, nullptr);
    const Scene *scene = m_document.lecture().selectedScene();
    const bool showsText = scene && !scene->lesson && !m_presenter;
    m_hadScenes = m_document.lecture().hasScenes();
    m_body->setContentsMargins(QMargins() + (m_presenter ? 0 : cardSpacing()));
    m_desk->setHidden(m_presenter != nullptr);
    m_scenes->setVisible(m_hadScenes);
    m_pages->setHidden(showsText);
    m_textScene->setVisible(showsText);
    m_view = m_presenter || showsText ? nullptr : &m_pages->showPage(m_page, m_mode);
    if (showsText) {
        m_textScene->setPage(layOutSlide(Show({.scenes = {*scene}}, {}).slide(), {16, 9}).first());
        m_scenes->setFocus();
    } else if (m_presenter) {
        m_presenter->show();
        m_presenter->setFocus();
        m_presenter->takeScreens();
    }
    QUndoStack &steps = (m_presenter ? m_presenter->lecture().lesson()
                         : m_view    ? m_view->player().lesson()
                                     : m_lesson)
                            .undoStack();
    m_commands = new CommandBar({m_files, m_exporter, m_preferences, *m_scenes, steps,
                                 [this] { return m_presentation.lectureFor(sceneOnShow()); },
                                 m_view ? &m_pages->page(m_page) : nullptr, m_view, m_mode},
                                *this);
    for (const PageType &type : m_mode == Mode::Lesson && m_view ? m_pages->types() : QList<PageType>()) {
        m_commands->addTab(type.title(), type.code, type.code == m_page);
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
    // A doubled "[*]" is how Qt is told to show one as it is.
    const QString file = m_document.needsNewFile() ? QString() : QFileInfo(m_document.file().path).fileName();
    const QString name = shortened(m_document.name());
    setWindowTitle(
        QString(file.isEmpty() || file == m_document.name() ? name : name + " (" + shortened(file) + ')')
            .replace("[*]", "[*][*]") +
        " [*]– bayesboard");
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
    if (m_view) {
        m_view->finishEditing();
    }
    if (m_presenter) {
        m_presenter->finishEditing();
    }
}

} // namespace bayesboard
