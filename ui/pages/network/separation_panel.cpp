#include "ui/pages/network/separation_panel.h"

#include "model/base/tr.h"
#include "ui/pages/network/variable_box.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"

#include <QLabel>
#include <QScrollArea>
#include <QVBoxLayout>

namespace bayesboard {

namespace {

QString separationHtml(const SeparationAccount &account) {
    const auto paragraph = [](const QString &html) { return "<p style='margin:0 0 4px 0'>" + html + "</p>"; };
    QString html = paragraph("<b>" + account.verdict.toHtmlEscaped() + "</b>");
    for (const TrailText &trail : account.trails) {
        html += paragraph(QString("<span style='background:%1'>%2</span><br><span style='color:%3'>%4</span>")
                              .arg((trail.isOpen ? colours().current : colours().paper).name(),
                                   Tr::tr("%1: %2").arg(trail.path, trail.state).toHtmlEscaped(),
                                   colours().quiet.name(), trail.reasons.join(' ').toHtmlEscaped()));
    }
    return html + account.remark.toHtmlEscaped();
}

} // namespace

SeparationPanel::SeparationPanel(NetworkTopic &topic) {
    auto *first = new VariableBox(Tr::tr("The first variable"));
    auto *second = new VariableBox(Tr::tr("The second variable"));
    QLabel *advice =
        plainLabel(Tr::tr("or click one, and Shift-click the other"), fonts::text(13), colours().quiet);
    advice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QLabel *account = sentenceLabel("separation", fonts::text(), 1);
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(account);
    account->setAutoFillBackground(false);
    scroller->viewport()->setAutoFillBackground(false);
    auto *pair = new QHBoxLayout;
    pair->addWidget(first);
    pair->addWidget(second);
    pair->addWidget(advice, 1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(pair);
    column->addWidget(scroller, 1);
    setFocusProxy(first);

    const auto refresh = [=, &topic] {
        if (topic.panel() == NetworkTopic::Inspector::Separation) {
            first->showVariables(topic.query().names(), topic.selected());
            second->showVariables(topic.query().names(), topic.partner());
            const std::optional<SeparationAccount> &found = topic.separation();
            account->setText(found ? separationHtml(*found) : Tr::tr("This needs two variables."));
        }
    };
    connect(first, &VariableBox::chosen, &topic, &NetworkTopic::select);
    connect(second, &VariableBox::chosen, &topic, &NetworkTopic::setPartner);
    connect(&topic, &NetworkTopic::viewChanged, this, refresh);
    refresh();
}

} // namespace bayesboard
