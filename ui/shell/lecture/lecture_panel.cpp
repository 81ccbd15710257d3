#include "ui/shell/lecture/lecture_panel.h"

#include "model/base/input_error.h"
#include "model/base/tr.h"
#include "ui/shell/lecture/scene_dialog.h"
#include "ui/shell/lecture/scene_strip.h"
#include "ui/widgets/theme/look.h"
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace bayesboard {

LecturePanel::LecturePanel(OpenLecture &lecture, std::function<Scene()> onShow)
    : m_lecture(lecture), m_onShow(std::move(onShow)), m_strip(new SceneStrip(m_lecture)),
      m_add(new QPushButton), m_edit(new QPushButton) {
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_strip, 1);
    for (QPushButton *button : {m_edit, m_add}) {
        button->setFocusPolicy(Qt::TabFocus);
        column->addWidget(button);
    }
    setFocusProxy(m_strip);
    m_strip->installEventFilter(this);
    m_strip->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_strip, &QWidget::customContextMenuRequested, this, [this](QPoint position) {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillMenu(*menu);
        menu->popup(m_strip->viewport()->mapToGlobal(position));
    });
    connect(m_strip, &QListWidget::itemDoubleClicked, this, &LecturePanel::editScene);
    connect(m_edit, &QPushButton::clicked, this, &LecturePanel::editScene);
    connect(m_add, &QPushButton::clicked, this, [this] { add(m_onShow()); });
    connect(&m_lecture, &OpenLecture::changed, this, &LecturePanel::refresh);
    restyle();
}

QAction *LecturePanel::offerAdding(QMenu &menu) {
    return menu.addAction(Tr::tr("Add to &Lecture"), Qt::CTRL | Qt::Key_L, this, [this] { add(m_onShow()); });
}

void LecturePanel::fillMenu(QMenu &menu) {
    offerAdding(menu);
    menu.addAction(Tr::tr("Add a Scene of &Text…"), Qt::CTRL | Qt::SHIFT | Qt::Key_T, this,
                   &LecturePanel::addText);
    menu.addSeparator();
    // Each acts on the selected scene, if `isOffered` for its place among so many.
    const auto addForScene = [&](const QString &text, const QKeySequence &keys,
                                 const std::function<void(int, Scene)> &run,
                                 const std::function<bool(int, qsizetype)> &isOffered = {}) {
        QAction *action = menu.addAction(text, keys, this, [this, run] {
            if (m_lecture.selectedScene()) {
                run(m_lecture.selected(), m_lecture.latest().scenes.at(m_lecture.selected()));
            }
        });
        const auto follow = [=, this] {
            action->setEnabled(
                m_lecture.selectedScene() &&
                (!isOffered || isOffered(m_lecture.selected(), m_lecture.latest().scenes.size())));
        };
        connect(&m_lecture, &OpenLecture::changed, action, follow);
        follow();
    };
    addForScene(Tr::tr("&Edit the Scene…"), Qt::CTRL | Qt::Key_K,
                [this](int, const Scene &) { editScene(); });
    addForScene(
        Tr::tr("Show This &Page in the Scene"), {},
        [this](int place, Scene scene) {
            const Scene shown = m_onShow();
            scene.steps = scene.page == shown.page ? scene.steps : shown.steps;
            std::tie(scene.lesson, scene.page, scene.options) =
                std::tie(shown.lesson, shown.page, shown.options);
            m_lecture.change(place, scene);
        },
        [this](int, qsizetype) { return m_lecture.selectedScene()->lesson.has_value(); });
    addForScene(Tr::tr("&Duplicate the Scene"), Qt::CTRL | Qt::SHIFT | Qt::Key_D,
                [this](int, const Scene &scene) { add(scene); });
    addForScene(
        Tr::tr("Move It &Up"), Qt::CTRL | Qt::SHIFT | Qt::Key_PageUp,
        [this](int place, const Scene &) { m_lecture.move(place, place - 1); },
        [](int place, qsizetype) { return place > 0; });
    addForScene(
        Tr::tr("Move It Dow&n"), Qt::CTRL | Qt::SHIFT | Qt::Key_PageDown,
        [this](int place, const Scene &) { m_lecture.move(place, place + 1); },
        [](int place, qsizetype scenes) { return place + 1 < scenes; });
    addForScene(Tr::tr("&Remove the Scene"), {},
                [this](int place, const Scene &) { m_lecture.remove(place); });
    menu.addSeparator();
    menu.addAction(Tr::tr("N&ame the Lecture…"), this, &LecturePanel::askTitle);
    menu.addAction(Tr::tr("&Close the Lecture"), this, &LecturePanel::closeRequested);
}

void LecturePanel::askTitle() {
    auto *dialog = new FormDialog(Tr::tr("Lecture"),
                                  Tr::tr("The name stands in the window and on exported slides."), window());
    const QLineEdit *title = dialog->addText(Tr::tr("Title"), m_lecture.title());
    dialog->ask([=, this] { m_lecture.setTitle(title->text()); });
}

void LecturePanel::restyle() {
    m_add->setText(Tr::tr("Add to Lecture"));
    m_edit->setText(Tr::tr("Edit the Scene…"));
    setFixedWidth(px(140));
    layout()->setSpacing(px(6));
    m_strip->restyle();
    refresh();
}

bool LecturePanel::eventFilter(QObject *, QEvent *event) {
    const int key = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride
                        ? static_cast<QKeyEvent *>(event)->key()
                        : 0;
    if (key != Qt::Key_Delete && key != Qt::Key_Return) {
        return false;
    }
    event->accept(); // the table's commands have these keys too
    if (event->type() == QEvent::KeyPress && m_lecture.selectedScene()) {
        key == Qt::Key_Delete ? m_lecture.remove(m_lecture.selected()) : editScene();
    }
    return true;
}

void LecturePanel::add(const Scene &scene) {
    try {
        m_lecture.add(scene);
    } catch (const InputError &error) {
        emit m_lecture.lesson().refused(error.message());
    }
}

void LecturePanel::addText() {
    auto *dialog = new SceneDialog({}, false, window());
    dialog->ask([=, this] { m_lecture.add(dialog->scene()); });
}

void LecturePanel::editScene() {
    const Lecture lecture = m_lecture.latest();
    if (const int place = m_lecture.selected(); place != OpenLecture::draft) {
        auto *dialog =
            new SceneDialog(lecture.scenes[place], lecture.lessonBefore(place) != nullptr, window());
        dialog->ask([=, this] { m_lecture.change(place, dialog->scene()); });
    }
}

void LecturePanel::refresh() {
    m_edit->setEnabled(m_lecture.selectedScene() != nullptr);
}

} // namespace bayesboard
