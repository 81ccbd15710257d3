#include "ui/shell/present/teacher_window.h"

#include "model/base/tr.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/slides/slide_view.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"
#include <QApplication>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTime>

namespace bayesboard {

TeacherWindow::TeacherWindow(Clicker &clicker, const QElapsedTimer &sinceStart)
    : m_clicker(clicker), m_sinceStart(sinceStart), m_now(new SlideView), m_next(new SlideView),
      m_nextTitle(plainLabel({}, fonts::text(18, QFont::Bold), colours().ink)), m_notes(new QPlainTextEdit),
      m_clock(plainLabel({}, fonts::text(26), colours().ink)) {
    setWindowTitle(Tr::tr("Teacher’s View"));
    setAttribute(Qt::WA_QuitOnClose, false);
    setAutoFillBackground(true);
    setPalette({colours().desk});
    m_next->setObjectName("nextSlide");
    m_clock->setObjectName("clock");
    m_notes->setAccessibleName(Tr::tr("Notes"));
    m_notes->setPlaceholderText(Tr::tr("This scene has no notes."));
    m_notes->setReadOnly(true);
    m_notes->setFocusPolicy(Qt::NoFocus);
    m_notes->setFont(fonts::text(22));
    m_notes->setPalette(QApplication::palette());
    auto *grid = new QGridLayout(this);
    grid->setSpacing(cardSpacing());
    grid->addWidget(plainLabel(Tr::tr("On the screen"), m_nextTitle->font(), colours().ink), 0, 0);
    grid->addWidget(m_nextTitle, 0, 1);
    grid->addWidget(m_now, 1, 0);
    grid->addWidget(m_next, 1, 1);
    grid->addWidget(m_notes, 2, 0, 1, 2);
    grid->addWidget(m_clock, 3, 0);
    grid->addWidget(
        plainLabel(Tr::tr("S swaps the screens. ? lists the keys."), fonts::text(15), colours().quiet), 3, 1,
        Qt::AlignRight);
    grid->setRowStretch(1, 3);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);

    const auto follow = [this] {
        m_now->setPage(m_clicker.page());
        if (const QString &notes = m_clicker.show().scene().notes; notes != m_notes->toPlainText()) {
            m_notes->setPlainText(notes);
        }
        m_nextDelay.start(40);
    };
    m_nextDelay.setSingleShot(true);
    connect(&m_nextDelay, &QTimer::timeout, this, &TeacherWindow::showNext);
    connect(&clicker, &Clicker::changed, this, follow);
    auto *tick = new QTimer(this);
    connect(tick, &QTimer::timeout, this, &TeacherWindow::showTime);
    tick->start(1000);
    follow();
    showTime();
}

void TeacherWindow::showNext() {
    const std::unique_ptr<Show> ahead = m_clicker.show().twin();
    Clicker clicker(*ahead, m_clicker.page().size);
    clicker.goToPage(m_clicker.pageNumber());
    const bool goesOn = clicker.next();
    m_nextTitle->setText(goesOn ? Tr::tr("Next") : Tr::tr("This is the end"));
    m_next->setPage(goesOn ? clicker.page() : SlidePage{.size = clicker.page().size});
}

void TeacherWindow::showTime() {
    //: The time of day, and the minutes since presenting began
    m_clock->setText(
        Tr::tr("%1  ·  %2 min")
            .arg(QTime::currentTime().toString("H:mm"), QString::number(m_sinceStart.elapsed() / 60'000)));
}

} // namespace bayesboard
