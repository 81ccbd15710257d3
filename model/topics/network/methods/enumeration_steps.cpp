#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/topics/network/methods/answer_step.h"
#include "model/topics/network/methods/factor_names.h"
#include "model/topics/network/methods/keys.h"
#include "model/topics/network/methods/methods.h"
#include "model/topics/network/methods/setup_steps.h"
#include "model/topics/network/methods/tree_figure.h"
#include <numeric>

namespace bayesboard {

namespace {

Step nestedSums(const Enumeration &enumeration) {
    constexpr int mostShown = 40;
    const auto &[query, plan, trees, operations, posterior] = enumeration;
    Line line{.lead = scoreName(query)};
    for (const int node : plan.kept.mid(0, mostShown + 1)) {
        line.terms << termOf({line.terms.isEmpty() ? maths::op("=") : maths::gap(),
                              plan.hidden.contains(node)
                                  ? maths::row({FactorNames(query, plan).sumOver(node), maths::gap()})
                                  : Formula(),
                              conditionalName(query, node)});
    }
    line.terms = abridgedTerms(line.terms, mostShown);
    return {say(Tr::tr("We go down the variables, parents first. One that is observed or asked about has its "
                       "one state, and a hidden one branches into all of its own.")),
            Board{.above = {line}}};
}

/// Writes out a tree, with a line for each fork and the deepest first.
class ForkLines {
public:
    ForkLines(const Enumeration &enumeration, Step &step) : m_query(enumeration.query), m_step(step) {}

    /// Returns the key of its result.
    QString addLine(const Branch &fork, const std::optional<Formula> &name) {
        QList<Term> terms;
        QList<QList<Operand>> products;
        for (const Branch &branch : fork.branches) {
            addProduct(branch, terms, products.emplaceBack());
        }
        const Formula lead = name.value_or(maths::indexed("s", ++m_sums));
        Term result{.formula = resultIn(m_query, fork.below),
                    .stage = name ? Stage::Current : Stage::Settled,
                    .key = plainText(lead) + ' ' + branchKey(fork)};
        for (const Term &term : std::as_const(terms)) {
            result.origins << term.origins;
        }
        if (name || m_step.blanks.size() < 2) {
            addBlank(lead, fork.below, result.key, products, !name);
        }
        (name ? m_step.board.below : m_step.board.above).append({.lead = lead, .terms = terms << result});
        return result.key;
    }

private:
    /// The entries from this branch down to the next fork, whose line comes first.
    void addProduct(const Branch &first, QList<Term> &terms, QList<Operand> &operands) {
        const auto add = [&](Term term, const EpsilonMultiple &value, const QString &origin) {
            const bool opens = operands.isEmpty();
            term.formula = maths::row({maths::op(terms.isEmpty() ? "=" : opens ? "+" : "×"), term.formula});
            term.key = "use " + origin;
            term.origins = {origin};
            terms << term;
            operands << operandIn(m_query, value, origin);
        };
        const Branch *branch = &first;
        add(entryTerm(m_query, first.variable, first.states), first.entry, branchKey(first));
        while (branch->branches.size() == 1) {
            branch = &branch->branches.front();
            add(entryTerm(m_query, branch->variable, branch->states), branch->entry, branchKey(*branch));
        }
        if (!branch->branches.empty()) {
            const QString key = addLine(*branch, std::nullopt);
            add({numberIn(m_query, branch->below)}, branch->below, key);
            for (Blank &blank : m_step.blanks) {
                if (blank.name == key) {
                    blank.covers.append({"use " + key, maths::row({maths::op("×"), blank.quantity})});
                }
            }
        }
    }

    void addBlank(const Formula &lead, const EpsilonMultiple &value, const QString &key,
                  const QList<QList<Operand>> &products, bool isInner) {
        Blank blank = numberBlank(
            lead, value.valueAt(m_query.epsilon), {key},
            Tr::tr("Multiply along each branch, and add the branches."), [query = m_query, products] {
                const auto branches = [products](const Numbers &numbers) {
                    Numbers each;
                    qsizetype first = 0;
                    for (const QList<Operand> &product : products) {
                        each << productOf(
                            numbers.sliced(std::exchange(first, first + product.size()), product.size()));
                    }
                    return each;
                };
                if (products.size() == 1) {
                    return fittedTo(query, productKey(products.first()));
                }
                AnswerKey working = sumKey(QList<Operand>(products.size()));
                working.operands = std::accumulate(products.begin(), products.end(), QList<Operand>());
                working.ways = {[=](const Numbers &numbers) { return sumOf(branches(numbers)); }};
                for (Mistake &mistake : working.mistakes) {
                    mistake.result = [=, way = mistake.result](const Numbers &numbers) {
                        return way(branches(numbers));
                    };
                }
                return fittedTo(query, working);
            });
        blank.name = isInner ? key : blank.name;
        blank.isIntermediate = isInner;
        m_step.blanks << blank;
    }

    const Query &m_query;
    Step &m_step;
    int m_sums = 0;
};

Step treeStep(const std::shared_ptr<const Enumeration> &enumeration, int setting) {
    Step step{say(Tr::tr("Work from the leaves back to the root: multiply along each branch, and add where "
                         "branches meet. Each fork gives a sum s."))};
    ForkLines(*enumeration, step)
        .addLine(enumeration->trees[setting], scoreName(enumeration->query, setting));
    step.figures = [=] {
        constexpr QSizeF page(44, 52);
        const handout::Figure figure = treeFigure(*enumeration, enumeration->trees[setting], {});
        return figure.drawing.size.boundedTo(page) == figure.drawing.size ? handout::Blocks{figure}
                                                                          : handout::Blocks();
    };
    return step;
}

Step scoresStep(const Enumeration &enumeration) {
    constexpr int mostShown = 16;
    Step step{say(Tr::tr("The tree is too large to write out. These are its sums."))};
    for (const ClassWorking &answer : enumeration.posterior.answers.mid(0, mostShown)) {
        const qsizetype setting = step.board.above.size();
        step.board.above.append({.lead = scoreName(enumeration.query, setting),
                                 .terms = {{.formula = resultIn(enumeration.query, answer.score),
                                            .key = QString::number(setting)}}});
    }
    return step;
}

Step countStep(const Enumeration &enumeration) {
    const Operations eliminating = operationsOf(enumeration.query, enumeration.plan);
    const auto total = [](const Operations &operations) {
        return operations.multiplications + operations.additions;
    };
    Step step{say(total(eliminating) < total(enumeration.operations)
                      ? Tr::tr("Enumeration works out the same products again in branch after branch. "
                               "Elimination works out each once, and keeps it in a factor.")
                      : Tr::tr("So small a tree has little to repeat. Each further hidden variable "
                               "multiplies its branches, and then elimination does far less.")),
              Board{.headings = {{Tr::tr("multiplications")}, {Tr::tr("additions")}},
                    .signs = {"", "+"},
                    .keyHeadings = {Tr::tr("Method")}}};
    for (const Method method : {Method::Enumeration, Method::Elimination}) {
        const Operations &operations = method == Method::Enumeration ? enumeration.operations : eliminating;
        const Formula name = maths::name(methodTitle(method));
        const auto count = [](double number) { return maths::whole(static_cast<qint64>(number)); };
        step.board.products.append(
            {.lead = name,
             .owner = name,
             .factors = {{count(operations.multiplications)}, {count(operations.additions)}},
             .result = termOf({maths::op("="), count(total(operations))}),
             .keys = {name}});
    }
    return step;
}

} // namespace

Working byEnumeration(const Query &query, WorkBudget &budget) {
    const auto enumeration = std::make_shared<const Enumeration>(enumerate(query, budget));
    const Plan &plan = enumeration->plan;
    QList<NetworkStep> steps = openingSteps(query, plan);
    steps.append(
        {LazyStep{"sums", Tr::tr("Sum over the hidden variables"), [=] { return nestedSums(*enumeration); }},
         always({.inHand = plan.hidden, .gone = plan.dropped})});
    for (int setting = 0; setting < std::ssize(enumeration->trees); ++setting) {
        const QList<int> &states = enumeration->trees[setting].states;
        const QString name =
            plainText(plan.asked.isEmpty() ? maths::symbol("e") : eventList(query, plan.asked, states));
        steps.append({LazyStep{"tree", Tr::tr("The tree for %1").arg(shortened(name, 80)),
                               [=] { return treeStep(enumeration, setting); }, name},
                      always({.gone = plan.dropped, .states = states}), [=](const QStringList &lit) {
                          return QList{Panel{{treeFigure(*enumeration, enumeration->trees[setting], lit)}}};
                      }});
    }
    if (enumeration->trees.empty()) {
        steps.append({LazyStep{"product", Tr::tr("The scores"), [=] { return scoresStep(*enumeration); }}});
    }
    steps.append({LazyStep{"cost", Tr::tr("What it costs"), [=] { return countStep(*enumeration); }}});
    Working working = answered(steps, query, enumeration->posterior);
    working.result = [enumeration, answer = working.result] {
        const auto countsJson = [](const Operations &operations) {
            return QJsonObject{{"multiplications", operations.multiplications},
                               {"additions", operations.additions}};
        };
        QJsonObject result = answer();
        result["operations"] =
            QJsonObject{{"enumeration", countsJson(enumeration->operations)},
                        {"elimination", countsJson(operationsOf(enumeration->query, enumeration->plan))}};
        return result;
    };
    return working;
}

} // namespace bayesboard
