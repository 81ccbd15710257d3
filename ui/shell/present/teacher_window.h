#pragma once

#include "ui/widgets/slides/clicker.h"
#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace bayesboard {

class SlideView;

/// What only the teacher sees, on a second screen: the slide, the next click, the notes and a clock.
class TeacherWindow : public QWidget {
    Q_OBJECT

public:
    TeacherWindow(Clicker &clicker, const QElapsedTimer &sinceStart);

private:
    void showNext();
    void showTime();

    Clicker &m_clicker;
    const QElapsedTimer &m_sinceStart;
    SlideView *m_now;
    SlideView *m_next;
    QLabel *m_nextTitle;
    QPlainTextEdit *m_notes;
    QLabel *m_clock;
    /// The room's slide is painted first.
    QTimer m_nextDelay;
};

} // namespace bayesboard
