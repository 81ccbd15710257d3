#include "app/commands.h"
#include "app/console.h"
#include "app/lesson_options.h"
#include "model/base/language.h"
#include "model/base/names.h"
#include "model/base/out_of_memory.h"
#include "model/base/tr.h"
#include "ui/shell/window/application.h"
#include "ui/widgets/common/preferences.h"

#include <QLoggingCategory>

#include <algorithm>
#include <array>
#include <memory>

namespace bayesboard {
namespace {

QList<Command> subcommands() {
    return {classifyCommand(),  predictCommand(), evaluateCommand(), probabilityCommand(), inferCommand(),
            worksheetCommand(), slidesCommand(),  convertCommand(),  examplesCommand()};
}

Command commandNamed(const QString &word) {
    const QList<Command> all = subcommands();
    const auto found = std::ranges::find(all, word, &Command::name);
    return found == all.end() ? windowCommand() : *found;
}

QString callOf(const Command &command) {
    return command.takesSource ? command.name + ' ' + command.arguments : command.name;
}

QString helpFor(const Command &command, const QCommandLineParser &parser) {
    // The parser's own first line names the program by its path, and knows nothing of subcommands.
    const QString call = command.name.isEmpty() ? "[SOURCE]" : callOf(command);
    QString help =
        Tr::tr("Usage: bayesboard %1 [options]").arg(call) + '\n' + parser.helpText().section('\n', 1);
    if (command.name.isEmpty()) {
        help += '\n' + Tr::tr("Without a window (add --help for each one’s options):") + '\n';
        for (const Command &each : subcommands()) {
            help += "  bayesboard " + callOf(each).leftJustified(22) + each.summary + '\n';
        }
    }
    return help;
}

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char *name) { return !qEnvironmentVariableIsEmpty(name); });
#else
    return true;
#endif
}

void choosePlatform(bool onScreen) {
    if (onScreen && !hasDisplay()) {
        throw UsageError(Tr::tr("There is no display for the window. Use classify or --screenshot."));
    }
    if (!onScreen && QSysInfo::kernelType() == u"linux") {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Qt warns of what a desktop would provide, which is no concern of a script's.
        QLoggingCategory::setFilterRules("default.warning=false");
    }
}

/// Read ahead of the other options, whose help and errors are in this language.
QString languageOf(const QStringList &arguments) {
    QCommandLineParser parser;
    parser.addOption({"language", {}, "CODE"});
    parser.parse(arguments);
    if (!parser.isSet("language")) {
        const bool opensWindow =
            commandNamed(arguments.value(1)).name.isEmpty() && arguments.filter("--screenshot").isEmpty();
        const QString chosen = opensWindow ? Preferences::load().language : QString();
        return chosen.isEmpty() ? languageFor(QLocale::system()) : chosen;
    }
    if (const std::optional<int> index = findName(languages(), parser.value("language").replace('-', '_'))) {
        return languages().at(*index);
    }
    throw UsageError(Tr::tr("“%1” is not a language of this program. Use one of: %2.")
                         .arg(parser.value("language"), languages().join(", ")));
}

/// Qt would take the last of an option's values without a word.
void refuseRepeats(const QCommandLineParser &parser, const QString &command) {
    static const QStringList repeatable{"given", "category",    "number", "text",      "ignore",    "prior",
                                        "cut",   "missing",     "parent", "eliminate", "event",     "chain",
                                        "or",    "independent", "loss",   "ask",       "separated", "points"};
    for (const QString &name : parser.optionNames()) {
        if (!repeatable.contains(name) && (name != u"page" || command != u"worksheet") &&
            parser.optionNames().count(name) > 1 && parser.values(name).size() > 1) {
            throw UsageError(Tr::tr("--%1 takes one value, but is given twice.").arg(name));
        }
    }
}

int run(int &argc, char **argv, std::unique_ptr<QCoreApplication> &application) {
    // The call is read under a plain application, which needs no display.
    application = std::make_unique<QCoreApplication>(argc, argv);
    const QString language = languageOf(QCoreApplication::arguments());
    useLanguage(language);
    QStringList arguments = QCoreApplication::arguments();
    const Command command = commandNamed(arguments.value(1));
    if (!command.name.isEmpty()) {
        arguments.removeAt(1);
    }
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    if (command.takesSource) {
        parser.setApplicationDescription(command.summary + '\n' +
                                         Tr::tr("SOURCE is a table, a lesson, a network or example:flu."));
        addLessonOptions(parser);
    }
    parser.addOptions({{{"h", "help"}, Tr::tr("Show this help.")},
                       {"version", Tr::tr("Show the version.")},
                       {"language", Tr::tr("One of: %1.").arg(languages().join(", ")), "CODE"}});
    if (!parser.parse(arguments)) {
        throw UsageError(parser.errorText());
    }
    refuseRepeats(parser, command.name);
    if (parser.isSet("help") || parser.isSet("version")) {
        writeResult(parser.isSet("help") ? helpFor(command, parser).toUtf8()
                                         : "bayesboard " BAYESBOARD_VERSION "\n");
        return 0;
    }
    const bool hasWindow = command.name.isEmpty();
    if (hasWindow) {
        originOf(parser, firstExample()); // a wrong call is told as such, display or no display
    }
    if (hasWindow || (command.draws && command.draws(parser))) {
        choosePlatform(hasWindow && !parser.isSet("screenshot"));
        application.reset();
        application = std::make_unique<Application>(argc, argv);
        useLanguage(language);
    }
    return command.run(parser);
}

} // namespace
} // namespace bayesboard

int main(int argc, char **argv) {
    using namespace bayesboard;
    QCoreApplication::setOrganizationName("bayesboard");
    QCoreApplication::setApplicationName("bayesboard");
    QCoreApplication::setApplicationVersion(BAYESBOARD_VERSION);
    // Outlives the call, so that an error is still told in its language.
    std::unique_ptr<QCoreApplication> application;
    try {
        return run(argc, argv, application);
    } catch (const UsageError &error) {
        const QString call = "bayesboard " + commandNamed(QString::fromUtf8(argc > 1 ? argv[1] : "")).name;
        printMessage("bayesboard: " + error.message() + '\n' + Tr::tr("See %1 --help.").arg(call.trimmed()));
        return 2;
    } catch (const InputError &error) {
        printMessage("bayesboard: " + error.message());
    } catch (const std::bad_alloc &) {
        printMessage("bayesboard: " + outOfMemoryMessage());
    }
    return 1;
}
