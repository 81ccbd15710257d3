#include "ui/pages/network/graph_card.h"

#include "model/base/tr.h"
#include "ui/pages/network/graph_view.h"
#include "ui/pages/network/network_menu.h"
#include "ui/widgets/common/action_button.h"
#include "ui/widgets/common/menu_button.h"
#include "ui/widgets/common/notice_strip.h"
#include "ui/widgets/theme/fonts.h"

#include "model/base/names.h"
#include "model/lesson/query_edits.h"
#include <QLabel>
#include <QPushButton>

namespace bayesboard {

GraphCard::GraphCard(NetworkTopic &topic) : Card(Tr::tr("Graph")) {
    auto *view = new GraphView(topic);
    auto *refusal = new NoticeStrip(NoticeStrip::Tone::Problem);
    QLabel *advice = plainLabel({}, fonts::text(13), colours().quiet);
    advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    advice->setFixedHeight(px(26));
    refusal->setObjectName("graphRefusal");
    refusal->addDismissButton();
    m_menu = new NetworkMenu(topic, *view, this);
    body().addWidget(view, 1);
    body().addWidget(refusal);
    auto *clear = new QPushButton(Tr::tr("Clear evidence"));
    clear->setFocusPolicy(Qt::TabFocus);
    clear->setFixedHeight(px(26));
    connect(clear, &QPushButton::clicked, this, [&topic] { topic.lesson().attempt(edits::clearEvidence()); });
    auto *foot = new QHBoxLayout;
    foot->addWidget(advice, 1);
    foot->addWidget(clear);
    body().addLayout(foot);

    setFocusProxy(view);

    const auto addZoom = [&](const QString &sign, const QString &name, const QList<QKeySequence> &keys,
                             const std::function<void()> &zoom) {
        QAction *action = view->addAction(sign, view, zoom);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setToolTip(name);
        QToolButton *button = actionButton(action);
        button->setAccessibleName(name);
        button->setFixedHeight(px(26));
        addToTitleLine(button);
    };
    addZoom("−", Tr::tr("Zoom out of the graph"), {Qt::Key_Minus}, [view] { view->zoomBy(0.8); });
    addZoom("+", Tr::tr("Zoom in on the graph"), {Qt::Key_Plus, Qt::Key_Equal},
            [view] { view->zoomBy(1.25); });
    addZoom(Tr::tr("Fit"), Tr::tr("Show the whole graph"), {Qt::Key_F}, [view] { view->fit(); });
    QToolButton *enlarge = actionButton(&m_menu->enlargeAction());
    enlarge->setFixedHeight(px(26));
    addToTitleLine(enlarge);
    QPushButton *edit = menuButton(m_menu);
    edit->setText(Tr::tr("Edit", "a network"));
    edit->setFixedHeight(px(26));
    addToTitleLine(edit);

    const auto advise = [=, &topic] {
        const Query &query = topic.query();
        if (const std::optional<int> node = topic.selected(); node && topic.showsNamesOnly()) {
            advice->setText(Tr::tr("%1: %2").arg(shortened(query.nodes[*node].name),
                                                 statesText(query.nodes[*node], topic.shownBeliefs(*node))));
        } else {
            advice->setText(
                query.takesVariables() && query.nodes.size() < 2 ? Tr::tr("Double-click to add a variable.")
                : query.hasEvidence()
                    ? Tr::tr("Click a state to observe it.")
                    : Tr::tr("Click a state to observe it. Drag from the dot under a node to draw an arc."));
        }
        clear->setVisible(query.hasEvidence());
    };
    connect(&topic, &NetworkTopic::viewChanged, this, advise);
    advise();
    const auto refresh = [=, this, &topic] {
        refusal->setMessages({});
        setSubtitle(topic.query().isCounted && topic.lesson().table().isGiven()
                        ? Tr::tr("from the given numbers")
                    : topic.query().isCounted ? Tr::tr("counted from the table")
                                              : Tr::tr("with its own tables"));
    };
    connect(&topic.lesson(), &Lesson::refused, this,
            [refusal](const QString &reason) { refusal->setMessages({reason}); });
    connect(&topic.player(), &StepPlayer::lessonChanged, this, refresh);
    refresh();
}

} // namespace bayesboard
