#include "model/topics/naive_bayes/drawn_cases.h"

#include "model/base/input_error.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/inference/naive_bayes/derivation_notices.h"
#include "model/table/ranges.h"
#include "model/topics/naive_bayes/drawn_value.h"
#include "model/topics/naive_bayes/notation.h"

#include <QLocale>
#include <QSet>

#include <algorithm>
#include <random>

namespace bayesboard::handout {
namespace {

constexpr int attributesByHand = 8;
constexpr int classesByHand = 30;
constexpr qint64 mostCasesTried = 10'000;

/// Whether some value has a larger share of one class than of another.
bool tellsClassesApart(const Counts &counts, int column) {
    const AttributeCounts &attribute = counts.attributes[column];
    return std::ranges::any_of(attribute.values(), [&](Code value) {
        const Tally first = attribute.tally(value, counts.classes.first());
        return std::ranges::any_of(counts.classes, [&](Code classCode) {
            const Tally other = attribute.tally(value, classCode);
            return Fraction(first.k) * other.n != Fraction(other.k) * first.n;
        });
    });
}

void chooseAttributes(DrawnCases &cases) {
    QList<int> usable = cases.table.attributes();
    usable.removeIf([&](int column) {
        return cases.counts.classes.isEmpty() || drawableValues(cases.table, cases.counts, column) == 0;
    });
    QList<int> telling;
    QList<int> others;
    for (const int column : std::as_const(usable)) {
        const bool hasValues = !cases.counts.attributes[column].values().isEmpty();
        (!hasValues || tellsClassesApart(cases.counts, column) ? telling : others) << column;
    }
    cases.attributes = (telling + others).mid(0, attributesByHand);
    std::ranges::sort(cases.attributes);
    if (usable.size() > attributesByHand) {
        cases.notices.append(
            {"attributes-cut",
             Tr::tr("To be done by hand, the exercises use only %1 of the %2 "
                    "attributes. Switch columns off to choose others.")
                 .arg(QLocale().toString(attributesByHand), QLocale().toString(usable.size()))});
    }
}

void checkWorkable(const DrawnCases &cases) {
    const QString classColumn = shortened(cases.table.classColumn().name);
    if (!cases.counts.problem.isEmpty()) {
        throw InputError(cases.counts.problem);
    }
    if (cases.counts.classes.isEmpty()) {
        throw InputError(
            Tr::tr("There are no rows to count. A row needs a value under “%1”.").arg(classColumn));
    }
    if (cases.attributes.isEmpty()) {
        throw InputError(Tr::tr("An exercise needs a column besides “%1”, switched on and with some values.")
                             .arg(classColumn));
    }
    if (cases.counts.classes.size() > classesByHand) {
        throw InputError(
            Tr::tr("“%1” has %2 classes, and an exercise to do by hand can have at most %3. Choose "
                   "another class column, or switch some rows off.")
                .arg(classColumn, QLocale().toString(cases.counts.classes.size()),
                     QLocale().toString(classesByHand)));
    }
}

/// The number of different cases, or one more than are ever tried.
qint64 casesPossible(const DrawnCases &cases) {
    qint64 possible = 1;
    for (const int column : cases.attributes) {
        possible = std::min(possible * drawableValues(cases.table, cases.counts, column), mostCasesTried + 1);
    }
    return possible;
}

NewCase drawCase(const DrawnCases &cases, std::mt19937 &engine) {
    NewCase newCase;
    for (const int column : cases.attributes) {
        newCase[cases.table.column(column).name] = drawValue(cases.table, cases.counts, column, engine);
    }
    return newCase;
}

/// Equal for cases that are the same exercise, as two numbers in one range are.
QStringList exerciseKey(const DrawnCases &cases, const NewCase &drawn) {
    QStringList key;
    for (const int index : cases.attributes) {
        const Column &column = cases.table.column(index);
        const QString &value = drawn[column.name];
        key << (column.treatment() == Treatment::Ranges
                    ? QString::number(rangeOf(column.cuts, value.toDouble()))
                    : value);
    }
    return key;
}

/// Whether the winner takes some arithmetic to find, and not just a look at where the zeros are.
bool isContested(const Derivation &exercise) {
    const QList<const ClassWorking *> order = ranked(exercise);
    return order.size() == 1 || (!order[1]->value.isZero() && order[1]->score.power == order[0]->score.power);
}

QString shortageMessage(int found, int asked, qint64 possible) {
    if (found == 0) {
        return Tr::tr("Every case tried ends in a tie or with all scores 0, so none makes an exercise. Add "
                      "rows, or change the smoothing.");
    }
    const QString pattern =
        possible > mostCasesTried
            ? Tr::tr(
                  "Only %Ln different case(s) with a clear winner could be found, not the %1 asked for. Ask "
                  "for fewer sheets, or change the smoothing.",
                  nullptr, found)
            : Tr::tr("This lesson has only %Ln different case(s) with a clear winner, not the %1 asked for. "
                     "Ask for fewer sheets, or add a value or an attribute to the table.",
                     nullptr, found);
    return pattern.arg(QLocale().toString(asked));
}

} // namespace

DrawnCases workableTable(const LessonContent &content, const Counts &counts) {
    DrawnCases cases{.table = content.table, .counts = counts};
    cases.notices = derive(cases.table, cases.counts, {}, content.settings).notices;
    cases.notices.removeIf(tellsOutcome);
    chooseAttributes(cases);
    checkWorkable(cases);
    return cases;
}

DrawnCases drawCases(DrawnCases cases, const Settings &settings, int count, int seed) {
    const qint64 possible = casesPossible(cases);
    std::mt19937 engine(seed);
    QSet<QStringList> tried;
    QList<Derivation> walkovers;
    // Two numbers that are drawn may be the same exercise, so the draws are bounded too.
    for (qint64 draws = 20 * mostCasesTried;
         draws > 0 && cases.derivations.size() < count && tried.size() < std::min(possible, mostCasesTried);
         --draws) {
        const NewCase drawn = drawCase(cases, engine);
        const QStringList key = exerciseKey(cases, drawn);
        if (tried.contains(key)) {
            continue;
        }
        tried << key;
        const Derivation exercise = derive(cases.table, cases.counts, drawn, settings);
        if (exercise.outcome != Outcome::Decided) {
            continue;
        }
        if (isContested(exercise)) {
            cases.derivations << exercise;
        } else if (walkovers.size() < count) {
            walkovers << exercise;
        }
    }
    cases.derivations << walkovers.mid(0, count - cases.derivations.size());
    if (cases.derivations.size() < count) {
        throw InputError(shortageMessage(static_cast<int>(cases.derivations.size()), count, possible));
    }
    return cases;
}

} // namespace bayesboard::handout
