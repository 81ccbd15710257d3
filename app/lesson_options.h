#pragma once

#include "app/console.h"
#include "app/given_options.h"
#include "model/io/origin.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include <QCommandLineParser>

namespace bayesboard {

// The options that every command shares: how to read the source, and what to change in its lesson.
// Each function throws a UsageError for a wrong call, and an InputError for input that cannot be used.

void addLessonOptions(QCommandLineParser &parser);

ReadOptions readOptionsOf(const QCommandLineParser &parser);

/// The one source named, or `fallback` if there is none and that is not empty.
Origin originOf(const QCommandLineParser &parser, const QString &fallback = {});

/// Whether any option changes the case or the estimates.
bool changesLesson(const QCommandLineParser &parser, GivenAs meaning = GivenAs::Either);

/// Reads the source, and puts in the case and the estimates that the options give.
OpenedSource openLesson(const QCommandLineParser &parser, const Origin &origin, GivenAs given = GivenAs::Case,
                        bool mayBeLecture = false);

/// The one of these names that an option gives, if it is given.
template <typename Choice>
std::optional<Choice> choiceOf(const QCommandLineParser &parser, const QString &option,
                               const QStringList &names) {
    const qsizetype place = names.indexOf(parser.value(option).toLower());
    if (parser.isSet(option) && place < 0) {
        throw UsageError(
            Tr::tr("--%1 takes one of %2, not “%3”.").arg(option, listed(names), parser.value(option)));
    }
    return place < 0 ? std::nullopt : std::optional(static_cast<Choice>(place));
}

std::optional<qint64> wholeNumberOf(const QCommandLineParser &parser, const QString &option, qint64 least,
                                    qint64 most);

/// The code that --page gives. Empty without it.
QString pageAsked(const QCommandLineParser &parser);

InputError noRowsError(const Origin &origin, const Table &table);

/// Does the work, and puts the source's name before any complaint about the input.
template <typename Work>
auto withinSource(const Origin &origin, Work work) {
    try {
        return work();
    } catch (const UsageError &) {
        throw;
    } catch (const InputError &error) {
        throw InputError(origin.source + ": " + error.message());
    }
}

} // namespace bayesboard
