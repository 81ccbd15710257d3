#include "ui/pages/evaluation/evaluation_page.h"

#include "model/base/tr.h"
#include "ui/pages/evaluation/evaluation_view.h"
#include "ui/pages/evaluation/opened_row_view.h"
#include "ui/widgets/common/wait_cursor.h"

namespace bayesboard {

EvaluationPage::EvaluationPage(Lesson &lesson, Preferences &preferences)
    : Page(preferences), m_topic(lesson) {
    connect(&m_topic.player(), &StepPlayer::lessonChanged, this, [this] {
        if (m_showsRow && !openedRow()) {
            emit viewChanged();
        }
    });
}

Topic &EvaluationPage::topic(Mode) {
    return openedRow() ? static_cast<Topic &>(openedRow()->topic) : m_topic;
}

PageView *EvaluationPage::makeView(Mode mode) {
    const bool showedRow = std::exchange(m_showsRow, openedRow() != nullptr);
    if (m_showsRow) {

        auto *view = new OpenedRowView(*m_topic.review(), mode, preferences());
        connect(view, &OpenedRowView::closed, this, [this] { setOpenedRow(std::nullopt); });
        return view;
    }
    auto *view = new EvaluationView(m_topic, mode);
    connect(view, &EvaluationView::rowPicked, this, &EvaluationPage::setOpenedRow);
    if (showedRow) {
        view->startInRows();
    }
    return view;
}

ExportSpec EvaluationPage::exports() {
    const QString subject = Tr::tr("Results");
    const QString ending = Tr::tr("evaluation", "ends a file’s name");
    return {m_topic,
            subject,
            ending,
            {ExportSpec::Item{.code = "export", .subject = subject, .ending = ending, .suffix = "json"}}};
}

void EvaluationPage::setShown(std::optional<Mode> mode) {
    // The results follow the lesson behind an opened row too, which goes when they do.
    const auto follow = [&] {
        m_topic.setUse(!mode                    ? Topic::Use::None
                       : mode == Mode::Practise ? Topic::Use::Practising
                                                : Topic::Use::Showing);
    };
    follow();
    Page::setShown(mode);
    follow();
}

OpenedRow *EvaluationPage::openedRow() const {
    return m_topic.review() ? m_topic.review()->opened.get() : nullptr;
}

void EvaluationPage::setOpenedRow(const std::optional<TestedRow> &row) {
    if (Review *review = m_topic.review().get()) {
        const WaitCursor waiting;
        review->opened = row ? std::make_shared<OpenedRow>(review->evaluation, *row) : nullptr;
        emit viewChanged();
    }
}

} // namespace bayesboard
