#pragma once

#include "model/io/document/document.h"
#include "model/io/document/loading.h"

#include <QTimer>

class QMenu;
class QBoxLayout;
class QProgressBar;
class QPushButton;

namespace bayesboard {

class NoticeStrip;

/// Opens files and pasted tables, and shows in strips how that goes: progress, guesses or the problem.
class Opener : public QObject {
    Q_OBJECT

public:
    /// `mayLeave` is asked once the new table has been read, so that a failed opening disturbs nothing.
    Opener(Document &document, std::function<bool(bool isLecture)> mayLeave, QBoxLayout &strips);

    void open(const Origin &origin);
    /// Shows a source that has been read already.
    void adopt(const Origin &origin, const OpenedSource &source);

    bool isBusy() const { return m_loading.isRunning(); }

    /// Adds the command that opens the import preview for the table last read.
    void addReviewAction(QMenu &menu);
    void showProblem(const QString &reason);
    void showMessages(const QStringList &messages);
    void clearProblem();

signals:
    void importChanged(bool exists);

private:
    void finish();
    void fail();
    void stopProgress();
    void review(const Origin &origin, const QString &problem = {});
    void forgetImport();

    Document &m_document;
    std::function<bool(bool isLecture)> m_mayLeave;
    /// What is being opened, or was last.
    Origin m_origin;
    BackgroundTask<CountedSource> m_loading;
    QTimer m_progressDelay;
    std::optional<Origin> m_imported;
    int m_stepsAtImport = 0;

    NoticeStrip *m_progress;
    QProgressBar *m_progressBar;
    NoticeStrip *m_messages;
    QPushButton *m_changeGuesses;
    NoticeStrip *m_problem;
    QPushButton *m_retry;
};

} // namespace bayesboard
