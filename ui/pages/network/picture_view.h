#pragma once

#include "model/topics/network/network_topic.h"
#include "ui/widgets/common/spoken.h"
#include "ui/widgets/slides/set_panel.h"
#include <QAbstractScrollArea>

namespace bayesboard {

/// The tables or the figure that the current step works from, side by side. It scrolls to the entry that is
/// lit.
class PictureView : public QAbstractScrollArea, public Spoken {
    Q_OBJECT

public:
    explicit PictureView(NetworkTopic &topic);

    QString spokenText() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh();
    /// Puts them in rows at this scale, and returns the room that they take.
    QSizeF flow(qreal scale);
    void layOut();

    NetworkTopic &m_topic;
    QList<bayesboard::Panel> m_pictures;
    QList<SetPanel> m_set;
    QList<QPointF> m_corners;
    qreal m_scale = 1;
};

} // namespace bayesboard
