#pragma once

#include <QApplication>

namespace bayesboard {

/// The application, which outlives an event that runs out of memory: its windows say so, and keep their
/// lessons.
class Application : public QApplication {
public:
    /// Loads the fonts that a portable copy has beside it.
    Application(int &argc, char **argv);

    bool notify(QObject *receiver, QEvent *event) override;
};

} // namespace bayesboard
