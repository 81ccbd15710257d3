#include "model/explain/solution/report.h"

#include "model/base/tr.h"

#include "model/base/input_error.h"
#include "model/base/names.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/explain/handout/pieces.h"
#include <QJsonObject>
#include <QSet>
#include <cmath>

namespace bayesboard {

namespace {

using handout::Blocks;
using handout::Formulas;
using handout::Handout;
using handout::Heading;
using handout::Paragraph;

Blocks lineBlocks(const QList<Line> &lines) {
    Blocks blocks;
    std::optional<Line::Role> role;
    for (const Line &line : lines) {
        if (line.role == Line::Role::Reminder) {
            continue;
        }
        const bool isList = line.role == Line::Role::List;
        if (std::exchange(role, line.role) != line.role) {
            blocks << Formulas{.sideBySide = isList};
        }
        QList<Formula> &formulas = std::get<Formulas>(blocks.last()).lines;
        // A line without a lead goes on from the one before.
        if (!isList && (formulas.isEmpty() || !plainText(line.lead).isEmpty())) {
            formulas << maths::row({line.lead});
        }
        for (const Term &term : line.terms) {
            if (isList) {
                formulas << term.formula;
            } else {
                formulas.last().parts.push_back(term.formula);
            }
        }
    }
    return blocks;
}

Formulas productLines(const Board &board) {
    Formulas formulas;
    for (const Product &product : board.products) {
        Formula line = maths::row({product.lead});
        for (const Term &factor : product.factors) {
            line.parts.push_back(maths::op(line.parts.size() == 1 ? board.signs.first : board.signs.second));
            line.parts.push_back(factor.formula);
        }
        line.parts.push_back(product.result.formula);
        formulas.lines << line;
    }
    return formulas;
}

handout::Tabular productTable(const Board &board) {
    handout::Tabular table{.leadingKeys = static_cast<int>(board.keyHeadings.size()), .centred = true};
    std::ranges::transform(board.keyHeadings, std::back_inserter(table.headings), handout::textCell);
    for (const FactorHeading &heading : board.headings) {
        table.headings << handout::textCell((heading.name + ' ' + heading.value).trimmed());
    }
    table.headings << handout::textCell(board.resultHeading);
    for (const Product &product : board.products) {
        QList<Formula> cells = product.keys;
        for (const Term &factor : product.factors) {
            cells << (&factor == &product.factors.first()
                          ? factor.formula
                          : maths::row({maths::op(board.signs.second), factor.formula}));
        }
        table.rows.append({cells << product.result.formula});
    }
    return table;
}

Blocks blocksOf(const Solution::Part &part) {
    return part ? part() : Blocks();
}

QJsonValue exactJson(const Real &number) {
    constexpr int mostDigits = 1000;
    return number.exactWithin(mostDigits) ? number.exact()->toString() : QJsonValue();
}

QJsonObject classJson(const ClassWorking &working, bool exact) {
    return {{"name", working.label.text},
            {"score", exact ? exactJson(working.value) : QJsonValue()},
            {"log_score", working.value.isZero() ? QJsonValue() : working.value.log()},
            {"posterior", working.posterior ? working.posterior->toDouble() : QJsonValue()},
            {"posterior_exact", exact && working.posterior ? exactJson(*working.posterior) : QJsonValue()}};
}

} // namespace

Blocks boardBlocks(const Board &board) {
    Blocks blocks = lineBlocks(board.above);
    if (!board.keyHeadings.isEmpty()) {
        blocks << productTable(board);
    } else if (!board.products.isEmpty()) {
        blocks << productLines(board);
    }
    return blocks << lineBlocks(board.below);
}

Blocks stepBlocks(const LazyStep &named, const Step &step, int index) {
    return Blocks{Heading{QString::number(index + 1) + ". " + named.title, Heading::Level::Step},
                  Paragraph{step.sentence}} +
           (step.printed ? step.printed()
                         : boardBlocks(step.sharedBoard ? step.sharedBoard(false) : step.board));
}

Blocks shownBlocks(const StepPlayer &player) {
    return stepBlocks(player.solution().steps[player.index()], {player.sentence(), asShown(player.board())},
                      player.index());
}

Blocks workingBlocks(const QList<LazyStep> &steps) {
    Blocks blocks{Heading{Tr::tr("The working")}};
    int next = 0;
    for (int index = 0; index < steps.size(); ++index) {
        if (!steps[index].isPrinted) {
            continue;
        }
        if (const int first = std::exchange(next, index + 1); first < index) {
            blocks << handout::cutRemark(Tr::tr("Steps %1 to %2 are not shown. They go like those before."),
                                         first + 1, index);
        }
        const Step step = steps[index].make();
        blocks << stepBlocks(steps[index], step, index) << blocksOf(step.figures);
    }
    return blocks;
}

Handout handoutOf(const QString &title, const Solution &solution) {
    Blocks blocks{
        handout::Title{.text = shortened(title, 200), .tag = solution.topic, .footer = shortened(title)}};
    blocks << blocksOf(solution.introduction)
           << (solution.listsSteps ? workingBlocks(solution.steps) : Blocks())
           << blocksOf(solution.conclusion);
    if (!solution.notices.isEmpty()) {
        blocks << Heading{Tr::tr("Notices")};
    }
    for (const Notice &notice : solution.notices) {
        blocks << Paragraph{{{notice.message}}};
    }
    return {title, blocks + blocksOf(solution.appendix)};
}

QJsonObject jsonOf(const Solution &solution) {
    QJsonObject report = solution.result();
    report["notices"] = noticesJson(solution.notices);
    if (solution.listsSteps) {
        QJsonArray steps;
        for (const LazyStep &step : solution.steps) {
            if (step.isInJson) {
                steps << QJsonObject{{"kind", step.kind}, {"text", plainText(step.make().sentence)}};
            }
        }
        report["steps"] = steps;
    }
    return report;
}

QJsonObject scoresJson(const QList<ClassWorking> &workings, bool exact) {
    QJsonArray prediction;
    QJsonArray classes;
    for (const ClassWorking &working : workings) {
        classes << classJson(working, exact);
        if (working.predicted) {
            prediction << working.label.text;
        }
    }
    return {{"prediction", prediction}, {"classes", classes}};
}

QJsonObject answerJson(const QList<ClassWorking> &workings, bool exact,
                       const std::optional<FreeParameters> &parameters) {
    Real total;
    for (const ClassWorking &working : workings) {
        total = total + working.value;
    }
    QJsonObject answer = scoresJson(workings, exact);
    answer["evidence"] = doubleJson(total);
    answer["log_evidence"] = total.isZero() ? QJsonValue() : total.log();
    answer["free_parameters"] = parameters ? QJsonObject{{"model", doubleJson(parameters->model)},
                                                         {"joint", doubleJson(parameters->joint)}}
                                           : QJsonValue();
    return answer;
}

QJsonValue doubleJson(const Real &number) {
    return number.isZero() || std::isnormal(number.toDouble()) ? number.toDouble() : QJsonValue();
}

} // namespace bayesboard
