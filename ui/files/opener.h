#pragma once

#include "model/document/document.h"
#include "model/document/loader.h"

#include <QTimer>

class QAction;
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
    Opener(Document &document, std::function<bool()> mayLeave, QBoxLayout &strips);

    void open(const Origin &origin);
    /// Shows a source that has been read already.
    void adopt(const Origin &origin, const OpenedSource &source);
    /// Carries on where the opener of a window that is being rebuilt leaves off.
    void takeOver(const Opener &before);
    bool isBusy() const { return m_loader.isBusy(); }

    /// Opens the import preview for the table last read.
    QAction *reviewAction() const { return m_review; }
    void showProblem(const QString &reason);
    void showMessages(const QStringList &messages);
    void clearProblem();

private:
    void finish(const OpenedSource &source, const Counts &counts);
    void fail(const InputError &error);
    void stopProgress();
    void review(const Origin &origin, const QString &problem = {});
    void forgetImport();

    Document &m_document;
    std::function<bool()> m_mayLeave;
    Loader m_loader;
    QTimer m_progressDelay;
    std::optional<Origin> m_imported;
    QAction *m_review;
    NoticeStrip *m_progress;
    QProgressBar *m_progressBar;
    NoticeStrip *m_messages;
    QPushButton *m_changeGuesses;
    NoticeStrip *m_problem;
    QPushButton *m_retry;
};

} // namespace bayesboard
