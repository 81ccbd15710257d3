#include "ui/pages/naive_bayes/bell_card.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/lesson/case_edits.h"
#include "model/topics/naive_bayes/bell_curves.h"
#include "ui/widgets/charts/curve_plot.h"
#include "ui/widgets/common/action_button.h"
#include "ui/widgets/common/menu_button.h"
#include "ui/widgets/common/user_text.h"

#include "ui/widgets/case/estimates_menu.h"
#include <QMenu>
#include <QPushButton>

namespace bayesboard {

BellCard::BellCard(StepPlayer &player, QWidget *parent)
    : Card(Tr::tr("Bell curves"), parent), m_player(player), m_plot(new CurvePlot),
      m_estimates(new EstimatesMenu(player.lesson(), this)), m_menu(new QMenu(this)),
      m_chooser(menuButton(m_menu)) {
    m_plot->setAccessibleName(accessibleName());
    m_plot->setToolTip(Tr::tr("Drag to change the case’s value."));
    m_chooser->setObjectName("curves");
    m_chooser->setFlat(true);
    makeCompact(*m_chooser);
    addToTitleLine(m_chooser);
    body().setContentsMargins(px(14), px(6), px(14), px(4));
    body().addWidget(m_plot, 1);

    const auto followLit = [this] {
        const QList<RowCondition> lit = m_player.lit();
        if (!lit.isEmpty() && lit.first().column != m_column &&
            curveColumns(m_player.lesson()).contains(lit.first().column)) {
            m_column = lit.first().column;
            refresh();
        }
    };
    connect(&player, &StepPlayer::lessonChanged, this, &BellCard::refresh);
    connect(&player, &StepPlayer::stepped, this, followLit);
    connect(&player, &StepPlayer::pointedChanged, this, followLit);
    connect(m_menu, &QMenu::aboutToShow, this, &BellCard::fillMenu);
    connect(m_plot, &CurvePlot::markerMoved, this, &BellCard::moveCase);
    refresh();
    followLit();
}

void BellCard::refresh() {
    const Lesson &lesson = m_player.lesson();
    const QList<int> columns = curveColumns(lesson);
    setHidden(columns.isEmpty());
    if (!columns.isEmpty()) {
        m_column = columns.contains(m_column) ? m_column : columns.first();
        m_plot->setCurves(bellCurves(lesson.content(), lesson.counts(), m_column));
        m_chooser->setText(menuText(shortened(m_plot->curves().title, 16)));
    }
}

void BellCard::fillMenu() {
    m_menu->clear();
    for (const int column : curveColumns(m_player.lesson())) {
        m_menu->addAction(menuText(m_player.lesson().table().column(column).name), this, [this, column] {
            m_column = column;
            refresh();
        });
    }
    m_menu->addSeparator();
    m_menu->addActions(m_estimates->deviations());
}

void BellCard::moveCase(double position, int gesture) {
    Lesson &lesson = m_player.lesson();
    Edit edit =
        edits::setCaseValue(m_column, numberAlong(lesson.content(), lesson.counts(), m_column, position));
    edit.gesture = gesture;
    lesson.attempt(edit);
}

} // namespace bayesboard
