#include "app/commands.h"
#include "app/console.h"
#include "app/lesson_options.h"
#include "model/base/language.h"
#include "model/base/tr.h"
#include "model/lesson/new_case.h"

#include "ui/shell/window/main_window.h"

#include "model/io/course/course.h"
#include "model/io/examples/examples.h"
#include "ui/pages/pages.h"
#include <QApplication>
#include <QBuffer>
#include <QFileInfo>
#include <QIcon>
#include <QRegularExpression>
#include <QScreen>

namespace bayesboard {
namespace {

constexpr QSize usualSize(1366, 768);

std::optional<QSize> sizeOf(const QCommandLineParser &parser) {
    if (!parser.isSet("size")) {
        return std::nullopt;
    }
    constexpr int longestSide = 8192;
    const QRegularExpressionMatch match =
        QRegularExpression(R"(^(\d+)[xX×](\d+)$)").match(parser.value("size"));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.isEmpty() || size.width() > longestSide || size.height() > longestSide) {
        throw UsageError(Tr::tr("--size takes a width and a height up to %1, such as 1366x768, not “%2”.")
                             .arg(QString::number(longestSide), parser.value("size")));
    }
    return size;
}

void goToStep(StepPlayer &player, const QString &typed) {
    const int step = typed.toInt();
    if (step < 1 || step > player.stepCount()) {
        throw UsageError(
            Tr::tr("There is no step “%1”. This lesson has %Ln step(s).", nullptr, player.stepCount())
                .arg(typed));
    }
    player.goTo(step - 1);
}

void openSourceIn(MainWindow &window, const QCommandLineParser &parser) {
    const QString last = window.preferences().lastLesson;
    // The last lesson comes back only for a bare call, whose options cannot be about another table.
    const bool reopens =
        parser.positionalArguments().isEmpty() &&
        std::ranges::all_of(
            parser.optionNames(),
            [](const QString &name) { return QStringList{"language", "theme", "size"}.contains(name); }) &&
        !last.startsWith(u"example:flu") &&
        (QFileInfo::exists(last) ||
         std::ranges::count(allExamples() + courseLectures(), last, &Example::source) > 0);
    if (reopens) {
        // The first example is there meanwhile, and stays if the file cannot be read.
        window.files().document().open({firstExample()}, openSource(firstExample()));
        window.files().opener().open({last});
        return;
    }
    const Origin origin = originOf(parser, firstExample());
    // The window opens a plain file itself, since it can show progress and ask for an encoding.
    if (origin.isFile() && !changesLesson(parser) && !parser.isSet("step") && !parser.isSet("screenshot") &&
        !parser.isSet("present")) {
        window.files().opener().open(origin);
        return;
    }
    OpenedSource source =
        openLesson(parser, origin,
                   parser.value("page").toLower() == u"network" ? GivenAs::Evidence : GivenAs::Either, true);
    if (!isLesson(source.kind) && !parser.isSet("given")) {
        suggestCase(source.content);
    }
    if (parser.isSet("screenshot")) {
        printNotices(source.notices);
        window.files().document().open(origin, source);
    } else {
        window.files().opener().adopt(origin, source);
    }
}

/// A screenshot is the same for everyone, so it takes no stored preference.
Preferences preferencesOf(const QCommandLineParser &parser) {
    Preferences preferences = parser.isSet("screenshot") ? Preferences() : Preferences::load();
    if (parser.isSet("theme")) {
        const qsizetype theme =
            QStringList{"light", "dark", "high-contrast"}.indexOf(parser.value("theme").toLower());
        if (theme < 0) {
            throw UsageError(
                Tr::tr("--theme takes light, dark or high-contrast, not “%1”.").arg(parser.value("theme")));
        }
        preferences.look.theme = static_cast<Theme>(theme);
    }
    return preferences;
}

void chooseModeAndStep(MainWindow &window, const QCommandLineParser &parser) {
    window.followDocument();
    if (const QString code = pageAsked(parser); !code.isEmpty()) {
        window.setPage(code);
    }
    if (parser.isSet("practise") && (parser.isSet("present") || parser.isSet("step"))) {
        throw UsageError(Tr::tr("--practise goes with neither --present nor --step."));
    }
    std::optional<StepName> step;
    if (parser.isSet("step")) {
        window.topic().wait();
        goToStep(window.topic().player(), parser.value("step"));
        step = window.topic().player().name();
    }
    if (parser.isSet("present") || parser.isSet("practise")) {
        window.setMode(parser.isSet("present") ? Mode::Present : Mode::Practise);
    }
    if (Presenter *presenter = window.presenter(); presenter && step) {
        presenter->lecture().goTo({presenter->lecture().place().scene, window.page(), *step});
    }
}

void saveScreenshot(MainWindow &window, const QString &path) {
    if (!path.endsWith(u".png", Qt::CaseInsensitive)) {
        throw UsageError(Tr::tr("Give --screenshot a file that ends in .png."));
    }
    window.presenter() ? window.presenter()->lecture().wait() : window.topic().wait();
    window.setAttribute(Qt::WA_DontShowOnScreen);
    window.show();
    // Each round lets one more level of nested layouts settle.
    for (int round = 0; round < 5; ++round) {
        QCoreApplication::processEvents();
    }
    QBuffer picture;
    window.grab().save(&picture, "PNG");
    writeResult(picture.data(), path);
}

int openWindow(const QCommandLineParser &parser) {
    const std::optional<QSize> size = sizeOf(parser);
    MainWindow window(pageTypes(), preferencesOf(parser));
    openSourceIn(window, parser);
    if (parser.isSet("screenshot")) {
        window.resize(size.value_or(usualSize));
        chooseModeAndStep(window, parser);
        saveScreenshot(window, parser.value("screenshot"));
        return 0;
    }
    const QSize screen = window.screen()->availableSize();
    window.resize(size.value_or(usualSize.expandedTo(screen * 0.8).boundedTo(screen)));
    const bool placed = size || window.restoreGeometry(window.preferences().geometry);
    window.setWindowState(window.windowState().setFlag(Qt::WindowFullScreen, parser.isSet("present")));
    if (!placed && window.size() == screen) {
        window.setWindowState(window.windowState() | Qt::WindowMaximized);
    }
    chooseModeAndStep(window, parser);
    window.files().offerRecovery();
    if (!window.preferences().hasRun && parser.positionalArguments().isEmpty() &&
        window.mode() == Mode::Lesson) {
        window.offerCourse();
    }
    QApplication::setWindowIcon(QIcon(":/icon/bayesboard.png"));
    QGuiApplication::setDesktopFileName("bayesboard");
    window.show();
    if (window.presenter()) {
        window.presenter()->takeScreens();
    }
    // --theme is for one run, so the stored theme stays until the user chooses another.
    QObject::connect(&window, &MainWindow::preferencesChanged,
                     [&window, shown = window.preferences().look.theme,
                      stored = Preferences::load().look.theme]() mutable {
                         Preferences kept = window.preferences();
                         if (std::exchange(shown, kept.look.theme) != kept.look.theme) {
                             stored = shown;
                         }
                         kept.look.theme = stored;
                         kept.save();
                     });
    return QApplication::exec();
}

} // namespace

Command windowCommand() {
    return {{},
            Tr::tr("Opens the window, on the flu example if no source is named."),
            networkOptions() +
                QList<QCommandLineOption>{
                    {"step", Tr::tr("Start at this step, counting from 1."), "N"},
                    {"page", Tr::tr("One of: %1.").arg(pageCodes().join(", ")), "PAGE"},
                    {"present", Tr::tr("Start presenting, on the whole screen.")},
                    {"practise", Tr::tr("Start with the numbers blank, to be filled in.")},
                    {"theme", Tr::tr("light, dark or high-contrast."), "NAME"},
                    {"size", Tr::tr("The size of the window."), "WxH"},
                    {"screenshot", Tr::tr("Draw the window into this file and exit. Needs no display."),
                     "FILE.png"}},
            openWindow};
}

} // namespace bayesboard
