#include "model/explain/exercises/fair_set.h"

#include "model/base/input_error.h"
#include "model/base/tr.h"
#include "model/explain/marking/marking.h"

namespace bayesboard {

namespace {

/// An exercise with what tells it from others.
struct Candidate {
    Exercise exercise = Exercise();
    /// Equal for those with the same blanks.
    QString shape;
    /// Equal for those that one could be copied from the other.
    QString identity;
    /// The mistakes that could be taken for their blank's answer, and those of them that are the very answer.
    QSet<QString> confusions;
    QSet<QString> coincidences;
};

Candidate candidateOf(const Problem &problem) {
    Candidate candidate{exerciseOf(problem)};
    const QList<Task> &tasks = candidate.exercise.tasks;
    for (qsizetype place = 0; place < tasks.size(); ++place) {
        const Task &task = tasks[place];
        candidate.shape += task.kind + ' ';
        candidate.identity += plainText(task.blank.prompt) + task.answerText();
        for (const Mistake &mistake : task.key.mistakes) {
            if (const long double result = exactResult(task.key, mistake.result); task.isConfusable(result)) {
                const QString name = QString::number(place) + mistake.name;
                candidate.confusions << name;
                if (areEqual(result, task.key.value)) {
                    candidate.coincidences << name;
                }
            }
        }
    }
    return candidate;
}

QString commonest(const QMap<QString, int> &counts) {
    return std::ranges::max_element(counts).key();
}

class FairDrawer {
public:
    FairDrawer(const ProblemSource &source, quint32 seed, QString point)
        : m_source(source), m_dice(seed), m_point(std::move(point)) {
        survey();
    }

    /// Nothing when no new one can be found.
    std::optional<Exercise> next() {
        if (m_turns.isEmpty()) {
            m_turns = m_dice.shuffled(m_winners + m_winners);
        }
        const QString winner = m_turns.takeLast();
        std::optional<Candidate> found = search(winner);
        while (!found && m_freedom < mostFreedom) {
            ++m_freedom;
            found = search(winner);
        }
        if (!found && m_winners.size() > 1) {
            m_winners.removeAll(winner);
            m_turns.removeAll(winner);
            m_hasLostWinner = true;
            return next();
        }
        if (!found) {
            return std::nullopt;
        }
        m_taken << found->identity;
        m_isConfusing |= !(found->confusions - m_idle).isEmpty();
        return found->exercise;
    }

    Notices notices() const {
        Notices all;
        if (m_hasOtherPoint) {
            all.append({"other-point", Tr::tr("Too few exercises make just this lesson’s point, such as its "
                                              "zeros or its tie. These share another.")});
        }
        if (!m_needsFit) {
            all.append({"foregone-answers", Tr::tr("This lesson gives too few close contests, so some "
                                                   "answers can be guessed without working.")});
        }
        if (m_hasLostWinner || (m_winners.size() == 1 && !m_winners.first().isEmpty())) {
            all.append({"winners-unbalanced", Tr::tr("In exercises like this one some verdict is too rare "
                                                     "for the sheets to have it as often as the others.")});
        }
        if (m_isConfusing) {
            all.append({"mistakes-coincide",
                        Tr::tr("With numbers like these, a usual mistake sometimes gives the right answer to "
                               "a blank, or nearly. The sheets have as few of those as could be found.")});
        }
        return all;
    }

private:
    static constexpr int mostFreedom = 3;
    static constexpr int surveyed = 24;

    /// Up to `surveyed` problems for each point.
    QMap<QString, QList<Problem>> surveyPoints() {
        constexpr int mostDraws = 1500;
        QMap<QString, QList<Problem>> points;
        for (int draws = 0; draws < mostDraws && points.value(m_point).size() < surveyed; ++draws) {
            if (const Problem problem = m_source.draw(m_dice, m_freedom);
                (problem.isFit || !m_needsFit) && points[problem.point].size() < surveyed) {
                points[problem.point] << problem;
            }
        }
        return points;
    }

    /// If all these have one winner, problems of which some have another, as far as more freedom gives any.
    QList<Problem> withRivals(QList<Problem> problems) {
        constexpr int mostDraws = 1500;
        constexpr int fewestRivals = 4;
        const QString usual = problems.first().winner;
        if (usual.isEmpty() || std::ranges::count(problems, usual, &Problem::winner) < problems.size()) {
            return problems;
        }
        for (int freedom = m_freedom; freedom <= mostFreedom; ++freedom) {
            QList<Problem> rivals;
            for (int draws = 0; draws < mostDraws && rivals.size() < fewestRivals; ++draws) {
                if (const Problem problem = m_source.draw(m_dice, freedom);
                    suits(problem) && problem.winner != usual) {
                    rivals << problem;
                }
            }
            if (rivals.size() == fewestRivals) {
                m_freedom = freedom;
                return problems + rivals;
            }
        }
        return problems;
    }

    bool suits(const Problem &problem) const {
        return (problem.isFit || !m_needsFit) && problem.point == m_point;
    }

    /// Enough of the lesson's own point if they can be had, and else of the commonest.
    QList<Problem> surveyProblems() {
        constexpr int fewest = 8;
        for (const bool needsFit : {true, false}) {
            m_needsFit = needsFit;
            QMap<QString, QList<Problem>> points;
            for (m_freedom = 0; m_freedom <= mostFreedom; ++m_freedom) {
                points = surveyPoints();
                if (points.value(m_point).size() >= fewest) {
                    return withRivals(points[m_point]);
                }
            }
            m_freedom = mostFreedom;
            const auto most = std::ranges::max_element(points, {}, &QList<Problem>::size);
            if (most != points.end() && (most->size() >= fewest || !needsFit)) {
                m_hasOtherPoint = std::exchange(m_point, most.key()) != most.key();
                return *most;
            }
        }
        return {};
    }

    /// Finds out from a few exercises what the lesson can give.
    void survey() {
        QList<Candidate> candidates;
        QMap<QString, int> shapes;
        for (const Problem &problem : surveyProblems()) {
            ++shapes[candidates.emplaceBack(candidateOf(problem)).shape];
        }
        m_shape = commonest(shapes);
        candidates.removeIf([this](const Candidate &each) { return each.shape != m_shape; });
        if (m_shape.isEmpty()) {
            throw InputError(Tr::tr("There is no number to work out here."));
        }
        m_idle = candidates.first().coincidences;
        QList<qsizetype> confusions;
        for (const Candidate &candidate : std::as_const(candidates)) {
            m_idle &= candidate.coincidences;
            confusions << candidate.confusions.size();
            m_winners << candidate.exercise.problem.winner;
        }
        m_winners.removeDuplicates();
        std::ranges::sort(confusions);
        m_fewConfusions = confusions[confusions.size() / 5];
    }

    /// The first that is good enough, or the best of a few.
    std::optional<Candidate> search(const QString &winner) {
        constexpr int mostDraws = 4000;
        constexpr int drawsForBetter = 300;
        constexpr int mostWorked = 200;
        // Working an exercise out takes time by its blanks.
        const qsizetype workedForBetter = std::min<qsizetype>(6, 90 / m_shape.count(' '));
        std::optional<Candidate> best;
        for (int draws = 0, worked = 0;
             draws < (best ? drawsForBetter : mostDraws) && worked < (best ? workedForBetter : mostWorked);
             ++draws) {
            const Problem problem = m_source.draw(m_dice, m_freedom);
            if (!suits(problem) || problem.winner != winner) {
                continue;
            }
            ++worked;
            Candidate candidate = candidateOf(problem);
            if (candidate.shape == m_shape && !m_taken.contains(candidate.identity) &&
                (!best || candidate.confusions.size() < best->confusions.size())) {
                best = std::move(candidate);
                if (best->confusions.size() <= m_fewConfusions) {
                    break;
                }
            }
        }
        return best;
    }

    const ProblemSource &m_source;
    Dice m_dice;
    QString m_point;
    bool m_hasOtherPoint = false;
    bool m_needsFit = true;
    int m_freedom = 0;
    QString m_shape;
    QStringList m_winners;
    /// The winners that are due: each twice, in an order that nobody can tell.
    QStringList m_turns;
    /// The mistakes that are none in this lesson, such as forgetting a smoothing that it does not have.
    QSet<QString> m_idle;
    qsizetype m_fewConfusions = 0;
    bool m_isConfusing = false;
    bool m_hasLostWinner = false;
    QSet<QString> m_taken;
};

} // namespace

FairSet drawFairSet(const ProblemSource &source, int count, quint32 seed, const Progress &progress) {
    FairSet set{.notices = source.notices};
    if (source.list || !source.draw) {
        for (const Problem &problem :
             source.list ? source.list(count, static_cast<int>(seed)) : QList<Problem>(count, source.own)) {
            reportProgress(progress, set.exercises.size(), count);
            if (set.exercises.emplaceBack(exerciseOf(problem)).tasks.isEmpty()) {
                throw InputError(Tr::tr("There is no number to work out here."));
            }
        }
        return set;
    }

    // A point such as a tie may have too few variants. No problem has the second, so the commonest is taken
    // then.
    QStringList points{source.own.point};
    if (!source.own.point.isEmpty()) {
        points << "other";
    }
    for (const QString &point : std::as_const(points)) {
        FairDrawer drawer(source, seed, point);
        QList<Exercise> found;
        while (found.size() < count) {
            const std::optional<Exercise> next = drawer.next();
            if (!next) {
                break;
            }
            found << *next;
            reportProgress(progress, found.size(), count);
        }
        if (found.size() > set.exercises.size()) {
            set = {found, source.notices + drawer.notices()};
        }
        if (found.size() == count) {
            break;
        }
    }
    if (set.exercises.isEmpty()) {
        throw InputError(Tr::tr("There is no number to work out here."));
    }
    return set;
}

} // namespace bayesboard
