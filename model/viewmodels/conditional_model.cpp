#include "model/viewmodels/conditional_model.h"

#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/io/cell_block.h"
#include "model/lesson/structure_edits.h"
#include "model/topics/network/methods/notation.h"

namespace bayesboard {

ConditionalModel::ConditionalModel(NetworkTopic &topic, QObject *parent) : GridModel(parent), m_topic(topic) {
    connect(&topic, &NetworkTopic::viewChanged, this, &ConditionalModel::refresh);
    refresh();
}

QVariant ConditionalModel::data(const QModelIndex &index, int role) const {
    const int row = index.row();
    if (!index.isValid() || row >= m_rows) {
        return {};
    }
    if (index.column() < m_node.parents.size()) {
        const Node &parent = m_query.nodes[m_node.parents[index.column()]];
        const Label &state =
            parent.states[settingAt(m_query.sizesOf(m_node.parents), row).at(index.column())];
        if (role == ClassStyleRole && parent.role == Node::Role::Class) {
            return state.style;
        }
        return role == Qt::DisplayRole ? state.text : QVariant();
    }
    if (role == ProblemRole && m_typed) {
        const std::optional<QString> problem = m_typed->rowProblem(m_index, row);
        return problem ? *problem : QVariant();
    }
    if (const std::optional<int> state = stateAt(index.column())) {
        return entryData(row, *state, role);
    }
    if (!m_typed || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    const Fraction sum = m_typed->variables[m_index].rowSum(row);
    const bool isRescaled = sum != 1 && !m_typed->rowProblem(m_index, row);
    if (role == Qt::ToolTipRole) {
        return isRescaled ? Tr::tr("This row looks rounded, so it is scaled to add up to 1.") : QVariant();
    }
    return QString(plainText(parameterOf(sum)) + (isRescaled ? " → 1" : ""));
}

QVariant ConditionalModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || section < 0) {
        return {};
    }
    const std::optional<int> state = stateAt(section);
    if (role == ClassStyleRole && state && m_node.role == Node::Role::Class) {
        return m_node.states[*state].style;
    }
    if (role == LeftOutRole) {
        return !state;
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (section < m_node.parents.size()) {
        return m_query.nodes[m_node.parents[section]].name;
    }
    return state ? m_node.states[*state].text : Tr::tr("sum");
}

Qt::ItemFlags ConditionalModel::flags(const QModelIndex &index) const {
    if (!index.isValid() || !stateAt(index.column())) {
        return Qt::NoItemFlags;
    }
    return GridModel::flags(index).setFlag(Qt::ItemIsEditable, m_typed.has_value());
}

bool ConditionalModel::setData(const QModelIndex &index, const QVariant &value, int role) {
    const std::optional<int> state = stateAt(index.column());
    m_wasAccepted =
        state && role == Qt::EditRole && index.row() < m_rows &&
        m_topic.lesson().attempt(edits::setEntries(m_node.name, index.row(), *state, {{value.toString()}}));
    return m_wasAccepted;
}

void ConditionalModel::paste(const QModelIndex &index, const QString &text) {
    if (const std::optional<int> state = stateAt(index.column())) {
        m_topic.lesson().attempt(
            {Tr::tr("Paste"), [=, name = m_node.name](LessonContent &content) {
                 edits::setEntries(name, index.row(), *state, parseCellBlock(text)).change(content);
             }});
    }
}

QModelIndex ConditionalModel::nextToType(const QModelIndex &index) const {
    if (m_states > 2 && stateAt(index.column() + 1)) {
        return index.siblingAtColumn(index.column() + 1);
    }
    const int column = m_states > 2 ? static_cast<int>(m_node.parents.size()) : index.column();
    return index.row() + 1 < m_rows ? index.sibling(index.row() + 1, column) : index;
}

void ConditionalModel::refresh() {
    constexpr double mostRows = 1'000'000;
    constexpr int mostStates = 1'000;
    m_query = m_topic.query();
    m_typed = m_query.isCounted ? std::nullopt : m_topic.lesson().content().network.own;
    m_index = m_topic.selected().value_or(0);
    m_node = m_query.nodes.value(m_index);
    m_rows = m_node.table.value
                 ? static_cast<int>(std::min(mostRows, settingCount(m_query.sizesOf(m_node.parents))))
                 : 0;
    m_states = std::min(mostStates, m_node.size());
    announce(m_rows, static_cast<int>(m_node.parents.size()) + m_states + (m_typed && m_rows > 0 ? 1 : 0));
}

std::optional<int> ConditionalModel::stateAt(int column) const {
    const auto state = static_cast<int>(column - m_node.parents.size());
    return state >= 0 && state < m_states ? std::optional(state) : std::nullopt;
}

QVariant ConditionalModel::entryData(int row, int state, int role) const {
    if (role == ShareRole) {
        return m_node.role == Node::Role::NumberOrText
                   ? 0
                   : m_node.table.value(row, state).valueAt(m_query.epsilon).toDouble();
    }
    if (role != Qt::DisplayRole && role != Qt::EditRole) {
        return {};
    }
    return m_typed ? typedForm(m_typed->variables[m_index].table[qint64{row} * m_node.size() + state])
                   : plainText(writtenEntry(m_node, row, state));
}

} // namespace bayesboard
