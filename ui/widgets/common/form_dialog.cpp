#include "ui/widgets/common/form_dialog.h"

#include "model/base/input_error.h"
#include "model/base/limits.h"
#include "model/base/names.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/common/notice_strip.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"

#include <QDialogButtonBox>
#include <QScrollArea>

namespace bayesboard {

FormDialog::FormDialog(const QString &title, const QString &explanation, QWidget *parent)
    : QDialog(parent), m_problem(new NoticeStrip(NoticeStrip::Tone::Problem)) {
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(px(420));

    QLabel *intro = plainLabel(explanation, fonts::text(), colours().quiet);
    intro->setWordWrap(true);
    auto *fields = new QWidget;
    m_form = new QFormLayout(fields);
    m_form->setContentsMargins(0, px(4), px(2), px(4));
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    scroller->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    scroller->setWidget(fields);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &FormDialog::reject);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(intro);
    m_middle->addWidget(scroller, 1);
    layout->addLayout(m_middle, 1);
    layout->addWidget(m_problem);
    layout->addWidget(buttons);
}

void FormDialog::addField(const QString &label, QWidget *field) {
    field->setAccessibleName(label);
    m_form->addRow(plainLabel(shortened(label, 30), fonts::text(), colours().ink), field);
    if (m_form->rowCount() == 1) {
        field->setFocus();
    } else {
        setTabOrder(m_form->itemAt(m_form->rowCount() - 2, QFormLayout::FieldRole)->widget(), field);
    }
}

QLineEdit *FormDialog::addText(const QString &label, const QString &text) {
    auto *field = new QLineEdit;
    field->setMaxLength(limits::cellCharacters);
    field->setText(text);
    field->selectAll();
    addField(label, field);
    return field;
}

void FormDialog::addBeside(QWidget *widget) {
    m_middle->addWidget(widget, 1);
}

void FormDialog::ask(std::function<void()> apply) {
    m_apply = std::move(apply);
    open();
}

void FormDialog::accept() {
    try {
        m_apply();
        QDialog::accept();
    } catch (const InputError &error) {
        m_problem->setMessages({error.message()});
        resize(width(), std::max(height(), layout()->totalHeightForWidth(width())));
    }
}

} // namespace bayesboard
