#pragma once

#include "model/document/document.h"
#include "model/evaluation/evaluator.h"
#include "model/handout/format.h"

#include <QAction>

namespace bayesboard {

/// The commands that take the results out of the window. They are enabled while there is a current result.
class ResultExports : public QObject {
    Q_OBJECT

public:
    ResultExports(Evaluator &evaluator, Document &document, QWidget *parent);

    const QList<QAction *> &exportActions() const { return m_exports; }
    QAction *printAction() const { return m_print; }

signals:
    void done(const QStringList &messages);
    void failed(const QString &reason);

private:
    void write(handout::Format format, const QString &formatName);
    void print();
    void enableCommands();

    Evaluator &m_evaluator;
    Document &m_document;
    QWidget *m_owner;
    QList<QAction *> m_exports;
    QAction *m_print;
};

} // namespace bayesboard
