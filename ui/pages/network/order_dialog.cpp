#include "ui/pages/network/order_dialog.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/lesson/query_edits.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/common/form_dialog.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"

#include "model/inference/network/plan.h"
#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace bayesboard {

namespace {

class OrderList : public QListWidget {
public:
    explicit OrderList(Query query) : m_query(std::move(query)) {
        setDragDropMode(InternalMove);
        setFixedHeight(px(190));
        showOrder(m_query.order);
    }

    void showOrder(const QList<int> &first) {
        clear();
        const Plan planned = planOf(first);
        for (const int variable : planned.hidden) {
            auto *item = new QListWidgetItem(shortened(m_query.nodes[variable].name), this);
            item->setData(Qt::UserRole, variable);
        }
        setCurrentRow(0);
    }

    bool keepsAll() const { return m_query.keepsAll; }
    void keepAll(bool keeps) {
        m_query.keepsAll = keeps;
        showOrder({});
    }

    void moveCurrent(int places) {
        if (const int row = currentRow(); row >= 0 && row + places >= 0 && row + places < count()) {
            insertItem(row + places, takeItem(row));
            setCurrentRow(row + places);
        }
    }

    Plan plan() const { return planOf(order()); }

    /// Empty for the automatic order, which then goes on following the question.
    QStringList names() const {
        QStringList all;
        for (const int variable : order()) {
            all << m_query.nodes[variable].name;
        }
        return order() == planOf({}).hidden ? QStringList() : all;
    }

private:
    Plan planOf(const QList<int> &first) const {
        return planElimination(m_query, m_query.freeAsked(), first, m_query.keepsAll);
    }

    QList<int> order() const {
        QList<int> variables;
        for (int row = 0; row < count(); ++row) {
            variables << item(row)->data(Qt::UserRole).toInt();
        }
        return variables;
    }

    Query m_query;
};

} // namespace

void askEliminationOrder(NetworkTopic &topic, QWidget &parent) {
    auto *dialog = new FormDialog(
        Tr::tr("The order of elimination"),
        Tr::tr("The variable at the top is summed out first. Drag one, or use the buttons."), &parent);
    auto *list = new OrderList(topic.query());
    QLabel *cost = plainLabel({}, fonts::text(), colours().ink);
    cost->setObjectName("cost");
    cost->setWordWrap(true);
    cost->setMinimumHeight(2 * cost->fontMetrics().lineSpacing());
    const auto showCost = [=] { cost->setText(costText(list->plan())); };
    auto *buttons = new QWidget;
    auto *row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    const auto addButton = [&](const QString &text, const std::function<void()> &act) {
        auto *button = new QPushButton(text);
        button->setAutoDefault(false);
        row->addWidget(button);
        QObject::connect(button, &QPushButton::clicked, list, [=] {
            act();
            showCost();
        });
    };
    addButton(Tr::tr("Move &Earlier"), [list] { list->moveCurrent(-1); });
    addButton(Tr::tr("Move &Later"), [list] { list->moveCurrent(1); });
    addButton(Tr::tr("&Automatic"), [list] { list->showOrder({}); });
    QObject::connect(list->model(), &QAbstractItemModel::rowsMoved, cost, showCost);
    showCost();
    dialog->addField(Tr::tr("Order"), list);
    dialog->addField({}, buttons);
    auto *keepAll = new QCheckBox(Tr::tr("&Drop no variable"));
    keepAll->setChecked(list->keepsAll());
    QObject::connect(keepAll, &QCheckBox::toggled, list, [=](bool keeps) {
        list->keepAll(keeps);
        showCost();
    });
    dialog->addField({}, keepAll);
    const bool mustKeepAll = topic.query().method == Method::MostProbable;
    keepAll->setHidden(mustKeepAll);
    dialog->addField(Tr::tr("Cost"), cost);
    dialog->ask([list, mustKeepAll, &topic] {
        topic.lesson().apply(edits::setOrder(
            list->names(), mustKeepAll ? topic.lesson().content().network.keepsAll : list->keepsAll()));
    });
}

} // namespace bayesboard
