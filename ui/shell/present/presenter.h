#pragma once

#include "ui/shell/page/page.h"
#include "ui/widgets/slides/clicker.h"
#include "ui/widgets/slides/slide_view.h"
#include <QElapsedTimer>
#include <QPointer>

namespace bayesboard {

class PageBench;
class TeacherWindow;

/// Gives a lecture, or one lesson, in the whole window: it shows the slides and takes a clicker's keys,
/// wherever the focus is.
class Presenter : public QWidget {
    Q_OBJECT

public:
    Presenter(std::unique_ptr<Show> show, QList<PageType> types, Preferences &preferences);
    ~Presenter() override;

    Show &lecture() const { return *m_show; }
    Clicker &clicker() { return m_clicker; }
    /// Takes up the present look and language.
    void restyle();
    /// Back to the slide, if the page itself shows.
    void finishEditing();
    /// With two screens, the slides go to the projector and the teacher's view to the other.
    void takeScreens(bool swaps = false);

    void leaveOtherScreen();
    /// It takes no more keys, and goes once the event that led here has ended.
    void dismiss();

signals:
    void leaveRequested();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    struct Command {
        QList<QKeyCombination> keys;
        /// For the menu. Empty for one that only a key gives.
        QString text;
        std::function<void()> run;
    };

    QList<Command> commands();
    std::optional<Command> commandFor(const QKeyEvent &press, const QWidget &receiver);
    void showSlide();
    void showPageItself();
    void toggleTool(SlideView::Tool tool);
    void cover(QWidget &screen, const QString &html, const QColor &colour);

    std::unique_ptr<Show> m_show;
    Clicker m_clicker;
    QList<PageType> m_types;
    Preferences &m_preferences;
    SlideView *m_view;
    PageBench *m_bench = nullptr;
    std::unique_ptr<TeacherWindow> m_teacher;
    /// The blank screen or the list of keys, until the next key or click.
    QPointer<QWidget> m_cover;
    /// Where the marks were made.
    std::tuple<int, QString, StepName, int> m_marked;
    QElapsedTimer m_sinceStart;
};

} // namespace bayesboard
