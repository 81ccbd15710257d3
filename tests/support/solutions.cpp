#include "tests/support/solutions.h"

#include "model/explain/solution/report.h"
#include "model/topics/lecture/sheet_questions.h"

namespace bayesboard {

Solution solutionOf(const LessonContent &content) {
    return naiveBayesSolution(Lesson(content));
}

handout::Handout workingHandout(const QString &title, const LessonContent &content) {
    return handoutOf(title, solutionOf(content));
}

Marking marked(const Solution &solution, const QString &asked, const QString &typed) {
    for (const LazyStep &step : solution.steps) {
        for (const Blank &blank : step.make().blanks) {
            if (plainText(blank.prompt).contains(asked) || plainText(blank.quantity).contains(asked)) {
                return markNumber(blank.key(), typed);
            }
        }
    }
    qFatal("No blank asks for %s.", qPrintable(asked));
}

Worksheets sheetsOf(const LessonContent &content, const WorksheetOrder &order, const QString &page) {
    return drawWorksheets("Title", {sheetQuestionOf(content, page)}, order);
}

} // namespace bayesboard
