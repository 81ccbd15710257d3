#pragma once

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>

#include <QHBoxLayout>
#include <functional>

namespace bayesboard {

class NoticeStrip;

/// A few fields with OK and Cancel. If what was typed cannot be used, it says why and stays open.
/// It deletes itself when it closes.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString &title, const QString &explanation, QWidget *parent);

    void addField(const QString &label, QWidget *field);
    QLineEdit *addText(const QString &label, const QString &text);
    /// To the right of the fields.
    void addBeside(QWidget *widget);
    /// Shows the dialog. OK calls `apply`, which may throw an InputError.
    void ask(std::function<void()> apply);

    void accept() override;

private:
    QHBoxLayout *m_middle = new QHBoxLayout;
    QFormLayout *m_form;
    NoticeStrip *m_problem;
    std::function<void()> m_apply;
};

} // namespace bayesboard
