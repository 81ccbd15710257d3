#pragma once

#include <QDialog>

namespace bayesboard {

/// The manual, which is built into the program: a list of its pages beside the one that is open. It deletes
/// itself when it closes.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget *parent);
};

} // namespace bayesboard
