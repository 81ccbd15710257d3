#include "ui/pages/network/network_page.h"

#include "model/base/tr.h"
#include "model/topics/network/network_solution.h"
#include "ui/pages/network/network_view.h"

namespace bayesboard {

PageView *NetworkPage::makeView(Mode mode) {
    return new NetworkView(topic(mode), mode, preferences());
}

ExportSpec NetworkPage::exports() {
    NetworkTopic &shown = topic(Mode::Lesson);
    const auto graph = [&shown] {
        return handout::Blocks{graphFigure(shown.query(),
                                           diagramOf(shown.query(), shown.lesson().content().network.places),
                                           shown.beliefs() ? *shown.beliefs() : Beliefs())};
    };
    using Item = ExportSpec::Item;
    const QString ending = Tr::tr("network", "ends a file’s name");
    return {shown,
            Tr::tr("Working"),
            ending,
            {Item{"exportGraph", Tr::tr("Graph"), Tr::tr("graph", "ends a file’s name"), graph},
             Item{.code = "export", .subject = Tr::tr("Network"), .ending = ending, .suffix = "bif"},
             Item{.code = "export", .subject = Tr::tr("Network"), .ending = ending, .suffix = "xml"},
             Item{.code = "export", .subject = Tr::tr("Network"), .ending = ending, .suffix = "net"}}};
}

Page::Share NetworkPage::shareOf(const LessonContent &content) const {
    if (isOnlyNetwork(content) || content.network.isFitted) {
        return Share::All;
    }
    return (content.table.rowCount() > 0 || content.table.isGiven()) && content.network == NetworkChoices()
               ? Share::None
               : Share::Some;
}

} // namespace bayesboard
