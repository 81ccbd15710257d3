#pragma once

#include "model/why/explorer.h"
#include "ui/common/card.h"

namespace bayesboard {

class ChoiceList;

/// A list of findings, which fades and does nothing while it is out of date.
class FindingsCard : public Card {
    Q_OBJECT

protected:
    FindingsCard(why::Explorer &explorer, const QString &title, const QString &listName);

    const Lesson &lesson() const { return m_explorer.lesson(); }
    ChoiceList &list() const { return *m_list; }
    void refresh();

    virtual void showFindings(const why::Findings &findings) = 0;
    virtual Edit editAt(const why::Findings &findings, int row) const = 0;

private:
    why::Explorer &m_explorer;
    ChoiceList *m_list;
    /// So that a wait too short to notice does not flicker.
    QTimer m_patience;
};

/// The single changes to the case that change the decision.
class FlipsCard : public FindingsCard {
    Q_OBJECT

public:
    explicit FlipsCard(why::Explorer &explorer);

private:
    void showFindings(const why::Findings &findings) override;
    Edit editAt(const why::Findings &findings, int row) const override;

    QLabel *m_summary;
};

/// The case under every rule and preset.
class ComparisonCard : public FindingsCard {
    Q_OBJECT

public:
    explicit ComparisonCard(why::Explorer &explorer);

private:
    void showFindings(const why::Findings &findings) override;
    Edit editAt(const why::Findings &findings, int row) const override;
    void showCaveats(int row);

    QLabel *m_footnote;
    QList<QStringList> m_caveats;
};

} // namespace bayesboard
