#pragma once

#include "model/explain/solution/topic.h"
#include "model/topics/probability/bayes_story.h"
#include "model/topics/probability/event_query.h"
#include "model/topics/probability/independence.h"

namespace bayesboard {

enum class StoryFigure { Tree, Area, Crowd, Sequence };

/// The topic of the Probability page: the table's events, Bayes' rule for given numbers, or independence.
class ProbabilityTopic : public Topic {
    Q_OBJECT

public:
    explicit ProbabilityTopic(Lesson &lesson);

    /// A lesson without rows has only Bayes' rule.
    ProbabilityPanel panel() const {
        return lesson().table().isGiven() ? ProbabilityPanel::BayesRule
                                          : lesson().content().probability.panel;
    }

    // The lesson's, or else those suggested.
    const Events &events() const { return m_events; }
    const QStringList &compared() const { return m_compared; }
    /// Absent unless the events show, and without rows.
    const std::optional<EventQuery> &query() const { return m_query; }

    /// Those beside the board, at the current step. For Bayes' rule it is the chosen one.
    QList<handout::Figure> figures() const;
    QList<StoryFigure> offeredFigures() const;
    /// Until one is chosen, the one that suits the step.
    StoryFigure chosenFigure() const;
    void chooseFigure(StoryFigure figure) { m_figure = figure; }

    QList<Panel> panels() const override;
    ProblemSource problems(Variation variation) const override;
    std::optional<handout::Chart> answerChart() const override;
    QMap<QString, QString> options() const override;
    void setOptions(const QMap<QString, QString> &options) override;

private:
    void solve(Change change) override;
    Solution solvePanel();
    handout::Figure storyFigure() const;

    ProbabilityPanel m_shownPanel = ProbabilityPanel::Events;
    Events m_events;
    /// Kept through edits, so that the events never change under the user's typing.
    Events m_suggested;
    QStringList m_compared;
    std::optional<StoryFigure> m_figure;
    // At most one of these three is there.
    std::optional<EventQuery> m_query;
    std::shared_ptr<const BayesStory> m_story;
    std::shared_ptr<const Independence> m_independence;
};

} // namespace bayesboard
