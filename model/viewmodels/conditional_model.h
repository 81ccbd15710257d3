#pragma once

#include "model/topics/network/network_topic.h"
#include "model/viewmodels/grid_model.h"

namespace bayesboard {

/// The selected node's table: a column for each parent and each state, and where it is typed, the row's sum.
class ConditionalModel : public GridModel {
    Q_OBJECT

public:
    explicit ConditionalModel(NetworkTopic &topic, QObject *parent = nullptr);

    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

    /// Whether the entry that was typed last was a probability.
    bool wasAccepted() const { return m_wasAccepted; }
    /// From this entry on.
    void paste(const QModelIndex &index, const QString &text);
    /// Where typing goes on: the next entry that does not follow from those before it.
    QModelIndex nextToType(const QModelIndex &index) const;

private:
    void refresh();
    /// Absent for a parent's column and for the sum's.
    std::optional<int> stateAt(int column) const;
    QVariant entryData(int row, int state, int role) const;

    NetworkTopic &m_topic;
    Query m_query;
    /// Absent for the table's network.
    std::optional<Network> m_typed;
    int m_index = 0;
    Node m_node;
    int m_rows = 0;
    int m_states = 0;
    bool m_wasAccepted = false;
};

} // namespace bayesboard
