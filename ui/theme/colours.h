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

const Colours &colours();

/// The colour as a wash that lets what is under it show.
QColor washed(QColor colour, qreal strength);

} // namespace bayesboard
