#pragma once

#include "model/base/notice.h"
#include "model/io/common/read_options.h"
#include "model/lesson/lecture.h"

namespace bayesboard {

enum class SourceKind { Delimited, Workbook, DeclaredTable, Lesson, Example, Network };

struct OpenedSource {
    LessonContent content = LessonContent();
    /// What was guessed or mended on the way in.
    Notices notices;
    /// The file's fileStamp(), from before it was read.
    QString stamp;

    // What was used, for the import preview.
    SourceKind kind = SourceKind::Delimited;
    QChar separator;
    bool header = true;
    bool classIsGuessed = false;
    TableLayout layout = TableLayout::Rows;
    /// It was read as rows, though nothing in it says that it is not a two-way table or a summary.
    bool isLayoutInDoubt = false;
    QStringList sheets;
    QString sheet;
    // Of a lecture, whose draft is `content`.
    QList<Scene> scenes;
    QString lectureTitle;
    /// Of the scene that was taken from a lecture.
    QString page;

    Lecture lecture() const { return {content, scenes, lectureTitle}; }
    static OpenedSource of(const Lecture &lecture) {
        return {.content = lecture.draft, .scenes = lecture.scenes, .lectureTitle = lecture.title};
    }
};

/// Leaves only the lesson of the scene that the options name, if they name one. Throws an InputError if there
/// is none.
void takeScene(OpenedSource &opened, const ReadOptions &options);

} // namespace bayesboard
