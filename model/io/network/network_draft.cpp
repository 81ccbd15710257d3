#include "model/io/network/network_draft.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/io/common/read_errors.h"
#include "model/io/network/bif_tokens.h"
#include "model/lesson/typed_probability.h"

namespace bayesboard {

namespace {

template <typename Work>
auto atLine(qint64 line, Work work) {
    try {
        return work();
    } catch (const InputError &error) {
        throw errorAtLine(line, error.message());
    }
}

void requireCount(const DraftNumbers &given, qint64 wanted, const QString &subject) {
    if (given.numbers.size() != wanted) {
        throw errorAtLine(given.line,
                          Tr::tr("%1 needs %2 numbers, and has %3.")
                              .arg(subject, QString::number(wanted), QString::number(given.numbers.size())));
    }
}

} // namespace

QString titleOfNetwork(const QString &name) {
    return cleanName(name) == u"unknown" ? QString() : cleanName(name);
}

void refuseNode(const QString &name, const QString &kind, qint64 line) {
    throw errorAtLine(
        line,
        Tr::tr("“%1” is a node of the kind “%2”. Only chance nodes with states and a full table are read.")
            .arg(shortened(name), shortened(kind)));
}

void NetworkDraft::addVariable(const QString &name, const QStringList &states, qint64 line) {
    const Variable variable = atLine(line, [&] {
        checkVariableCount(m_names.size() + 1);
        return checkedVariable(name, states, m_names);
    });
    m_network.variables << variable;
    m_names << variable.name;
    m_lines << line;
}

DraftNumber NetworkDraft::readNumber(const QString &text, qint64 line) {
    atLine(line, [&] { checkEntryCount(static_cast<double>(++m_numbers)); });
    return {text, line};
}

void NetworkDraft::addTable(const DraftTable &table) {
    m_tables << table;
    atLine(table.line, [&] { checkVariableCount(m_tables.size()); });
}

void NetworkDraft::setLabel(const QString &name, const QString &label) {
    if (!cleanName(label).isEmpty()) {
        m_labels[cleanName(name)] = cleanName(label);
    }
}

Network NetworkDraft::finish() {
    if (m_names.isEmpty()) {
        throw errorAtLine(1, Tr::tr("The file declares no variable."));
    }
    for (const DraftTable &table : std::as_const(m_tables)) {
        atLine(table.line, [&] { connect(table); });
    }
    for (int variable = 0; variable < m_names.size(); ++variable) {
        if (!m_connected.contains(variable)) {
            throw errorAtLine(
                m_lines[variable],
                Tr::tr("“%1” has no table of probabilities.").arg(shortened(m_names[variable])));
        }
    }
    for (const DraftTable &table : std::as_const(m_tables)) {
        fill(table);
    }
    Network labelled = m_network;
    for (Variable &variable : labelled.variables) {
        variable.name = m_labels.value(variable.name, variable.name);
    }
    return labelled.names().removeDuplicates() == 0 ? labelled : m_network;
}

int NetworkDraft::indexOf(const QString &name) const {
    return variableNamed(m_names, name);
}

Fraction NetworkDraft::valueOf(const DraftNumber &number) {
    if (const auto known = m_values.constFind(number.text); known != m_values.cend()) {
        return *known;
    }
    const std::optional<Fraction> value = storableNumber(number.text);
    if (!value) {
        throw errorAtLine(number.line, Tr::tr("“%1” is not a probability.").arg(shortened(number.text)));
    }
    return m_values[number.text] = *value;
}

void NetworkDraft::connect(const DraftTable &table) {
    const int child = indexOf(table.child);
    if (m_connected.contains(child)) {
        throw InputError(Tr::tr("“%1” has a table already.").arg(shortened(m_names[child])));
    }
    m_connected << child;
    QList<int> parents;
    for (const QString &name : table.parents) {
        parents << indexOf(name);
    }
    connectParents(m_network, child, parents);
    m_entries += settingCount(m_network.parentSizes(child)) *
                 static_cast<double>(m_network.variables[child].states.size());
    checkEntryCount(m_entries);
}

void NetworkDraft::fill(const DraftTable &table) {
    const int child = indexOf(table.child);
    if (table.whole && !table.rows.isEmpty()) {
        throw errorAtLine(table.whole->line,
                          Tr::tr("“%1” has a table already.").arg(shortened(m_names[child])));
    }
    const QList<qint64> lines =
        table.whole ? fillWhole(child, *table.whole, table.childIsSlowest) : fillRows(child, table);
    for (qint64 row = 0; row < lines.size(); ++row) {
        if (const std::optional<QString> problem = m_network.rowProblem(child, row)) {
            throw errorAtLine(lines[row], *problem);
        }
    }
}

QList<qint64> NetworkDraft::fillWhole(int child, const DraftNumbers &whole, bool childIsSlowest) {
    const auto rows = static_cast<qint64>(settingCount(m_network.parentSizes(child)));
    Variable &variable = m_network.variables[child];
    const qsizetype states = variable.states.size();
    requireCount(whole, rows * states, shortened(variable.name));
    for (qint64 entry = 0; entry < rows * states; ++entry) {
        variable.table << valueOf(
            whole.numbers[childIsSlowest ? entry % states * rows + entry / states : entry]);
    }
    QList<qint64> lines(rows, whole.line);
    return lines;
}

QList<qint64> NetworkDraft::fillRows(int child, const DraftTable &table) {
    QList<const DraftNumbers *> rows(static_cast<qint64>(settingCount(m_network.parentSizes(child))));
    for (const DraftNumbers &given : table.rows) {
        const qint64 row = atLine(given.line, [&] { return rowNumbered(child, given.labels); });
        if (std::exchange(rows[row], &given)) {
            throw errorAtLine(given.line, Tr::tr("%1 is given twice.").arg(m_network.rowName(child, row)));
        }
    }
    QList<qint64> lines;
    for (const DraftNumbers *given : std::as_const(rows)) {
        given = given || !table.fallback ? given : &*table.fallback;
        if (!given) {
            throw errorAtLine(
                table.line,
                Tr::tr("The probabilities of %1 are missing.").arg(m_network.rowName(child, lines.size())));
        }
        if (const qsizetype states = m_network.variables[child].states.size();
            given->numbers.size() != states) {
            requireCount(*given, states, m_network.rowName(child, lines.size()));
        }
        for (const DraftNumber &number : given->numbers) {
            m_network.variables[child].table << valueOf(number);
        }
        lines << given->line;
    }
    return lines;
}

qint64 NetworkDraft::rowNumbered(int child, const QString &list) const {
    const QList<int> &parents = m_network.variables[child].parents;
    const QStringList labels =
        bifNames(list, [&](const QStringList &each) { return each.size() == parents.size(); });
    if (labels.size() != parents.size()) {
        throw InputError(Tr::tr("A row of “%1” must name %Ln state(s), one for each parent.", nullptr,
                                static_cast<int>(parents.size()))
                             .arg(shortened(m_names[child])));
    }
    QList<int> setting;
    for (const int parent : parents) {
        setting << stateNamed(m_names[parent], m_network.variables[parent].states, labels[setting.size()]);
    }
    return numberOfSetting(m_network.parentSizes(child), setting);
}

} // namespace bayesboard
