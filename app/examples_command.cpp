#include "app/commands.h"
#include "app/console.h"
#include "model/base/tr.h"
#include "model/io/examples/examples.h"

#include "model/io/course/course.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace bayesboard {
namespace {

QByteArray examplesAsJson() {
    const QStringList groups{"start", "probability", "textbooks", "properties", "networks"};
    QJsonArray list;
    for (const Example &example : allExamples()) {
        list << QJsonObject{{"name", example.name},
                            {"source", example.source()},
                            {"group", groups[static_cast<int>(example.group)]},
                            {"title", example.title},
                            {"teaches", example.teaches},
                            {"citation", example.citation.isEmpty() ? QJsonValue() : example.citation}};
    }
    QJsonArray lectures;
    for (const Example &lecture : courseLectures()) {
        lectures << QJsonObject{{"name", lecture.name},
                                {"source", lecture.source()},
                                {"title", lecture.title},
                                {"teaches", lecture.teaches}};
    }
    return QJsonDocument(QJsonObject{{"examples", list}, {"lectures", lectures}}).toJson();
}

QByteArray examplesAsText() {
    constexpr int sourceWidth = 38;
    QString text;
    std::optional<ExampleGroup> group;
    for (const Example &example : allExamples() + courseLectures()) {
        if (std::exchange(group, example.group) != example.group) {
            text += (text.isEmpty() ? "" : "\n") + groupTitle(example.group) + '\n';
        }
        text += ("  " + example.source()).leftJustified(sourceWidth) + example.title + '\n' +
                QString(sourceWidth + 2, ' ') + example.teaches + '\n';
    }
    return text.toUtf8();
}

int listExamples(const QCommandLineParser &parser) {
    if (!parser.positionalArguments().isEmpty()) {
        throw UsageError(Tr::tr("“examples” takes no source. To open one, call bayesboard example:NAME."));
    }
    const QString format = parser.value("format").toLower();
    if (format != u"text" && format != u"json") {
        throw UsageError(Tr::tr("The examples are listed as text or json, not as “%1”.").arg(format));
    }
    writeResult(format == u"json" ? examplesAsJson() : examplesAsText());
    return 0;
}

} // namespace

Command examplesCommand() {
    return {.name = "examples",
            .summary = Tr::tr("Lists the built-in lessons and what each teaches."),
            .options = {{"format", Tr::tr("One of: %1.").arg("text, json"), "FORMAT", "text"}},
            .run = listExamples,
            .takesSource = false};
}

} // namespace bayesboard
