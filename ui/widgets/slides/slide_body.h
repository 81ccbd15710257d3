#pragma once

#include "ui/widgets/slides/slide_page.h"

namespace bayesboard {

/// The middle of a slide: its text, board and question, with panels beside or under them. It takes as much of
/// each as fits, and sets that as large as fits.
class SlideBody {
public:
    /// The slide's board is the briefest that will do, and `fullBoard` is shown instead if there is room.
    SlideBody(const Slide &slide, const std::optional<Board> &fullBoard, const QRectF &room);

    /// Whether it fits with the panels that are needed.
    bool fits() const { return m_fits; }
    /// One that does not fit is made smaller, as a last resort.
    void addTo(SlidePage &page) const;

private:
    /// Which form of each is taken.
    struct Choice {
        bool isFull = false;
        /// Absent for a panel that is left out.
        QList<std::optional<qsizetype>> forms;
    };

    /// In units that are `scale` times the slide's.
    struct Arranged {
        QList<SlidePage::Part> parts;
        Sheet sheet = Sheet();
        QPointF boardCorner;
        QSizeF size;
        qreal scale = 1;
        bool isWrapped = false;
    };

    void choose();
    std::optional<Arranged> arranged(const Choice &choice, qreal scale) const;
    /// With so many of the panels at the left, and the rest under the board.
    Arranged stacked(const Choice &choice, qreal scale, qsizetype beside) const;
    void addColumn(Arranged &body, bool isFull, qreal left, qreal width) const;

    Slide m_slide;
    std::optional<Board> m_fullBoard;
    std::array<SetBoard, 2> m_boards;
    QList<QList<SetPanel>> m_panels;
    QRectF m_room;
    Choice m_choice;
    bool m_mayWrap = false;
    bool m_fits = false;
};

/// The scale of a board beside the smallest text.
constexpr qreal boardScale = 1 / roomSmallPrint;

} // namespace bayesboard
