#include "ui/shell/window/command_bar.h"

#include "model/base/tr.h"
#include "model/lesson/case_edits.h"
#include "ui/shell/lecture/lecture_panel.h"
#include "ui/shell/window/help.h"
#include "ui/shell/window/title_bar.h"
#include "ui/shell/window/view_menu.h"
#include "ui/widgets/common/form_dialog.h"
#include <QFileInfo>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace bayesboard {

CommandBar::CommandBar(const CommandTargets &targets, QWidget &window)
    : m_document(targets.files.document()), m_lecture(targets.lecture), m_window(window),
      m_menus(new QMenuBar), m_titleBar(new TitleBar) {
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_titleBar);

    // A student exports nothing that has the answers in it.
    auto *pageExports = targets.mode == Mode::Practise || !targets.page
                            ? nullptr
                            : new ExportMenu(targets.exporter, targets.page->exports(), m_menus);
    QMenu *exports = pageExports ? pageExports : new QMenu(Tr::tr("&Export"), m_menus);
    if (targets.mode == Mode::Lesson) {
        if (!pageExports) {
            exports->addAction(Tr::tr("&Worksheets…"), &targets.exporter,
                               [&exporter = targets.exporter] { exporter.askForWorksheets(nullptr); });
        }
        addSlideExports(targets, *exports);
    }
    for (QAction *action : targets.files.fillMenu(*m_menus->addMenu(Tr::tr("&File")), *exports,
                                                  pageExports ? pageExports->printAction() : nullptr)) {
        action->menu() ? m_titleBar->addMenuButton(*action->menu(), TitleBar::Side::Left)
                       : m_titleBar->addButton(action);
    }
    QMenu &edit = addEditMenu(targets.undoStack);
    if (pageExports) {
        addLessonMenus(*targets.view, edit, *pageExports);
    }
    if (targets.mode == Mode::Lesson && m_document.lecture().hasScenes()) {
        m_lecture.fillMenu(*m_menus->addMenu(Tr::tr("Le&cture")));
    }
    addViewMenu(targets, *exports);
    addHelpMenu(*m_menus, window);
    if (PageView *view = targets.view) {
        addAction(Tr::tr("Next Panel"), Qt::Key_F6, view, [view] { view->focusNextPanel(1); });
        addAction(Tr::tr("Previous Panel"), Qt::SHIFT | Qt::Key_F6, view,
                  [view] { view->focusNextPanel(-1); });
    }

    connect(&m_document, &Document::changed, this, &CommandBar::showName);
    connect(m_titleBar, &TitleBar::nameClicked, this,
            [this] { m_document.lecture().hasScenes() ? m_lecture.askTitle() : askTitleAndNote(); });
    showName();
    if (targets.mode == Mode::Present) {
        m_titleBar->hide();
        // The menu bar is hidden too, and its shortcuts need a widget that shows.
        addActions(m_menus->actions());
    }
}

CommandBar::~CommandBar() {
    delete m_menus;
}

void CommandBar::addTab(const QString &title, const QString &code, bool isCurrent) {
    const QKeySequence keys(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + m_tabCount++));
    m_titleBar->addTab(addAction(title, keys, this, [this, code] { emit pageChosen(code); }), isCurrent);
}

QMenu &CommandBar::addEditMenu(QUndoStack &steps) {
    QAction *undo = steps.createUndoAction(this);
    QAction *redo = steps.createRedoAction(this);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    m_titleBar->addSymbolButton(undo, "↶");
    m_titleBar->addSymbolButton(redo, "↷");
    QMenu *edit = m_menus->addMenu(Tr::tr("&Edit"));
    edit->addActions({undo, redo});
    return *edit;
}

void CommandBar::addLessonMenus(PageView &view, QMenu &edit, const ExportMenu &exports) {
    auto *lesson = new QMenu(Tr::tr("&Lesson"), m_menus);
    edit.addSeparator();
    view.fillMenus({edit, *m_menus, *lesson});
    edit.addSeparator();
    edit.addActions(exports.copyActions());
    lesson->addAction(Tr::tr("&Title and Note…"), this, &CommandBar::askTitleAndNote);
    if (!m_document.lecture().hasScenes()) {
        m_lecture.offerAdding(*lesson);
    }
    m_menus->addMenu(lesson);
}

void CommandBar::addSlideExports(const CommandTargets &targets, QMenu &exports) {
    exports.addSeparator();
    for (const auto &[suffix, format] : {std::pair("pdf", "PDF"), std::pair("tex", "Beamer")}) {
        //: %1 is a format, such as PDF
        exports.addAction(Tr::tr("Slides as %1…").arg(format), &targets.exporter,
                          [&exporter = targets.exporter, slides = targets.slides, ending = QString(suffix)] {
                              exporter.saveSlides(slides(), ending);
                          });
    }
}

void CommandBar::addViewMenu(const CommandTargets &targets, QMenu &exports) {
    auto *view = new ViewMenu(targets.preferences, targets.mode, m_menus);
    m_menus->addMenu(view);
    connect(view, &ViewMenu::modeChosen, this, &CommandBar::modeChosen);
    connect(view, &ViewMenu::preferencesChanged, this, &CommandBar::preferencesChanged);
    m_titleBar->addButton(view->practiseAction(), TitleBar::Side::Right);
    if (targets.mode == Mode::Lesson) {
        m_titleBar->addMenuButton(exports, TitleBar::Side::Right);
        m_titleBar->addButton(view->presentAction(), TitleBar::Side::Right);
    }
}

void CommandBar::askTitleAndNote() {
    Lesson &lesson = m_document.lesson();
    auto *dialog =
        new FormDialog(Tr::tr("Title and Note"),
                       Tr::tr("The note is shown above the lesson whenever it is opened."), &m_window);
    QLineEdit *title = dialog->addText(Tr::tr("Title"), lesson.content().title);
    auto *note = new QPlainTextEdit(lesson.content().note);
    note->setTabChangesFocus(true);
    dialog->addField(Tr::tr("Note"), note);
    dialog->ask([=, &lesson] { lesson.apply(edits::describe(title->text(), note->toPlainText())); });
}

void CommandBar::showName() {
    const QString file = QFileInfo(m_document.file().path).fileName();
    m_titleBar->setName(m_document.name(),
                        file == m_document.name() || m_document.needsNewFile() ? QString() : file,
                        m_document.isModified());
}

} // namespace bayesboard
