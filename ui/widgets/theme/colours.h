#pragma once

#include "ui/widgets/theme/look.h"

#include <QColor>

namespace bayesboard {

/// Every colour of the window, named by what it means.
struct Colours {
    QColor desk;
    QColor paper;
    QColor ink;
    QColor quiet;
    /// Too pale for text that has to be read.
    QColor faint;
    QColor rule;
    QColor controlEdge;
    QColor focus;
    QColor current;
    QColor currentEdge;
    QColor changed;
    QColor noticePaper;
    QColor problemPaper;
    QColor problem;
    QColor success;
    QList<QColor> classes;

    QColor ofClass(int classStyle) const { return classes[classStyle % classes.size()]; }
};

/// Those of the theme in use.
const Colours &colours();

/// While one of these lives, the look is another. By default it is that for white paper, whatever the
/// window's.
class ScopedLook {
public:
    explicit ScopedLook(const Look &wanted = {}) : m_before(useLook(wanted)) {}
    ~ScopedLook() { useLook(m_before); }
    Q_DISABLE_COPY_MOVE(ScopedLook)

private:
    Look m_before;
};

/// The colour as a wash that lets what is under it show.
QColor washed(QColor colour, qreal strength);
/// The same wash on paper, as a solid colour that hides what is under it.
QColor washedPaper(const QColor &colour, qreal strength);

} // namespace bayesboard
