#include "model/working/board_contents.h"

#include "model/bayes/estimate.h"
#include "model/core/tr.h"
#include "model/steps/numbers.h"
#include "model/working/notation.h"
#include "model/working/outline.h"

namespace bayesboard {
namespace {

class BoardWriter {
public:
    BoardWriter(const Derivation &derivation, int index) : m_derivation(derivation), m_index(index) {}

    Board write() const {
        if (m_index < stepIndex(m_derivation, StepKind::Prior)) {
            return {.above = theory()};
        }
        Board board{
            .above = {reminder()}, .headings = headings(), .aside = definitions(), .below = conclusion()};
        const qsizetype written = std::max<qsizetype>(2, mostFactors / board.headings.size());
        for (const ClassWorking &working : m_derivation.classes.mid(0, written)) {
            board.products << product(working);
        }
        if (const auto rest = static_cast<int>(m_derivation.classes.size() - written); rest > 0) {
            const QString remark = Tr::tr("… and likewise for %Ln more class(es)", nullptr, rest);
            board.below.prepend({Line::Role::Reminder, {}, {{maths::name(remark)}}});
        }
        return board;
    }

private:
    Stage stageAt(int revealedAt, Stage before) const {
        if (m_index == revealedAt) {
            return Stage::Current;
        }
        return m_index < revealedAt ? before : Stage::Settled;
    }

    Stage stageOf(StepKind kind) const { return stageAt(stepIndex(m_derivation, kind), Stage::Hidden); }

    static QString keyOf(const ClassWorking &working, const QString &quantity) {
        return working.label.text + QChar(QChar::Null) + quantity;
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
        std::vector<Formula> naive = notation::naiveProduct(m_derivation);
        naive.front() = maths::row({maths::op("="), naive.front()});
        return {
            lineOf(Statement, maths::symbol("x"), notation::theCase(m_derivation), Stage::Settled),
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
        for (const Evidence &evidence : m_derivation.evidence) {
            all.append({evidence.columnName, evidence.valueText, evidenceIndex(m_index) == all.size() - 1});
        }
        return all;
    }

    Stage factorStage(int revealedAt, bool isZero) const {
        const bool blamed = isZero && stageOf(StepKind::Product) != Stage::Hidden;
        return blamed ? Stage::Culprit : stageAt(revealedAt, Stage::Pending);
    }

    Product product(const ClassWorking &working) const {
        const Smoothing &smoothing = m_derivation.smoothing;
        int step = stepIndex(m_derivation, StepKind::Prior);
        Product line{
            .lead = notation::posteriorOf(working),
            .factors = {{notation::prior(m_derivation, working), factorStage(step, working.prior.isZero()),
                         keyOf(working, "prior")}},
            .result = {resultOf(working.score), stageOf(StepKind::Product), keyOf(working, "score")}};
        if (m_derivation.priorRule) {
            line.factors.first().source = notation::priorSource(m_derivation, working);
        }
        for (qsizetype i = 0; i < working.tallies.size(); ++i) {
            const Tally &tally = working.tallies[i];
            const Evidence &evidence = m_derivation.evidence[i];
            const bool isZero = working.value.isZero() && estimate(tally, smoothing).coefficient.isZero();
            const Stage stage = factorStage(++step, isZero);
            line.factors.append(
                {stage == Stage::Current ? speltEstimate(tally, smoothing) : factorEstimate(tally, smoothing),
                 stage, keyOf(working, "factor " + evidence.columnName),
                 notation::factorSource(evidence, working)});
        }
        return line;
    }

    /// Says which probabilities the current column holds.
    QList<Line> definitions() const {
        const StepKind kind = stepKind(m_derivation, m_index);
        if (kind > StepKind::Factor || m_derivation.classes.size() > askedClasses) {
            return {};
        }
        const Step step = stepAt(m_derivation, m_index);
        Line line{Line::Role::List};
        for (qsizetype i = 0; i < step.lines.size(); ++i) {
            line.terms.append({step.lines[i], Stage::Settled, keyOf(m_derivation.classes[i], "definition"),
                               step.sources.isEmpty() ? std::nullopt : std::optional(step.sources[i])});
        }
        return {line};
    }

    QList<Line> conclusion() const {
        using enum Line::Role;
        const Stage stage = stageOf(StepKind::Normalise);
        QList<Line> lines;
        if (const std::optional<Formula> total = notation::total(m_derivation)) {
            lines.append({List, {}, {{*total, stage, "total"}}});
        }
        if (m_derivation.outcome != Outcome::AllZero) {
            lines.append({List});
            for (const ClassWorking &working : m_derivation.classes) {
                lines.last().terms.append(
                    {notation::normalised(m_derivation, working), stage, keyOf(working, "posterior")});
            }
        }
        lines.append({List, {}, {{notation::verdict(m_derivation), stageOf(StepKind::Decision), "verdict"}}});
        return lines;
    }

    static constexpr qsizetype askedClasses = 4;
    /// A thousand classes by thousands of attributes would be neither readable nor live.
    static constexpr qsizetype mostFactors = 10'000;

    const Derivation &m_derivation;
    int m_index;
};

} // namespace

Board boardAt(const Derivation &derivation, int index) {
    return stepCount(derivation) == 0 ? Board{} : BoardWriter(derivation, index).write();
}

} // namespace bayesboard
