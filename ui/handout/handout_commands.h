#pragma once

#include "model/document/document.h"
#include "model/handout/handout.h"
#include "model/lesson/walkthrough.h"
#include "ui/handout/worksheet_dialog.h"

#include <QAction>

namespace bayesboard {

/// The commands that take the working out of the window. They are enabled while there is a working.
class HandoutCommands : public QObject {
    Q_OBJECT

public:
    HandoutCommands(Walkthrough &walkthrough, Document &document, QWidget &window, QObject *parent);

    /// The working in four formats, the charts and the worksheets, with separators between the groups.
    const QList<QAction *> &exportActions() const { return m_exports; }
    QAction *printAction() const { return m_print; }
    const QList<QAction *> &copyActions() const { return m_copies; }

    /// Puts the What If page's handout, in four formats, before the other exports.
    void addWhatIfExports();

    void setScoreScale(Scale scale) { m_scoreScale = scale; }
    /// The attribute whose bell curves are showing.
    void setCurveColumn(int column) { m_curveColumn = column; }

signals:
    /// Whatever is half typed should be committed now.
    void aboutToRead();
    void done(const QStringList &messages);
    void failed(const QString &reason);

private:
    enum class Charted { Score, Posterior };

    QAction *command(const QString &name, const QString &text, const std::function<void()> &work);
    void addExports();
    void attempt(const std::function<void()> &work);
    void enableCommands();

    const Derivation &derivation() const { return m_walkthrough.lesson().derivation(); }
    handout::Handout working() const;
    QString askPath(const QString &title, const QString &ending, const QString &suffix) const;

    void exportWorking(handout::Format format);
    void exportWhatIf(handout::Format format);
    void exportChart(Charted charted, const QString &suffix);
    void exportBellChart(const QString &suffix);
    void saveChart(const handout::Blocks &chart, const QString &ending, const QString &suffix);
    void askForWorksheets();
    void exportWorksheets(const handout::Worksheets &sheets);
    void printWorking();
    void copyLatex();
    void copyPicture();

    Walkthrough &m_walkthrough;
    Document &m_document;
    QWidget &m_window;
    Scale m_scoreScale = Scale::Linear;
    int m_curveColumn = 0;
    QList<QAction *> m_bellExports;
    handout::WorksheetChoices m_worksheetChoices;
    QList<QAction *> m_exports;
    QAction *m_print = nullptr;
    QList<QAction *> m_copies;
};

} // namespace bayesboard
