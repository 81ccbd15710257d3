#include "model/topics/lecture/sheet_questions.h"

#include "model/topics/lecture/topic_list.h"

namespace bayesboard {

SheetQuestion sheetQuestionOf(const LessonContent &content, const QString &page,
                              const QMap<QString, QString> &options) {
    return {.page = page, .source = [=](Variation variation) {
                Lesson lesson(content);
                const std::unique_ptr<Topic> topic = makeTopic(page, lesson);
                topic->setOptions(options);
                return topic->problems(variation);
            }};
}

QList<SheetQuestion> sheetQuestionsOf(const LessonContent &content) {
    QList<SheetQuestion> questions;
    for (const QString &page : pageCodes()) {
        questions.emplaceBack(sheetQuestionOf(content, page)).isOptional = true;
    }
    return questions;
}

QList<SheetQuestion> sheetQuestionsOf(const QList<Scene> &scenes) {
    QList<SheetQuestion> questions;
    for (const Scene &scene : scenes) {
        if (scene.lesson) {
            SheetQuestion &question =
                questions.emplaceBack(sheetQuestionOf(*scene.lesson, scene.page, scene.options));
            question.title = scene.title;
            question.isOptional = true;
        }
    }
    return questions;
}

} // namespace bayesboard
