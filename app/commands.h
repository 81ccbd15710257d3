#pragma once

#include <QCommandLineParser>

namespace bayesboard {

/// One way to call the program. It throws a UsageError or an InputError, or returns the exit status.
struct Command {
    /// Empty for the window.
    QString name;
    QString summary;
    QList<QCommandLineOption> options;
    int (*run)(const QCommandLineParser &parser) = nullptr;
    /// Whether this call needs fonts, and so a QGuiApplication, although it opens no window.
    bool (*draws)(const QCommandLineParser &parser) = nullptr;
    bool takesSource = true;
    /// For the help, if it takes any.
    QString arguments = "SOURCE";
};

Command classifyCommand();
Command convertCommand();
Command examplesCommand();
Command evaluateCommand();
Command inferCommand();
Command predictCommand();
Command probabilityCommand();
Command slidesCommand();
Command windowCommand();
Command worksheetCommand();

} // namespace bayesboard
