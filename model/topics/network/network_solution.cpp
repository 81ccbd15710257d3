#include "model/topics/network/network_solution.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/explain/solution/report.h"

#include "model/explain/board/numbers.h"
#include "model/io/handouts/writers.h"
#include "model/topics/network/methods/notation.h"
#include <QTransform>

namespace bayesboard {

namespace {

constexpr int printedNodes = 40;

void addNodeToDrawing(handout::Drawing &drawing, const QTransform &toPage, const Node &node,
                      const NodeBox &box, const QList<Belief> &beliefs) {
    const double textScale = 13 * toPage.m11();
    const auto write = [&](const QRectF &room, const QString &text, bool centred) {
        const QPointF at(centred ? room.center().x() : room.left(), room.center().y() + 4.5);
        drawing.words.append({toPage.map(at), Span{text}, textScale, centred, true});
    };
    drawing.patches.append({toPage.mapRect(box.head()), {}, node.observed == unobserved ? 0.1 : 0.3});
    drawing.lines.append({handout::outlineOf(toPage.mapRect(box.frame))});
    write(box.head(), shortened(node.name, 26), true);
    for (qsizetype place = 0; place < box.states.size(); ++place) {
        const Label &state = node.states[box.states[place]];
        write(box.label(place), shortened(state.text, 16), false);
        if (!beliefs.isEmpty()) {
            const Belief &belief = beliefs[box.states[place]];
            drawing.patches.append({toPage.mapRect(box.bar(place, belief.share)),
                                    node.role == Node::Role::Class ? state.style : 0, 0.8});
            write(box.figure(place), belief.text, true);
        }
    }
    if (box.otherStates > 0) {
        write(box.label(box.states.size()), "…", false);
    }
}

handout::Blocks conditionalBlocks(const Query &query, int index) {
    using namespace handout;
    constexpr int printedRows = 32;
    constexpr int printedStates = 12;
    const Node &node = query.nodes[index];
    const QList<int> sizes = query.sizesOf(node.parents);
    const auto rows = static_cast<qint64>(settingCount(sizes));
    const int states = std::min(node.size(), printedStates);
    Tabular table{.leadingKeys = static_cast<int>(sizes.size()), .centred = true};
    for (const int parent : node.parents) {
        table.headings << textCell(query.nodes[parent].name);
    }
    for (int state = 0; state < states; ++state) {
        table.headings << stateFormula(node, state);
    }
    for (qint64 row = 0; row < std::min<qint64>(rows, printedRows); ++row) {
        QList<Formula> cells;
        for (const int state : settingAt(sizes, row)) {
            cells << stateFormula(query.nodes[node.parents[cells.size()]], state);
        }
        for (int state = 0; state < states; ++state) {
            cells << writtenEntry(node, row, state);
        }
        table.rows.append({cells});
    }
    Blocks blocks{Heading{plainText(conditionalName(query, index)), Heading::Level::Step}, table};
    if (rows > printedRows || node.size() > states) {
        blocks << cutRemark(Tr::tr("Only the first %1 of the %2 values are shown."),
                            table.rows.size() * states, rows * node.size());
    }
    return blocks;
}

/// The posterior, and beside it the naive one if arcs were added.
handout::Blocks answerBlocks(const NetworkAnswer &answer) {
    constexpr int printedStates = 30;
    handout::Blocks blocks;
    for (std::optional<handout::Chart> chart : {answer.working.chart, answer.naive}) {
        if (chart) {
            chart->title = blocks.isEmpty() && answer.working.chart ? chart->title : Tr::tr("Naive Bayes");
            chart->bars.bars = chart->bars.bars.mid(0, printedStates);
            blocks << *chart;
        }
    }
    return blocks;
}

handout::Blocks epsilonBlocks(const Query &query) {
    using namespace handout;
    return query.usesEpsilon()
               ? handout::Blocks{handout::Paragraph{
                     say(Tr::tr("Here ε stands for %1."), {formulaSpan(parameterOf(query.epsilon))})}}
               : handout::Blocks();
}

/// The graph and the tables.
handout::Blocks networkBlocks(const LessonContent &content, const Counts &counts, const Query &query) {
    using namespace handout;
    Blocks blocks;
    if (WorkBudget budget; query.nodes.size() <= printedNodes) {
        blocks << graphFigure(query, diagramOf(query, content.network.places),
                              query.method != Method::Scopes ? beliefsOf(query, budget) : Beliefs());
    }
    if (needsNoNumbers(query.method)) {
        return blocks;
    }
    if (query.isCounted) {
        blocks << trainingSection(content.table, counts);
    }

    blocks << Heading{Tr::tr("The conditional tables")};
    const QList<int> order = parentsFirst(parentsOf(query.nodes));
    for (const int node : order.mid(0, printedNodes)) {
        blocks << conditionalBlocks(query, node);
    }
    if (order.size() > printedNodes) {
        blocks << cutRemark(Tr::tr("Only the first %1 of the %2 tables are shown, and no graph."),
                            printedNodes, order.size());
    }
    return blocks;
}

/// The graph with its names only, as small as can be read, and the tables.
handout::Blocks givenNetworkBlocks(const Query &query) {
    handout::Figure graph = graphFigure(query, namesDiagramOf(query), {});
    graph.title.clear();
    handout::Blocks blocks{graph};
    for (const int node :
         needsNoNumbers(query.method) ? QList<int>() : parentsFirst(parentsOf(query.nodes))) {
        blocks << conditionalBlocks(query, node);
    }
    return blocks;
}

} // namespace

handout::Figure graphFigure(const Query &query, const Diagram &diagram, const Beliefs &beliefs) {
    const QRectF bounds = diagram.bounds.marginsAdded({2, 2, 2, 2});
    const double scale = std::min({0.8 / 13, 42 / bounds.width(), 52 / bounds.height()});
    const QTransform toPage = QTransform::fromScale(scale, scale).translate(-bounds.left(), -bounds.top());
    handout::Figure figure{Tr::tr("The network"), handout::Drawing{.size = bounds.size() * scale}};
    for (const ArcPath &arc : diagram.arcs) {
        figure.drawing.lines.append({{toPage.map(arc.points)}, {toPage.map(arc.arrowhead())}});
    }
    for (int node = 0; node < query.nodes.size(); ++node) {
        addNodeToDrawing(figure.drawing, toPage, query.nodes[node], diagram.boxes[node], beliefs.value(node));
        figure.sketch << nodeDescription(query, node, beliefs.value(node));
    }
    figure.description = figure.sketch.join('\n');
    return figure;
}

Solution networkSolution(const Lesson &lesson, const NetworkAnswer &answer) {
    QList<LazyStep> steps;
    std::ranges::transform(answer.working.steps, std::back_inserter(steps), &NetworkStep::step);
    const Query &query = answer.query;

    return {.topic = Tr::tr("Bayesian network"),
            .steps = steps,
            .opensAtLastStep = true,
            .introduction = [query, content = lesson.content(),
                             counts = lesson.counts()] { return networkBlocks(content, counts, query); },
            .conclusion = [=] { return answerBlocks(answer); },
            .problem =
                [=] {
                    handout::Blocks blocks = givenNetworkBlocks(query);
                    if (steps.first().kind == u"question") {
                        blocks << boardBlocks(steps.first().make().board);
                    }
                    return blocks << answer.working.given << epsilonBlocks(query);
                },
            .notices = query.notices + answer.working.notices,
            .result =
                [query, own = answer.working.result, rows = lesson.counts().rowsUsed] {
                    QJsonObject result = own();
                    QStringList asked;
                    for (const int node : query.asked) {
                        asked << query.nodes[node].name;
                    }
                    result["asked"] = asked.isEmpty() ? QJsonValue() : asked.join(", ");
                    result["method"] = methodCodes().at(static_cast<int>(query.method));
                    if (query.isCounted && !query.hasOwnGraph) {
                        result["rows_used"] = rows;
                    }
                    return result;
                },
            .text = [=] { return handout::textOf({{}, workingBlocks(steps) + answerBlocks(answer)}); }};
}

} // namespace bayesboard
