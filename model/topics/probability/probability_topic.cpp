#include "model/topics/probability/probability_topic.h"

#include "model/base/input_error.h"
#include "model/base/tr.h"
#include "model/explain/slides/table_panels.h"
#include "model/lesson/story.h"
#include "model/topics/probability/bayes_figures.h"
#include "model/topics/probability/bayes_steps.h"
#include "model/topics/probability/event_figures.h"
#include "model/topics/probability/probability_solution.h"
#include "model/topics/probability/suggestion.h"

namespace bayesboard {

using handout::Figure;

namespace {

/// In the order of StoryFigure.
QStringList figureNames() {
    return {"tree", "area", "crowd", "sequence"};
}

/// After this observation.
handout::Chart beliefsChart(const BayesStory &story, int round) {
    ClassScores scores;
    for (int place = 0; place < story.classCount(); ++place) {
        scores.classes.append({story.label(place), EpsilonMultiple{story.updates[round].joints[place]}});
    }
    return {Tr::tr("Posterior"), posteriorBars(scores)};
}

} // namespace

ProbabilityTopic::ProbabilityTopic(Lesson &lesson) : Topic(lesson) {
    connect(&lesson, &Lesson::replaced, this, [this] { m_figure.reset(); });
}

QList<Figure> ProbabilityTopic::figures() const {
    if (m_story) {
        return m_story->updates.isEmpty() ? QList<Figure>() : QList{storyFigure()};
    }
    if (player().isConcealed()) {
        return {};
    }
    if (m_independence) {
        return {independenceFigure(*m_independence, player().index(),
                                   player().index() + (player().withheld() == 0 ? 1 : 0))};
    }
    if (!m_query || m_query->b.isEmpty()) {
        return {};
    }
    return {twoWayFigure(*m_query, player().kind()), areaFigure(*m_query, player().kind())};
}

QList<StoryFigure> ProbabilityTopic::offeredFigures() const {
    if (!m_story || m_story->updates.isEmpty()) {
        return {};
    }
    QList<StoryFigure> offered{StoryFigure::Tree};
    if (!m_story->derivation.hasDensities) {
        offered << StoryFigure::Area << StoryFigure::Crowd;
    }
    return m_story->updates.size() > 1 ? offered << StoryFigure::Sequence : offered;
}

StoryFigure ProbabilityTopic::chosenFigure() const {
    if (m_figure && offeredFigures().contains(*m_figure)) {
        return *m_figure;
    }
    const QString kind = player().isConcealed() ? QString() : player().kind();
    return kind == u"update"        ? StoryFigure::Sequence
           : kind == u"frequencies" ? StoryFigure::Crowd
                                    : StoryFigure::Tree;
}

Figure ProbabilityTopic::storyFigure() const {
    auto [round, stage] =
        progressAt(player().solution().steps, player().isConcealed() ? 0 : player().index());
    if (player().withheld() > 0 && stage > StoryStage::Start) {
        stage = round > 0 ? StoryStage::Start : static_cast<StoryStage>(static_cast<int>(stage) - 1);
    }
    switch (chosenFigure()) {
    case StoryFigure::Tree:
        return treeFigure(*m_story, round, stage);
    case StoryFigure::Area:
        return storyAreaFigure(*m_story, round, stage);
    case StoryFigure::Crowd:
        return crowdFigure(*m_story, round, stage);
    case StoryFigure::Sequence:
        break;
    }
    return beliefsFigure(*m_story, round + (stage == StoryStage::Posteriors ? 1 : 0));
}

QList<Panel> ProbabilityTopic::panels() const {
    QList<Panel> all;
    for (const Figure &figure : figures()) {
        all << Panel{{figure}, all.isEmpty()};
    }
    const QString kind = player().kind();
    if (m_story) {
        const Panel given = givenPanel(lesson().content());
        if (kind == u"prior") {
            return {given};
        }
        // A figure that would push the working off the slide waits for the step that it is about.
        const bool isOwnStep = kind == u"total-probability" || kind == u"frequencies" ||
                               player().index() + 1 == player().stepCount();
        all = {Panel{all.value(0).forms, isOwnStep}};
        return kind == u"posterior" && player().withheld() == 0
                   ? all << ifRoom(chartPanel(beliefsChart(*m_story, 0)))
                   : all << ifRoom(given);
    }
    if (m_query && (all.isEmpty() || kind == u"chain-rule" || kind == u"naive")) {
        return {Panel{rowsPanel(player()).forms, kind != u"naive"}};
    }
    return kind == u"events" ? QList{rowsPanel(player())} << ifRoom(all.first()) : all;
}

std::optional<handout::Chart> ProbabilityTopic::answerChart() const {
    return m_story && !m_story->updates.isEmpty() ? std::optional(posteriorChart(m_story->derivation))
                                                  : std::nullopt;
}

QMap<QString, QString> ProbabilityTopic::options() const {
    return m_figure ? QMap<QString, QString>{{"figure", figureNames().at(static_cast<int>(*m_figure))}}
                    : QMap<QString, QString>();
}

void ProbabilityTopic::setOptions(const QMap<QString, QString> &options) {
    const qsizetype figure = figureNames().indexOf(options.value("figure"));
    m_figure = figure < 0 ? std::nullopt : std::optional(static_cast<StoryFigure>(figure));
}

void ProbabilityTopic::solve(Change change) {
    const Table &table = lesson().table();
    const ProbabilityChoices &choices = lesson().content().probability;
    if (change == Change::Replaced || m_suggested.b.isEmpty() || !stillApply(m_suggested, table)) {
        m_suggested = table.isGiven() ? Events() : suggestEvents(table, lesson().counts());
    }
    m_events = offeredPart(choices.events, table);
    if (m_events.a.isEmpty()) {
        m_events = m_suggested;
    }
    m_compared = comparedColumns(choices.compared, table);

    if (std::exchange(m_shownPanel, panel()) != panel()) {
        player().forgetPlace();
    }
    m_query.reset();
    m_story.reset();
    m_independence.reset();
    setSolution(solvePanel());
}

Solution ProbabilityTopic::solvePanel() {
    const Table &table = lesson().table();
    if (panel() == ProbabilityPanel::BayesRule) {
        m_story = std::make_shared<const BayesStory>(storyOf(lesson().content()));
        return bayesSolution(m_story);
    }
    if (m_events.a.isEmpty() || table.rowCount() == 0) {
        return {.advice = Tr::tr("Fill in the table, or choose “Bayes’ rule”, which needs no rows.")};
    }
    if (panel() == ProbabilityPanel::Events) {
        m_query = resolveEvents(table, m_events);
        return eventsSolution(lesson(), *m_query);
    }
    if (m_compared.size() < 2) {
        return {.advice = Tr::tr("Independence needs two columns of categories or ranges.")};
    }
    try {
        m_independence = std::make_shared<const Independence>(independenceOf(table, m_compared));
    } catch (const InputError &error) {
        return {.advice = error.message()};
    }
    return independenceSolution(lesson(), m_independence);
}

} // namespace bayesboard
