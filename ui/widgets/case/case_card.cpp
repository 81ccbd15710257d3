#include "ui/widgets/case/case_card.h"

#include "model/base/input_error.h"
#include "model/base/tr.h"
#include "model/inference/naive_bayes/derivation_notices.h"
#include "model/lesson/case_edits.h"
#include "ui/widgets/case/case_field.h"
#include "ui/widgets/case/estimates_menu.h"
#include "ui/widgets/case/message_words.h"
#include "ui/widgets/common/menu_button.h"
#include "ui/widgets/common/notice_strip.h"
#include "ui/widgets/common/user_text.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"

#include "ui/widgets/case/observations_menu.h"
#include <QComboBox>
#include <QScrollArea>
#include <QScrollBar>

namespace bayesboard {
namespace {

constexpr qsizetype mostCaseFields = 40;
constexpr qsizetype caseGroupSize = 20;

int captionHeight() {
    return QFontMetrics(fonts::caption()).height() + 1;
}

} // namespace

CaseCard::CaseCard(StepPlayer &player, QWidget *parent)
    : Card({}, parent), m_player(player), m_scroller(new QScrollArea), m_fieldRow(new QHBoxLayout),
      m_groups(new QComboBox), m_estimates(new EstimatesMenu(player.lesson(), this)),
      m_rule(menuButton(m_estimates->withoutDeviations())), m_ruleField(new QWidget),
      m_notices(new NoticeStrip(NoticeStrip::Tone::Notice)) {
    auto *fields = new QWidget;
    fields->setLayout(m_fieldRow);
    m_fieldRow->setContentsMargins({});
    m_fieldRow->setSpacing(px(8));
    m_fieldRow->setSizeConstraint(QLayout::SetFixedSize);
    m_scroller->setWidget(fields);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_rule->setObjectName("zeroCounts");
    m_rule->setAccessibleName(Tr::tr("Zero counts"));
    m_notices->setObjectName("notices");
    m_groups->setObjectName("caseGroups");
    m_groups->setAccessibleName(Tr::tr("Attributes shown"));
    m_groups->setToolTip(m_groups->accessibleName());
    m_groups->setFocusPolicy(Qt::TabFocus);

    QLabel *title = m_title = plainLabel({}, fonts::heading(), colours().ink);
    title->setContentsMargins(0, captionHeight() + px(5), 0, 0);
    title->setToolTip(tooltipText(meaningOf(Concept::Evidence)));
    m_rule->setToolTip(tooltipText(meaningOf(Concept::Smoothing)));
    auto *rule = new QVBoxLayout(m_ruleField);
    rule->setContentsMargins({});
    rule->setSpacing(1);
    rule->addWidget(plainLabel(m_rule->accessibleName(), fonts::caption(), colours().quiet));
    rule->addWidget(m_rule);
    rule->addStretch();
    auto *row = new QHBoxLayout;
    row->setSpacing(px(12));
    row->addWidget(title, 0, Qt::AlignTop);
    auto *groups = new QVBoxLayout;
    groups->setContentsMargins(0, captionHeight(), 0, 0);
    groups->addWidget(m_groups, 0, Qt::AlignTop);
    row->addLayout(groups);
    row->addWidget(m_scroller, 1);
    if (player.lesson().table().isGiven()) {
        QPushButton *again = menuButton(new ObservationsMenu(player.lesson(), this));
        again->setObjectName("observeAgain");
        again->setText(Tr::tr("and then…"));
        again->setToolTip(Tr::tr("Add one more observation, such as a second test."));
        row->addWidget(again, 0, Qt::AlignBottom);
    }
    row->addWidget(m_ruleField);
    body().setSpacing(px(8));
    body().addLayout(row);
    auto *words = new MessageWords(player, this);
    body().addWidget(words);
    body().addWidget(m_notices);

    connect(m_scroller->horizontalScrollBar(), &QScrollBar::rangeChanged, this,
            &CaseCard::makeRoomForScrollBar);
    connect(m_scroller->horizontalScrollBar(), &QScrollBar::rangeChanged, this, &CaseCard::relight);
    connect(m_groups, &QComboBox::activated, this, &CaseCard::showFields);
    connect(&player, &StepPlayer::lessonChanged, this, &CaseCard::refresh);
    connect(&player, &StepPlayer::stepped, this, &CaseCard::turnToLit);
    connect(&player, &StepPlayer::stepped, this, &CaseCard::relight);
    connect(&player, &StepPlayer::pointedChanged, this, &CaseCard::relight);
    makeRoomForScrollBar();
    refresh();
}

void CaseCard::refresh() {
    const Lesson &lesson = m_player.lesson();
    m_title->setText(m_isNarrow ? "x" : Tr::tr("New case x"));
    const qsizetype attributes = lesson.table().attributes().size();
    listGroups(attributes > mostCaseFields ? attributes : 0);
    showFields();
    m_rule->setText(m_estimates->summary());
    m_ruleField->setHidden(lesson.table().holdsProbabilities());

    QStringList messages;
    for (const Notice &notice : lesson.derivation().notices) {
        // Unknown words are struck out instead.
        if (!tellsOutcome(notice) && notice.code != u"unseen-words") {
            messages << notice.message;
        }
    }
    if (lesson.content().newCase.isEmpty() && attributes > 0 && m_player.stepCount() > 0) {
        messages << Tr::tr("Choose a value for the case. Until then only the priors count.");
    }
    m_notices->setMessages(messages);
}

void CaseCard::listGroups(qsizetype count) {
    m_groups->setVisible(count > 0);
    if (std::exchange(m_grouped, count) != count) {
        const int chosen = m_groups->currentIndex();
        m_groups->clear();
        for (qsizetype first = 0; first < count; first += caseGroupSize) {
            m_groups->addItem(QString("%1–%2").arg(first + 1).arg(std::min(first + caseGroupSize, count)));
        }
        m_groups->setCurrentIndex(std::min(std::max(0, chosen), m_groups->count() - 1));
    }
}

void CaseCard::showFields() {
    constexpr qsizetype roomyFields = 4;
    const Lesson &lesson = m_player.lesson();
    const QList<int> attributes = lesson.table().attributes();
    const QList<int> shown =
        m_grouped > 0 ? attributes.mid(m_groups->currentIndex() * caseGroupSize, caseGroupSize) : attributes;
    setFieldCount(shown.size());
    for (qsizetype i = 0; i < shown.size(); ++i) {
        m_fields[i]->setChoice(caseChoice(lesson.content(), lesson.counts(), shown[i]),
                               attributes.size() > roomyFields || m_isNarrow);
    }
    relight();
}

void CaseCard::turnToLit() {
    const QList<RowCondition> lit = m_player.lit();
    const qsizetype place =
        lit.isEmpty() ? -1 : m_player.lesson().table().attributes().indexOf(lit.first().column);
    // Not from under the keys: what is typed next belongs to the attribute that was there.
    if (m_grouped > 0 && place >= 0 && !m_scroller->isAncestorOf(window()->focusWidget())) {
        m_groups->setCurrentIndex(static_cast<int>(place / caseGroupSize));
        showFields();
    }
}

void CaseCard::resizeEvent(QResizeEvent *) {
    if (const bool isNarrow = width() < px(660); std::exchange(m_isNarrow, isNarrow) != isNarrow) {
        refresh();
    }
}

void CaseCard::setFieldCount(qsizetype count) {
    if (count == m_fields.size()) {
        return;
    }
    // Hidden meanwhile, or each new field would lay out all those before it.
    m_scroller->widget()->hide();
    while (m_fields.size() > count) {
        delete m_fields.takeLast();
    }
    while (m_fields.size() < count) {
        auto *field = new CaseField;
        m_fieldRow->addWidget(field);
        if (m_fields.isEmpty()) {
            setTabOrder(m_rule, m_groups);
            setTabOrder(m_groups, field);
        } else {
            setTabOrder(m_fields.last(), field);
        }
        m_fields << field;
        connect(field, &CaseField::chosen, this, &CaseCard::choose);
        connect(field, &CaseField::typed, this, &CaseCard::followTyping);
    }
    m_scroller->widget()->show();
    if (count > 0) {
        setTabOrder(m_fields.last(), m_rule);
    }
    setFocusProxy(count > 0 ? static_cast<QWidget *>(m_fields.first()) : m_rule);
}

void CaseCard::choose(int column, const QString &value) {
    try {
        m_player.lesson().apply(edits::setCaseValue(column, value));
        refresh();
        emit valueChosen();
    } catch (const InputError &error) {
        m_notices->setMessages({error.message()});
    }
}

void CaseCard::followTyping(int column, const QString &value, int gesture) {
    Edit edit = edits::setCaseValue(column, value);
    edit.gesture = gesture;
    try {
        m_player.lesson().apply(edit);
    } catch (const InputError &) {
        return; // "-" or "1e" may yet become a number; choose() has the last word
    }
}

void CaseCard::relight() {
    const QList<RowCondition> lit = m_player.lit();
    for (CaseField *field : std::as_const(m_fields)) {
        const bool isLit = !lit.isEmpty() && lit.first().column == field->choice().column;
        field->setLit(isLit);
        if (isLit && !m_scroller->underMouse()) {
            m_scroller->ensureWidgetVisible(field, 20, 0);
        }
    }
}

void CaseCard::makeRoomForScrollBar() {
    const QScrollBar *bar = m_scroller->horizontalScrollBar();
    m_scroller->setFixedHeight(captionHeight() + m_rule->sizeHint().height() +
                               (bar->maximum() > 0 ? bar->sizeHint().height() + 2 : 0));
}

} // namespace bayesboard
