#include "app/given_options.h"

#include "app/console.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/inference/network/query.h"
#include "model/lesson/new_case.h"
#include "model/lesson/query_edits.h"
#include "model/lesson/structure_edits.h"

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

void applyNetworkOptions(const QCommandLineParser &parser, LessonContent &content) {
    if (parser.isSet("parent") && content.network.own) {
        throw InputError(
            Tr::tr("--parent adds an arc to a table’s network, but this network has tables of its own."));
    }
    for (const auto &[child, parent] : namedValuesOf(parser, "parent", content.table.columnNames())) {
        edits::addArc({parent, child}).change(content);
    }
    if (parser.isSet("ask")) {
        edits::ask(parser.value("ask")).change(content);
    }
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

QList<QCommandLineOption> networkOptions() {
    return {
        {"ask", Tr::tr("The variable to ask about. For a table, the class unless another is named."),
         "VARIABLE"},
        {"parent", Tr::tr("An arc between two attributes of a table. Repeatable."), "CHILD=PARENT"},
        {"eliminate", Tr::tr("A variable to sum out before the others, in order. Repeatable."), "VARIABLE"},
        {"keep-all", Tr::tr("Sums out the variables that cannot matter too, rather than dropping them.")}};
}

bool hasNetworkOptions(const QCommandLineParser &parser) {
    return wasGiven(parser, "ask") || wasGiven(parser, "parent") || wasGiven(parser, "eliminate") ||
           wasGiven(parser, "keep-all");
}

bool givesEvidence(const QCommandLineParser &parser, GivenAs meaning) {
    return meaning == GivenAs::Evidence || hasNetworkOptions(parser);
}

void applyGiven(const QCommandLineParser &parser, GivenAs meaning, OpenedSource &source) {
    const bool isNetwork = isOnlyNetwork(source.content);
    if (isNetwork && (meaning == GivenAs::Case || meaning == GivenAs::Nothing)) {
        throw InputError(Tr::tr("This is a network, with no table. Use bayesboard infer."));
    }
    if (hasNetworkOptions(parser)) {
        applyNetworkOptions(parser, source.content);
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
