#include "ui/pages/network/network_menu.h"

#include "model/base/input_error.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/inference/network/table_network.h"
#include "model/lesson/query_edits.h"
#include "model/lesson/structure_edits.h"
#include "ui/pages/network/graph_view.h"
#include "ui/widgets/common/form_dialog.h"
#include "ui/widgets/common/user_text.h"
#include "ui/widgets/theme/look.h"

#include "ui/shell/files/file_dialogs.h"
#include <QLineEdit>
#include <QPlainTextEdit>

namespace bayesboard {

NetworkMenu::NetworkMenu(NetworkTopic &topic, GraphView &view, QWidget *parent)
    : QMenu(Tr::tr("&Network"), parent), m_topic(topic), m_view(view) {
    Lesson &lesson = topic.lesson();
    m_ofNode << addCommand(Tr::tr("&Ask About This Variable"), {Qt::Key_Question}, [this, &lesson] {
        lesson.attempt(edits::ask({m_topic.query().names().value(m_topic.selected().value_or(0))}));
    });
    QMenu *states = addMenu(Tr::tr("&Observe"));
    QMenu *parents = addMenu(Tr::tr("&Parents"));
    m_ofNode << states->menuAction();
    m_parents = parents->menuAction();
    connect(states, &QMenu::aboutToShow, this, [=, this] { fillStates(*states); });
    connect(parents, &QMenu::aboutToShow, this, [=, this] { fillParents(*parents); });
    addSeparator();
    m_add = addCommand(Tr::tr("Add &Variable…"), {Qt::Key_Insert, Qt::Key_N}, [this] { askVariable(true); });
    m_ofOwnNode << addCommand(Tr::tr("&Edit Name and States…"), {Qt::Key_F2}, [this] { askVariable(false); });
    m_ofNode << addCommand(Tr::tr("&Remove Variable or Arc"), {QKeySequence::Delete},
                           [this] { removeChosen(); });
    addSeparator();
    addCommand(Tr::tr("&Clear the Evidence"), {}, [&lesson] { lesson.attempt(edits::clearEvidence()); });
    addCommand(Tr::tr("Arrange in &Layers"), {}, [this, &lesson] {
        lesson.attempt(edits::setPlaces({}));
        m_view.fit();
    });
    m_namesOnly = addCommand(Tr::tr("&Names Only"), {}, [this] {
        m_topic.showNamesOnly(!m_topic.showsNamesOnly());
        m_view.fit();
    });
    m_enlarge = addCommand(Tr::tr("Give the &Graph the Whole Page"), {Qt::Key_G}, [] {});
    m_enlarge->setIconText(Tr::tr("Large"));
    m_enlarge->setToolTip(Tr::tr("Give the graph the whole page"));
    m_namesOnly->setCheckable(true);
    m_enlarge->setCheckable(true);
    addSeparator();
    addSourceChoices();

    view.setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&view, &QWidget::customContextMenuRequested, this,
            [this](QPoint position) { popup(m_view.mapToGlobal(position)); });
    connect(&view, &GraphView::variableWanted, this, [this](QPointF place) {
        if (m_add->isEnabled()) {
            askVariable(true, place);
        }
    });
    connect(&view, &GraphView::nodeOpened, m_ofOwnNode.first(), &QAction::trigger);
    connect(&topic, &NetworkTopic::viewChanged, this, &NetworkMenu::refresh);
    refresh();
}

QAction *NetworkMenu::addCommand(const QString &text, const QList<QKeySequence> &keys,
                                 const std::function<void()> &run) {
    QAction *action = addAction(text, this, run);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    m_view.addAction(action);
    return action;
}

void NetworkMenu::addSourceChoices() {
    Lesson &lesson = m_topic.lesson();
    QMenu *build = addMenu(Tr::tr("&Build by Hand"));
    build->addAction(Tr::tr("From &Nothing"), this,
                     [&lesson] { lesson.attempt(edits::useOwnNetwork(Network())); });
    m_copyTable = build->addAction(Tr::tr("From the &Table’s Network"), this, [this, &lesson] {
        try {
            Notices notices;
            lesson.apply(edits::useOwnNetwork(writtenOut(m_topic.query(), notices)));
            emit lesson.noticed(messagesOf(notices));
        } catch (const InputError &error) {
            emit lesson.refused(error.message());
        }
    });
    m_fromColumns = build->addAction(Tr::tr("From the Table’s &Columns"), this,
                                     [&lesson] { lesson.attempt(edits::useColumnsAsVariables()); });
    m_fitted = addAction(Tr::tr("Count the Tables in the Ro&ws"), this,
                         [&lesson](bool wanted) { lesson.attempt(edits::setFitted(wanted)); });
    m_fitted->setCheckable(true);
    m_fitFile = addAction(Tr::tr("Count the Tables in a &File…"), this, [this] {
        if (const QString path = askFileToOpen(m_view.window(), {}); !path.isEmpty()) {
            m_topic.fitTo({path});
        }
    });
    m_useTable = addAction(Tr::tr("Back to the &Table’s Network"), this,
                           [&lesson] { lesson.attempt(edits::useOwnNetwork(std::nullopt)); });
}

void NetworkMenu::refresh() {
    const Query &query = m_topic.query();
    for (QAction *action : std::as_const(m_ofNode)) {
        action->setEnabled(!query.nodes.isEmpty());
    }
    for (QAction *action : std::as_const(m_ofOwnNode)) {
        action->setEnabled(!query.nodes.isEmpty() && query.hasOwnGraph);
    }
    m_parents->setEnabled(query.nodes.size() > 1);
    m_add->setEnabled(query.takesVariables());
    m_copyTable->setEnabled(query.isCounted && query.problem.isEmpty());
    const Lesson &lesson = m_topic.lesson();
    const bool hasRows = lesson.table().rowCount() > 0;
    m_useTable->setEnabled(query.hasOwnGraph && !lesson.counts().classes.isEmpty());
    m_fromColumns->setEnabled(hasRows);
    m_fitted->setChecked(lesson.content().network.isFitted);
    m_fitted->setEnabled(query.hasOwnGraph && (hasRows || m_fitted->isChecked()));
    m_fitFile->setEnabled(query.hasOwnGraph && !query.nodes.isEmpty());
    m_namesOnly->setChecked(m_topic.showsNamesOnly());
}

void NetworkMenu::fillStates(QMenu &menu) {
    constexpr int mostOffered = 200;
    menu.clear();
    const int index = m_topic.selected().value_or(0);
    const Node node = m_topic.query().nodes.value(index);
    for (int state = 0; state < std::min(mostOffered, node.size()); ++state) {
        const QString key = state < 9 ? '\t' + QString::number(state + 1) : QString();
        QAction *action = menu.addAction(menuText(node.states[state].text) + key, this,
                                         [=, this] { m_view.toggleState(index, state); });
        action->setCheckable(true);
        action->setChecked(state == node.observed);
    }
}

void NetworkMenu::fillParents(QMenu &menu) {
    menu.clear();
    const QList<Node> &nodes = m_topic.query().nodes;
    const int child = m_topic.selected().value_or(0);
    for (int other = 0; other < nodes.size(); ++other) {
        if (other != child) {
            const Arc arc{nodes[other].name, nodes[child].name};
            QAction *action = menu.addAction(menuText(arc.parent), this, [arc, this](bool wanted) {
                m_topic.lesson().attempt(wanted ? edits::addArc(arc) : edits::removeArc(arc));
            });
            action->setCheckable(true);
            action->setChecked(nodes[child].parents.contains(other));
        }
    }
}

void NetworkMenu::removeChosen() {
    const std::optional<Arc> arc = m_view.chosenArc();
    m_topic.lesson().attempt(
        arc ? edits::removeArc(*arc)
            : edits::removeVariable(m_topic.query().names().value(m_topic.selected().value_or(0))));
}

void NetworkMenu::askVariable(bool isNew, std::optional<QPointF> place) {
    const Query &query = m_topic.query();
    Node node{.name = distinctName(query.names(), Tr::tr("Variable")),
              .states = {{Tr::tr("true")}, {Tr::tr("false")}}};
    node = isNew ? node : query.nodes.value(m_topic.selected().value_or(0));
    QStringList lines;
    for (const Label &state : std::as_const(node.states)) {
        lines << state.text;
    }
    auto *dialog = new FormDialog(isNew ? Tr::tr("Add a Variable") : Tr::tr("Name and States"),
                                  Tr::tr("Put each state on a line of its own."), &m_view);
    QLineEdit *name = dialog->addText(Tr::tr("Name"), node.name);
    auto *states = new QPlainTextEdit(lines.join('\n'));
    states->setTabChangesFocus(true);
    states->setFixedHeight(px(130));
    dialog->addField(Tr::tr("States"), states);
    dialog->ask([=, this] {
        const QString typed = states->toPlainText();
        const QStringList all = typed == lines.join('\n') ? lines : typed.split('\n');
        QMap<QString, QPointF> places = m_topic.lesson().content().network.places;
        if (place && !m_topic.showsNamesOnly()) {
            places = m_topic.places();
            places[cleanName(name->text())] = (*place - QPointF(75, 12)).toPoint();
        }
        m_topic.lesson().apply(isNew ? edits::addVariable(name->text(), all, places)
                                     : edits::changeVariable(node.name, name->text(), all));
        m_topic.select(cleanName(name->text()));
        m_view.setFocus();
    });
}

} // namespace bayesboard
