#pragma once

#include "model/lesson/open_lecture.h"
#include <QWidget>

class QMenu;
class QPushButton;

namespace bayesboard {

class SceneStrip;

/// The strip of scenes, and the commands that make and change a lecture. It shows only while there are
/// scenes.
class LecturePanel : public QWidget {
    Q_OBJECT

public:
    /// `onShow` gives what the window shows, as a scene.
    LecturePanel(OpenLecture &lecture, std::function<Scene()> onShow);

    /// "Add to Lecture", which is all that someone without a lecture sees of one.
    QAction *offerAdding(QMenu &menu);
    void fillMenu(QMenu &menu);
    void askTitle();
    /// Takes up the present look and language.
    void restyle();

signals:
    void closeRequested();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void add(const Scene &scene);
    void addText();
    void editScene();
    void refresh();

    OpenLecture &m_lecture;
    std::function<Scene()> m_onShow;
    SceneStrip *m_strip;
    QPushButton *m_add;
    QPushButton *m_edit;
};

} // namespace bayesboard
