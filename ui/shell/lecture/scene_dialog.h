#pragma once

#include "model/lesson/lecture.h"
#include "ui/widgets/common/form_dialog.h"

class QCheckBox;
class QPlainTextEdit;
class QTableWidget;

namespace bayesboard {

/// Asks for a scene's title and notes, and for its text or for what becomes of each step.
class SceneDialog : public FormDialog {
    Q_OBJECT

public:
    /// Only a scene that follows a lesson can be compared with one.
    SceneDialog(const Scene &scene, bool followsLesson, QWidget *parent);

    Scene scene() const;

private:
    QPlainTextEdit *addLines(const QString &label, const QString &text, int height);
    void addSteps();
    void addComparison();

    Scene m_scene;
    QList<StepName> m_names;
    /// By step, whether it is shown if nobody says.
    QList<bool> m_isUsual;
    QLineEdit *m_title;
    QPlainTextEdit *m_text = nullptr;
    QTableWidget *m_steps = nullptr;
    QCheckBox *m_showsBefore = nullptr;
    QCheckBox *m_guess = nullptr;
    QPlainTextEdit *m_notes;
};

} // namespace bayesboard
