#include "model/topics/naive_bayes/board_contents.h"

#include "model/base/tr.h"
#include "model/explain/board/numbers.h"
#include "model/explain/board/stretch.h"
#include "model/topics/naive_bayes/notation.h"
#include "model/topics/naive_bayes/outline.h"
#include "model/topics/naive_bayes/question.h"

namespace bayesboard {
namespace {

class BoardWriter {
public:
    BoardWriter(const Derivation &derivation, StepPlace place, Stretch stretch)
        : m_derivation(derivation), m_place(place), m_stretch(stretch) {}

    Board write() const {
        if (m_place.kind < StepKind::Prior) {
            return {.above = theory()};
        }
        Board board{.above = {reminder()},
                    .headings = headings(),
                    .signs = notation::productSigns(m_derivation),
                    .aside = definitions(),
                    .below = conclusion()};
        const qsizetype written = std::max<qsizetype>(2, mostFactors / board.headings.size());
        for (int place = 0; place < std::min(written, m_derivation.classes.size()); ++place) {
            board.products << product(place);
        }
        m_stretch.markGaps(board);
        addScoresSoFar(board.products);
        if (const auto rest = static_cast<int>(m_derivation.classes.size() - written); rest > 0) {
            const QString remark = Tr::tr("… and likewise for %Ln more class(es)", nullptr, rest);
            board.below.prepend({Line::Role::Reminder, Formula{}, {{maths::name(remark)}}});
        }
        return board;
    }

private:
    Stage stageAt(StepPlace revealedAt, Stage before) const {
        if (m_place == revealedAt) {
            return Stage::Current;
        }
        return m_place < revealedAt ? before : Stage::Settled;
    }

    /// The step that brings this piece of evidence in, word by word if the current one does.
    StepPlace stepOf(int evidence) const {
        StepPlace step = stepOfEvidence(m_derivation, evidence);
        if (m_place.word && step.attribute == m_place.attribute) {
            step.word = evidence - m_derivation.attributeStarts[step.attribute];
        }
        return step;
    }

    Stage stageOf(StepKind kind) const { return stageAt(StepPlace{kind}, Stage::Hidden); }

    Term answerTerm(const Question &question, Formula formula, Stage stage) const {
        return {std::move(formula), stage, termKey(m_derivation, question), sourceOf(m_derivation, question)};
    }

    static Line lineOf(Line::Role role, Formula lead, std::vector<Formula> pieces, Stage stage) {
        Line line{role, std::move(lead)};
        for (Formula &piece : pieces) {
            line.terms.append({std::move(piece), stage});
        }
        return line;
    }

    QList<Line> theory() const {
        using enum Line::Role;
        std::vector<Formula> questions;
        for (const ClassWorking &working : m_derivation.classes.mid(0, askedClasses)) {
            questions.push_back(notation::openQuestion(working));
        }
        if (m_derivation.classes.size() > askedClasses) {
            questions.push_back(maths::upright("⋯"));
        }
        std::vector<Formula> naive = notation::naiveProduct(m_derivation, Stretch::longest);
        naive.front() = maths::row({maths::op("="), naive.front()});
        return {
            lineOf(Statement, maths::symbol("x"), notation::theCase(m_derivation, Stretch::longest),
                   Stage::Settled),
            lineOf(List, {}, questions, stageOf(StepKind::Question)),
            lineOf(Statement, notation::posterior(), {notation::bayesRule()}, stageOf(StepKind::BayesRule)),
            lineOf(Statement, {}, {notation::proportional()}, stageOf(StepKind::DropEvidence)),
            lineOf(Statement, {}, naive, stageOf(StepKind::Independence))};
    }

    Line reminder() const {
        std::vector<Formula> pieces = notation::briefNaiveProduct(m_derivation);
        pieces.front() = maths::row({notation::bayesRule(), maths::op("∝"), pieces.front()});
        return lineOf(Line::Role::Reminder, notation::posterior(), pieces, Stage::Settled);
    }

    QList<FactorHeading> headings() const {
        QList<FactorHeading> all{{Tr::tr("prior"), {}, stageOf(StepKind::Prior) == Stage::Current}};
        for (int i = m_stretch.first; i < m_stretch.end; ++i) {
            const Evidence &evidence = m_derivation.evidence[i];
            const bool hasEpsilon = std::ranges::any_of(m_derivation.classes, [&](const ClassWorking &each) {
                return each.factors[i].value.power > 0;
            });
            FactorHeading &heading = all.emplace_back(notation::headingOf(evidence));
            heading.current = stepOf(i) == m_place;
            heading.widens = hasEpsilon;
        }

        return all;
    }

    Stage factorStage(StepPlace revealedAt, bool isZero) const {
        const bool blamed = isZero && stageOf(StepKind::Product) != Stage::Hidden;
        return blamed ? Stage::Culprit : stageAt(revealedAt, Stage::Pending);
    }

    Product product(int place) const {
        const ClassWorking &working = m_derivation.classes[place];
        const Smoothing &smoothing = m_derivation.smoothing;
        const StepPlace step{StepKind::Prior};
        Product line{.lead = notation::productLead(m_derivation, working),
                     .owner = notation::classOf(working),
                     .factors = {answerTerm(
                         {StepKind::Prior, place},
                         notation::productTerm(m_derivation, notation::prior(m_derivation, working)),
                         factorStage(step, working.prior.isZero()))},
                     .result = answerTerm({StepKind::Product, place},
                                          notation::productResult(m_derivation, working),
                                          stageOf(StepKind::Product))};

        if (!m_derivation.inLogarithms && !m_derivation.inDecimals) {
            line.result.brief = notation::briefScore(m_derivation, working);
        }
        for (int i = m_stretch.first; i < m_stretch.end; ++i) {
            const Factor &factor = working.factors[i];

            const Stage stage = factorStage(stepOf(i), factor.value.coefficient.isZero());
            const Formula number =
                notation::factorOf(m_derivation.evidence[i], factor, smoothing, stage == Stage::Current);
            line.factors << answerTerm({StepKind::Factor, place, i},
                                       notation::productTerm(m_derivation, number), stage);
        }

        return line;
    }

    void addScoresSoFar(QList<Product> &products) const {
        constexpr int mostFolded = 8;
        const bool isFactor = m_place.kind == StepKind::Factor;
        // The zeros that are to blame for an end without a prediction stay in view.
        if (products.size() > mostFolded ||
            (!isFactor && (m_place.kind <= StepKind::Product || m_derivation.outcome == Outcome::AllZero))) {
            return;
        }
        QList<EpsilonMultiple> scores;
        for (const ClassWorking &working : m_derivation.classes.first(products.size())) {
            scores << (isFactor ? scoreSoFar(working, evidenceRange(m_derivation, m_place).first)
                                : working.score);
        }
        for (qsizetype place = 0; place < products.size(); ++place) {
            const EpsilonMultiple &score = scores[place];
            products[place].soFar = m_derivation.inLogarithms
                                        ? logarithmOf(score.valueAt(m_derivation.smoothing.strength))
                                    : m_derivation.inDecimals ? decimalResultOf(score).parts.back()
                                                              : comparableOf(score, scores);
        }
    }

    /// Says which probabilities the current column holds.
    QList<Line> definitions() const {
        const StepKind kind = m_place.kind;
        const QList<Question> questions = questionsAt(m_derivation, m_place);
        if (kind > StepKind::Factor || questions.size() > askedClasses) {
            return {};
        }
        Line line{Line::Role::List};
        for (const Question &question : questions) {
            line.terms.append({answerLine(m_derivation, question), Stage::Settled,
                               definitionKey(m_derivation, question), sourceOf(m_derivation, question)});
        }
        return {line};
    }

    QList<Line> conclusion() const {
        using enum Line::Role;
        const Stage stage = stageOf(StepKind::Normalise);
        QList<Line> lines;
        if (const std::optional<Formula> total = notation::total(m_derivation)) {
            lines.append({List, Formula{}, {{*total, stage, notation::totalKey}}});
        }
        if (m_derivation.outcome != Outcome::AllZero) {
            lines.append({List});
            for (int place = 0; place < m_derivation.classes.size(); ++place) {
                lines.last().terms << answerTerm(
                    {StepKind::Normalise, place},
                    notation::normalised(m_derivation, m_derivation.classes[place]), stage);
                if (!m_derivation.inDecimals) {
                    lines.last().terms.last().brief =
                        notation::brieflyNormalised(m_derivation, m_derivation.classes[place]);
                }
            }
        }
        lines.append({List,
                      Formula{},
                      {answerTerm({StepKind::Decision}, notation::verdict(m_derivation),
                                  stageOf(StepKind::Decision))}});
        return lines;
    }

    static constexpr qsizetype askedClasses = 4;

    /// A thousand classes by thousands of attributes would be neither readable nor live.
    static constexpr qsizetype mostFactors = 10'000;

    const Derivation &m_derivation;
    StepPlace m_place;
    Stretch m_stretch;
};

} // namespace

Board boardAt(const Derivation &derivation, StepPlace place) {
    const auto count = static_cast<int>(derivation.evidence.size());
    const int edge = place.kind < StepKind::Factor ? 0 : count;
    const auto [from, to] =
        place.kind == StepKind::Factor ? evidenceRange(derivation, place) : std::pair(edge, edge);
    return BoardWriter(derivation, place, Stretch::around(from, to, count)).write();
}

Board wholeBoard(const Derivation &derivation) {
    return BoardWriter(derivation, {StepKind::Decision},
                       Stretch::whole(static_cast<int>(derivation.evidence.size())))
        .write();
}

} // namespace bayesboard
