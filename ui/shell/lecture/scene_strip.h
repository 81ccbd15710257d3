#pragma once

#include "model/lesson/open_lecture.h"
#include <QListWidget>
#include <QTimer>

namespace bayesboard {

/// A thumbnail for each scene, and after them the draft. A click selects, and a drag reorders.
class SceneStrip : public QListWidget {
    Q_OBJECT

public:
    explicit SceneStrip(OpenLecture &lecture);

    /// Takes up the present look and language.
    void restyle();

protected:
    void initViewItemOption(QStyleOptionViewItem *option) const override;
    void dropEvent(QDropEvent *event) override;

private:
    void refill();
    void drawOneThumbnail();

    OpenLecture &m_lecture;
    /// Each with the scene that it is of.
    QList<std::pair<Scene, QIcon>> m_thumbnails;
    /// They are drawn one at a time, when the user pauses.
    QTimer m_drawing;
    bool m_hadKeys = false;
};

} // namespace bayesboard
