#include "ui/pages/probability/probability_page.h"

#include "model/base/input_error.h"
#include "model/base/tr.h"
#include "model/lesson/two_way.h"
#include "ui/pages/probability/probability_view.h"

namespace bayesboard {

PageView *ProbabilityPage::makeView(Mode mode) {
    return new ProbabilityView(topic(mode), mode);
}

Page::Share ProbabilityPage::shareOf(const LessonContent &content) const {
    const ProbabilityChoices &choices = content.probability;
    const bool asksOnlyHere = content.table.isGiven()
                                  ? choices.panel == ProbabilityPanel::BayesRule
                                  : content.newCase.isEmpty() && !choices.events.a.isEmpty();
    if (!content.network.own && (asksOnlyHere || twoWayOf(content.table))) {
        return Share::All;
    }
    return choices == ProbabilityChoices() ? Share::None : Share::Some;
}

ExportSpec ProbabilityPage::exports() {
    const auto figures = [this] {
        const QList<handout::Figure> shown = topic(Mode::Lesson).figures();
        if (shown.isEmpty()) {
            throw InputError(Tr::tr("There is no figure for this question yet."));
        }
        return handout::Blocks(shown.begin(), shown.end());
    };
    return {topic(Mode::Lesson),
            Tr::tr("Working"),
            Tr::tr("probability", "ends a file’s name"),
            {ExportSpec::Item{"exportFigures", Tr::tr("Figures"), Tr::tr("figures", "ends a file’s name"),
                              figures}}};
}

} // namespace bayesboard
