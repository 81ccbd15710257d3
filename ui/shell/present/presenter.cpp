#include "ui/shell/present/presenter.h"

#include "model/base/tr.h"
#include "ui/shell/present/live_menu.h"
#include "ui/shell/present/page_bench.h"
#include "ui/shell/present/presenting_keys.h"
#include "ui/shell/present/teacher_window.h"
#include "ui/widgets/case/estimates_menu.h"
#include "ui/widgets/common/help_page.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"
#include <QApplication>
#include <QContextMenuEvent>
#include <QLabel>
#include <QScreen>
#include <QVBoxLayout>
#include <QWindow>

namespace bayesboard {

namespace {

void fillScreen(QWidget &window, QScreen &screen) {
    if (window.screen() != &screen || !window.isFullScreen()) {
        window.showNormal();
        window.windowHandle()->setScreen(&screen);
        window.setGeometry(screen.geometry());
        window.showFullScreen();
    }
}

bool isTyping(const QWidget &receiver) {
    return receiver.inherits("QLineEdit") || receiver.inherits("QAbstractSpinBox");
}

} // namespace

Presenter::Presenter(std::unique_ptr<Show> show, QList<PageType> types, Preferences &preferences)
    : m_show(std::move(show)), m_clicker(*m_show, {16, 9}), m_types(std::move(types)),
      m_preferences(preferences), m_view(new SlideView) {
    (new QVBoxLayout(this))->setContentsMargins({});
    layout()->addWidget(m_view);
    m_view->setObjectName("slide");
    m_view->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(m_view);
    m_sinceStart.start();
    connect(&m_clicker, &Clicker::changed, this, &Presenter::showSlide);
    connect(m_view, &SlideView::editRequested, this, [this](const LiveEdit &edit, QPoint position) {
        offerLiveEdit(edit, m_show->lesson(), *m_view, position);
    });
    connect(m_view, &SlideView::pointedAt, this, [this](const std::optional<RowCondition> &source) {
        m_show->topic().player().focus(source);
        restyle();
    });
    connect(qApp, &QGuiApplication::screenAdded, this, [this] { takeScreens(); }, Qt::QueuedConnection);
    // At once, or the notes might be moved to the projector.
    connect(qApp, &QGuiApplication::screenRemoved, this, [this] { m_teacher.reset(); });
    qApp->installEventFilter(this);
    showSlide();
}

Presenter::~Presenter() {
    // They go before the show that they are about.
    qApp->removeEventFilter(this);
    m_teacher.reset();
    qDeleteAll(findChildren<PageBench *>());
    delete m_view;
}

void Presenter::restyle() {
    m_clicker.setScreen(size().expandedTo({1, 1}), look().zoom);
}

void Presenter::finishEditing() {
    if (m_bench) {
        m_bench->finish();
        m_view->show();
        m_view->setFocus();
        // It may be in the middle of the key that led here.
        m_bench->hide();
        std::exchange(m_bench, nullptr)->deleteLater();
    }
}

void Presenter::takeScreens(bool swaps) {
    QScreen *own = window()->screen();
    const QList<QScreen *> screens = QGuiApplication::screens();
    // A mirrored screen is the room's too.
    const auto other = std::ranges::find_if(
        screens, [&](const QScreen *each) { return !each->geometry().intersects(own->geometry()); });
    if (other == screens.end() || !window()->isVisible() || (m_teacher && !swaps)) {
        return;
    }
    const bool moves = swaps || own == QGuiApplication::primaryScreen();
    m_teacher = std::make_unique<TeacherWindow>(m_clicker, m_sinceStart);
    fillScreen(*window(), moves ? **other : *own);
    m_teacher->setGeometry((moves ? own : *other)->geometry());
    m_teacher->showFullScreen();
}

void Presenter::leaveOtherScreen() {
    m_teacher.reset();
}

void Presenter::dismiss() {
    qApp->removeEventFilter(this);
    leaveOtherScreen();
    hide();
    deleteLater();
}

bool Presenter::eventFilter(QObject *watched, QEvent *event) {
    const auto *widget = qobject_cast<QWidget *>(watched);
    const QEvent::Type type = event->type();
    const bool isKey = type == QEvent::KeyPress || type == QEvent::ShortcutOverride;
    if (!widget || (!isKey && type != QEvent::MouseButtonPress) || QApplication::activeModalWidget() ||
        (widget->window() != window() && widget->window() != m_teacher.get() &&
         !QApplication::activePopupWidget())) {
        return false;
    }
    const std::optional<Command> command = m_cover ? Command{.run = [this] { delete m_cover; }}
                                           : isKey ? commandFor(*static_cast<QKeyEvent *>(event), *widget)
                                                   : std::nullopt;
    if (command && type == QEvent::ShortcutOverride) {
        event->accept(); // so that the key arrives here, and not at a menu's action
    } else if (command) {
        while (QWidget *popup = QApplication::activePopupWidget()) {
            popup->close();
        }
        command->run();
    }
    return command.has_value();
}

void Presenter::resizeEvent(QResizeEvent *) {
    restyle();
    if (m_cover && m_cover->parent() == this) {
        m_cover->setGeometry(rect());
    }
}

void Presenter::contextMenuEvent(QContextMenuEvent *event) {
    if (m_bench) {
        return;
    }
    QMenu &menu = newRoomMenu(*m_view);
    menu.setFont(fonts::text(16));
    if (m_show->scene().lesson) {
        // Its dialogs outlast the menu, and so belong to the view.
        auto *estimates = m_view->findChild<EstimatesMenu *>();
        menu.addMenu(estimates ? estimates : new EstimatesMenu(m_show->lesson(), m_view));
        menu.addSeparator();
    }
    for (const Command &command : commands()) {
        if (!command.text.isEmpty()) {
            menu.addAction(command.text + '\t' +
                               QKeySequence(command.keys.first()).toString(QKeySequence::NativeText),
                           this, command.run);
        }
    }
    menu.popup(event->globalPos());
}

QList<Presenter::Command> Presenter::commands() {
    using enum Qt::Key;
    Show &show = *m_show;
    const auto toScene = [&show](int scene) { show.goTo({std::clamp(scene, 0, show.sceneCount() - 1)}); };
    const int scene = show.place().scene;
    QList<Command> all{
        {{Key_PageDown, Key_Space, Key_Right, Key_Down, Key_Return, Key_Enter},
         {},
         [this] { m_clicker.next(); }},
        {{Key_PageUp, Key_Backspace, Key_Left, Key_Up}, {}, [this] { m_clicker.back(); }},
        {{Key_Home}, {}, [=] { toScene(scene); }},
        {{Key_End}, {}, [&show] { show.goToEnd(); }},
        {{Qt::CTRL | Key_Home}, {}, [=] { toScene(0); }},
        {{Qt::CTRL | Key_PageDown}, {}, [=] { toScene(scene + 1); }},
        {{Qt::CTRL | Key_PageUp}, {}, [=] { toScene(scene - 1); }},
        // The window has these too, but the teacher's view may have the keys.
        {{Qt::CTRL | Key_Z}, {}, [&show] { show.lesson().undoStack().undo(); }},
        {{Qt::CTRL | Key_Y}, {}, [&show] { show.lesson().undoStack().redo(); }},
        {{Key_E}, Tr::tr("Edit on the Page Itself"), [this] { showPageItself(); }},
        {{Key_R}, Tr::tr("Put the Scene Back"), [&show] { show.putSceneBack(); }},
        {{Key_A},
         Tr::tr("Ask the Room First"),
         [this] { m_show->setAsking(m_preferences.askFirst = !m_show->isAsking()); }},
        {{Key_O}, Tr::tr("Show the Steps Left Out"), [&show] { show.setShowsAll(!show.showsAll()); }},
        {{Key_P}, Tr::tr("Pen"), [this] { toggleTool(SlideView::Tool::Pen); }},
        {{Key_H}, Tr::tr("Highlighter"), [this] { toggleTool(SlideView::Tool::Highlighter); }},
        {{Key_X}, Tr::tr("Erase the Marks"), [this] { m_view->eraseMarks(); }},
        {{Key_G},
         Tr::tr("The Terms of This Step"),
         [this] {
             cover(*this, tableOfTerms({}, termsOfStep(m_show->topic().player()).mid(0, 8), true),
                   colours().paper);
         }},
        {{Key_S}, {}, [this] { takeScreens(true); }},
        {{Key_B, Key_Period}, Tr::tr("Blank the Screen"), [this] { cover(*this, {}, Qt::black); }}};
    for (int place = 0; place < m_types.size(); ++place) {
        const auto digit = static_cast<Qt::Key>(Key_1 + place);
        all.append({{digit, Qt::CTRL | digit}, m_types[place].title(), [&show, code = m_types[place].code] {
                        show.showPage(code);
                    }});
    }
    all.append({{Key_Question}, Tr::tr("List the Keys"), [this] {
                    cover(m_teacher ? *m_teacher : static_cast<QWidget &>(*this), presentingKeys(true),
                          colours().paper);
                }});
    all.append({{Key_Escape}, Tr::tr("Stop Presenting"), [this] { emit leaveRequested(); }});
    return all;
}

std::optional<Presenter::Command> Presenter::commandFor(const QKeyEvent &press, const QWidget &receiver) {
    using enum Qt::Key;
    const auto key = static_cast<Qt::Key>(press.key());
    // Shift may be needed to type a sign.
    const QKeyCombination keys(press.modifiers() & (press.modifiers().testFlag(Qt::ControlModifier)
                                                        ? Qt::ControlModifier | Qt::ShiftModifier
                                                        : Qt::AltModifier),
                               key);
    const QList<Command> all = commands();
    const auto found =
        std::ranges::find_if(all, [&](const Command &each) { return each.keys.contains(keys); });
    std::optional<Command> command = found == all.end() ? std::nullopt : std::optional(*found);
    const bool pages = keys == Key_PageDown || keys == Key_PageUp;
    const bool blanks = keys == Key_B || keys == Key_Period;
    if (QApplication::activePopupWidget()) {
        return pages || blanks ? command : std::nullopt;
    }
    if (!m_bench || (blanks && !isTyping(receiver))) {
        return command;
    }
    // On the page itself, a clicker's keys lead back to the slide, and no letter starts typing into a cell.
    const bool moves = key >= Key_Home && key <= Key_Down && receiver.inherits("QAbstractItemView");
    if (!pages && (isTyping(receiver) || moves || keys.keyboardModifiers() != Qt::NoModifier)) {
        return std::nullopt;
    }
    if (pages || key == Key_Escape || key == Key_E || (key >= Key_Left && key <= Key_Down)) {
        return Command{.run = [this] { finishEditing(); }};
    }
    return command || (!press.text().isEmpty() && press.text().front().isPrint())
               ? std::optional(Command{.run = [] {}})
               : std::nullopt;
}

void Presenter::showSlide() {
    const Show::Place place = m_show->place();
    const auto here = std::tuple(place.scene, place.page, place.step, m_clicker.pageNumber());
    if (std::exchange(m_marked, here) != here) {
        m_view->eraseMarks();
    }
    m_view->setPage(m_clicker.page());
    announce(*m_view, m_clicker.page().shown.title + ". " + plainText(m_clicker.page().shown.sentence));
}

void Presenter::showPageItself() {
    if (m_show->scene().lesson && !m_bench) {
        layout()->addWidget(m_bench = new PageBench(m_types, *m_show, m_preferences));
        m_bench->show();
        m_bench->setFocus();
        m_view->hide();
    }
}

void Presenter::toggleTool(SlideView::Tool tool) {
    m_view->setTool(m_view->tool() == tool ? SlideView::Tool::Pointer : tool);
}

void Presenter::cover(QWidget &screen, const QString &html, const QColor &colour) {
    auto *sheet = new QLabel(html, &screen);
    sheet->setObjectName("cover");
    QFont font = fonts::text();
    font.setPixelSize(std::max(1, qCeil(std::min(screen.height(), screen.width() * 3 / 4) / screenEms)));
    sheet->setFont(font);
    sheet->setWordWrap(true);
    sheet->setMargin(font.pixelSize());
    sheet->setAlignment(Qt::AlignCenter);
    sheet->setCursor(Qt::BlankCursor);
    QPalette palette = QApplication::palette();
    palette.setColor(QPalette::Window, colour);
    sheet->setPalette(palette);
    sheet->setAutoFillBackground(true);
    sheet->setGeometry(screen.rect());
    sheet->show();
    m_cover = sheet;
}

} // namespace bayesboard
