#include "model/explain/handout/lesson_blocks.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/board/numbers.h"

#include <algorithm>

#include <QLocale>

namespace bayesboard::handout {
namespace {

QString zeroRuleText(const Smoothing &smoothing) {
    const QString strength = plainText(parameterOf(smoothing.strength));
    switch (smoothing.rule) {
    case ZeroRule::None:
        return Tr::tr("There is no smoothing, so a count of 0 gives a likelihood of 0.");
    case ZeroRule::Epsilon:
        return Tr::tr("Where a count is 0, the likelihood is taken to be ε = %1.").arg(strength);
    case ZeroRule::Laplace:
        if (smoothing.strength == 1) {
            return Tr::tr("With Laplace smoothing a likelihood is (k + 1)/(n + V), where k of the class’s n "
                          "rows have the value and the attribute has V values.");
        }
        return Tr::tr(
                   "With Laplace smoothing a likelihood is (k + %1)/(n + %1 × V), where k of the class’s n "
                   "rows have the value and the attribute has V values.")
            .arg(strength);
    case ZeroRule::MEstimate:
        break;
    }
    return Tr::tr("With the m-estimate a likelihood is (k + m/V)/(n + m), where m = %1, k of the class’s n "
                  "rows have the value and the attribute has V values.")
        .arg(strength);
}

bool countsSkipUnknowns(const Derivation &derivation) {
    return std::ranges::any_of(derivation.classes, [&](const ClassWorking &working) {
        return std::ranges::any_of(derivation.attributeStarts, [&](int first) {
            return !derivation.evidence[first].isOfText() && working.factors[first].tally.n < working.share.k;
        });
    });
}

} // namespace

Formula textCell(const QString &text) {
    return maths::name(shortened(text, longestCellText));
}

Formula classCell(const Label &label) {
    return maths::className(shortened(label.text, longestCellText), label.style);
}

Paragraph remark(const QString &text) {
    return {.text = {{text}}, .quiet = true};
}

Tabular trainingRows(const Table &table, const Counts &counts, const QList<int> &attributes, int mostRows) {
    const Column &classes = table.classColumn();
    Tabular rows{.headings = {textCell({})}, .trailingKeys = 1};
    for (const int column : attributes) {
        rows.headings << textCell(table.column(column).name);
    }
    rows.headings << textCell(classes.name);
    const std::optional<int> countColumn = table.countColumn();
    if (countColumn) {
        rows.headings << textCell(table.column(*countColumn).name);
        ++rows.trailingKeys;
    }
    for (int row = 0; row < table.rowCount() && rows.rows.size() < mostRows; ++row) {
        if (counts.rowClasses[row] == unknownCode) {
            continue;
        }
        QList<Formula> cells{maths::whole(row + 1)};
        for (const int column : attributes) {
            const QString text = table.column(column).text(row);
            cells << textCell(text.isEmpty() ? "?" : text);
        }
        cells << classCell(classes.labels()[classes.codes()[row]]);
        if (countColumn) {
            cells << (table.holdsProbabilities() ? textCell(table.column(*countColumn).text(row))
                                                 : maths::whole(counts.rowCounts.of(row)));
        }
        rows.rows.append({cells});
    }
    return rows;
}

Sentence countsRemark(const Table &table) {
    const std::optional<int> column = table.countColumn();
    if (column && table.holdsProbabilities()) {
        return say(Tr::tr("Take the probabilities under “%1” as shares of %2 rows."),
                   {nameSpan(table.column(*column).name), countSpan(RowCounts(table).scale())});
    }
    return column ? say(Tr::tr("Each line stands for as many rows as “%1” says."),
                        {nameSpan(table.column(*column).name)})
                  : Sentence();
}

Paragraph cutRemark(const QString &pattern, qsizetype shown, qsizetype all) {
    return remark(pattern.arg(QLocale().toString(shown), QLocale().toString(all)));
}

Handout withNote(Handout document, const QString &note) {
    qsizetype place =
        !document.blocks.isEmpty() && std::holds_alternative<Title>(document.blocks.first()) ? 1 : 0;
    for (const QString &line : note.split('\n', Qt::SkipEmptyParts)) {
        document.blocks.insert(place++, Paragraph{{{line.trimmed()}}});
    }
    return document;
}

Blocks trainingSection(const Table &table, const Counts &counts) {
    constexpr int printedRows = 100;
    if (table.isGiven()) {
        return {};
    }
    const QList<int> attributes = table.attributes();
    Blocks blocks{Heading{Tr::tr("The training table")},
                  trainingRows(table, counts, attributes.mid(0, printedAttributes), printedRows)};
    if (table.countColumn()) {
        blocks << Paragraph{countsRemark(table)};
    }
    if (counts.linesUsed > printedRows) {
        blocks << cutRemark(Tr::tr("Only the first %1 of the %2 rows are shown. All of them are counted."),
                            printedRows, counts.linesUsed);
    }
    if (attributes.size() > printedAttributes) {
        blocks << cutRemark(Tr::tr("Only the first %1 of the %2 attributes are shown."), printedAttributes,
                            attributes.size());
    }
    if (counts.linesUsed < table.rowCount() ||
        attributes.size() + (table.countColumn() ? 2 : 1) < table.columnCount()) {
        blocks << remark(Tr::tr("Rows and columns that take no part are not shown."));
    }
    return blocks;
}

Sentence estimateRules(const Derivation &derivation) {
    if (derivation.basis == Basis::Probabilities) {
        Sentence rules{{Tr::tr("The probabilities are given, and are used as they stand.")}};
        append(rules, derivation.hasDensities
                          ? Sentence{{Tr::tr(
                                "A number brings the normal density with its class’s mean and deviation.")}}
                          : Sentence());
        return rules;
    }
    const auto has = [&](Evidence::Kind kind) {
        return std::ranges::count(derivation.evidence, kind, &Evidence::kind) > 0;
    };
    const bool hasWords = std::ranges::any_of(derivation.evidence, &Evidence::isOfText);
    Sentence rules;
    if (hasWords || has(Evidence::Kind::Value) || !derivation.hasDensities) {
        rules = {{zeroRuleText(derivation.smoothing)}};
    }
    if (derivation.hasDensities) {
        append(rules, {{derivation.variance == Variance::Sample
                            ? Tr::tr("A number brings the normal density with its class’s mean and sample "
                                     "deviation (divide by n − 1).")
                            : Tr::tr("A number brings the normal density with its class’s mean and "
                                     "population deviation (divide by n).")}});
    }
    if (derivation.hasDensities && derivation.variance == Variance::Padded) {
        append(rules, {{Tr::tr("A billionth of the largest column’s variance is added to every variance.")}});
    }
    if (hasWords) {
        append(rules, {{derivation.wordModel != WordModel::Presence
                            ? Tr::tr("For a text, count words instead of rows: each word of the case brings "
                                     "its share of the class’s words, and V is the size of the vocabulary.")
                            : Tr::tr("For a text, each word of the vocabulary is an attribute with two "
                                     "values, present and absent.")}});
    }
    if (hasWords && derivation.wordModel == WordModel::Binary) {
        append(rules, {{Tr::tr("A word counts once in a text, however often it comes.")}});
    }
    if (has(Evidence::Kind::AbsentWords)) {
        append(rules, {{Tr::tr("The words that the case lacks share one factor: the product of their "
                               "likelihoods of being absent.")}});
    }
    if (countsSkipUnknowns(derivation)) {
        append(rules,
               {{Tr::tr("A row where an attribute is unknown is left out of that attribute’s counts.")}});
    }
    if (!derivation.priorRule) {
        append(rules, {{Tr::tr("The priors are given instead of counted.")}});
    } else if (derivation.priorRule->addsCounts()) {
        append(rules, {{Tr::tr("The priors are smoothed in the same way, with V the number of classes.")}});
    }
    return rules;
}

} // namespace bayesboard::handout
