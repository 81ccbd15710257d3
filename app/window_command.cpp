#include "app/commands.h"
#include "app/console.h"
#include "app/lesson_options.h"
#include "model/core/tr.h"
#include "model/lesson/new_case.h"
#include "ui/theme/flat_style.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QBuffer>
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

void goToStep(Walkthrough &walkthrough, const QString &typed) {
    const int step = typed.toInt();
    if (step < 1 || step > walkthrough.stepCount()) {
        throw UsageError(
            Tr::tr("There is no step “%1”. This lesson has %Ln step(s).", nullptr, walkthrough.stepCount())
                .arg(typed));
    }
    walkthrough.goTo(step - 1);
}

void openSourceIn(MainWindow &window, const QCommandLineParser &parser) {
    const Origin origin = originOf(parser, "example:flu");
    // The window opens a plain file itself, since it can show progress and ask for an encoding.
    if (origin.isFile() && !changesLesson(parser) && !parser.isSet("step") && !parser.isSet("screenshot")) {
        window.files().opener().open(origin);
        return;
    }
    OpenedSource source = openLesson(parser, origin);
    if (!isLesson(source.format) && !parser.isSet("given")) {
        suggestCase(source.content);
    }
    if (parser.isSet("screenshot")) {
        printNotices(source.notices);
        window.files().document().open(origin, source);
    } else {
        window.files().opener().adopt(origin, source);
    }
    if (parser.isSet("step")) {
        goToStep(window.walkthrough(), parser.value("step"));
    }
}

void saveScreenshot(MainWindow &window, const QString &path) {
    if (!path.endsWith(u".png", Qt::CaseInsensitive)) {
        throw UsageError(Tr::tr("Give --screenshot a file that ends in .png."));
    }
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
    applyTheme();
    MainWindow window;
    openSourceIn(window, parser);
    if (parser.isSet("screenshot")) {
        window.resize(size.value_or(usualSize));
        saveScreenshot(window, parser.value("screenshot"));
        return 0;
    }
    const QSize screen = window.screen()->availableSize();
    window.resize(size.value_or(usualSize.expandedTo(screen * 0.8).boundedTo(screen)));
    window.files().offerRecovery();
    if (!size && window.size() == screen) {
        window.showMaximized();
    } else {
        window.show();
    }
    return QApplication::exec();
}

} // namespace

Command windowCommand() {
    return {
        {},
        Tr::tr("Opens the window, on the flu example if no source is named."),
        {{"step", Tr::tr("Start at this step, counting from 1."), "N"},
         {"size", Tr::tr("The size of the window."), "WxH"},
         {"screenshot", Tr::tr("Draw the window into this file and exit. Needs no display."), "FILE.png"}},
        openWindow};
}

} // namespace bayesboard
