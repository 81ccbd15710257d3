#pragma once

#include "model/topics/network/network_topic.h"

#include <QMenu>

namespace bayesboard {

class GraphView;

/// The commands that change a network, for the selected node or arc. Their keys work while the graph has the
/// focus.
class NetworkMenu : public QMenu {
    Q_OBJECT

public:
    NetworkMenu(NetworkTopic &topic, GraphView &view, QWidget *parent);

    /// Checked while the graph has the whole page.
    QAction &enlargeAction() const { return *m_enlarge; }

private:
    QAction *addCommand(const QString &text, const QList<QKeySequence> &keys,
                        const std::function<void()> &run);
    void addSourceChoices();
    void refresh();
    void fillStates(QMenu &menu);
    void fillParents(QMenu &menu);
    void removeChosen();
    /// A new one, or the selected one. Without a place the layout finds one.
    void askVariable(bool isNew, std::optional<QPointF> place = {});

    NetworkTopic &m_topic;
    GraphView &m_view;
    /// Those that need a selected node, and those that need it to be of the lesson's own network.
    QList<QAction *> m_ofNode;
    QList<QAction *> m_ofOwnNode;
    QAction *m_parents = nullptr;
    QAction *m_add = nullptr;
    QAction *m_copyTable = nullptr;
    QAction *m_useTable = nullptr;
    QAction *m_fromColumns = nullptr;
    QAction *m_fitted = nullptr;
    QAction *m_fitFile = nullptr;
    QAction *m_namesOnly = nullptr;
    QAction *m_enlarge = nullptr;
};

} // namespace bayesboard
