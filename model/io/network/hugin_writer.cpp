#include "model/io/network/bif_identifiers.h"
#include "model/io/network/network_file.h"
#include <QRegularExpression>

namespace bayesboard {

namespace {

QString huginString(QString text) {
    return '"' +
           text.replace('\\', R"(\\)").replace('"', R"(\")").replace('\n', R"(\n)").replace('\r', R"(\r)") +
           '"';
}

/// A row in brackets, and brackets round the rows of each parent's states.
QString huginData(QList<int> parentSizes, const QList<QStringList> &rows) {
    QStringList groups;
    for (const QStringList &row : rows) {
        groups << '(' + row.join(' ') + ')';
    }
    while (!parentSizes.isEmpty()) {
        const int size = parentSizes.takeLast();
        const QStringList inner = std::exchange(groups, {});
        for (qsizetype first = 0; first < inner.size(); first += size) {
            groups << '(' + inner.mid(first, size).join("\n    ") + ')';
        }
    }
    return groups.first();
}

} // namespace

QString huginText(const WrittenNetwork &network) {
    static const QRegularExpression keyword("^(net|class|node|potential|discrete|continuous|decision|utility|"
                                            "function|instance|temporal|data|states|label)$");
    const QStringList names = bifIdentifiers(network.names().replaceInStrings(keyword, "\\1 1"), "V", false);
    QString text = "net\n{\n  label = " + huginString(network.title) + ";\n}\n";
    for (int index = 0; index < names.size(); ++index) {
        QStringList states;
        std::ranges::transform(network.variables[index].states, std::back_inserter(states), huginString);
        text += "node " + names[index] + "\n{\n  label = " + huginString(network.variables[index].name) +
                ";\n  states = (" + states.join(' ') + ");\n}\n";
    }
    for (int index = 0; index < names.size(); ++index) {
        QStringList family{names[index]};
        for (const int parent : network.variables[index].parents) {
            family << (family.size() == 1 ? "| " : "") + names[parent];
        }
        text += "potential ( " + family.join(' ') +
                " )\n{\n  data = " + huginData(network.parentSizes(index), network.decimals[index]) +
                ";\n}\n";
    }
    return text;
}

} // namespace bayesboard
