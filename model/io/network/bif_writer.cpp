#include "model/io/network/bif_identifiers.h"
#include "model/io/network/network_file.h"

namespace bayesboard {

namespace {

class BifWriter {
public:
    explicit BifWriter(const WrittenNetwork &network)
        : m_network(network), m_names(bifIdentifiers(network.names(), "V", false)) {
        for (const Variable &variable : network.variables) {
            m_states << bifIdentifiers(variable.states, "s", true);
        }
    }

    QString text() const {
        const QString &name = m_network.title;
        const QString identifier = bifIdentifiers({name}, "N", false).first();
        QString bif = "network " + identifier + " {\n" + realNameProperty("name", identifier, name) + "}\n";
        for (int variable = 0; variable < m_network.variables.size(); ++variable) {
            bif += variableText(variable);
        }
        for (int variable = 0; variable < m_network.variables.size(); ++variable) {
            bif += tableText(variable);
        }
        return bif;
    }

private:
    QString variableText(int index) const {
        const Variable &variable = m_network.variables[index];
        QString bif = "variable " + m_names[index] + " {\n  type discrete [ " +
                      QString::number(variable.states.size()) + " ] { " + m_states[index].join(", ") +
                      " };\n" + realNameProperty("name", m_names[index], variable.name);
        for (qsizetype state = 0; state < variable.states.size(); ++state) {
            bif += realNameProperty("state", m_states[index][state], variable.states[state]);
        }
        return bif + "}\n";
    }

    QString tableText(int index) const {
        const Variable &variable = m_network.variables[index];
        QStringList parents;
        for (const int parent : variable.parents) {
            parents << m_names[parent];
        }
        QString bif = "probability ( " + m_names[index] +
                      (parents.isEmpty() ? "" : " | " + parents.join(", ")) + " ) {\n";
        for (qint64 row = 0; row < variable.rowCount(); ++row) {

            QStringList labels;
            for (const int state : settingAt(m_network.parentSizes(index), row)) {
                labels << m_states[variable.parents[labels.size()]][state];
            }

            bif += "  " + (labels.isEmpty() ? "table" : '(' + labels.join(", ") + ')') + ' ' +
                   m_network.decimals[index][row].join(", ") + ";\n";
        }
        return bif + "}\n";
    }

    const WrittenNetwork &m_network;
    QStringList m_names;
    QList<QStringList> m_states;
};

} // namespace

QString bifText(const WrittenNetwork &network) {
    return BifWriter(network).text();
}

} // namespace bayesboard
