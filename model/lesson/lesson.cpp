#include "model/lesson/lesson.h"

#include "model/core/input_error.h"

#include <utility>

namespace bayesboard {

/// The one command: it holds the version of the content that the lesson does not.
class Lesson::Swap : public QUndoCommand {
public:
    Swap(Lesson &lesson, const Edit &edit, LessonContent other)
        : QUndoCommand(edit.name), m_lesson(lesson), m_other(std::move(other)), m_gesture(edit.gesture) {}

    int id() const override { return m_gesture == 0 ? -1 : m_gesture; }
    /// This one holds the version from before the gesture already.
    bool mergeWith(const QUndoCommand *) override { return true; }

    void redo() override {
        std::swap(m_lesson.m_content, m_other);
        m_lesson.refresh(m_other.table);
        emit m_lesson.changed();
    }

    void undo() override { redo(); }

private:
    Lesson &m_lesson;
    LessonContent m_other;
    int m_gesture;
};

Lesson::Lesson(LessonContent content, QObject *parent)
    : QObject(parent), m_content(std::move(content)), m_counts(count(table())),
      m_derivation(derive(table(), m_counts, m_content.newCase, m_content.settings)) {}

void Lesson::replace(LessonContent content) {
    const LessonContent before = std::exchange(m_content, std::move(content));
    refresh(before.table);
    m_spare.reset();
    m_undoStack.clear();
    emit replaced();
    emit changed();
}

void Lesson::apply(const Edit &edit) {
    LessonContent edited = m_content;
    edit.change(edited);
    checkClassCount(edited.table);
    if (edited != m_content) {
        m_undoStack.push(new Swap(*this, edit, std::move(edited)));
    }
}

bool Lesson::attempt(const Edit &edit) {
    try {
        apply(edit);
        return true;
    } catch (const InputError &error) {
        emit refused(error.message());
        return false;
    }
}

void Lesson::retell() {
    refresh(table());
    emit changed();
}

void Lesson::refresh(const Table &before) {
    if (table() != before) {
        Counts counts =
            m_spare && m_spare->table == table() ? m_spare->counts : recount(table(), before, m_counts);
        m_spare = {before, std::exchange(m_counts, std::move(counts))};
    }
    m_derivation = derive(table(), m_counts, m_content.newCase, m_content.settings);
}

} // namespace bayesboard
