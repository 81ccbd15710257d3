#include "app/commands.h"
#include "app/console.h"
#include "app/lesson_options.h"
#include "app/output_options.h"
#include "model/base/tr.h"
#include "model/lesson/new_case.h"
#include "model/topics/lecture/presented_lesson.h"
#include "ui/pages/pages.h"
#include "ui/widgets/slides/slide_files.h"
#include <QFileInfo>

namespace bayesboard {

namespace {

/// The page that the window would open the lesson on.
QString fittingPage(const LessonContent &content) {
    Lesson empty;
    Preferences preferences;
    QString code = Scene().page;
    for (const PageType &type : pageTypes()) {
        code = type.make(empty, preferences)->shareOf(content) == Page::Share::All ? type.code : code;
    }
    return code;
}

int writeSlides(const QCommandLineParser &parser) {
    const QFileInfo output(parser.value("output"));
    const QString suffix = output.suffix().toLower();
    if (suffix != u"pdf" && suffix != u"tex") {
        throw UsageError(Tr::tr("Give --output a file that ends in one of %1.").arg(".pdf, .tex"));
    }
    const QString page = pageAsked(parser);
    const Origin origin = originOf(parser);
    const OpenedSource source =
        openLesson(parser, origin, page == u"network" ? GivenAs::Evidence : GivenAs::Either, page.isEmpty());
    if (output.exists() && output == QFileInfo(origin.source)) {
        throw UsageError(Tr::tr("“%1” is the source itself. Write to another file.").arg(output.filePath()));
    }
    Lecture lecture = source.lecture();
    if (!lecture.hasScenes()) {
        if (!isLesson(source.kind) && !parser.isSet("given")) {
            suggestCase(lecture.draft);
        }
        lecture.title = titleOf(parser, origin, lecture.draft);
        lecture.scenes.append(
            {lecture.title, lecture.draft, page.isEmpty() ? fittingPage(lecture.draft) : page});
        const PresentedLesson only(lecture.scenes.first());
        only.topic().wait();
        if (only.topic().player().stepCount() == 0) {
            throw InputError(
                Tr::tr("%1: %2").arg(origin.source, plainText(only.topic().player().sentence())));
        }
    }
    printNotices(source.notices);
    writeResult(slidesOf(lecture, titleOf(parser, origin, {.title = lecture.title}), suffix == u"pdf"),
                output.filePath());
    return 0;
}

} // namespace

Command slidesCommand() {
    return {"slides", Tr::tr("Writes a lecture or a lesson as slides, with a page for each click."),
            networkOptions() +
                QList<QCommandLineOption>{
                    {"output", Tr::tr("The file to write, ending in one of %1.").arg(".pdf, .tex"), "FILE"},
                    {"page", Tr::tr("One of: %1.").arg(pageCodes().join(", ")), "PAGE"},
                    {"title", Tr::tr("The heading, in place of the lesson’s title."), "TEXT"}},
            writeSlides, [](const QCommandLineParser &) { return true; }};
}

} // namespace bayesboard
