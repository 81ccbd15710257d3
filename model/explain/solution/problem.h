#pragma once

#include "model/explain/solution/solution.h"
#include "model/inference/naive_bayes/derivation.h"
#include "model/lesson/variation/lesson_variation.h"

namespace bayesboard {

/// One variant of a lesson's question. All but its solution is quick to find, since most are thrown away.
struct Problem {
    LessonContent lesson = LessonContent();
    /// With its `problem`. Must be set.
    std::function<Solution()> solve;
    /// Equal for the problems that teach the same, such as those with one zero to smooth.
    QString point;
    /// The verdict, if there is one, so that a set can have each about as often.
    QString winner;
    /// Whether it is fit to be set: plausible, and neither a tie nor a foregone answer unless that is the
    /// point.
    bool isFit = true;
    /// Whether its sheet has the lesson's rows under their numbers, for hints to light.
    bool showsRows = false;
};

/// How a topic makes problems like its lesson's. It owns what it reads, and works on any thread.
struct ProblemSource {
    /// The lesson as it stands. Its point is the one that is wanted.
    Problem own = Problem();
    /// Empty if nothing can be varied. `freedom` grows from 0 to 3 when the nearest problems run out.
    std::function<Problem(Dice &, int freedom)> draw;
    /// In place of drawing: so many problems for a seed, to be set as they are.
    std::function<QList<Problem>(int count, int seed)> list;
    Notices notices;
};

/// Fills in the point, the winner and the fitness from a classifier's working and that of the lesson's own
/// case.
void judge(Problem &problem, const Derivation &derivation, const Derivation &own);
/// Whether the largest of these posteriors is neither near the next nor near 1.
bool isContest(QList<double> posteriors);

} // namespace bayesboard
