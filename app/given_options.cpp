#include "app/given_options.h"

#include "app/console.h"
#include "app/lesson_options.h"
#include "model/base/limits.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/inference/network/query.h"
#include "model/io/fit_table.h"
#include "model/lesson/new_case.h"
#include "model/lesson/query_edits.h"
#include "model/lesson/structure_edits.h"
#include <QFileInfo>

namespace bayesboard {

namespace {

/// Also for an option that the command does not have.
bool wasGiven(const QCommandLineParser &parser, const QString &option) {
    return parser.optionNames().contains(option);
}

void giveCase(const NamedValues &given, OpenedSource &source) {
    source.notices << setCase(source.content, given);
}

void giveEvidence(const NamedValues &given, OpenedSource &source) {
    LessonContent &content = source.content;
    edits::clearEvidence().change(content);
    NamedValues ofAttributes;
    for (const auto &[name, state] : given) {
        if (!content.network.own && content.table.columnNamed(name) != content.table.classIndex()) {
            ofAttributes.append({name, state});
            continue;
        }
        const QMap<QString, QString> before = content.network.observed;
        edits::observe(name, state == u"?" ? QString() : state).change(content);
        if (content.network.observed.size() <= before.size() && content.network.observed != before) {
            throw InputError(Tr::tr("The case gives “%1” two different values.").arg(shortened(name)));
        }
    }
    if (!content.network.own) {
        giveCase(ofAttributes, source);
    }
}

std::optional<Method> methodOf(const QCommandLineParser &parser) {
    const QStringList given = parser.optionNames();
    if (given.contains("method") + given.contains("most-probable") + given.contains("separated") > 1) {
        throw UsageError(Tr::tr("Give only one of --method, --most-probable and --separated."));
    }
    if (parser.isSet("most-probable")) {
        return Method::MostProbable;
    }
    return parser.isSet("separated") ? Method::Separation : choiceOf<Method>(parser, "method", methodCodes());
}

void applyQuestion(const QCommandLineParser &parser, LessonContent &content) {
    NetworkChoices &choices = content.network;
    edits::setMethod(methodOf(parser).value_or(choices.method)).change(content);
    const QStringList asked = parser.values("separated") + parser.values("ask");
    if (choices.method == Method::Separation && (asked.isEmpty() ? choices.asked : asked).size() != 2) {
        throw UsageError(Tr::tr("Name two variables, each with --separated."));
    }
    if (asked.size() > (choices.method == Method::Blanket ? 1
                        : asksNothing(choices.method)     ? 0
                                                          : limits::variables)) {
        throw UsageError(Tr::tr("The method “%1” does not take these variables of --ask.")
                             .arg(methodCodes().at(static_cast<int>(choices.method))));
    }
    if (!asked.isEmpty()) {
        (choices.method == Method::Separation ? edits::testSeparation(asked[0], asked[1]) : edits::ask(asked))
            .change(content);
    }
}

void applySamples(const QCommandLineParser &parser, NetworkChoices &choices) {
    if ((parser.isSet("samples") || parser.isSet("seed")) && !isSampler(choices.method)) {
        throw UsageError(Tr::tr("--samples and --seed go only with a --method that samples."));
    }
    choices.samples = {
        static_cast<int>(
            wholeNumberOf(parser, "samples", 1, limits::samples).value_or(choices.samples.count)),
        static_cast<quint32>(wholeNumberOf(parser, "seed", 0, std::numeric_limits<quint32>::max())
                                 .value_or(choices.samples.seed))};
}

void applyFit(const QCommandLineParser &parser, OpenedSource &source) {
    if (!source.content.network.own) {
        throw InputError(Tr::tr("This needs a network with a graph of its own."));
    }
    if (const QFileInfo file(parser.value("fit"));
        wasGiven(parser, "output") && file.exists() && file == QFileInfo(parser.value("output"))) {
        throw UsageError(Tr::tr("“%1” is the source itself. Write to another file.").arg(file.filePath()));
    }
    if (parser.value("fit").isEmpty()) {
        throw UsageError(Tr::tr("Give --fit the name of a table."));
    }
    const Origin origin{.source = parser.value("fit"), .options = readOptionsOf(parser)};
    const OpenedSource rows = readRowsFor(*source.content.network.own, origin);
    withinSource(origin, [&] { edits::fitTo(rows.content.table).change(source.content); });
    source.notices << rows.notices;
}

void addArcs(const QCommandLineParser &parser, LessonContent &content) {
    if (parser.isSet("parent") && content.network.own) {
        throw InputError(
            Tr::tr("--parent adds an arc to a table’s network, but this network has tables of its own."));
    }
    for (const auto &[child, parent] : namedValuesOf(parser, "parent", content.table.columnNames())) {
        edits::addArc({parent, child}).change(content);
    }
}

void applyNetworkOptions(const QCommandLineParser &parser, LessonContent &content) {
    addArcs(parser, content);
    applyQuestion(parser, content);
    content.network.keepsAll |= parser.isSet("keep-all");
    if (parser.isSet("eliminate")) {
        edits::setOrder(parser.values("eliminate"), content.network.keepsAll).change(content);
    }
}

} // namespace

QStringList assignmentsOf(const QCommandLineParser &parser, const QString &option) {
    for (const QString &text : parser.values(option)) {
        if (!text.contains('=')) {
            throw UsageError(Tr::tr("--%1 takes NAME=VALUE, but “%2” has no “=”.").arg(option, text));
        }
    }
    return parser.values(option);
}

NamedValues namedValuesOf(const QCommandLineParser &parser, const QString &option, const QStringList &names) {
    NamedValues pairs;
    for (const QString &text : assignmentsOf(parser, option)) {
        pairs << splitAfterName(text, names);
    }
    return pairs;
}

NamedValues namedNumbersOf(const QCommandLineParser &parser, const QString &option) {
    NamedValues pairs;
    for (const QString &text : assignmentsOf(parser, option)) {
        const QString name = text.section('=', 0, -2);
        if (std::ranges::count(pairs, name, &NamedValues::value_type::first) > 0) {
            throw UsageError(Tr::tr("--%1 is given twice for “%2”.").arg(option, name));
        }
        pairs.append({name, text.section('=', -1)});
    }
    return pairs;
}

QCommandLineOption parentOption() {
    return {"parent", Tr::tr("An arc between two attributes of a table. Repeatable."), "CHILD=PARENT"};
}

QList<QCommandLineOption> networkOptions() {
    return {
        {"ask",
         Tr::tr("The variable to ask about. For a table, the class unless another is named. Repeatable."),
         "VARIABLE"},
        {"method", Tr::tr("One of %1.").arg(methodCodes().join(", ")), "METHOD"},
        {"samples", Tr::tr("How many samples to draw."), "N"},
        {"seed", Tr::tr("The same seed gives the same samples."), "N"},
        {"most-probable", Tr::tr("Finds the most probable explanation of the evidence.")},
        {"separated", Tr::tr("Give it twice, to test whether the evidence separates two variables."),
         "VARIABLE"},
        {"fit", Tr::tr("Keeps the network’s graph, and counts its tables in this table."), "TABLE"},
        parentOption(),
        {"eliminate", Tr::tr("A variable to sum out before the others, in order. Repeatable."), "VARIABLE"},
        {"keep-all", Tr::tr("Sums out the variables that cannot matter too, rather than dropping them.")}};
}

bool hasNetworkOptions(const QCommandLineParser &parser, GivenAs meaning) {
    return meaning != GivenAs::Case && meaning != GivenAs::Nothing &&
           std::ranges::any_of(networkOptions(), [&](const QCommandLineOption &option) {
               const QString name = option.names().first();
               return wasGiven(parser, name) && (name != u"seed" || meaning != GivenAs::Exercise);
           });
}

bool givesEvidence(const QCommandLineParser &parser, GivenAs meaning) {
    return meaning == GivenAs::Evidence || hasNetworkOptions(parser, meaning);
}

void applyGiven(const QCommandLineParser &parser, GivenAs meaning, OpenedSource &source) {
    const bool isNetwork = isOnlyNetwork(source.content);
    if (isNetwork && (meaning == GivenAs::Case || meaning == GivenAs::Nothing)) {
        throw InputError(Tr::tr("This is a network, with no table. Use bayesboard infer."));
    }
    if (hasNetworkOptions(parser, meaning)) {
        if (parser.isSet("fit")) {
            applyFit(parser, source);
        }
        applyNetworkOptions(parser, source.content);
        if (meaning != GivenAs::Exercise) {
            applySamples(parser, source.content.network);
        }
    } else if (wasGiven(parser, "parent")) {
        addArcs(parser, source.content);
    }
    if (!parser.isSet("given") || meaning == GivenAs::Nothing) {
        return;
    }
    const LessonContent &content = source.content;
    const bool isEvidence = isNetwork || givesEvidence(parser, meaning);
    const NamedValues given = namedValuesOf(parser, "given",
                                            isEvidence && content.network.own ? content.network.own->names()
                                                                              : content.table.columnNames());
    isEvidence ? giveEvidence(given, source) : giveCase(given, source);
}

} // namespace bayesboard
