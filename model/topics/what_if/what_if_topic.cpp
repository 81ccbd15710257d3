#include "model/topics/what_if/what_if_topic.h"
#include "model/explain/slides/table_panels.h"
#include "model/topics/naive_bayes/naive_bayes_topic.h"
#include "model/topics/what_if/what_if_slides.h"
#include "model/topics/what_if/what_if_solution.h"

namespace bayesboard::what_if {
namespace {

/// Whether the findings take no more than a few milliseconds.
bool isQuickToExplore(const Lesson &lesson) {
    constexpr qint64 mostEstimates = 12'000;
    constexpr qint64 estimatesPerExactFactor = 100;
    const Counts &counts = lesson.counts();
    qint64 perClass = (lesson.derivation().evidence.size() + 1) * estimatesPerExactFactor;
    qint64 recounted = 0;
    for (qsizetype column = 0; column < counts.attributes.size(); ++column) {
        perClass += counts.attributes[column].values().size() + 20 * counts.texts[column].vocabulary().size();
        recounted += counts.numbers[column].all().n > 0 ? lesson.table().rowCount() : 0;
    }
    return perClass * counts.classes.size() + recounted <= mostEstimates;
}

} // namespace

QList<Panel> WhatIfTopic::panels() const {
    return whatIfPanels(player(), findings());
}

std::optional<handout::Chart> WhatIfTopic::answerChart() const {
    return posteriorChart(lesson().derivation());
}

void WhatIfTopic::solve(Change) {
    m_search.start(
        isQuickToExplore(lesson()) ? TaskLength::Short : TaskLength::Long,
        [content = lesson().content(), counts = lesson().counts(),
         derivation = lesson().derivation()](const Progress &) {
            return Findings{flipsOf(content, counts, derivation), comparisonOf(content, counts)};
        },
        [this] {
            if (!findings()) {
                emit lesson().refused(m_search.problem());
            }
            emit findingsChanged();
        });
    if (m_search.isRunning()) {
        emit findingsChanged();
    }
    Solution solution = whatIfSolution(lesson());
    solution.presented = [this, odds = solution.steps] {
        return odds.isEmpty() ? odds : odds + findingSteps(lesson());
    };
    setSolution(solution);
}

ProblemSource WhatIfTopic::problems(Variation variation) const {
    return classifierProblems(lesson(), variation, whatIfSolution);
}

} // namespace bayesboard::what_if
