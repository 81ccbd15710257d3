#include "ui/pages/network/inspector_card.h"

#include "model/base/tr.h"
#include "model/topics/network/factor_names.h"
#include "ui/pages/network/conditional_view.h"
#include "ui/pages/network/dependence_panel.h"
#include "ui/pages/network/separation_panel.h"
#include "ui/widgets/common/tab_row.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"

#include <QLabel>
#include <QStackedWidget>

namespace bayesboard {

InspectorCard::InspectorCard(NetworkTopic &topic, Card &rows) {
    using Inspector = NetworkTopic::Inspector;
    auto *tabs = new TabRow(
        {Tr::tr("Conditional table"), rows.accessibleName(), Tr::tr("Dependence"), Tr::tr("Separation")});
    QLabel *caption = plainLabel({}, fonts::heading(), colours().ink);
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    caption->setObjectName("conditional");
    auto *stack = new QStackedWidget;
    rows.embed();
    stack->addWidget(new ConditionalView(topic));
    stack->addWidget(&rows);
    stack->addWidget(new DependencePanel(topic));
    stack->addWidget(new SeparationPanel(topic));
    stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(px(130));
    body().setSpacing(px(6));
    body().addWidget(tabs);
    body().addWidget(caption);
    body().addWidget(stack, 1);

    const auto refresh = [=, this, &topic] {
        const std::optional<int> node = topic.selected();
        tabs->setCurrent(static_cast<int>(topic.panel()));
        for (const Inspector panel : {Inspector::Rows, Inspector::Dependence}) {
            tabs->setOffered(static_cast<int>(panel), topic.offers(panel));
        }
        caption->setText(node ? plainText(conditionalName(topic.query(), *node)) : QString());
        caption->setVisible(topic.panel() == Inspector::Table);
        stack->setCurrentIndex(static_cast<int>(topic.panel()));
        setFocusProxy(stack->currentWidget());
    };
    connect(tabs, &TabRow::chosen, &topic,
            [&topic](int tab) { topic.showPanel(static_cast<Inspector>(tab)); });
    connect(&topic, &NetworkTopic::viewChanged, this, refresh);
    refresh();
}

} // namespace bayesboard
