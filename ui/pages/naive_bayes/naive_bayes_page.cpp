#include "ui/pages/naive_bayes/naive_bayes_page.h"

#include "model/base/input_error.h"
#include "model/base/tr.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/topics/naive_bayes/bell_curves.h"
#include "model/topics/naive_bayes/naive_bayes_solution.h"
#include "model/topics/naive_bayes/working_handout.h"
#include "ui/pages/naive_bayes/bell_card.h"
#include "ui/pages/naive_bayes/lesson_view.h"
#include "ui/pages/naive_bayes/practice_view.h"

namespace bayesboard {

PageView *naiveBayesView(NaiveBayesTopic &topic, Mode mode, Preferences &preferences) {
    if (mode == Mode::Practise) {
        return new PracticeView(topic, preferences);
    }
    return new LessonView(topic, preferences);
}

PageView *NaiveBayesPage::makeView(Mode mode) {
    return m_view = naiveBayesView(topic(mode), mode, preferences());
}

ExportSpec NaiveBayesPage::exports() {
    NaiveBayesTopic &shown = topic(Mode::Lesson);
    const Lesson &lesson = shown.lesson();
    const Scale &scale = preferences().scoreScale;
    const auto curves = [this, &lesson] {
        if (curveColumns(lesson).isEmpty()) {
            throw InputError(Tr::tr("No column has bell curves."));
        }
        return handout::bellChartBlocks(lesson.content(), lesson.counts(),
                                        m_view->findChild<BellCard *>()->column());
    };
    constexpr int mostCopied = 2000;
    using Copied = ExportSpec::CopiedTable;
    QList tables{Copied{"copyLikelihoods", Tr::tr("Copy the Li&kelihood Tables"), [&] {
                            return handout::likelihoodTable(
                                {lesson.table(), lesson.counts(), lesson.derivation()}, mostCopied);
                        }}};
    if (!lesson.table().isGiven()) {
        tables << Copied{"copyTraining", Tr::tr("Copy the Trainin&g Table"), [&] {
                             return handout::trainingRows(
                                 lesson.table(), lesson.counts(),
                                 lesson.table().attributes().mid(0, handout::printedAttributes), mostCopied);
                         }};
    }
    using Item = ExportSpec::Item;
    return {shown,
            Tr::tr("Working"),
            Tr::tr("working", "ends a file’s name"),
            {Item{"exportScore", Tr::tr("Score Chart"), Tr::tr("scores", "ends a file’s name"),
                  [&] { return handout::scoreChartBlocks(lesson.derivation(), shown.place(), scale); }},
             Item{"exportPosterior", Tr::tr("Posterior Chart"), Tr::tr("posteriors", "ends a file’s name"),
                  [&] { return handout::posteriorChartBlocks(lesson.derivation(), shown.place()); }},
             Item{"exportBell",
                  Tr::tr("Bell Curves"),
                  Tr::tr("curves", "ends a file’s name"),
                  curves,
                  {},
                  [&] { return !curveColumns(lesson).isEmpty(); }}},
            [&] { return naiveBayesSolution(lesson, scale); },
            tables};
}

} // namespace bayesboard
