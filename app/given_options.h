#pragma once

#include "model/io/common/opened_source.h"

#include <QCommandLineParser>

namespace bayesboard {

/// What --given means to a command.
enum class GivenAs {
    Case,
    Evidence,
    /// Evidence if the source is only a network or a network option is given, and else the case.
    Either,
    /// As Either, for a command whose --seed is its own.
    Exercise,
    /// The command reads it itself.
    Nothing,
};

using NamedValues = QList<std::pair<QString, QString>>;
/// The values of an option that takes NAME=VALUE. Throws a UsageError.
QStringList assignmentsOf(const QCommandLineParser &parser, const QString &option);
/// Each split after one of these names, which may hold an "=" themselves.
NamedValues namedValuesOf(const QCommandLineParser &parser, const QString &option, const QStringList &names);
/// Each split at its last "=", for values that are numbers. A name may come once only.
NamedValues namedNumbersOf(const QCommandLineParser &parser, const QString &option);

QCommandLineOption parentOption();
/// What is asked of a network, and how. With --parent.
QList<QCommandLineOption> networkOptions();
bool hasNetworkOptions(const QCommandLineParser &parser, GivenAs meaning = GivenAs::Either);

/// Whether --given may name the class of a table.
bool givesEvidence(const QCommandLineParser &parser, GivenAs meaning);
/// Puts --given and any network options into the lesson. Throws an InputError.
void applyGiven(const QCommandLineParser &parser, GivenAs meaning, OpenedSource &source);

} // namespace bayesboard
