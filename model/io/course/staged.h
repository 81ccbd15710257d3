#pragma once

#include "model/base/tr.h"
#include "model/io/examples/examples.h"
#include "model/io/lesson_json/lesson_file.h"
#include "model/lesson/edit.h"
#include "model/lesson/lecture.h"
#include <QFile>

namespace bayesboard {

inline Scene textScene(const QString &title, const QStringList &lines, const QString &notes) {
    return {.title = title, .text = lines.join('\n'), .notes = notes};
}

/// A scene of an example, and the choices about it in a row.
class Staged {
public:
    Staged(const QString &title, const QString &source, const QString &page, const QString &notes)
        : m_scene{.title = title, .page = page, .notes = notes} {
        QFile file(examplePath(source.section(':', 1)));
        file.open(QIODevice::ReadOnly);
        m_content = readLesson(file.readAll().toStdString());
        translateExample(m_content);
        m_content.note.clear(); // it tells the answer
    }

    Staged &after(const Edit &edit) {
        edit.change(m_content);
        return *this;
    }

    Staged &without(const QStringList &kinds) {
        for (const QString &kind : kinds) {
            m_scene.steps[{kind}].isShown = false;
        }
        return *this;
    }

    Staged &withoutTheory() { return without({"bayes-rule", "drop-evidence", "independence"}); }

    /// The steps of this kind about these columns or classes.
    Staged &without(const QString &kind, const QStringList &subjects) {
        for (const QString &subject : subjects) {
            m_scene.steps[{kind, subject}].isShown = false;
        }
        return *this;
    }

    Staged &asking(const QString &kind, const QString &subject = {}) {
        m_scene.steps[{kind, subject}].asksFirst = true;
        return *this;
    }

    Staged &asChange() {
        m_scene.showsBefore = m_scene.startsWithGuess = true;
        return *this;
    }

    Staged &with(const QMap<QString, QString> &options) {
        m_scene.options = options;
        return *this;
    }

    Scene scene() const {
        Scene whole = m_scene;
        whole.lesson = m_content;
        return whole;
    }

private:
    LessonContent m_content;
    Scene m_scene;
};

inline QString keysLine() {
    return Tr::tr("Page Down goes on, Esc stops, and ? lists the keys.");
}

} // namespace bayesboard
