#include "ui/case/case_field.h"

#include "model/core/tr.h"
#include "ui/common/card.h"
#include "ui/common/user_text.h"
#include "ui/theme/colours.h"
#include "ui/theme/drawing.h"
#include "ui/theme/fonts.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QKeyEvent>
#include <QStringListModel>
#include <QStylePainter>

#include <algorithm>

namespace bayesboard {
namespace {

class ValueBox : public QComboBox {
protected:
    /// These keys step through the lesson, and must not change the case when there is no step to go to.
    void keyPressEvent(QKeyEvent *event) override {
        if (QList<int>{Qt::Key_Home, Qt::Key_End, Qt::Key_PageUp, Qt::Key_PageDown}.contains(event->key())) {
            event->ignore();
        } else {
            QComboBox::keyPressEvent(event);
        }
    }

    void paintEvent(QPaintEvent *) override {
        QStylePainter painter(this);
        QStyleOptionComboBox option;
        initStyleOption(&option);
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        const bool cramped = currentIndex() == 0 && labelWidth(currentText(), font()) > width() - px(29);
        const QString text = cramped ? "?" : currentText();
        drawLabel(painter, rect().adjusted(px(9), 0, -px(20), 0), text, font(),
                  currentIndex() == 0 ? colours().quiet : colours().ink);
    }
};

} // namespace

CaseField::CaseField(QWidget *parent)
    : QWidget(parent), m_name(plainLabel({}, fonts::caption(), colours().quiet)), m_box(new ValueBox),
      m_items(new QStringListModel(this)) {
    m_box->setModel(m_items);
    m_box->setMaxVisibleItems(20);
    m_box->setFocusPolicy(Qt::StrongFocus);
    m_box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_name->setIndent(1);
    setFocusProxy(m_box);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(m_name);
    layout->addWidget(m_box);
    connect(m_box, &QComboBox::activated, this,
            [this](int index) { emit chosen(m_choice.column, m_choice.values.value(index - 1)); });
}

void CaseField::setChoice(const CaseChoice &choice, bool narrow) {
    if (std::exchange(m_narrow, narrow) == narrow && choice == m_choice) {
        return;
    }
    const QString unknown = Tr::tr("(unknown)");
    if (choice.values != m_choice.values || m_box->count() == 0) {
        m_items->setStringList(QStringList{unknown} + choice.values);
    }
    m_box->setCurrentIndex(static_cast<int>(choice.values.indexOf(choice.given)) + 1);
    m_box->setAccessibleName(choice.name);
    m_choice = choice;

    constexpr int valuesMeasured = 20;
    int width = std::max(labelWidth(choice.name, fonts::caption()) + 2,
                         labelWidth(narrow ? "000" : unknown, fonts::text()) + px(30));
    for (const QString &value : choice.values.mid(0, valuesMeasured)) {
        width = std::max(width, labelWidth(value, fonts::text()) + px(30));
    }
    setFixedWidth(std::min(width, px(170)));
    m_name->setText(
        m_name->fontMetrics().elidedText(choice.name.simplified(), Qt::ElideRight, maximumWidth() - 1));
    setToolTip(width > maximumWidth() ? tooltipText(choice.name + '\n' + choice.given) : QString());
}

void CaseField::setLit(bool lit) {
    if (std::exchange(m_lit, lit) != lit) {
        QPalette palette = m_box->palette();
        palette.setColor(QPalette::Button, lit ? colours().current : colours().paper);
        m_box->setPalette(palette);
    }
}

} // namespace bayesboard
