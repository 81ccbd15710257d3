#pragma once

#include "model/base/background_task.h"
#include "model/explain/exercises/worksheets.h"
#include "model/explain/solution/topic.h"
#include "model/io/handouts/page_style.h"
#include "model/lesson/lecture.h"
#include "ui/widgets/common/form_dialog.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPlainTextEdit;
class QSpinBox;

namespace bayesboard {

class BlankList;

struct WorksheetChoices {
    QString title;
    WorksheetOrder order{.variants = 10};
    /// Its name.
    QString format = "PDF";
    handout::Paper paper = handout::Paper::A4;
    /// As it was pasted.
    QString classList;
    bool isSeparate = false;
};

/// Asks what worksheets to make, beside a preview of the first.
class WorksheetDialog : public FormDialog {
    Q_OBJECT

public:
    /// Without a topic, it asks about the scenes alone.
    WorksheetDialog(const WorksheetChoices &first, const Topic *topic, QList<Scene> scenes, QWidget *parent);

    // Each may throw an InputError.
    WorksheetChoices choices() const;
    QList<SheetQuestion> questions() const;

private:
    enum class Scope { Page, Lesson, Lecture };

    QSpinBox *addNumber(const QString &label, int least, int most, int value);
    QComboBox *addChoice(const QString &label, const QStringList &texts, int current);
    void addPreview();
    Variation variation() const;
    /// In the background.
    void drawFirstSheet();
    void showPreview();

    const Topic *m_topic;
    QList<Scene> m_scenes;
    QSpinBox *m_variants;
    QComboBox *m_scope;
    QComboBox *m_variation;
    BlankList *m_blanks;
    QPlainTextEdit *m_classList;
    QCheckBox *m_separate;
    QLineEdit *m_title = nullptr;
    QComboBox *m_format = nullptr;
    QComboBox *m_paper = nullptr;
    QSpinBox *m_seed = nullptr;
    QLabel *m_preview = nullptr;
    /// With all its blanks.
    BackgroundTask<Worksheets> m_firstSheet;
};

} // namespace bayesboard
