#pragma once

#include <QObject>

class QWidget;

namespace bayesboard {

class Opener;

/// Opens a file or a table that is dropped on the window, or that the system hands to the program.
class DropTarget : public QObject {
public:
    /// The window owns it.
    DropTarget(QWidget &window, Opener &opener);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Opener &m_opener;
};

} // namespace bayesboard
