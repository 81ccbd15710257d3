#include "model/io/course/lectures.h"
#include "model/io/course/staged.h"
#include "model/lesson/query_edits.h"
#include "model/lesson/structure_edits.h"

namespace bayesboard {

namespace {

/// A scene of the Network page, without the factorisation that the exact methods open with.
Staged worked(const QString &title, const QString &source, Method method, const QString &notes) {
    Staged staged = Staged(title, source, "network", notes).after(edits::setMethod(method));
    if (method == Method::MostProbable) {
        return staged.without({"factorisation"});
    }
    return method <= Method::Enumeration ? staged.without({"factorisation", "drop"}) : staged;
}

/// The same with its question and its answer alone.
Staged brief(const QString &title, const QString &source, const QStringList &hidden, const QString &notes) {
    return worked(title, source, Method::Elimination, notes)
        .without({"factors", "product"})
        .without(hidden.isEmpty() ? QStringList() : QStringList{"order"})
        .without("multiply", hidden)
        .without("sum-out", hidden);
}

} // namespace

QList<Scene> networkScenes() {
    const QString burglary = "example:burglary";
    const QStringList hidden{"Earthquake", "Alarm"};
    return {
        textScene(Tr::tr("From naive Bayes to networks"),
                  {Tr::tr("Naive Bayes assumes one pattern of independence. A network lets us draw our own."),
                   Tr::tr("- Each variable has a table, given its parents."),
                   "$P(x_1, \\dots, x_n) = P(x_1 | pa_1) \\cdots P(x_n | pa_n)", keysLine()},
                  Tr::tr("Recall the two switches, where naive Bayes did no better than a coin.")),
        brief(Tr::tr("Naive Bayes is a network"), "example:two-switches", {},
              Tr::tr("The class is the only parent of every attribute. Each switch alone says nothing, so it "
                     "is a tie."))
            .scene(),
        brief(Tr::tr("One arc repairs it"), "example:two-switches", {},
              Tr::tr("The second switch is now counted for each setting of the light and the first switch."))
            .after(edits::addArc({"Upstairs", "Downstairs"}))
            .asChange()
            .scene(),
        Staged(Tr::tr("A network of causes"), burglary, "network",
               Tr::tr("Let the room write the product from the graph. Then count: ten numbers do the work of "
                      "thirty-one."))
            .without({"drop", "factors", "order", "product"})
            .without("multiply", hidden)
            .without("sum-out", hidden)
            .asking("factorisation")
            .scene(),
        brief(Tr::tr("Explaining away"), burglary, {"Alarm"},
              Tr::tr("The radio reports an earthquake. That accounts for the alarm, and the burglar is no "
                     "longer needed."))
            .after(edits::observe("Earthquake", "true"))
            .asChange()
            .scene(),
        textScene(Tr::tr("Three ways to meet"),
                  {Tr::tr("- A chain A → B → C is blocked when B is observed."),
                   Tr::tr("- A fork A ← B → C is blocked when B is observed."),
                   Tr::tr("- A collider A → B ← C is blocked unless B or a descendant is observed."),
                   Tr::tr("Two variables are independent if every path between them is blocked.")},
                  Tr::tr("The collider is the odd one out, and it is what we just saw.")),
        worked(Tr::tr("Independent or not?"), "example:sprinkler", Method::Separation,
               Tr::tr("The clouds block the fork, but the wet grass opens the collider. Click Wet and take "
                      "its state back."))
            .after(edits::observe("Cloudy", "true"))
            .after(edits::testSeparation("Sprinkler", "Rain"))
            .asking("separation")
            .scene(),
        worked(Tr::tr("Markov blanket"), "example:asia", Method::Blanket,
               Tr::tr("Most forget the children’s other parents. Ask before the third step who is missing."))
            .after(edits::clearEvidence())
            .after(edits::ask({"Cancer"}))
            .scene(),
        textScene(Tr::tr("What to take away"),
                  {Tr::tr("- The graph is a factorisation, with far fewer numbers."),
                   Tr::tr("- Causes of one effect compete once it is seen."),
                   Tr::tr("- Independence can be read from the graph alone."),
                   Tr::tr("Next, under Examples: “Inference in networks”.")},
                  Tr::tr("For homework, set tests of separation in the Asia network."))};
}

QList<Scene> inferenceScenes() {
    const QString burglary = "example:burglary";
    const QString sprinkler = "example:sprinkler";

    return {
        textScene(Tr::tr("Inference in networks"),
                  {Tr::tr("Every question is a sum of products of the tables’ entries."),
                   Tr::tr("- Enumeration adds them all up."),
                   Tr::tr("- Elimination saves work by moving the sums in."),
                   Tr::tr("- Sampling estimates, where both are too slow."), keysLine()},
                  Tr::tr("All the methods answer the same question, so their answers can be compared.")),
        worked(Tr::tr("Enumeration"), burglary, Method::Enumeration,
               Tr::tr("Point at the two calls: the same product ends half of all the branches."))
            .scene(),
        worked(
            Tr::tr("Variable elimination"), burglary, Method::Elimination,
            Tr::tr("Only two moves are needed: multiply the factors that have a variable, and sum it out."))
            .without({"question"})
            .asking("order")
            .scene(),
        worked(Tr::tr("Most probable explanation"), sprinkler, Method::MostProbable,
               Tr::tr("The same two moves, with a maximum in place of the sum."))
            .without({"factors", "order"})

            .scene(),
        worked(Tr::tr("Rejection sampling"), sprinkler, Method::Rejection,
               Tr::tr("Let the room say which state each random number picks."))
            .asking("draw", "Sprinkler")
            .scene(),
        worked(
            Tr::tr("Rare evidence"), burglary, Method::Rejection,
            Tr::tr("Both neighbours call on one day in five hundred, so nearly every sample is thrown away."))
            .without("draw", {"Burglary", "Earthquake", "Alarm"})
            .scene(),
        worked(Tr::tr("Likelihood weighting"), sprinkler, Method::Weighting,
               Tr::tr("No sample is thrown away, but a light one counts for little."))
            .without({"question"})
            .without("draw", {"Cloudy", "Sprinkler"})
            .asking("weigh", "Wet")
            .scene(),
        worked(
            Tr::tr("Gibbs sampling"), sprinkler, Method::Gibbs,
            Tr::tr(
                "Each draw looks at the Markov blanket alone. In the Asia network, zeros trap this sampler."))
            .without({"question"})
            .scene(),
        textScene(Tr::tr("What to take away"),
                  {Tr::tr("- The largest factor decides what elimination costs."),
                   Tr::tr("- An estimate’s error halves with four times the samples."),
                   Tr::tr("- Rare evidence wastes samples, and zeros can trap them.")},
                  Tr::tr("For homework, set the burglar alarm in another order of elimination."))};
}

} // namespace bayesboard
