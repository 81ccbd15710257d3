#include "model/lesson/lesson.h"

#include "model/base/input_error.h"
#include "model/base/out_of_memory.h"
#include "model/table/table_patch.h"

#include <utility>

namespace bayesboard {

/// The one command. It holds the version of the content that the lesson does not, with its table as a patch.
class Lesson::UndoStep : public QUndoCommand {
public:
    /// `rows` tells where the edited rows came from.
    UndoStep(Lesson &lesson, const Edit &edit, const LessonContent &edited, const Arrangement &rows)
        : QUndoCommand(edit.name), m_lesson(lesson), m_gesture(edit.gesture), m_part(lesson.m_part) {
        swapIn(edited, rows);
    }

    int id() const override { return m_gesture == 0 ? -1 : m_gesture; }
    /// This one holds the version from before the gesture already. A gesture that ends where it began leaves
    /// no step.
    bool mergeWith(const QUndoCommand *) override {
        setObsolete(other() == m_lesson.latest());
        return true;
    }

    void redo() override {
        if (std::exchange(m_isPushed, true)) {
            emit m_lesson.partWanted(m_part);
            swapIn(other(), m_table.rows());
        }
        m_lesson.announce();
    }
    void undo() override { redo(); }

private:
    LessonContent other() const {
        LessonContent content = m_rest;
        content.table = m_table.applyTo(m_lesson.latest().table);
        return content;
    }

    void swapIn(const LessonContent &content, const Arrangement &rows) {
        TablePatch back(m_lesson.latest().table, content.table,
                        rows.inverse(m_lesson.latest().table.rowCount()));
        LessonContent rest = m_lesson.latest();
        rest.table = Table();
        m_lesson.moveTo(content);
        m_table = std::move(back);
        m_rest = std::move(rest);
    }

    Lesson &m_lesson;
    int m_gesture;
    int m_part;
    bool m_isPushed = false;
    TablePatch m_table;
    LessonContent m_rest;
};

Lesson::Lesson(LessonContent content, QObject *parent)
    : QObject(parent), m_content(std::move(content)), m_latest(m_content), m_counts(count(table())),
      m_derivation(derive(table(), m_counts, m_content.newCase, m_content.settings)) {}

void Lesson::replace(const LessonContent &content) {
    take(content, countsOf(content.table));
    m_undoStack.clear();
    emit replaced();
    emit changed();
}

void Lesson::becomeCopyOf(const Lesson &original) {
    m_recount.cancel();
    m_derivation = original.m_derivation;
    m_counts = original.m_counts;
    m_latest = m_content = original.m_content;
    m_undoStack.clear();
    emit replaced();
    emit changed();
}

void Lesson::turnTo(const LessonContent &content) {
    take(content, countsOf(content.table));
    emit replaced();
    emit changed();
}

void Lesson::apply(const Edit &edit) {
    LessonContent edited = m_latest;
    Arrangement rows;
    if (edit.rowOrder) {
        rows = edit.rowOrder(m_latest.table);
        edited.table.arrangeRows(rows);
    } else {
        edit.change(edited);
        rows = Arrangement::kept(std::min(m_latest.table.rowCount(), edited.table.rowCount()));
    }
    if (edited.table.isGiven() && edited.table.rowCount() > 0) {
        throw InputError(Tr::tr("This needs rows, and the lesson has only their totals or probabilities."));
    }
    checkClassCount(edited.table);
    settleRule(edited);
    if (edited != m_latest) {
        m_undoStack.push(new UndoStep(*this, edit, edited, rows));
    }
}

bool Lesson::attempt(const Edit &edit) {
    try {
        apply(edit);
        return true;
    } catch (const InputError &error) {
        emit refused(error.message());
    } catch (const std::bad_alloc &) {
        emit refused(outOfMemoryMessage());
    }
    return false;
}

void Lesson::retranslate() {
    finishCounting();
    take(m_content, m_counts);
    emit changed();
}

void Lesson::moveTo(const LessonContent &content) {
    // Views name columns by their places, so they may lag only behind an edit that keeps those.
    if (m_expected || content.table.columnNames() != table().columnNames() ||
        isQuickToRecount(content.table, table())) {
        take(content, countsOf(content.table));
        return;
    }
    m_countedStep = isCounting() ? m_countedStep : m_undoStack.index();
    if (!isCounting() || content.table != m_latest.table) {
        m_recount.start(
            TaskLength::Long,
            [next = content.table, before = table(), counts = m_counts](const Progress &) {
                return recount(next, before, counts);
            },
            [this] { takeRecount(); });
    }
    m_latest = content;
}

void Lesson::take(const LessonContent &content, Counts counts) {
    m_derivation = derive(content.table, counts, content.newCase, content.settings);
    m_counts = std::move(counts);
    m_latest = m_content = content;
    m_recount.cancel();
}

Counts Lesson::countsOf(const Table &next) {
    const std::optional<CountedTable> expected = std::exchange(m_expected, {});
    if (expected && expected->table == next) {
        return expected->counts;
    }
    return next == table() ? m_counts : recount(next, table(), m_counts);
}

void Lesson::takeRecount() {
    if (const std::shared_ptr<Counts> counts = m_recount.result()) {
        take(m_latest, std::move(*counts));
        announce();
    } else {
        // The numbers on show must be those of the table on show.
        emit refused(m_recount.problem());
        m_undoStack.setIndex(m_countedStep);
    }
}

void Lesson::announce() {
    // The undo stack must get to finish its move, or its next patch would meet the wrong table.
    try {
        emit isCounting() ? counting() : changed();
    } catch (const std::bad_alloc &) {
        emit refused(outOfMemoryMessage());
    }
}

} // namespace bayesboard
