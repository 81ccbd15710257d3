#include "model/io/lesson_json/lecture_json.h"

#include "model/base/input_error.h"
#include "model/base/limits.h"
#include "model/base/tr.h"
#include "model/io/common/read_errors.h"
#include "model/io/lesson_json/json_fields.h"
#include "model/io/lesson_json/json_rows.h"
#include "model/io/lesson_json/lesson_file.h"
#include <QJsonArray>
#include <QJsonDocument>

namespace bayesboard {

namespace {

constexpr int lectureVersion = 1;
constexpr auto lectureFormat = "bayesboard lecture";

/// A lecture's JSON with each lesson cut out, since their rows may be too many for a QJsonDocument.
class LectureReader {
public:
    LectureReader(std::string_view json, const Progress &progress) : m_json(json), m_progress(progress) {
        size_t copied = 0;
        walkJson(json,
                 [&, start = size_t{0}, startDepth = 0](size_t at, int depth, std::string_view key) mutable {
                     if (json[at] == '{' && start == 0 &&
                         ((depth == 4 && key == R"("lesson")") || (depth == 2 && key == R"("draft")"))) {
                         start = at;
                         startDepth = depth;
                     } else if (json[at] == '}' && start > 0 && depth == startDepth) {
                         m_lessons << json.substr(start, at + 1 - start);
                         // Its number takes its place, and its lines stay, for the messages.
                         m_outer += QByteArrayView(json.substr(copied, std::exchange(start, 0) - copied));
                         m_outer += QByteArray::number(m_lessons.size()) +
                                    QByteArray(std::ranges::count(m_lessons.last(), '\n'), '\n');
                         copied = at + 1;
                     }
                     return true;
                 });
        m_outer += QByteArrayView(json.substr(copied));
    }

    Lecture read() const {
        QJsonParseError error;
        const QJsonObject object = QJsonDocument::fromJson(m_outer, &error).object();
        if (error.error != QJsonParseError::NoError) {
            throw errorAtLine(1 + m_outer.left(error.offset).count('\n'),
                              Tr::tr("It is cut short or is not valid JSON (%1).").arg(error.errorString()));
        }
        if (const double version = object["version"].toDouble(); version > lectureVersion) {
            throw InputError(
                Tr::tr("It has format version %1. Open it with a newer bayesboard.").arg(version));
        }
        requireField(object["version"].toInt() >= 1, "version");
        requireKnownKeys(object, {"format", "version", "title", "scenes", "draft"});
        const QJsonArray scenes = object["scenes"].toArray();
        requireField(!scenes.isEmpty() && scenes.size() <= limits::scenes, "scenes");
        Lecture lecture{.draft = lessonIn(object, "draft").value_or(LessonContent()),
                        .title = textIn(object, "title")};
        for (const auto &scene : scenes) {
            try {
                requireField(scene.isObject(), "scenes");
                lecture.scenes << sceneOf(scene.toObject());
            } catch (const InputError &problem) {
                //: %2 is whole sentences
                throw InputError(Tr::tr("Scene %1: %2")
                                     .arg(QString::number(lecture.scenes.size() + 1), problem.message()));
            }
            reportProgress(m_progress, lecture.scenes.size(), scenes.size());
        }
        return lecture;
    }

private:
    static QString textIn(const QJsonObject &object, const QString &key) {
        return fieldOf(object, key, QJsonValue::String).toString();
    }
    static bool switchIn(const QJsonObject &object, const QString &key) {
        return fieldOf(object, key, QJsonValue::Bool).toBool();
    }

    std::optional<LessonContent> lessonIn(const QJsonObject &object, const QString &key) const {
        if (!object.contains(key)) {
            return std::nullopt;
        }
        const int number = object[key].toInt();
        requireField(number >= 1 && number <= m_lessons.size(), key);
        const std::string_view lesson = m_lessons[number - 1];
        try {
            return readLesson(lesson, {});
        } catch (const InputError &) {
            // Read again with the lines that come before it, so that the message counts them.
            return readLesson(
                std::string(std::count(m_json.begin(), lesson.begin(), '\n'), '\n').append(lesson), {});
        }
    }

    Scene sceneOf(const QJsonObject &object) const {
        requireKnownKeys(object, {"title", "lesson", "page", "options", "steps", "shows_before",
                                  "starts_with_guess", "text", "notes"});
        Scene scene{.title = textIn(object, "title"),
                    .lesson = lessonIn(object, "lesson"),
                    .options = stringMapOf(object, "options"),
                    .showsBefore = switchIn(object, "shows_before"),
                    .startsWithGuess = switchIn(object, "starts_with_guess"),
                    .text = textIn(object, "text"),
                    .notes = textIn(object, "notes")};
        scene.page = fieldOf(object, "page", QJsonValue::String).toString(scene.page);
        requireField(pageCodes().contains(scene.page), "page");
        for (const auto &item : fieldOf(object, "steps", QJsonValue::Array).toArray()) {
            const QJsonObject step = item.toObject();
            requireKnownKeys(step, {"kind", "subject", "turn", "shown", "asks_first", "caption"});
            requireField(!textIn(step, "kind").isEmpty(), "kind");
            scene.steps[{textIn(step, "kind"), textIn(step, "subject"),
                         fieldOf(step, "turn", QJsonValue::Double).toInt()}] = {
                step.contains("shown") ? std::optional(switchIn(step, "shown")) : std::nullopt,
                switchIn(step, "asks_first"), textIn(step, "caption")};
        }
        return scene;
    }

    std::string_view m_json;
    const Progress &m_progress;
    QByteArray m_outer;
    QList<std::string_view> m_lessons;
};

/// Without the members that are empty or false.
QJsonObject filledMembers(const QJsonObject &object) {
    QJsonObject filled = object;
    for (const QString &key : object.keys()) {
        if (QList<QJsonValue>{QString(""), false, 0, QJsonArray(), QJsonObject()}.contains(object[key])) {
            filled.remove(key);
        }
    }
    return filled;
}

/// All but its lesson.
QJsonObject sceneJson(const Scene &scene) {
    QJsonArray steps;
    for (const auto &[name, choice] : scene.steps.asKeyValueRange()) {
        QJsonObject step = filledMembers({{"kind", name.kind},
                                          {"subject", name.subject},
                                          {"turn", name.turn},
                                          {"asks_first", choice.asksFirst},
                                          {"caption", choice.caption}});
        if (choice.isShown) {
            step["shown"] = *choice.isShown;
        }
        steps << step;
    }
    QJsonObject options;
    for (const auto &[name, value] : scene.options.asKeyValueRange()) {
        options[name] = value;
    }
    return filledMembers({{"title", scene.title},
                          {"page", scene.page},
                          {"options", options},
                          {"steps", steps},
                          {"shows_before", scene.showsBefore},
                          {"starts_with_guess", scene.startsWithGuess},
                          {"text", scene.text},
                          {"notes", scene.notes}});
}

/// Without its closing brace, for more members to follow.
QByteArray unclosed(const QJsonObject &object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact).chopped(1);
}

bool isLecture(std::string_view json) {
    bool found = false;
    // A lesson's cells may say anything, so only a member of the outermost object counts.
    walkJson(json, [&, isFormat = false](size_t at, int depth, std::string_view text) mutable {
        if (json[at] == '"' && depth == 1 && std::exchange(isFormat, text == R"("format")")) {
            found = text.substr(1).starts_with(lectureFormat);
            return false;
        }
        return true;
    });
    return found;
}

} // namespace

Lecture readLecture(std::string_view json, const Progress &progress) {
    if (!isLecture(json)) {
        return {readLesson(json, progress)};
    }
    try {
        return LectureReader(json, progress).read();
    } catch (const InputError &error) {
        //: %1 is whole sentences
        throw InputError(Tr::tr("The lecture cannot be read. %1").arg(error.message()));
    }
}

void writeLecture(const Lecture &lecture, QIODevice &device) {
    if (!lecture.hasScenes()) {
        writeLesson(lecture.draft, device);
        return;
    }
    device.write(
        unclosed({{"format", lectureFormat}, {"version", lectureVersion}, {"title", lecture.title}}) +
        ",\n\"scenes\": [");
    for (const Scene &scene : lecture.scenes) {
        device.write((&scene == &lecture.scenes.first() ? "\n" : ",\n") + unclosed(sceneJson(scene)));
        if (scene.lesson) {
            device.write(",\n\"lesson\": ");
            writeLesson(*scene.lesson, device);
        }
        device.write("}");
    }
    device.write("\n],\n\"draft\": ");
    writeLesson(lecture.draft, device);
    device.write("}\n");
}

} // namespace bayesboard
