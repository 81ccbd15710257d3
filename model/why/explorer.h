#pragma once

#include "model/lesson/walkthrough.h"
#include "model/why/comparison.h"
#include "model/why/flips.h"

#include <QFutureWatcher>

namespace bayesboard::why {

struct Findings {
    Flips flips;
    QList<Alternative> comparison;
};

/// Keeps the flips and the comparison up with a lesson: at once for a small one, else in the background.
class Explorer : public QObject {
    Q_OBJECT

public:
    Explorer(Walkthrough &walkthrough, QObject *parent);

    Lesson &lesson() const { return m_lesson; }
    /// Absent while they are being worked out, so that none of an earlier version is ever applied.
    const std::optional<Findings> &findings() const { return m_findings; }

signals:
    void changed();

private:
    void refresh();
    void takeResult();

    Lesson &m_lesson;
    std::optional<Findings> m_findings;
    QFutureWatcher<Findings> m_watcher;
    bool m_running = false;
    /// The lesson has changed since the running search began.
    bool m_overtaken = false;
};

} // namespace bayesboard::why
