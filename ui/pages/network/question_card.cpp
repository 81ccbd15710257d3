#include "ui/pages/network/question_card.h"

#include "model/base/limits.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/lesson/query_edits.h"
#include "ui/pages/network/order_dialog.h"
#include "ui/pages/network/variable_box.h"
#include "ui/widgets/common/form_dialog.h"
#include "ui/widgets/common/menu_button.h"
#include "ui/widgets/common/notice_strip.h"
#include "ui/widgets/common/user_text.h"
#include "ui/widgets/theme/look.h"
#include <QDoubleSpinBox>
#include <QMenu>
#include <QPushButton>

namespace bayesboard {

QuestionCard::QuestionCard(NetworkTopic &topic)
    : m_topic(topic), m_method(new QComboBox), m_asked(new VariableBox(Tr::tr("Ask about"))),
      m_partner(new VariableBox(Tr::tr("The second variable"))), m_others(menuButton(new QMenu(this))),
      m_order(new QPushButton(Tr::tr("Order…"))), m_samples(new QPushButton(Tr::tr("Samples…"))),
      m_cancel(new QPushButton(Tr::tr("Cancel"))), m_notices(new NoticeStrip(NoticeStrip::Tone::Notice)) {
    m_method->setObjectName("method");
    m_method->setAccessibleName(Tr::tr("Method"));
    m_method->setMaxVisibleItems(20);
    for (int index = 0; index < methodCodes().size(); ++index) {
        const auto method = static_cast<Method>(index);
        if (method == Method::Prior || method == Method::Evidence || method == Method::Scopes) {
            m_method->insertSeparator(m_method->count());
        }
        m_method->addItem(methodTitle(method), index);
    }
    m_method->setMinimumWidth(px(150));
    m_asked->setObjectName("asked");
    m_partner->setObjectName("partner");
    m_others->setAccessibleName(Tr::tr("Ask about more variables at once"));
    m_others->setToolTip(m_others->accessibleName());
    m_order->setToolTip(Tr::tr("The order of elimination"));
    m_notices->setObjectName("notices");

    auto *row = new QHBoxLayout;
    row->setSpacing(px(6));
    for (QWidget *control : std::initializer_list<QWidget *>{m_method, m_asked, m_partner, m_others, m_cancel,
                                                             m_order, m_samples}) {
        control->setFocusPolicy(Qt::TabFocus);
        row->addWidget(control, control == m_asked || control == m_partner ? 100 : 0);
    }
    row->insertStretch(row->indexOf(m_cancel), 1);
    body().setSpacing(px(8));
    body().addLayout(row);
    body().addWidget(m_notices);
    setFocusProxy(m_method);

    connect(m_method, &QComboBox::activated, this, [this] {
        m_topic.lesson().attempt(edits::setMethod(static_cast<Method>(m_method->currentData().toInt())));
    });
    connect(m_asked, &VariableBox::chosen, this, [this](const QString &name) { replaceAsked(0, name); });
    connect(m_partner, &VariableBox::chosen, this, [this](const QString &name) { replaceAsked(1, name); });
    connect(m_others->menu(), &QMenu::aboutToShow, this, [this] { fillOthers(*m_others->menu()); });
    connect(m_order, &QPushButton::clicked, this, [this] { askEliminationOrder(m_topic, *this); });
    connect(m_samples, &QPushButton::clicked, this, &QuestionCard::askSamples);
    connect(m_cancel, &QPushButton::clicked, &topic, &NetworkTopic::cancel);
    connect(&topic, &NetworkTopic::viewChanged, this, &QuestionCard::refresh);
    refresh();
}

QStringList QuestionCard::askedNames() const {
    QStringList names;
    for (const int node : m_topic.query().asked) {
        names << m_topic.query().nodes[node].name;
    }
    return names;
}

void QuestionCard::replaceAsked(qsizetype place, const QString &name) {
    QStringList names = askedNames();
    const bool isPair = m_topic.query().method == Method::Separation && names.size() == 2;
    if (place < names.size()) {
        std::ranges::replace(names, name, QString(names[place]));
        names[place] = name;
        m_topic.lesson().attempt(isPair ? edits::testSeparation(names[0], names[1]) : edits::ask(names));
    }
    refresh();
}

void QuestionCard::fillOthers(QMenu &menu) {
    menu.clear();
    const QStringList asked = askedNames();
    for (const Node &node : m_topic.query().nodes) {
        if (node.name != asked.value(0) && node.role != Node::Role::NumberOrText) {
            QAction *action =
                menu.addAction(menuText(node.name), this, [this, asked, name = node.name](bool wanted) {
                    QStringList names = asked;
                    names.removeAll(name);
                    m_topic.lesson().attempt(edits::ask(wanted ? names << name : names));
                });
            action->setCheckable(true);
            action->setChecked(asked.contains(node.name));
        }
    }
}

void QuestionCard::askSamples() {
    auto *dialog = new FormDialog(Tr::tr("Samples"), Tr::tr("The same seed gives the same samples."), this);
    const auto addNumber = [dialog](const QString &label, double value, double least, double most) {
        auto *box = new QDoubleSpinBox; // since a seed may pass an int
        box->setDecimals(0);
        box->setRange(least, most);
        box->setValue(value);
        dialog->addField(label, box);
        return box;
    };
    const SampleOrder &before = m_topic.query().samples;
    QDoubleSpinBox *count = addNumber(Tr::tr("Samples"), before.count, 1, limits::samples);
    QDoubleSpinBox *seed = addNumber(Tr::tr("Seed"), before.seed, 0, std::numeric_limits<quint32>::max());
    count->selectAll();
    dialog->ask([=, this] {
        m_topic.lesson().apply(
            edits::setSamples({static_cast<int>(count->value()), static_cast<quint32>(seed->value())}));
    });
}

void QuestionCard::refresh() {
    const Query &query = m_topic.query();
    const Method method = query.method;
    const auto askedAt = [&](qsizetype place) {
        return place < query.asked.size() ? std::optional(query.asked[place]) : std::nullopt;
    };
    m_method->setCurrentIndex(m_method->findData(static_cast<int>(method)));
    m_asked->showVariables(query.names(), askedAt(0));
    m_asked->setHidden(asksNothing(method));
    m_partner->showVariables(query.names(), askedAt(1));
    m_partner->setVisible(method == Method::Separation);
    m_others->setText(query.asked.size() > 1 ? Tr::tr("and %1").arg(query.asked.size() - 1)
                                             : Tr::tr("and", "further variables"));
    m_others->setVisible(!asksNothing(method) && method < Method::Separation && query.nodes.size() > 1);
    const bool eliminates = method == Method::Elimination || asksNothing(method) || method == Method::Scopes;
    const bool hasChoice = query.evidence().count(unobserved) > query.freeAsked().size();
    m_order->setVisible(eliminates && hasChoice && !m_topic.isWorking());
    m_samples->setVisible(isSampler(method) && !m_topic.isWorking());
    m_cancel->setVisible(m_topic.isWorking());
    m_notices->setMessages(messagesOf(query.notices));
}

} // namespace bayesboard
