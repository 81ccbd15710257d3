#include "ui/widgets/common/card.h"

#include "ui/widgets/common/user_text.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/drawing.h"
#include "ui/widgets/theme/fonts.h"

#include <QPaintEvent>
#include <QPainter>

namespace bayesboard {

namespace {

/// A remark beside a title, which ends in “…” where it has too little room.
class Subtitle : public QLabel {
protected:
    void paintEvent(QPaintEvent * /*event*/) override {
        QPainter(this).drawText(rect(), Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

QLabel *madePlain(QLabel *label, const QFont &font, const QColor &colour) {
    label->setTextFormat(Qt::PlainText);
    label->setFont(font);
    QPalette palette = label->palette();
    palette.setColor(QPalette::WindowText, colour);
    label->setPalette(palette);
    return label;
}

} // namespace

Card::Card(const QString &title, QWidget *parent) : QWidget(parent), m_body(new QVBoxLayout(this)) {
    m_body->setContentsMargins(px(14), px(8), px(14), px(10));
    m_body->setSpacing(px(4));
    setAccessibleName(title);
    if (title.isEmpty()) {
        return;
    }
    m_subtitle = madePlain(new Subtitle, fonts::text(13), colours().quiet);
    m_subtitle->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_titleLine = new QHBoxLayout;
    m_titleLine->setSpacing(px(8));
    m_titleLine->addStrut(px(26));
    m_title = plainLabel(title, fonts::heading(), colours().ink);
    m_titleLine->addWidget(m_title);
    m_titleLine->addWidget(m_subtitle, 1);
    m_body->addLayout(m_titleLine);
}

void Card::setTitle(const QString &title) {
    m_title->setText(title);
    setAccessibleName(title);
}

void Card::embed() {
    m_isEmbedded = true;
    m_body->setContentsMargins({});
    m_title->hide();
    m_subtitle->hide();
    m_body->removeItem(m_titleLine);
    m_titleLine->setParent(m_body);
}

void Card::explainTitle(Concept idea) {
    m_title->setToolTip(tooltipText(meaningOf(idea)));
}

void Card::paintEvent(QPaintEvent *event) {
    constexpr int radius = 8;
    QPainter painter(this);
    if (m_isEmbedded || rect().adjusted(radius, radius, -radius, -radius).contains(event->rect())) {
        painter.fillRect(event->rect(), colours().paper);
    } else {
        drawRounded(painter, rect(), colours().paper, colours().rule, 1, radius);
    }
}

QWidget *stackedCards(QBoxLayout::Direction direction, const QList<std::pair<QWidget *, int>> &cards) {
    auto *stack = new QWidget;
    stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *layout = new QBoxLayout(direction, stack);
    layout->setContentsMargins({});
    layout->setSpacing(cardSpacing());
    for (const auto &[card, stretch] : cards) {
        layout->addWidget(card, stretch);
    }
    return stack;
}

QLabel *sentenceLabel(const QString &name, const QFont &font, int lines) {
    auto *label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    label->setFont(font);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    label->setMinimumSize(1, lines * label->fontMetrics().lineSpacing() + 2);
    return label;
}

QLabel *plainLabel(const QString &text, const QFont &font, const QColor &colour) {
    QLabel *label = madePlain(new QLabel, font, colour);
    label->setText(text);
    return label;
}

} // namespace bayesboard
