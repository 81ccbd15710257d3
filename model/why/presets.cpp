#include "model/why/presets.h"

#include "model/core/tr.h"
#include "model/table/number_spelling.h"

#include <algorithm>
#include <cmath>

namespace bayesboard::why {
namespace {

/// What a lesson has that tools treat differently.
struct LessonTraits {
    bool categories = false;
    bool curves = false;
    bool text = false;
    bool unknownCells = false;
    bool unknownInCase = false;
    bool emptyClass = false;
    bool classWithoutValues = false;
    bool borrowedSpread = false;
    bool vanishingDensity = false;
};

/// How many of the class's rows have a value in the column.
int knownRows(const Column &column, int index, const Counts &counts, Code classCode) {
    if (column.kind == ColumnKind::Number) {
        return counts.numbers[index].ofClass(classCode).n;
    }
    if (column.kind == ColumnKind::Text) {
        return counts.texts[index].tally(0, classCode, WordModel::Presence).n;
    }
    const AttributeCounts &values = counts.attributes[index];
    return values.values().isEmpty() ? 0 : values.tally(values.values().first(), classCode).n;
}

void noteCurves(LessonTraits &traits, const NumberCounts &numbers, const Counts &counts,
                const QString &given) {
    constexpr double logOfSmallestDouble = -744;
    const std::optional<double> number = plainNumber(given);
    traits.curves = true;
    for (const Code code : counts.classes) {
        traits.borrowedSpread |= !numbers.ofClass(code).varies();
        traits.vanishingDensity |=
            number && numbers.all().varies() &&
            numbers.bell(code, Variance::Sample).logDensity(*number) < logOfSmallestDouble;
    }
}

LessonTraits traitsOf(const LessonContent &content, const Counts &counts) {
    LessonTraits traits{.emptyClass = counts.classes.size() < counts.classRows.size()};
    for (int index = 0; index < content.table.columnCount(); ++index) {
        if (!content.table.isAttribute(index)) {
            continue;
        }
        const Column &column = content.table.column(index);
        const QString given = content.newCase.value(column.name);
        traits.unknownInCase |= given.isEmpty();
        if (column.treatment() == Treatment::BellCurve) {
            noteCurves(traits, counts.numbers[index], counts, given);
        } else {
            (column.kind == ColumnKind::Text ? traits.text : traits.categories) = true;
        }
        for (const Code code : counts.classes) {
            const int known = knownRows(column, index, counts, code);
            traits.unknownCells |= known < counts.classRows[code];
            traits.classWithoutValues |= known == 0;
        }
    }
    return traits;
}

QStringList caveatsThatHold(const QList<std::pair<bool, QString>> &caveats) {
    QStringList held;
    for (const auto &[holds, text] : caveats) {
        if (holds) {
            held << text;
        }
    }
    return held;
}

Preset wekaPreset(Settings settings, const LessonTraits &traits) {
    settings.smoothing = Smoothing::usual(ZeroRule::Laplace);
    settings.smoothPrior = true;
    settings.variance = traits.curves ? Variance::Population : settings.variance;
    return {
        "weka", "Weka", settings, Tr::tr("Weka adds 1 to every count, those of the priors too."),
        caveatsThatHold(
            {{traits.curves, Tr::tr("Weka rounds numbers to a step of its own before it fits a bell "
                                    "curve, so its figures differ.")},
             {traits.emptyClass, Tr::tr("Weka gives a share to a class that has no rows.")},
             {traits.text && settings.wordModel == WordModel::Counts && (traits.categories || traits.curves),
              Tr::tr("Weka has no model that mixes word counts with other attributes.")}})};
}

Preset scikitPreset(Settings settings, const LessonTraits &traits) {
    settings.smoothing = Smoothing::usual(ZeroRule::Laplace);
    settings.variance = traits.curves ? Variance::Population : settings.variance;
    const QList kinds{traits.categories, traits.curves, traits.text};
    return {
        "scikit-learn", "scikit-learn", settings,
        Tr::tr("scikit-learn adds 1 to every count except those of the priors, and divides a variance by n."),
        caveatsThatHold(
            {{kinds.count(true) > 1, Tr::tr("scikit-learn has a model for each kind of column, and none "
                                            "that mixes them as this table does.")},
             {traits.unknownCells || traits.unknownInCase,
              Tr::tr("scikit-learn does not accept unknown values.")},
             {traits.borrowedSpread, Tr::tr("Where a class’s numbers do not vary, scikit-learn gives it "
                                            "almost no spread instead of the column’s.")}})};
}

Preset e1071Preset(Settings settings, const LessonTraits &traits) {
    settings.smoothing = {ZeroRule::Epsilon, Fraction(1, 1000)};
    settings.variance = traits.curves ? Variance::Sample : settings.variance;
    settings.wordModel = traits.text ? WordModel::Presence : settings.wordModel;
    return {"e1071", Tr::tr("R’s e1071"), settings,
            Tr::tr("e1071 puts 0.001 in place of a zero, divides a variance by n − 1, and takes each word as "
                   "present or absent."),
            caveatsThatHold(
                {{traits.borrowedSpread || traits.classWithoutValues,
                  Tr::tr("e1071 has no estimate for a class whose values are all unknown, or whose numbers "
                         "do not vary.")},
                 {traits.vanishingDensity,
                  Tr::tr("e1071 also puts 0.001 in place of a density as small as this case’s.")}})};
}

} // namespace

QList<Preset> presetsFor(const LessonContent &content, const Counts &counts) {
    const LessonTraits traits = traitsOf(content, counts);
    Settings plain = content.settings;
    plain.priors.clear();
    plain.smoothPrior = false;
    return {wekaPreset(plain, traits), scikitPreset(plain, traits), e1071Preset(plain, traits)};
}

} // namespace bayesboard::why
