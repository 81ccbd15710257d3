#pragma once

#include "ui/widgets/common/spoken.h"
#include "ui/widgets/slides/slide_page.h"
#include <QPainterPath>
#include <QWidget>

namespace bayesboard {

/// Shows one page of a slide, with what a pen or a highlighter has marked on it.
class SlideView : public QWidget, public Spoken {
    Q_OBJECT

public:
    enum class Tool { Pointer, Pen, Highlighter };

    explicit SlideView(QWidget *parent = nullptr);

    const SlidePage &page() const { return m_page; }
    /// The marks stay.
    void setPage(const SlidePage &page);
    /// Where a point of the page is.
    QPointF mapFromPage(QPointF point) const { return toWidget().map(point); }
    QString spokenText() const override { return m_page.text(); }

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    void eraseMarks();

signals:
    void editRequested(const bayesboard::LiveEdit &edit, QPoint globalPosition);
    /// A click on a number that is counted from rows, or on nothing.
    void pointedAt(const std::optional<bayesboard::RowCondition> &source);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    QRectF pageRect() const;
    QTransform toWidget() const;

    SlidePage m_page;
    Tool m_tool = Tool::Pointer;
    /// In the page's units.
    QList<std::pair<Tool, QPainterPath>> m_marks;
};

} // namespace bayesboard
