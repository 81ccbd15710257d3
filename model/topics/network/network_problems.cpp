#include "model/base/input_error.h"
#include "model/base/tr.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/inference/network/inference.h"
#include "model/inference/network/separation.h"
#include "model/lesson/query_edits.h"
#include "model/lesson/variation/friendly_numbers.h"
#include "model/topics/network/network_solution.h"
#include "model/topics/network/network_topic.h"

namespace bayesboard {

namespace {

void checkByHand(const Query &query) {
    constexpr int mostDrawn = 40;
    constexpr int mostWithTables = 12;
    constexpr int mostEntries = 200;
    if (query.nodes.isEmpty() || (!query.problem.isEmpty() && !needsNoNumbers(query.method))) {
        throw InputError(query.problem);
    }
    const bool hasLongTable = std::ranges::any_of(query.nodes, [&](const Node &node) {
        return settingCount(query.sizesOf(node.parents)) > 32 || node.size() > 12;
    });
    if (needsNoNumbers(query.method) ? query.nodes.size() > mostDrawn
                                     : query.nodes.size() > mostWithTables || hasLongTable ||
                                           planElimination(query).total > mostEntries) {
        throw InputError(Tr::tr("This question is too large to work out by hand. Use fewer variables, or a "
                                "method that needs no numbers."));
    }
}

void varyTables(Network &network, Dice &dice, bool fine) {
    for (Variable &variable : network.variables) {
        const qsizetype size = variable.states.size();
        for (qint64 row = 0; row < variable.rowCount(); ++row) {
            QList<Fraction> shares = variable.table.mid(row * size, size);
            std::ranges::transform(
                shares, shares.begin(),
                [sum = variable.rowSum(row)](const Fraction &share) { return share / sum; });
            std::ranges::copy(friendlyShares(shares, dice, fine), variable.table.begin() + row * size);
        }
    }
}

/// For the methods that need only the graph, the question itself is all that can vary.
void varyRoles(LessonContent &content, const Query &query, Dice &dice, int freedom) {
    QList<Node> nodes = dice.shuffled(query.nodes);
    nodes.removeIf([](const Node &node) { return node.role == Node::Role::NumberOrText; });
    edits::clearEvidence().change(content);
    content.network.asked.clear();
    content.network.order.clear();
    const qsizetype observed = query.method == Method::Blanket ? 0 : dice.between(0, 2 + freedom);
    for (qsizetype place = 0; place < nodes.size(); ++place) {
        if (place < query.asked.size()) {
            content.network.asked << nodes[place].name;
        } else if (place < query.asked.size() + observed) {
            edits::observe(nodes[place].name, nodes[place].states.first().text).change(content);
        } else if (query.method == Method::Scopes) {
            content.network.order << nodes[place].name;
        }
    }
}

void judgeQuery(Problem &problem, const Query &query) {
    WorkBudget budget;
    if (query.method == Method::Separation && query.asked.size() == 2) {
        QList<bool> observed;
        for (const Node &node : query.nodes) {
            observed << (node.observed != unobserved);
        }
        const Separation found =
            separationOf(parentsOf(query.nodes), observed, query.asked[0], query.asked[1]);
        problem.winner = found.separated ? "separated" : "connected";
        problem.isFit = !found.trails.isEmpty() && !found.trails.first().junctions.isEmpty();
    } else if (query.method == Method::MostProbable) {
        const Explanation explanation = explain(query, budget);
        problem.isFit = !explanation.states.isEmpty() && !explanation.isTied;
    } else if (!needsNoNumbers(query.method)) {
        const Posterior posterior = infer(query, budget).posterior;
        QList<double> shares;
        for (const ClassWorking &answer : posterior.answers) {
            shares << answer.posterior.value_or(0).toDouble();
        }
        problem.isFit = posterior.outcome == Outcome::Decided && isContest(shares);
        if (problem.isFit && shares.size() > 1 && !isSampler(query.method)) {
            problem.winner = std::ranges::find(posterior.answers, true, &ClassWorking::predicted)->label.text;
        }
    }
}

/// The headings of a sheet's tables would give it away. The count of parameters stays.
QList<LazyStep> withoutFactorisation(QList<LazyStep> steps) {
    for (LazyStep &step : steps) {
        if (step.kind == u"factorisation") {
            step.make = [make = step.make] {
                Step made = make();
                made.blanks.removeIf([](const Blank &blank) { return plainText(blank.quantity).isEmpty(); });
                return made;
            };
        }
    }
    return steps;
}

Problem networkProblem(const LessonContent &content) {
    const Counts counts = count(content.table);
    const Query query = poseQuery(content.table, content.network, counts,
                                  derive(content.table, counts, content.newCase, content.settings));
    Problem problem{content, [=] {
                        WorkBudget budget;
                        Solution solution = networkSolution(Lesson(content), answerTo({query}, budget));
                        solution.steps.removeIf([](const LazyStep &step) {
                            return step.kind == u"samples" || step.kind == u"estimate";
                        });
                        if (!needsNoNumbers(query.method)) {
                            solution.asked = [steps = solution.steps] { return withoutFactorisation(steps); };
                        }
                        return solution;
                    }};
    problem.isFit = query.problem.isEmpty() || needsNoNumbers(query.method);
    if (problem.isFit) {
        judgeQuery(problem, query);
    }
    return problem;
}

} // namespace

ProblemSource NetworkTopic::problems(Variation variation) const {

    LessonContent content = lesson().content();
    content.note.clear();              // it tells the answer
    content.network.samples.count = 1; // which is drawn by hand

    const Query own = questionOf(content, lesson().counts(), lesson().derivation()).query;
    checkByHand(own);
    ProblemSource source{networkProblem(content)};
    if (variation == Variation::Nothing) {
        return source;
    }
    std::optional<LessonVariation> tables;
    if (own.isCounted && !needsNoNumbers(own.method) && !lesson().counts().classes.isEmpty()) {
        tables.emplace(content, lesson().counts(), content.table.attributes(), variation, 24);
    }
    source.draw = [=](Dice &dice, int freedom) {
        LessonContent drawn = tables ? tables->draw(dice, freedom) : content;
        if (needsNoNumbers(own.method)) {
            varyRoles(drawn, own, dice, freedom);
            return networkProblem(drawn);
        }
        // The same variables are observed, in other states.
        drawn.newCase.removeIf([&](NewCase::iterator entry) {
            return own.hasOwnGraph || !content.newCase.contains(entry.key());
        });
        if (std::optional<Network> &network = drawn.network.own) {
            for (const Node &node : own.nodes) {
                if (node.observed != unobserved && dice.chance(0.5)) {
                    drawn.network.observed[node.name] = dice.pick(node.states).text;
                }
            }
            if (!own.isCounted && variation == Variation::Everything) {
                varyTables(*network, dice, freedom > 0);
            }
        }
        drawn.network.samples.seed = isSampler(own.method) ? dice.between(0, 999'999) : 1;
        return networkProblem(drawn);
    };
    return source;
}

} // namespace bayesboard
