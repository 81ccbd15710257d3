#include "ui/shell/lecture/scene_strip.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "ui/widgets/common/user_text.h"
#include "ui/widgets/slides/clicker.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/drawing.h"
#include "ui/widgets/theme/fonts.h"
#include <QDropEvent>
#include <QPainter>

namespace bayesboard {

namespace {

QString sceneName(const Scene &scene) {
    return shortened(!scene.title.isEmpty() ? scene.title
                     : scene.lesson         ? scene.lesson->table.classColumn().name
                                            : scene.text);
}

/// Its last step, or nothing of a scene whose table would take long to count.
QIcon thumbnailOf(const std::optional<Scene> &scene, QSize size, qreal density) {
    constexpr qint64 mostCells = 50'000;
    QPixmap picture(size * density);
    picture.setDevicePixelRatio(density);
    picture.fill(colours().paper);
    QPainter painter(&picture);
    if (scene &&
        (!scene->lesson ||
         qint64{scene->lesson->table.rowCount()} * scene->lesson->table.columnCount() <= mostCells)) {
        Show show({.scenes = {*scene}}, {});
        show.goToEnd();
        Clicker(show, size).page().draw(painter, QRectF({}, size));
    }
    drawRounded(painter, QRectF({}, size), Qt::transparent, colours().controlEdge, 1, 2);
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace

SceneStrip::SceneStrip(OpenLecture &lecture) : m_lecture(lecture) {
    setFrameShape(QFrame::NoFrame);
    setDragDropMode(InternalMove);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    m_drawing.setSingleShot(true);
    connect(&m_drawing, &QTimer::timeout, this, &SceneStrip::drawOneThumbnail);
    // A page takes the keys when it gets another lesson, but not from someone who is going through the
    // scenes.
    connect(&lecture.lesson(), &Lesson::replaced, this, [this] { m_hadKeys = hasFocus(); });
    connect(&lecture, &OpenLecture::changed, this, [this] {
        refill();
        if (std::exchange(m_hadKeys, false) && m_lecture.selectedScene()) {
            setFocus();
        }
    });
    connect(&lecture.lesson(), &Lesson::changed, this, [this] {
        if (m_lecture.selectedScene()) {
            m_drawing.start(400);
        }
    });
    connect(this, &QListWidget::currentRowChanged, this,
            [this](int row) { m_lecture.select(row + 1 == count() ? OpenLecture::draft : row); });
    restyle();
}

void SceneStrip::restyle() {
    setAccessibleName(Tr::tr("Scenes"));
    setFont(fonts::caption());
    setIconSize({px(112), px(63)});
    m_thumbnails.clear();
    refill();
}

void SceneStrip::initViewItemOption(QStyleOptionViewItem *option) const {
    QListWidget::initViewItemOption(option);
    option->decorationPosition = QStyleOptionViewItem::Top;
    option->displayAlignment = Qt::AlignCenter;
    option->showDecorationSelected = true;
}

void SceneStrip::dropEvent(QDropEvent *event) {
    // The lecture moves the scene, and the items follow.
    const int last = count() - 2;
    const QModelIndex under = indexAt(event->position().toPoint());
    if (m_lecture.selectedScene()) {
        m_lecture.move(m_lecture.selected(), under.isValid() ? std::min(under.row(), last) : last);
    }
    event->setDropAction(Qt::IgnoreAction);
    event->accept();
}

void SceneStrip::refill() {
    const QSignalBlocker quiet(this);
    const QList<Scene> scenes = m_lecture.latest().scenes;
    while (count() > scenes.size() + 1) {
        delete takeItem(count() - 1);
    }
    while (count() < scenes.size() + 1) {
        addItem(QString());
    }
    for (int row = 0; row < count(); ++row) {
        QListWidgetItem &tile = *item(row);
        const bool isDraft = row == scenes.size();
        tile.setText(isDraft ? Tr::tr("Draft") : QString::number(row + 1) + ". " + sceneName(scenes[row]));
        tile.setToolTip(tooltipText(
            isDraft ? Tr::tr("A lesson that is in no scene yet. What you open comes here.") : tile.text()));
        tile.setSizeHint({1, px(isDraft ? 38 : 92)});
        tile.setFlags(tile.flags().setFlag(Qt::ItemIsDragEnabled, !isDraft));
        const auto drawn =
            isDraft ? m_thumbnails.end()
                    : std::ranges::find(m_thumbnails, scenes[row], &std::pair<Scene, QIcon>::first);
        if (isDraft || drawn != m_thumbnails.end() || tile.icon().isNull()) {
            tile.setIcon(isDraft                       ? QIcon()
                         : drawn != m_thumbnails.end() ? drawn->second
                                                       : thumbnailOf({}, iconSize(), 1));
        }
    }
    if (const int row = m_lecture.selected() == OpenLecture::draft ? count() - 1 : m_lecture.selected();
        row != currentRow()) {
        setCurrentRow(row);
    }
    if (m_lecture.hasScenes()) {
        m_drawing.start(0);
    }
}

void SceneStrip::drawOneThumbnail() {
    const QList<Scene> scenes = m_lecture.latest().scenes;
    m_thumbnails.removeIf([&](const auto &drawn) { return !scenes.contains(drawn.first); });
    const auto missing = std::ranges::find_if(scenes, [&](const Scene &scene) {
        return std::ranges::count(m_thumbnails, scene, &std::pair<Scene, QIcon>::first) == 0;
    });
    if (missing != scenes.end()) {
        m_thumbnails.append({*missing, thumbnailOf(*missing, iconSize(), devicePixelRatio())});
        refill();
    }
}

} // namespace bayesboard
