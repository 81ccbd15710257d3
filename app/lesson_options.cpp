#include "app/lesson_options.h"

#include "app/console.h"
#include "model/base/tr.h"
#include "model/lesson/case_edits.h"

#include "model/base/names.h"
#include "model/inference/naive_bayes/counts.h"
#include "model/table/ranges.h"

namespace bayesboard {
namespace {

QChar separatorOf(const QString &text) {
    if (text == u"tab" || text == u"\\t") {
        return '\t';
    }
    if (text == u"space") {
        return ' ';
    }
    if (text.size() != 1) {
        throw UsageError(Tr::tr("--separator takes one character, “tab” or “space”, not “%1”.").arg(text));
    }
    return text.front();
}

void cutNamed(Table &table, const QString &name, const QString &points) {
    Column &column = table.editColumn(table.columnNamed(name));
    if (column.kind != ColumnKind::Number || table.isGiven()) {
        throw InputError(Tr::tr("“%1” is not a number column, so it cannot be cut. Add --number for it.")
                             .arg(shortened(name)));
    }
    column.cuts = readCuts(points);
}

std::optional<Smoothing> smoothingOf(const QCommandLineParser &parser) {
    try {
        return parser.isSet("smoothing") ? std::optional(Smoothing::parse(parser.value("smoothing")))
                                         : std::nullopt;
    } catch (const InputError &error) {
        throw UsageError(error.message());
    }
}

} // namespace

void addLessonOptions(QCommandLineParser &parser) {
    parser.addOptions({
        {"given", Tr::tr("A value of the new case, or of the evidence. Repeatable."), "COL=VALUE"},
        {"class", Tr::tr("The column to predict."), "COL"},
        {"scene", Tr::tr("Of a lecture: take the lesson of this scene, counting from 1."), "N"},
        {"category", Tr::tr("Read the column as a category. Repeatable."), "COL"},
        {"number", Tr::tr("Read the column as numbers. Repeatable."), "COL"},
        {"text", Tr::tr("Read the column as text. Repeatable."), "COL"},
        {"counts", Tr::tr("The column says how many rows each line stands for."), "COL"},
        {"table", Tr::tr("What the lines are: rows, two-way, summary or probabilities."), "KIND"},
        {"ignore", Tr::tr("Switch the column off. Repeatable."), "COL"},
        {"smoothing", Tr::tr("The rule for zeros: none, epsilon[:E], laplace[:A] or m-estimate:M."), "RULE"},
        {"smooth-prior", Tr::tr("Apply the rule to the priors too.")},
        {"prior", Tr::tr("A prior set by hand. Give one for every class."), "CLASS=P"},
        {"loss", Tr::tr("The loss of choosing one class when another is true. Repeatable."), "CHOSEN|TRUE=L"},
        {"variance", Tr::tr("For numbers: sample (divide by n − 1), population (by n) or scikit-learn."),
         "KIND"},
        {"words", Tr::tr("For text: counts (multinomial), presence (Bernoulli) or binary."), "MODEL"},
        {"cut", Tr::tr("Count a number column by ranges, cut at these points. Repeatable."), "COL=70,80"},
        {"logarithms", Tr::tr("Show the sum of logarithms instead of the product.")},
        {"encoding", Tr::tr("The encoding of a text file that is not UTF-8."), "NAME"},
        {"separator", Tr::tr("What separates cells: a character, tab or space."), "C"},
        {"header", Tr::tr("The first row names the columns.")},
        {"no-header", Tr::tr("The first row is data.")},
        {"sheet", Tr::tr("The sheet of a workbook."), "NAME"},
        {"range", Tr::tr("The cells of a sheet, such as B5:G19."), "RANGE"},
        {"keep-case", Tr::tr("Keep Yes and yes, or 1 and 1.0, as different values.")},
        {"missing", Tr::tr("Marks an unknown cell, in place of NA, N/A and the like. Repeatable."), "TEXT"},
    });
}

ReadOptions readOptionsOf(const QCommandLineParser &parser) {
    ReadOptions options{.encoding = parser.value("encoding"),
                        .sheet = parser.value("sheet"),
                        .range = parser.value("range"),
                        .keepCase = parser.isSet("keep-case"),
                        .layout = choiceOf<TableLayout>(parser, "table", layoutNames()),
                        .classColumn = parser.value("class"),
                        .ignored = parser.values("ignore")};
    if (parser.isSet("scene")) {
        options.scene = parser.value("scene").toInt();
        if (options.scene < 1) {
            throw UsageError(
                Tr::tr("--scene takes a number from 1 up, not “%1”.").arg(parser.value("scene")));
        }
    }
    if (parser.isSet("separator")) {
        options.separator = separatorOf(parser.value("separator"));
    }
    if (parser.isSet("header") && parser.isSet("no-header")) {
        throw UsageError(Tr::tr("Give either --header or --no-header, not both."));
    }
    if (parser.isSet("header") || parser.isSet("no-header")) {
        options.header = parser.isSet("header");
    }
    if (parser.isSet("missing")) {
        options.missing = parser.values("missing");
    }
    for (const auto &[option, kind] : {std::pair{"category", ColumnKind::Category},
                                       {"number", ColumnKind::Number},
                                       {"text", ColumnKind::Text},
                                       {"counts", ColumnKind::Count}}) {
        for (const QString &name : parser.values(option)) {
            if (options.kinds.value(name, kind) != kind) {
                throw UsageError(Tr::tr("The column “%1” is given two kinds.").arg(name));
            }
            options.kinds[name] = kind;
        }
    }
    return options;
}

Origin originOf(const QCommandLineParser &parser, const QString &fallback) {
    const QStringList sources = parser.positionalArguments();
    if (sources.size() > 1) {
        throw UsageError(Tr::tr("Name one source, not both “%1” and “%2”.").arg(sources[0], sources[1]));
    }
    if (sources.value(0, fallback).isEmpty()) {
        throw UsageError(Tr::tr("Name a source: a table, a lesson or example:flu."));
    }
    return {.source = sources.value(0, fallback), .options = readOptionsOf(parser)};
}

bool changesLesson(const QCommandLineParser &parser, GivenAs meaning) {
    return hasNetworkOptions(parser, meaning) ||
           std::ranges::any_of(QStringList{"given", "smoothing", "smooth-prior", "prior", "loss", "variance",
                                           "words", "cut", "logarithms"},
                               [&](const QString &option) { return parser.isSet(option); });
}

std::optional<qint64> wholeNumberOf(const QCommandLineParser &parser, const QString &option, qint64 least,
                                    qint64 most) {
    bool isWhole = false;
    const qint64 number = parser.value(option).toLongLong(&isWhole);
    if (parser.isSet(option) && (!isWhole || number < least || number > most)) {
        throw UsageError(
            Tr::tr("--%1 takes a whole number from %2 to %3, not “%4”.")
                .arg(option, QString::number(least), QString::number(most), parser.value(option)));
    }
    return isWhole ? std::optional(number) : std::nullopt;
}

QString pageAsked(const QCommandLineParser &parser) {
    return pageCodes().value(choiceOf<int>(parser, "page", pageCodes()).value_or(-1));
}

InputError noRowsError(const Origin &origin, const Table &table) {
    if (table.isGiven()) {
        const QString problem = count(table).problem;
        return InputError(Tr::tr("%1: %2").arg(
            origin.source,
            problem.isEmpty()
                ? Tr::tr("This needs rows, and the lesson has only their totals or probabilities.")
                : problem));
    }
    return InputError(Tr::tr("%1: There are no rows to count. A row needs a value under “%2”.")
                          .arg(origin.source, shortened(table.classColumn().name)));
}

OpenedSource openLesson(const QCommandLineParser &parser, const Origin &origin, GivenAs given,
                        bool mayBeLecture) {
    const std::optional<Smoothing> smoothing = smoothingOf(parser);
    const QStringList values = assignmentsOf(parser, "given");
    const auto variance = choiceOf<Variance>(parser, "variance", varianceNames());
    const auto wordModel = choiceOf<WordModel>(parser, "words", wordModelNames());
    const auto cuts = namedNumbersOf(parser, "cut");
    QMap<QString, QString> priors;
    // A class may be called "<=30", and a probability holds no "=".
    for (const auto &[name, prior] : namedNumbersOf(parser, "prior")) {
        priors[name] = prior;
    }

    QMap<std::pair<QString, QString>, QString> losses;
    for (const auto &[names, loss] : namedNumbersOf(parser, "loss")) {
        if (!names.contains('|')) {
            throw UsageError(Tr::tr("--loss takes CHOSEN|TRUE=L, but “%1” has no “|”.").arg(names));
        }
        losses[{names.section('|', 0, 0), names.section('|', 1)}] = loss;
    }

    Origin asked = origin;
    asked.options.given = given == GivenAs::Nothing || givesEvidence(parser, given) ? QStringList() : values;
    OpenedSource source = asked.read();
    if (!source.scenes.isEmpty() && (!mayBeLecture || changesLesson(parser, given))) {
        throw InputError(Tr::tr("%1: This is a lecture of %Ln scene(s). Choose one with --scene.", nullptr,
                                static_cast<int>(source.scenes.size()))
                             .arg(origin.source));
    }
    LessonContent &content = source.content;
    // The reader speaks only of a class that is not the last column.
    if (source.classIsGuessed && origin.options.needsSureClass &&
        content.table.classIndex() + 1 == content.table.columnCount()) {
        source.notices.append(
            {"class-guessed", Tr::tr("The last column, “%1”, was taken as the class (--class).")
                                  .arg(shortened(content.table.classColumn().name))});
    }
    content.settings.smoothing = smoothing.value_or(content.settings.smoothing);
    content.settings.smoothPrior = content.settings.smoothPrior || parser.isSet("smooth-prior");
    content.settings.variance = variance.value_or(content.settings.variance);
    content.settings.wordModel = wordModel.value_or(content.settings.wordModel);
    content.settings.logarithms = content.settings.logarithms || parser.isSet("logarithms");
    if (content.table.holdsProbabilities() && content.settings.smoothing.rule != ZeroRule::None) {
        source.notices.append(
            {"not-smoothed",
             Tr::tr("A given probability is never smoothed, so the rule for zeros is not used.")});
        settleRule(content);
    }
    withinSource(origin, [&] {
        for (const auto &[name, points] : cuts) {
            cutNamed(content.table, name, points);
        }
        applyGiven(parser, given, source);
        if (!priors.isEmpty()) {
            edits::setPriors(priors).change(content);
        }
        if (!losses.isEmpty()) {
            edits::setLosses(losses).change(content);
        }
    });
    return source;
}

} // namespace bayesboard
