#include "model/topics/network/elimination_steps.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/board/condition.h"
#include "model/explain/board/numbers.h"
#include "model/topics/network/elimination_keys.h"
#include "model/topics/network/factor_names.h"
#include "model/topics/network/setup_steps.h"

namespace bayesboard {

namespace {

class EliminationSteps {
public:
    explicit EliminationSteps(std::shared_ptr<const Inference> inference)
        : m_inference(std::move(inference)), m_query(m_inference->query), m_plan(m_inference->plan),
          m_names(*m_inference) {}

    Step product(int index) const {
        const Elimination &elimination = m_plan.steps[index];
        const QList<int> scope = productScope(index);
        Step step = multiplication(m_names.applied(productName(index), scope), elimination.inputs,
                                   m_inference->steps[index].products, [&](const WorkedRow &row) {
                                       return m_names.applied(productName(index), scope, row.states);
                                   });
        step.sentence = say(Tr::tr("These are all the factors that have %1 in them. Multiply the entries "
                                   "that agree on every variable."),
                            {nameOf(elimination.variable)});

        const WorkedRow &first = m_inference->steps[index].products.first();
        addProductBlank(step, elimination.inputs, first);
        makeIntermediate(step.blanks.last(), entryName(productName(index), scope, first.states));
        tellIfCut(step, elimination.entries);
        return step;
    }

    Step sum(int index) const {
        const Elimination &elimination = m_plan.steps[index];
        const Node &node = m_query.nodes[elimination.variable];
        const QList<WorkedRow> &rows = m_inference->steps[index].sums;
        Step step{.board = Board{.signs = {"=", "+"}}};
        QList<Term> summands;
        QList<int> only(m_query.nodes.size(), unobserved);
        for (int state = 0; state < rows.first().terms.size(); ++state) {
            only[elimination.variable] = state;
            summands << termOf({maths::op(state == 0 ? "=" : "+"),
                                m_names.applied(productName(index), productScope(index), only)});
            step.board.headings.append(conditionHeading(node.name, node.states[state].text));
        }
        step.board.above.append(
            {.lead = m_names.appliedFactor(elimination.result), .terms = abridgedTerms(summands, 3)});
        for (const WorkedRow &row : rows) {
            QList<Term> terms;
            for (const EpsilonMultiple &term : row.terms) {
                terms.append({m_names.number(term)});
            }
            addRow(step,
                   m_names.applied(FactorNames::factor(elimination.result), m_plan.scopes[elimination.result],
                                   row.states),
                   terms, row);
        }
        addDotsIfCut(step.board, node.size());
        step.board.below << m_names.sumOfProducts(index + 1, index + 1 < m_plan.steps.size());
        step.sentence = say(Tr::tr("We do not know the state of %1, so we add up over all its states. The "
                                   "new factor no longer has it."),
                            {nameOf(elimination.variable)});
        for (const WorkedRow &row : rows.mid(0, 2)) {
            addRowBlank(step, row, Tr::tr("Add along the row."),
                        [inference = m_inference, elimination, function = productName(index),
                         scope = productScope(index),
                         row] { return sumRowKey(*inference, elimination, function, scope, row); });
            makeIntermediate(step.blanks.last(), entryName(FactorNames::factor(elimination.result),
                                                           m_plan.scopes[elimination.result], row.states));
        }
        tellIfCut(step, elimination.entries / node.size());
        return step;
    }

    Step scores() const {
        Step step =
            multiplication(m_names.score(), m_plan.remaining, m_inference->scores,
                           [&](const WorkedRow &row) { return m_names.score(row.states[m_plan.asked]); });
        step.sentence = say(Tr::tr("No variable but %1 is free now. The product of the factors that are "
                                   "left is the score of each of its states."),
                            {nameOf(m_plan.asked)});
        for (const WorkedRow &row : m_inference->scores.mid(0, 3)) {
            addProductBlank(step, m_plan.remaining, row);
        }
        tellIfCut(step, m_query.nodes[m_plan.asked].size());
        step.needsSmoothing = needsSmoothing();
        return step;
    }

    Step normalisation() const {
        using namespace maths;
        Step step;
        const QList<ClassWorking> shown = m_inference->answers.mid(0, m_inference->scores.size());
        QList<Term> summands;
        for (const ClassWorking &answer : shown) {
            summands << termOf({op(summands.isEmpty() ? "=" : "+"), m_names.number(answer.score)});
        }
        if (shown.size() < m_inference->answers.size()) {
            summands << termOf({op("+"), upright("⋯")});
        }
        summands.append({.formula = m_names.result(m_inference->total), .key = "total"});
        step.board.above.append(
            {.lead = m_query.hasEvidence() ? probability(symbol("e")) : name(Tr::tr("sum")),
             .terms = summands});
        for (int state = 0; state < shown.size(); ++state) {
            if (const std::optional<Real> &posterior = shown[state].posterior) {
                addPosterior(step, state, *posterior);
            }
        }
        step.sentence = conclusion();
        step.needsSmoothing = needsSmoothing();
        return step;
    }

private:
    bool needsSmoothing() const { return m_query.isCounted && m_inference->outcome == Outcome::AllZero; }

    Sentence nameOf(int node) const { return {{shortened(m_query.nodes[node].name)}}; }
    QList<int> productScope(int index) const { return m_plan.steps[index].scope; }
    Formula productName(int index) const {
        const QList<int> &inputs = m_plan.steps[index].inputs;
        return inputs.size() == 1 ? FactorNames::factor(inputs.first()) : maths::indexed("g", index + 1);
    }

    Step multiplication(const Formula &lead, const QList<int> &inputs, const QList<WorkedRow> &rows,
                        const std::function<Formula(const WorkedRow &)> &leadOf) const {
        constexpr int mostNamed = 12;
        Step step{.board = Board{.signs = {"=", "×"}}};
        QList<Term> factors;
        for (const int input : inputs.mid(0, rows.first().terms.size())) {
            factors << termOf({maths::op(factors.isEmpty() ? "=" : "×"), m_names.appliedFactor(input)});
            const bool isTable = input < m_plan.kept.size();
            step.board.headings.append({plainText(FactorNames::factor(input)),
                                        isTable ? m_query.nodes[m_plan.kept[input]].name : QString()});
        }
        step.board.above.append({.lead = lead, .terms = abridgedTerms(factors, mostNamed)});
        for (const WorkedRow &row : rows) {
            QList<Term> terms;
            for (const EpsilonMultiple &term : row.terms) {
                terms << m_names.entry(inputs[terms.size()], row.states, term);
            }
            addRow(step, leadOf(row), terms, row);
        }
        addDotsIfCut(step.board, inputs.size());
        return step;
    }

    void addRow(Step &step, const Formula &lead, QList<Term> terms, const WorkedRow &row) const {
        const QString key = QString::number(step.board.products.size());
        for (qsizetype place = 0; place < terms.size(); ++place) {
            terms[place].key = key + ':' + QString::number(place);
        }
        step.board.products.append(
            {lead, lead, terms, Term{.formula = m_names.result(row.result), .key = key}});
    }

    static void addDotsIfCut(Board &board, qsizetype columns) {
        if (board.headings.size() < columns) {
            board.headings.append({"…"});
            for (Product &product : board.products) {
                product.factors.append({maths::upright("⋯")});
            }
        }
    }

    /// For the first of the board's rows that has no blank yet.
    void addRowBlank(Step &step, const WorkedRow &row, const QString &hint,
                     const std::function<AnswerKey()> &working) const {
        const Product &product = step.board.products[step.blanks.size()];
        step.blanks << numberBlank(product.lead, row.result.valueAt(m_query.epsilon), {product.result.key},
                                   hint, working);
    }

    void addProductBlank(Step &step, const QList<int> &inputs, const WorkedRow &row) const {
        addRowBlank(step, row, Tr::tr("Multiply along the row."), [inference = m_inference, inputs, row] {
            return productRowKey(*inference, inputs, row);
        });
    }

    static void makeIntermediate(Blank &blank, const QString &name) {
        blank.name = name;
        blank.isIntermediate = true;
    }

    static void tellIfCut(Step &step, double rowsInAll) {
        if (const qsizetype rows = step.board.products.size(); static_cast<double>(rows) < rowsInAll) {
            append(step.sentence, {{Tr::tr("These are the first %L1 of its %L2 rows.")
                                        .arg(rows)
                                        .arg(static_cast<qint64>(rowsInAll))}});
        }
    }

    void addPosterior(Step &step, int state, const Real &posterior) const {
        using namespace maths;
        constexpr int mostAsked = 3;
        const ClassWorking &answer = m_inference->answers[state];
        const QString key = QString::number(state);
        const Formula quotient = over(m_names.number(answer.score), m_names.number(m_inference->total));
        step.board.above.append(
            {.lead = m_names.posterior(state),
             .terms = {termOf({m_names.result(m_inference->total).parts.front(), quotient}),
                       {.formula = percentResultOf(posterior, posteriorsOf(m_inference->answers),
                                                   m_query.isCounted ? exactDigits : 4),
                        .stage = answer.predicted ? Stage::Current : Stage::Settled,
                        .key = key,
                        .brief = percentResultOf(posterior, posteriorsOf(m_inference->answers), 4)}}});
        if (state < mostAsked) {
            step.blanks << numberBlank(
                m_names.posterior(state), posterior, {key},
                Tr::tr("Divide the score by the sum of the scores."),
                [inference = m_inference, state] { return stateKey(*inference, state); });
        }
    }

    Sentence conclusion() const {
        Sentence sentence =
            say(m_query.hasEvidence()
                    ? Tr::tr("The scores add up to P(e). Dividing by it makes them posteriors.")
                    : Tr::tr("With nothing observed, the scores are the probabilities themselves."));
        if (m_inference->outcome != Outcome::Decided) {
            const Sentence outcome{{m_inference->notices.last().message}};
            append(sentence, outcome);
            return m_inference->outcome == Outcome::AllZero ? outcome : sentence;
        }
        const ClassWorking &best = *std::ranges::find(m_inference->answers, true, &ClassWorking::predicted);
        const bool isClass = m_query.nodes[m_plan.asked].role == Node::Role::Class;
        append(sentence, say(Tr::tr("The most probable state of %1 is %2."),
                             {nameOf(m_plan.asked),
                              isClass ? classSpan(best.label) : Sentence{{shortened(best.label.text)}}}));
        return sentence;
    }

    static constexpr int exactDigits = 12;

    std::shared_ptr<const Inference> m_inference;
    const Query &m_query;
    const Plan &m_plan;
    FactorNames m_names;
};

} // namespace

QList<LazyStep> inferenceSteps(const std::shared_ptr<const Inference> &inference) {
    QList<LazyStep> steps{
        {"question", Tr::tr("The question"), [=] { return questionStep(*inference); }},
        {"factorisation", Tr::tr("The graph as a product"), [=] { return factorisationStep(*inference); }},
        {"drop", Tr::tr("Drop what cannot matter"), [=] { return droppingStep(*inference); }},
        {"factors", Tr::tr("Put in the evidence"), [=] { return factorsStep(*inference); }}};
    const QList<Elimination> &eliminations = inference->plan.steps;
    if (!eliminations.isEmpty()) {
        steps.append({"order", Tr::tr("The order of elimination"), [=] { return orderStep(*inference); }});
    }
    for (int index = 0; index < eliminations.size(); ++index) {
        const QString name = shortened(inference->query.nodes[eliminations[index].variable].name);
        if (eliminations[index].inputs.size() > 1) {
            steps.append({"multiply", Tr::tr("Multiply the factors with %1").arg(name),
                          [=] { return EliminationSteps(inference).product(index); }, name});
        }
        steps.append({"sum-out", Tr::tr("Sum out %1").arg(name),
                      [=] { return EliminationSteps(inference).sum(index); }, name});
    }
    steps.append(
        {"product", Tr::tr("Multiply what is left"), [=] { return EliminationSteps(inference).scores(); }});
    steps.append(
        {"normalise", Tr::tr("Normalise"), [=] { return EliminationSteps(inference).normalisation(); }});
    return steps;
}

} // namespace bayesboard
