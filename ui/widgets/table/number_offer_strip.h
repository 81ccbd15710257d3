#pragma once

#include "model/explain/solution/step_player.h"
#include "ui/widgets/common/notice_strip.h"

namespace bayesboard {

/// Offers to read a column as numbers, once it has been typed full of them.
class NumberOfferStrip : public NoticeStrip {
    Q_OBJECT

public:
    explicit NumberOfferStrip(StepPlayer &player);

private:
    void follow(Change change);

    Lesson &m_lesson;
    Table m_seen;
    /// The name of the column that was last offered, which is not offered again once that is dismissed.
    QString m_column;
};

} // namespace bayesboard
