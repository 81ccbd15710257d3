#include "model/topics/naive_bayes/working_handout.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/handout/curve_drawing.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/explain/handout/pieces.h"
#include "model/topics/naive_bayes/bell_curves.h"
#include "model/topics/naive_bayes/likelihoods.h"

#include <algorithm>

namespace bayesboard::handout {
namespace {

constexpr int printedClasses = 30;
constexpr int printedValues = 150;
constexpr int printedPieces = 60;

Paragraph classesCutRemark(qsizetype classes, qsizetype shown = printedClasses) {
    return cutRemark(Tr::tr("Only the first %1 of the %2 classes are shown."), shown, classes);
}

TabularRow likelihoodRow(const Likelihoods &likelihoods, int row) {
    const RowCondition source = likelihoods.sourceAt(row, 0);
    const Column &column = likelihoods.table().column(source.column);
    TabularRow line{.startsGroup = row > 0 && likelihoods.startsGroup(row)};
    if (row == 0) {
        line.cells = {textCell(Tr::tr("Prior")), textCell({})};
    } else {
        line.cells = {textCell(line.startsGroup ? column.name : QString()),
                      textCell(likelihoods.labelAt(row))};
        line.marked = likelihoods.isInCase(row);
    }
    for (int place = 0; place < std::min(likelihoods.classCount(), printedClasses); ++place) {
        line.cells << likelihoods.formulaAt(row, place, NumberStyle::Fractions);
    }
    return line;
}

Blocks likelihoodSection(const Table &table, const Counts &counts, const Derivation &derivation) {
    const Likelihoods likelihoods(table, counts, derivation);
    const int values = likelihoods.rowCount() - 1; // the first row holds the priors
    Sentence about{{Tr::tr("A likelihood is the probability of a value within one class.")}};
    append(about, estimateRules(derivation));
    if (!derivation.evidence.isEmpty()) {
        append(about, {{Tr::tr("The values of the new case are marked.")}});
    }
    Blocks blocks{Heading{Tr::tr("Priors and likelihoods")}, Paragraph{about},
                  likelihoodTable(likelihoods, printedValues)};
    if (values > printedValues) {
        blocks << cutRemark(Tr::tr("Only the first %1 of the %2 values are shown."), printedValues, values);
    }
    if (likelihoods.classCount() > printedClasses) {
        blocks << classesCutRemark(likelihoods.classCount());
    }
    return blocks;
}

/// A formula cuts a long text short, so the case's are given in words.
Blocks caseTexts(const Table &table, const Derivation &derivation) {
    constexpr int printedCharacters = 2000;
    Blocks blocks;
    for (const int start : derivation.attributeStarts.mid(0, printedAttributes)) {
        const Column &column = table.column(derivation.evidence[start].column);
        const QString text = derivation.given.value(column.name);
        if (column.kind == ColumnKind::Text && nameInFormula(maths::name(text)) != text) {
            blocks << Paragraph{{{Tr::tr("In full, %1 is “%2”.")
                                      .arg(shortened(column.name), shortened(text, printedCharacters))}}};
        }
    }
    return blocks;
}

Blocks chartBlocks(const QString &title, Bars bars) {
    const qsizetype classes = bars.bars.size();
    bars.bars = bars.bars.mid(0, printedClasses);
    Blocks blocks{Chart{title, bars}};
    if (classes > printedClasses) {
        blocks << classesCutRemark(classes);
    }
    return blocks;
}

} // namespace

Blocks dataSections(const Table &table, const Counts &counts, const Derivation &derivation) {
    return trainingSection(table, counts) + likelihoodSection(table, counts, derivation);
}

Blocks stepFigures(const LessonContent &content, const Counts &counts, const Derivation &derivation,
                   StepPlace place) {
    if (place.kind == StepKind::Factor &&
        firstPieceOf(derivation, place.attribute).kind == Evidence::Kind::Number) {
        return bellChartBlocks(content, counts, firstPieceOf(derivation, place.attribute).column);
    }
    return place.kind == StepKind::Question ? caseTexts(content.table, derivation) : Blocks();
}

Blocks comparisonSection(const Derivation &derivation, Scale scoreScale) {
    const StepPlace last{StepKind::Decision};
    return Blocks{Heading{Tr::tr("The classes compared")}} + scoreChartBlocks(derivation, last, scoreScale) +
           (derivation.outcome == Outcome::AllZero ? Blocks() : posteriorChartBlocks(derivation, last));
}

Blocks printedLines(const Derivation &derivation, StepPlace place, const QList<Formula> &all) {
    // Where each class has a line, any line that is about them all comes first.
    const qsizetype classes = derivation.classes.size();
    const qsizetype common =
        place.kind == StepKind::Factor ? 0 : std::max<qsizetype>(0, all.size() - classes);
    QList<Formula> lines = all.first(common);
    // A text has a line for each class word after word.
    for (qsizetype line = 0; common + line < all.size(); ++line) {
        if (line % classes < printedClasses && lines.size() < printedValues) {
            lines << all[common + line];
        }
    }
    bool isAbridged = false;
    for (Formula &line : lines) {
        if (const QList<Formula> pieces = piecesOf(line); pieces.size() > printedPieces) {
            line = abridged(pieces, printedPieces);
            isAbridged = true;
        }
    }
    Blocks blocks;
    if (common > 0) {
        blocks << Formulas{lines.first(common)};
    }
    blocks << Formulas{lines.mid(common), place.kind < StepKind::Product};
    if (isAbridged) {
        blocks << remark(
            Tr::tr("The dots stand for terms that are too many to print. All of them are used."));
    }
    if (lines.size() < all.size() && classes <= printedClasses) {
        blocks << cutRemark(Tr::tr("Only the first %1 of the %2 values are shown."), lines.size(),
                            all.size());
    } else if (lines.size() < all.size()) {
        blocks << classesCutRemark(classes);
    }
    return blocks;
}

Blocks scoreChartBlocks(const Derivation &derivation, StepPlace place, Scale scale) {
    const QString title = place.kind >= StepKind::Product ? Tr::tr("Score") : Tr::tr("Score so far");
    //: %1 is the title of a chart
    return chartBlocks(scale == Scale::Logarithmic ? Tr::tr("%1 (log scale)").arg(title) : title,
                       scoreBars(classScoresAt(derivation, place), scale));
}

Blocks posteriorChartBlocks(const Derivation &derivation, StepPlace place) {
    return chartBlocks(place.kind >= StepKind::Product ? Tr::tr("Posterior") : Tr::tr("Posterior so far"),
                       posteriorBars(classScoresAt(derivation, place)));
}

Blocks bellChartBlocks(const LessonContent &content, const Counts &counts, int column) {
    const Curves curves = bellCurves(content, counts, column);
    Blocks blocks{figureOf(Tr::tr("Bell curves of %1").arg(shortened(curves.title)), curves)};
    if (curves.curves.size() < counts.classes.size()) {
        blocks << classesCutRemark(counts.classes.size(), curves.curves.size());
    }
    return blocks;
}

Tabular likelihoodTable(const Likelihoods &likelihoods, int mostValues) {
    Tabular numbers{.headings = {textCell(Tr::tr("Attribute")), textCell(Tr::tr("Value"))},
                    .leadingKeys = 2,
                    .centred = true};
    for (int place = 0; place < std::min(likelihoods.classCount(), printedClasses); ++place) {
        numbers.headings << classCell(likelihoods.classLabel(place));
    }
    for (int row = 0; row < likelihoods.rowCount() && row <= mostValues; ++row) {
        numbers.rows << likelihoodRow(likelihoods, row);
    }
    return numbers;
}

} // namespace bayesboard::handout
