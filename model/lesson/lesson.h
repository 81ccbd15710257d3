#pragma once

#include "model/base/background_task.h"
#include "model/inference/naive_bayes/derivation.h"
#include "model/lesson/edit.h"

#include <QUndoStack>

#include <optional>

namespace bayesboard {

/// The open lesson with its counts and derivation. Only an Edit changes it.
class Lesson : public QObject {
    Q_OBJECT

public:
    explicit Lesson(LessonContent content = {}, QObject *parent = nullptr);

    // These four always agree. While a large table is being recounted, they are those from before the edit.
    const LessonContent &content() const { return m_content; }
    const Table &table() const { return m_content.table; }
    const Counts &counts() const { return m_counts; }
    const Derivation &derivation() const { return m_derivation; }

    /// With every edit made so far: what is edited and saved. It has the columns that content() has.
    const LessonContent &latest() const { return m_latest; }
    bool isCounting() const { return m_recount.isRunning(); }
    void finishCounting() { m_recount.wait(); }

    QUndoStack &undoStack() { return m_undoStack; }

    /// Starts on another document, forgetting the undo steps.
    void replace(const LessonContent &content);
    /// The same, with nothing to count or derive.
    void becomeCopyOf(const Lesson &original);
    /// Goes on to another lesson of the same document, keeping the undo steps.
    void turnTo(const LessonContent &content);
    /// Says which of its document's lessons this is. Each undo step asks for its own back, by partWanted().
    void setPart(int part) { m_part = part; }
    /// Spares the counting, if the next change brings this table.
    void expect(CountedTable counted) { m_expected = std::move(counted); }

    /// Makes the edit as one undo step, or as none if it changes nothing. An edit that throws an InputError
    /// leaves the lesson as it was.
    void apply(const Edit &edit);
    /// As apply, but an InputError or a lack of memory is announced by refused() instead of thrown.
    bool attempt(const Edit &edit);

    /// Writes the notices and steps anew, after a change of language.
    void retranslate();

signals:
    /// Comes before the changed() of a replacement.
    void replaced();
    void partWanted(int part);
    /// latest() has changed, and changed() will follow when it has been counted.
    void counting();
    void changed();
    void refused(const QString &reason);
    /// What a user should know about the edit just made.
    void noticed(const QStringList &messages);

private:
    class UndoStep;

    // Each changes nothing if it throws.
    void moveTo(const LessonContent &content);
    void take(const LessonContent &content, Counts counts);
    Counts countsOf(const Table &next);
    void takeRecount();
    void announce();

    LessonContent m_content;
    LessonContent m_latest;
    Counts m_counts;
    Derivation m_derivation;
    std::optional<CountedTable> m_expected;
    BackgroundTask<Counts> m_recount;
    QUndoStack m_undoStack;
    /// Where the undo stack stood when the recount began.
    int m_countedStep = 0;
    int m_part = -1;
};

} // namespace bayesboard
