#pragma once

#include "model/topics/network/network_topic.h"
#include "model/viewmodels/conditional_model.h"
#include "ui/widgets/common/grid_view.h"

namespace bayesboard {

/// The selected node's table, to read or to type in.
class ConditionalView : public GridView {
    Q_OBJECT

public:
    explicit ConditionalView(NetworkTopic &topic);

protected:
    int naturalWidth(int column) const override;
    void closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint) override;
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    ConditionalModel &entries() const { return *static_cast<ConditionalModel *>(model()); }
    bool pastes(const QKeyEvent &event) const;
    /// The parents' columns take no keys.
    void keepOnAnEntry();
};

} // namespace bayesboard
