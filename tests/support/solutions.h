#pragma once

#include "model/explain/exercises/sheet_handouts.h"
#include "model/explain/marking/marking.h"
#include "model/explain/solution/topic.h"
#include "model/topics/naive_bayes/naive_bayes_solution.h"

namespace bayesboard {

/// A topic on a lesson of its own, in use and with its background work done.
template <typename Subject>
struct Opened {
    explicit Opened(const LessonContent &content, Topic::Use use = Topic::Use::Showing) : lesson(content) {
        topic.setUse(use);
        topic.wait();
    }

    Lesson lesson;
    Subject topic{lesson};
    StepPlayer &player = topic.player();
    PracticeSession &practice = topic.practice();
};

Solution solutionOf(const LessonContent &content);
handout::Handout workingHandout(const QString &title, const LessonContent &content);

/// With one question, under the title "Title".
Worksheets sheetsOf(const LessonContent &content, const WorksheetOrder &order = {},
                    const QString &page = "naive-bayes");
/// On the lesson's own table.
inline Worksheets newCaseSheets(const LessonContent &content, int variants = 1) {
    return sheetsOf(content, {variants, 1, Variation::Case});
}

/// Marks an answer to the first blank whose prompt or quantity has this text in it. There must be one.
Marking marked(const Solution &solution, const QString &asked, const QString &typed);

} // namespace bayesboard
