#pragma once

#include "model/base/notice.h"
#include "model/explain/handout/handout.h"
#include "model/explain/solution/blank.h"
#include "model/lesson/lecture.h"
#include <QJsonObject>

namespace bayesboard {

/// One step of a solution, worked out.
struct Step {
    /// What a lecturer would say.
    Sentence sentence;
    Board board = Board();
    QList<RowCondition> litRows;
    /// In the order that they are worked out.
    QList<Blank> blanks;
    /// In place of `board`, for steps that write on one board between them: that board as it stands at this
    /// step, or, for practice, whole.
    std::function<Board(bool whole)> sharedBoard;
    /// What is printed in place of the board.
    std::function<handout::Blocks()> printed;
    /// What follows it in a handout.
    std::function<handout::Blocks()> figures;
    /// It shows that zero counts have ruled everything out.
    bool needsSmoothing = false;
};

/// A step by name. A solution may have thousands, so each is worked out only when it is needed.
struct LazyStep {
    /// Scripts rely on it, so a released kind never changes.
    QString kind;
    /// Gives nothing away, so it can be shown before the step is reached.
    QString title;
    std::function<Step()> make;
    /// Tells steps of one kind apart across edits: the name of a column, a variable or a class.
    QString subject;
    bool isPrinted = true;
    bool isInJson = true;
    /// It is the same in every lesson, and so may be left out of a second example.
    bool isTheory = false;
    /// A room sees it only if the teacher asks for it.
    bool isExtra = false;
};

QList<StepName> namesOf(const QList<LazyStep> &steps);

/// What a topic makes of a lesson. The window, practice, handouts and JSON all come from it. Its functions
/// own what they read, so it outlives any edit.
struct Solution {
    using Part = std::function<handout::Blocks()>;

    /// Stands beside a handout's title: "Naive Bayes".
    QString topic;
    QList<LazyStep> steps;
    /// The steps for a room, if that gets finer or further ones.
    std::function<QList<LazyStep>()> presented;
    /// Says what to do, if there are no steps.
    QString advice;
    bool opensAtLastStep = false;
    /// False if the introduction tells it all, so that neither handouts nor JSON list the steps.
    bool listsSteps = true;
    /// Before and after the steps of a handout.
    Part introduction;
    Part conclusion;
    /// After its notices.
    Part appendix;
    /// What a student needs in order to fill in the blanks on paper, with no answer in it.
    Part problem;
    /// The steps whose blanks a worksheet asks for, if they differ from `steps`. Neighbours of one title
    /// share a heading.
    std::function<QList<LazyStep>()> asked;
    Notices notices;
    /// The fields of the JSON report, apart from the steps and the notices.
    std::function<QJsonObject()> result;
    /// For a terminal, if that should get less than the whole handout.
    std::function<QString()> text;
};

} // namespace bayesboard
