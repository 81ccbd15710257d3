#pragma once

#include "model/lesson/lesson_content.h"
#include "model/lesson/variation/row_variation.h"

namespace bayesboard {

/// What differs from one worksheet to the next.
enum class Variation { Everything, Case, Nothing };

/// As --vary spells them, in that order.
inline QStringList variationCodes() {
    return {"numbers", "case", "nothing"};
}

/// Makes lessons like one lesson, whether it has rows or given numbers.
class LessonVariation {
public:
    /// Of a table with rows only these attributes are kept, and the case has a value for each. Of given
    /// numbers, the case keeps its attributes.
    LessonVariation(LessonContent content, const Counts &counts, const QList<int> &attributes,
                    Variation variation, int mostLines = 200);

    /// For a lesson whose point lies in its exact pattern of rows.
    void keepRowsWhole() { m_keepsRowsWhole = true; }
    /// `freedom` grows from 0 when the nearest lessons run out: the numbers get finer, and a short table
    /// longer.
    LessonContent draw(Dice &dice, int freedom) const;

private:
    LessonContent m_content;
    Variation m_variation;
    std::optional<RowVariation> m_rows;
    bool m_keepsRowsWhole = false;
};

} // namespace bayesboard
