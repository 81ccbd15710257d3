#include "ui/pages/network/network_page.h"

#include "model/base/tr.h"
#include "model/topics/network/network_solution.h"
#include "ui/pages/network/network_view.h"

namespace bayesboard {

PageView *NetworkPage::makeView(Mode mode) {
    return new NetworkView(m_topic, mode, preferences());
}

ExportSpec NetworkPage::exports() {
    const auto graph = [this] {
        return handout::Blocks{graphFigure(m_topic.query(), m_topic.diagram(),
                                           m_topic.beliefs() ? *m_topic.beliefs() : Beliefs())};
    };
    const auto withSeparation = [this] {
        Solution solution = m_topic.player().solution();
        if (const std::optional<SeparationAccount> &account = m_topic.separation()) {
            solution.appendix = [account = *account] { return separationBlocks(account); };
        }
        return solution;
    };
    using Item = ExportSpec::Item;
    const QString ending = Tr::tr("network", "ends a file’s name");
    return {m_topic,
            Tr::tr("Working"),
            ending,
            {Item{"exportGraph", Tr::tr("Graph"), Tr::tr("graph", "ends a file’s name"), graph},
             Item{.code = "export", .subject = Tr::tr("Network"), .ending = ending, .suffix = "bif"},
             Item{.code = "export", .subject = Tr::tr("Network"), .ending = ending, .suffix = "xml"},
             Item{.code = "export", .subject = Tr::tr("Network"), .ending = ending, .suffix = "net"}},
            withSeparation};
}

Page::Share NetworkPage::shareOf(const LessonContent &content) const {
    if (isOnlyNetwork(content)) {
        return Share::All;
    }
    return (content.table.rowCount() > 0 || content.table.isGiven()) && content.network == NetworkChoices()
               ? Share::None
               : Share::Some;
}

} // namespace bayesboard
