#include "ui/widgets/table/given_card.h"

#include "model/base/tr.h"
#include "model/io/source.h"
#include "model/lesson/new_case.h"
#include "model/viewmodels/given_model.h"
#include "model/viewmodels/two_way_model.h"
#include "ui/widgets/common/labelled_slider.h"
#include "ui/widgets/common/notice_strip.h"
#include "ui/widgets/table/entry_view.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"
#include <QLabel>
#include <QMenu>

namespace bayesboard {

EntryCard::EntryCard(const QString &title, EntryModel *model, StepPlayer &player, QWidget *parent)
    : TableCard(title, new EntryView(model), player, parent) {
    connect(&view(), &EntryView::refused, this,
            [this](const QString &reason) { refusal().setMessages({reason}); });
}

EntryView &EntryCard::view() const {
    return static_cast<EntryView &>(sheet());
}

void EntryCard::lock() {
    view().lock();
}

GivenCard::GivenCard(StepPlayer &player, QWidget *parent)
    : EntryCard(player.lesson().table().basis() == Basis::Summary ? Tr::tr("Summary by class")
                                                                  : Tr::tr("Priors and likelihoods"),
                new GivenModel(player), player, parent),
      m_hint(plainLabel(Tr::tr("Type over any name or number. One empty cell fills itself in."),
                        fonts::text(13), colours().quiet)),
      m_slider(new LabelledSlider) {
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    body().insertWidget(body().indexOf(&refusal()), m_hint);
    addSlider();
    view().setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&view(), &QWidget::customContextMenuRequested, this, &GivenCard::showMenu);
    if (Lesson &lesson = player.lesson(); lesson.table().isGiven()) {
        connect(&view(), &EntryView::tablePasted, this, &TableCard::tablePasted);
    } else {
        setSubtitle(Tr::tr("apart from the table"));
        connect(&view(), &EntryView::tablePasted, this,
                [this, &lesson](const QString &text) { pasteStory(lesson, text); });
    }
    connect(view().selectionModel(), &QItemSelectionModel::currentChanged, this, &GivenCard::refresh);
    connect(&player, &StepPlayer::lessonChanged, this, &GivenCard::refresh);
    refresh();
}

void GivenCard::lock() {
    EntryCard::lock();
    view().setContextMenuPolicy(Qt::NoContextMenu);
    m_hint->hide();
    m_slider->setEnabled(false);
    refresh();
}

void GivenCard::pasteStory(Lesson &lesson, const QString &text) {
    lesson.attempt({Tr::tr("Paste"), [=](LessonContent &content) {
                        LessonContent pasted =
                            openPastedText(text, {.layout = TableLayout::Probabilities}).content;
                        suggestCase(pasted);
                        content.probability.story = Story{pasted.table, pasted.newCase};
                    }});
}

GivenModel &GivenCard::model() const {
    return *static_cast<GivenModel *>(sheet().model());
}

void GivenCard::addSlider() {
    m_slider->setObjectName("givenSlider");
    m_slider->setAccessibleName(Tr::tr("The selected probability"));
    m_slider->setToolTip(m_slider->accessibleName());
    m_slider->setRange(0, 100);
    m_slider->setFixedWidth(px(170));
    m_slider->setFocusPolicy(Qt::TabFocus);
    QSizePolicy policy = m_slider->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_slider->setSizePolicy(policy);
    addToTitleLine(m_slider);
    connect(m_slider, &QSlider::sliderPressed, this, [this] { m_gesture = newGesture(); });
    connect(m_slider, &QSlider::sliderReleased, this, [this] { m_gesture = 0; });
    connect(m_slider, &QSlider::valueChanged, this, [this](int percent) {
        view().finishEditing();
        model().slideTo(view().currentIndex(), percent, m_gesture);
    });
}

void GivenCard::refresh() {
    const std::optional<double> probability = model().probabilityAt(view().currentIndex());
    const QSignalBlocker blocker(m_slider);
    m_slider->setVisible(probability && m_slider->isEnabled());
    m_slider->setValue(qRound(100 * probability.value_or(0)));
    if (const QString problem = model().problem(); !problem.isEmpty() && refusal().isHidden()) {
        refusal().setMessages({problem});
    }
}

void GivenCard::showMenu(QPoint position) {
    const QPersistentModelIndex index = view().currentIndex();
    const QString category = model().categoryAt(index.row());
    const bool isName = index.row() == 0 ? index.column() > 0 : index.column() < GivenModel::nameColumns;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(
            Tr::tr("&Add a Value"), this,
            [=, this] { model().setData(model().index(model().rowCount() - 1, 0), category, Qt::EditRole); })
        ->setEnabled(!category.isEmpty());
    const QPersistentModelIndex firstValue = model().firstValueAt(index.row());
    menu->addAction(Tr::tr("Holds N&umbers"), this,
                    [=, this] { model().setData(firstValue, QString::fromUtf16(meanLine), Qt::EditRole); })
        ->setEnabled(!category.isEmpty() && model().basis() == Basis::Probabilities);
    menu->addAction(isName ? Tr::tr("&Remove") : Tr::tr("C&lear Cells"), this,
                    [=, this] { model().setData(index, QString(), Qt::EditRole); })
        ->setEnabled(index.flags().testFlag(Qt::ItemIsEditable) &&
                     !index.data(Qt::EditRole).toString().isEmpty());
    menu->popup(view().viewport()->mapToGlobal(position));
}

TwoWayCard::TwoWayCard(StepPlayer &player, QWidget *parent)
    : EntryCard(Tr::tr("Two-way table"), new TwoWayModel(player), player, parent) {
    setSubtitle(Tr::tr("type over any name or number"));
    connect(&view(), &EntryView::tablePasted, this, &TableCard::tablePasted);
}

void TwoWayCard::lock() {
    EntryCard::lock();
    setSubtitle({});
}

} // namespace bayesboard
