#include "model/base/input_error.h"
#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/inference/network/dag.h"
#include "model/lesson/story.h"
#include "model/table/ranges.h"
#include "model/topics/probability/counted_terms.h"
#include "model/topics/probability/probability_solution.h"
#include "model/topics/probability/probability_topic.h"
#include "model/topics/probability/suggestion.h"

namespace bayesboard {

namespace {

constexpr int linesByEye = 24;

/// Draws nothing if nothing is to vary.
ProblemSource varying(const Problem &own, bool varies, const std::function<Problem(Dice &, int)> &draw) {
    return {own, varies ? draw : nullptr};
}

ProblemSource storyProblems(const LessonContent &content, Variation variation) {
    const BayesStory own(content);
    if (!own.problem.isEmpty()) {
        throw InputError(own.problem);
    }
    const auto problemOf = [derivation = own.derivation](const LessonContent &lesson) {
        const auto story = std::make_shared<const BayesStory>(lesson);
        Problem problem{lesson, [=] { return bayesSolution(story); }};
        judge(problem, story->derivation, derivation);
        return problem;
    };
    return varying(problemOf(content), variation != Variation::Nothing,
                   [=, lessons = LessonVariation(content, {}, {}, variation)](Dice &dice, int freedom) {
                       return problemOf(lessons.draw(dice, freedom));
                   });
}

ProblemSource eventProblems(LessonContent content, const Counts &counts, Variation variation) {
    const Events &events = content.probability.events;
    QList<int> attributes = content.table.attributes();
    // Without its other columns, a table of counts would have the same line twice.
    attributes.removeIf([&](int column) {
        return !content.table.countColumn() &&
               std::ranges::count(events.a + events.b + events.chain, content.table.column(column).name,
                                  &Condition::column) == 0;
    });
    const auto problemOf = [](const LessonContent &lesson) {
        const auto solve = [=] {
            return eventsSolution(Lesson(lesson), resolveEvents(lesson.table, lesson.probability.events));
        };
        const EventQuery query = resolveEvents(lesson.table, lesson.probability.events);
        // An empty cell of the two-way table makes something certain or undefined, so none is wanted.
        const QList<Event> as{eventOf(query.a), eventOf(query.a).complement()};
        const QList<Event> bs =
            query.b.isEmpty() ? QList{Event()} : QList{eventOf(query.b), eventOf(query.b).complement()};
        bool isFull = true;
        for (const Event &a : as) {
            for (const Event &b : bs) {
                isFull &= CountedShare(query, query.share(a, b)).tally.k > 0;
            }
        }
        return Problem{
            .lesson = lesson, .solve = solve, .isFit = isFull, .showsRows = lesson.table.rowCount() <= 30};
    };
    content.newCase.clear();
    return varying(problemOf(content), variation == Variation::Everything,
                   [=, lessons = LessonVariation(content, counts, attributes, variation, linesByEye)](
                       Dice &dice, int freedom) {
                       LessonContent lesson = lessons.draw(dice, freedom);
                       lesson.newCase.clear();
                       return problemOf(lesson);
                   });
}

/// A line with a count for each setting of the columns: products of small numbers, which are independent,
/// unless they are then disturbed.
Table drawnCounts(const Table &model, const QStringList &names, Dice &dice) {
    constexpr int mostValues = 3;
    QList<Column> columns;
    QList<int> sizes;
    for (const QString &name : names) {
        const Column &old = model.column(model.columnNamed(name));
        QStringList values;
        for (Code value = 0; value < std::min(valueCount(old), mostValues); ++value) {
            values << valueText(old, value);
        }
        columns.emplaceBack().name = name;
        columns.last().declare(values);
        sizes << static_cast<int>(values.size());
    }
    columns.emplaceBack().name = distinctName(names, Tr::tr("count"));
    columns.last().kind = ColumnKind::Count;
    const bool isDisturbed = dice.chance(0.5);
    QHash<QList<int>, int> factors;
    const auto factorAt = [&](const QList<int> &place) {
        return factors.contains(place) ? factors[place] : factors[place] = dice.between(1, 9);
    };
    for (int line = 0; line < settingCount(sizes); ++line) {
        const QList<int> setting = settingAt(sizes, line);
        int count = factorAt({0, setting[0], setting.value(2)});
        count *= factorAt({1, setting[1], setting.value(2)});
        count += isDisturbed ? dice.between(0, 6) : 0;
        for (qsizetype place = 0; place < columns.size(); ++place) {
            columns[place].appendBlankRows(1);
            columns[place].write({{line, place < names.size() ? columns[place].labels()[setting[place]].text
                                                              : QString::number(count)}});
        }
    }
    return {columns, 0};
}

ProblemSource independenceProblems(const LessonContent &content, Variation variation) {
    const auto problemOf = [](const LessonContent &lesson) {
        const auto check =
            std::make_shared<const Independence>(independenceOf(lesson.table, lesson.probability.compared));
        return Problem{.lesson = lesson,
                       .solve = [=] { return independenceSolution(Lesson(lesson), check); },
                       .winner = check->disagreements() == 0 ? "independent" : "dependent",
                       .showsRows = true};
    };
    return varying(problemOf(content), variation == Variation::Everything, [=](Dice &dice, int) {
        const QStringList &names = content.probability.compared;
        return problemOf(
            {.table = drawnCounts(content.table, names, dice),
             .title = content.title,
             .probability = ProbabilityChoices{.compared = names, .panel = ProbabilityPanel::Independence}});
    });
}

} // namespace

ProblemSource ProbabilityTopic::problems(Variation variation) const {
    LessonContent content = lesson().content();
    content.note.clear(); // it tells the answer
    if (panel() == ProbabilityPanel::BayesRule) {
        return storyProblems(storyOf(content), variation);
    }
    ProbabilityChoices &choices = content.probability;
    choices.events = offeredPart(choices.events, content.table);
    if (choices.events.a.isEmpty()) {
        choices.events = !m_suggested.a.isEmpty() && stillApply(m_suggested, content.table)
                             ? m_suggested
                             : suggestEvents(content.table, lesson().counts());
    }
    choices.compared = comparedColumns(choices.compared, content.table);
    if (choices.events.a.isEmpty() || lesson().counts().classes.isEmpty()) {
        throw InputError(Tr::tr("Fill in the table, or choose “Bayes’ rule”, which needs no rows."));
    }
    if (panel() == ProbabilityPanel::Events) {
        choices.compared.clear();
        return eventProblems(content, lesson().counts(), variation);
    }
    if (choices.compared.size() < 2) {
        throw InputError(Tr::tr("Independence needs two columns of categories or ranges."));
    }
    return independenceProblems(content, variation);
}

} // namespace bayesboard
