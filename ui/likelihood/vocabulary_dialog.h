#pragma once

#include "model/items/vocabulary_model.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;

namespace bayesboard {

/// Every word of a text column, to sort and search. It follows the lesson, and deletes itself when it closes.
class VocabularyDialog : public QDialog {
    Q_OBJECT

public:
    VocabularyDialog(Walkthrough &walkthrough, QWidget *parent);

    void showWords(int column, VocabularyModel::Shown shown);

private:
    void followLesson();
    void filter();

    Lesson &m_lesson;
    VocabularyModel *m_words;
    QLineEdit *m_search;
    QComboBox *m_column;
    QComboBox *m_shown;
    QLabel *m_count;
};

} // namespace bayesboard
