#pragma once

#include "model/inference/network/network.h"

#include <QSet>

namespace bayesboard {

/// As it is written. It is read only once the network is known to be within the limits.
struct DraftNumber {
    QString text;
    qint64 line = 0;
};

/// Numbers as a file lists them.
struct DraftNumbers {
    qint64 line = 0;
    /// For a row: a state of each parent, listed as BIF lists them.
    QString labels;
    QList<DraftNumber> numbers;
};

/// A variable's table as a file gives it: whole, or by rows and a default for the rest.
struct DraftTable {
    qint64 line = 0;
    QString child;
    QStringList parents;
    std::optional<DraftNumbers> whole;
    /// Whether `whole` has all of the child's first state before any of its second.
    bool childIsSlowest = false;
    QList<DraftNumbers> rows;
    std::optional<DraftNumbers> fallback;
};

/// Empty for the name that programs give to a network that has none.
QString titleOfNetwork(const QString &name);

/// For a node that is not a variable with states and a table. `kind` is the file's word for it.
[[noreturn]] void refuseNode(const QString &name, const QString &kind, qint64 line);

/// Gathers a network in any order, and checks it. Every fault is an InputError that names its line.
class NetworkDraft {
public:
    void addVariable(const QString &name, const QStringList &states, qint64 line);
    DraftNumber readNumber(const QString &text, qint64 line);
    void addTable(const DraftTable &table);
    /// What the file's own program shows for a variable. Labels take the names' place if that leaves them
    /// distinct.
    void setLabel(const QString &name, const QString &label);
    Network finish();

private:
    int indexOf(const QString &name) const;
    Fraction valueOf(const DraftNumber &number);
    void connect(const DraftTable &table);
    void fill(const DraftTable &table);
    /// The line of each row.
    QList<qint64> fillWhole(int child, const DraftNumbers &whole, bool childIsSlowest);
    QList<qint64> fillRows(int child, const DraftTable &table);
    qint64 rowNumbered(int child, const QString &list) const;

    Network m_network;
    QStringList m_names;
    QHash<QString, QString> m_labels;
    QList<qint64> m_lines;
    QList<DraftTable> m_tables;
    QSet<int> m_connected;
    /// Tables repeat their numbers.
    QHash<QString, Fraction> m_values;
    qint64 m_numbers = 0;
    double m_entries = 0;
};

} // namespace bayesboard
