#pragma once

#include "model/explain/board/board.h"
#include "ui/widgets/board/typesetter.h"

namespace bayesboard {

enum class Ink { Normal, Quiet };

/// A formula at its place on the sheet.
struct Placed {
    Box box;
    QPointF origin;
    /// What is highlighted, and what the mouse can point at.
    QRectF frame;
    Ink ink = Ink::Normal;
    Stage stage = Stage::Settled;
    QString key;
    std::optional<RowCondition> source;
    /// For a veiled term, whose box keeps the room of the answer: how much of it shows.
    std::optional<qreal> veilWidth;
    /// For a factor: its place in its product (x) and its product's place on the board (y).
    std::optional<QPoint> cell;
    QStringList origins;
};

/// The headings of some factor columns, which stay in view while their products scroll by.
struct Band {
    QList<Placed> headings;
    qreal top = 0;
    qreal headingHeight = 0;
    qreal bottom = 0;
};

/// A board laid out for one width, in the typesetter's units.
struct Sheet {
    QList<Placed> items;
    QList<Band> bands;
    QSizeF size{0, 0};
};

/// A board whose formulas are typeset, so that it can be laid out quickly for any width.
class SetBoard {
public:
    SetBoard() = default;
    explicit SetBoard(const Board &board);

    Sheet layOut(qreal width) const;
    /// The largest scale, within what is comfortable, at which the board needs no scrolling and, if it can
    /// be, no wrapping. Nothing if its letters would be under `smallestSize` pixels.
    std::optional<qreal> scaleToFit(QSizeF room, qreal smallestSize) const;
    SetBoard withoutReminder() const;

    struct SetLine {
        Line::Role role = Line::Role::Statement;
        Box lead;
        QList<Placed> terms;
    };

    struct SetProduct {
        Box lead;
        Box owner;
        /// The factors, then the result.
        QList<Placed> terms;
    };

    /// Over the leads, the factor columns and the results.
    struct Headings {
        Placed lead = Placed();
        QList<Placed> factors;
        Placed result = Placed();
    };

private:
    QList<SetLine> m_above;
    QList<SetLine> m_aside;
    Headings m_headings;
    QList<SetProduct> m_products;
    std::pair<QString, QString> m_signs;
    QList<SetLine> m_below;
};

} // namespace bayesboard
