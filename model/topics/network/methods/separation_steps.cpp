#include "model/base/input_error.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/inference/network/separation.h"
#include "model/topics/network/graph/room_graph.h"
#include "model/topics/network/methods/methods.h"
#include "model/topics/network/methods/notation.h"
#include <QJsonArray>

namespace bayesboard {

namespace {

QString reasonAt(const Query &query, int variable, const Junction &junction) {
    const QString name = shortened(query.nodes[variable].name);
    switch (junction.kind) {
    case Junction::Kind::Chain:
        return (junction.isOpen ? Tr::tr("The chain through %1 is open, because %1 is not observed.")
                                : Tr::tr("The chain through %1 is blocked, because %1 is observed."))
            .arg(name);
    case Junction::Kind::Fork:
        return (junction.isOpen ? Tr::tr("The fork at %1 is open: it is a common cause, and is not observed.")
                                : Tr::tr("The fork at %1 is blocked: it is a common cause, and is observed."))
            .arg(name);
    case Junction::Kind::Collider:
        break;
    }
    if (!junction.witness) {
        return Tr::
            tr("The collider at %1 is blocked: neither this common effect nor any descendant is observed.")
                .arg(name);
    }
    return junction.witness == variable
               ? Tr::tr("The collider at %1 is open: this common effect is observed, so one cause can "
                        "explain the other away.")
                     .arg(name)
               : Tr::tr("The collider at %1 is open, because its descendant %2 is observed.")
                     .arg(name, shortened(query.nodes[*junction.witness].name));
}

/// All that is observed, apart from the two.
QList<int> givenIn(const Query &query) {
    QList<int> given;
    for (int node = 0; node < query.nodes.size(); ++node) {
        if (query.nodes[node].observed != unobserved && !query.asked.contains(node)) {
            given << node;
        }
    }
    return given;
}

/// X ⊥ Y | Z
Formula independence(const Query &query, const Formula &first, const Formula &second,
                     const QList<int> &given) {
    using namespace maths;
    return row(
        {first, op("⊥"), second, given.isEmpty() ? Formula() : row({op("|"), eventList(query, given)})});
}

Formula statementOf(const Query &query) {
    return independence(query, eventList(query, {query.asked[0]}), eventList(query, {query.asked[1]}),
                        givenIn(query));
}

/// Burglary → Alarm ← Earthquake
QList<Term> pathTerms(const Query &query, const QList<int> &path) {
    QList<Term> terms;
    for (qsizetype place = 0; place < path.size(); ++place) {
        const Node &node = query.nodes[path[place]];
        terms << termOf(
            {place == 0 ? Formula() : maths::op(node.parents.contains(path[place - 1]) ? "→" : "←"),
             maths::name(node.name)});
    }
    return terms;
}

QString passageText(bool isOpen) {
    return isOpen ? Tr::tr("open", "a path") : Tr::tr("blocked");
}

Step trailStep(const Query &query, const Trail &trail) {
    using namespace maths;
    const QStringList kinds{Tr::tr("chain"), Tr::tr("fork"), Tr::tr("collider")};
    Step step{.board = Board{.above = {Line{.terms = pathTerms(query, trail.variables)}}}};
    Line junctions{.role = Line::Role::List};
    QStringList keys{"path"};
    for (qsizetype place = 0; place < trail.junctions.size(); ++place) {
        const Junction &junction = trail.junctions[place];
        const int variable = trail.variables[place + 1];
        keys << QString::number(place);
        junctions.terms.append({row({name(query.nodes[variable].name), upright(":"), gap(), gap(),
                                     commaList({name(kinds[static_cast<int>(junction.kind)]),
                                                name(passageText(junction.isOpen))})}),
                                junction.isOpen ? Stage::Settled : Stage::Culprit, keys.last()});
        // One block is reason enough, and so are the first few that are open.
        if (trail.isOpen() ? place < 3 : !junction.isOpen && step.sentence.isEmpty()) {
            append(step.sentence, {{reasonAt(query, variable, junction)}});
        }
    }
    if (trail.junctions.isEmpty()) {
        step.sentence = say(Tr::tr("Nothing can block an arc."));
    } else {
        step.board.above << junctions;
    }
    step.board.above.append(
        {.terms = {{name(trail.isOpen() ? Tr::tr("The path is open.") : Tr::tr("The path is blocked.")),
                    Stage::Current, "path"}}});
    Formula path;
    for (const Term &term : pathTerms(query, trail.variables)) {
        path.parts.push_back(term.formula);
    }
    step.blanks << choiceBlank(
        say(Tr::tr("Is the path %1 open or blocked?"), {{{plainText(path)}}}),
        {{passageText(trail.isOpen())}, {passageText(!trail.isOpen()), step.sentence}}, keys,
        Tr::tr(
            "Observing blocks a chain or a fork. A collider blocks unless it or a descendant is observed."));
    return step;
}

Step verdictStep(const Query &query, const Separation &found) {
    const Sentence first = namesSpan(query, {query.asked[0]});
    const Sentence second = namesSpan(query, {query.asked[1]});
    Step step{say(
        found.separated
            ? Tr::tr(
                  "%1 and %2 are separated: given the other evidence, neither says anything about the other.")
            : Tr::tr("%1 and %2 are not separated: given the other evidence, one may tell about the other."),
        {first, second})};
    if (found.hasMoreTrails || found.trails.isEmpty()) {
        append(step.sentence,
               say(found.hasMoreTrails
                       ? Tr::tr("Only the shortest paths are shown. The verdict takes in all of them.")
                       : Tr::tr("No path joins them.")));
    }
    const auto verdict = [](bool holds) {
        return holds ? Tr::tr("independent") : Tr::tr("not sure to be independent");
    };
    step.board.above.append({.terms = {{statementOf(query)}}});
    step.board.above.append(
        {.terms = {{maths::name(found.separated ? Tr::tr("holds") : Tr::tr("does not follow")),
                    Stage::Current, "verdict"}}});
    const QList<int> given = givenIn(query);
    step.blanks << choiceBlank(
        say(given.isEmpty() ? Tr::tr("With nothing given, what does the graph say of %1 and %2?")
                            : Tr::tr("Given %3, what does the graph say of %1 and %2?"),
            {first, second, namesSpan(query, given)}),
        {{verdict(found.separated)},
         {verdict(!found.separated),
          say(found.separated
                  ? Tr::tr("That would need an open path. Look at each one again.")
                  : Tr::tr("That would need every path to be blocked. Look at each one again."))}},
        {"verdict"}, Tr::tr("They are independent if every path between them is blocked."));
    return step;
}

Highlights highlightsOf(const Trail &trail, bool isAnswered) {
    Highlights shown{.inHand = {trail.variables.first(), trail.variables.last()}, .path = trail.variables};
    for (qsizetype place = 0; isAnswered && place < trail.junctions.size(); ++place) {
        if (!trail.junctions[place].isOpen) {
            shown.blocking << trail.variables[place + 1];
        }
    }
    return shown;
}

QJsonArray namesJson(const Query &query, const QList<int> &variables) {
    QJsonArray names;
    for (const int variable : variables) {
        names << query.nodes[variable].name;
    }
    return names;
}

Step memberStep(const Query &query, const QList<int> &members, const QString &label, const QString &reason) {
    const Formula names = members.isEmpty() ? maths::name(Tr::tr("none")) : eventList(query, members);
    return {
        say(members.isEmpty() ? Tr::tr("%1 has none.") : reason, {namesSpan(query, query.asked)}),
        Board{.above = {Line{.lead = maths::name(label),
                             .terms = {termOf({maths::upright(":"), maths::gap(), maths::gap(), names})}}}}};
}

Step blanketStep(const Query &query, const Blanket &blanket) {
    const Sentence asked = namesSpan(query, query.asked);
    const auto offer = [&](QList<int> members, const QString &objection) {
        std::ranges::sort(members);
        return Choice{members.isEmpty() ? Tr::tr("none") : namesText(query, members),
                      objection.isEmpty() ? Sentence() : say(objection)};
    };
    QList<int> others = parentsFirst(parentsOf(query.nodes));
    others.removeAll(query.asked.first());
    const QString missing =
        Tr::tr("One is missing. The blanket has the parents, the children and the children’s other parents.");
    Step step{say(Tr::tr("Once these are observed, every path from %1 to another variable is blocked. So a "
                         "Gibbs sampler looks at them alone."),
                  {asked}),
              Board{.above = {Line{.terms = {{independence(query, eventList(query, query.asked),
                                                           maths::name(Tr::tr("the rest")), blanket.all()),
                                              Stage::Current, "blanket"}}}}}};
    step.blanks << choiceBlank(
        say(Tr::tr("What is the Markov blanket of %1?"), {asked}),
        {offer(blanket.all(), {}), offer(blanket.parents + blanket.children, missing),
         offer(blanket.parents, missing), offer(blanket.children + blanket.coParents, missing),
         offer(others, Tr::tr("That is more than it takes."))},
        {"blanket"}, Tr::tr("Follow its arcs both ways, and then back up from its children."));
    return step;
}

} // namespace

Working bySeparation(const Query &query, WorkBudget &) {
    if (query.asked.size() < 2) {
        throw InputError(Tr::tr("This needs two variables."));
    }
    QList<bool> observed;
    for (const Node &node : query.nodes) {
        observed << (node.observed != unobserved);
    }
    const Separation found = separationOf(parentsOf(query.nodes), observed, query.asked[0], query.asked[1]);
    const auto statement = [query] {
        return Step{say(Tr::tr("Does the graph make %1 and %2 independent, given what is observed? It does "
                               "if every path between them is blocked, whichever way its arcs point."),
                        {namesSpan(query, {query.asked[0]}), namesSpan(query, {query.asked[1]})}),
                    Board{.above = {Line{.terms = {termOf({statementOf(query), maths::gap(), maths::gap(),
                                                           maths::upright("?")})}}}}};
    };
    Working working{{{LazyStep{"question", Tr::tr("The question"), statement},
                      always({.inHand = query.asked}),
                      {},
                      true}}};
    for (const Trail &trail : found.trails) {
        const auto make = [=] {
            Step step = trailStep(query, trail);
            step.figures = [=] {
                const std::optional<handout::Figure> graph = roomGraph(query, highlightsOf(trail, true));
                return graph ? handout::Blocks{*graph} : handout::Blocks();
            };
            return step;
        };
        working.steps.append({LazyStep{"path", Tr::tr("Path %1").arg(working.steps.size()), make},
                              [trail](bool isAnswered) { return highlightsOf(trail, isAnswered); },
                              {},
                              true});
    }
    const auto open = std::ranges::find_if(found.trails, &Trail::isOpen);
    const Highlights ends{.inHand = query.asked};
    working.steps.append(
        {LazyStep{"separation", Tr::tr("Independent or not?"), [=] { return verdictStep(query, found); }},
         [ends, shown = open == found.trails.end() ? ends : highlightsOf(*open, true)](bool isAnswered) {
             return isAnswered ? shown : ends;
         },
         {},
         true});
    working.result = [=] {
        QJsonArray paths;
        for (const Trail &trail : found.trails) {
            paths << QJsonObject{{"variables", namesJson(query, trail.variables)}, {"open", trail.isOpen()}};
        }
        return QJsonObject{{"separated", found.separated}, {"paths", paths}};
    };
    return working;
}

Working byBlanket(const Query &query, WorkBudget &) {
    const Blanket blanket = blanketOf(parentsOf(query.nodes), query.asked.first());
    Working working{.result = [=] { return QJsonObject{{"blanket", namesJson(query, blanket.all())}}; }};
    const auto add = [&](const QString &kind, const QList<int> &members, const QString &title,
                         const QString &reason) {
        working.steps.append(
            {LazyStep{kind, title, [=] { return memberStep(query, members, title, reason); }},
             always({.inHand = members}),
             {},
             true});
    };
    add("parents", blanket.parents, Tr::tr("Parents"),
        Tr::tr("The table of %1 is given its parents, so they tell about it."));
    add("children", blanket.children, Tr::tr("Children"),
        Tr::tr("Its children’s tables are given %1, so they tell about it too."));
    add("co-parents", blanket.coParents, Tr::tr("The children’s other parents"),
        Tr::tr("An observed child is an open collider: its other parents can explain %1 away."));
    Highlights whole{.inHand = blanket.all()};
    for (int node = 0; node < query.nodes.size(); ++node) {
        if (node != query.asked.first() && !whole.inHand.contains(node)) {
            whole.gone << node;
        }
    }
    working.steps.append(
        {LazyStep{"blanket", Tr::tr("Markov blanket"), [=] { return blanketStep(query, blanket); }},
         [whole](bool isAnswered) { return isAnswered ? whole : Highlights(); },
         {},
         true});
    return working;
}

} // namespace bayesboard
