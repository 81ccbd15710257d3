#pragma once

#include <QColor>

namespace bayesboard {

/// Every colour of the window, named by what it means.
struct Colours {
    QColor desk;
    QColor paper;
    QColor ink;
    QColor quiet;
    QColor faint;
    QColor rule;
    QColor controlEdge;
    QColor focus;
    QColor current;
    QColor changed;
    QColor noticePaper;
    QColor problemPaper;
    QColor problem;
    QList<QColor> classes;

    QColor ofClass(int classStyle) const { return classes[classStyle % classes.size()]; }
};

enum class Theme { Light, Dark, HighContrast };

/// Those of the theme in use.
const Colours &colours();
/// Returns the theme that was in use. Widgets that exist already keep the colours they have taken.
Theme useColours(Theme theme);

/// While one of these lives, colours() are those for white paper, whatever the window's theme.
class PaperColours {
public:
    PaperColours() : m_before(useColours(Theme::Light)) {}
    ~PaperColours() { useColours(m_before); }
    Q_DISABLE_COPY_MOVE(PaperColours)

private:
    Theme m_before;
};

/// The colour as a wash that lets what is under it show.
QColor washed(QColor colour, qreal strength);

} // namespace bayesboard
