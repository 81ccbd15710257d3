#include "ui/pages/network/inspector_card.h"

#include "model/base/tr.h"
#include "ui/pages/network/conditional_view.h"
#include "ui/pages/network/dependence_panel.h"
#include "ui/widgets/common/tab_row.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"

#include "model/topics/network/methods/notation.h"
#include "ui/pages/network/picture_view.h"
#include "ui/widgets/case/estimates_menu.h"
#include "ui/widgets/common/menu_button.h"
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace bayesboard {

InspectorCard::InspectorCard(NetworkTopic &topic, Card &rows) {
    using Inspector = NetworkTopic::Inspector;
    auto *tabs =
        new TabRow({Tr::tr("Conditional table"), QString(), rows.accessibleName(), Tr::tr("Dependence")});
    QLabel *caption = plainLabel({}, fonts::heading(), colours().ink);
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    caption->setObjectName("conditional");
    auto *stack = new QStackedWidget;
    rows.embed();
    stack->addWidget(new ConditionalView(topic));
    stack->addWidget(new PictureView(topic));
    stack->addWidget(&rows);
    stack->addWidget(new DependencePanel(topic));

    stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(px(130));
    body().setSpacing(px(6));
    body().addWidget(tabs);
    m_estimates = new EstimatesMenu(topic.lesson(), this);
    QPushButton *rule = menuButton(m_estimates);
    rule->setAccessibleName(Tr::tr("Zero counts"));
    rule->setFocusPolicy(Qt::TabFocus);
    rule->setFixedHeight(px(26));
    auto *captionLine = new QHBoxLayout;
    captionLine->addWidget(caption, 1);
    captionLine->addWidget(rule);
    body().addLayout(captionLine);
    body().addWidget(stack, 1);

    const auto refresh = [=, this, &topic] {
        const std::optional<int> node = topic.selected();
        tabs->setCurrent(static_cast<int>(topic.panel()));
        for (const Inspector panel : {Inspector::Pictures, Inspector::Rows, Inspector::Dependence}) {
            tabs->setOffered(static_cast<int>(panel), topic.offers(panel));
        }
        caption->setText(node ? plainText(conditionalName(topic.query(), *node)) : QString());
        caption->setVisible(topic.panel() == Inspector::Table);
        rule->setText(Tr::tr("%1: %2").arg(Tr::tr("Zero counts"), m_estimates->summary()));
        rule->setVisible(topic.panel() == Inspector::Table && topic.query().isCounted &&
                         !topic.lesson().table().holdsProbabilities());
        const Method method = topic.query().method;
        const QString pictures = isSampler(method)               ? Tr::tr("The estimate")
                                 : method == Method::Enumeration ? Tr::tr("Tree")
                                                                 : Tr::tr("Factors");
        tabs->setTitle(static_cast<int>(Inspector::Pictures), pictures);
        stack->widget(static_cast<int>(Inspector::Pictures))->setAccessibleName(pictures);
        stack->setCurrentIndex(static_cast<int>(topic.panel()));
        setFocusProxy(stack->currentWidget());
    };
    connect(tabs, &TabRow::chosen, &topic,
            [&topic](int tab) { topic.showPanel(static_cast<Inspector>(tab)); });
    connect(&topic, &NetworkTopic::viewChanged, this, refresh);
    refresh();
}

QMenu &InspectorCard::estimatesMenu() const {
    return *m_estimates;
}

} // namespace bayesboard
