#include "ui/shell/lecture/scene_dialog.h"

#include "model/base/input_error.h"
#include "model/base/tr.h"
#include "model/topics/lecture/presented_lesson.h"
#include "ui/widgets/common/wait_cursor.h"
#include "ui/widgets/theme/look.h"
#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScreen>
#include <QTableWidget>
#include <ranges>

namespace bayesboard {

namespace {

enum StepColumn { ShownColumn, AskedColumn, CaptionColumn };

QTableWidgetItem *checkItem(const QString &text, bool isOn) {
    auto *item = new QTableWidgetItem(text);
    item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable);
    item->setCheckState(isOn ? Qt::Checked : Qt::Unchecked);
    return item;
}

bool isTicked(const QTableWidgetItem *item) {
    return item->checkState() == Qt::Checked;
}

} // namespace

SceneDialog::SceneDialog(const Scene &scene, bool followsLesson, QWidget *parent)
    : FormDialog(Tr::tr("Scene"),
                 scene.lesson
                     ? Tr::tr("Tick the steps to show. A caption takes the place of its step’s sentence.")
                     : Tr::tr("A line that starts with $ is a formula, such as $P(A | B) = P(A, B)/P(B). One "
                              "that starts with - is a point of a list."),
                 parent),
      m_scene(scene), m_title(addText(Tr::tr("Title"), scene.title)) {
    if (scene.lesson) {
        addSteps();
    } else {
        m_text = addLines(Tr::tr("Text"), scene.text, 220);
    }
    if (scene.lesson && followsLesson) {
        addComparison();
    }
    m_notes = addLines(Tr::tr("Private notes"), scene.notes, 70);
    m_notes->setMaximumHeight(px(90));
    resize(QSize(px(800), px(scene.lesson ? 660 : 480)).boundedTo(screen()->availableSize() * 0.92));
}

Scene SceneDialog::scene() const {
    Scene scene = m_scene;
    scene.title = m_title->text().simplified();
    scene.notes = m_notes->toPlainText();
    scene.text = m_text ? m_text->toPlainText() : QString();
    if (m_showsBefore) {
        scene.showsBefore = m_showsBefore->isChecked();
        scene.startsWithGuess = scene.showsBefore && m_guess->isChecked();
    }
    for (int row = 0; row < m_names.size(); ++row) {

        const bool isShown = isTicked(m_steps->item(row, ShownColumn));
        const StepChoice choice{isShown == m_isUsual[row] ? std::nullopt : std::optional(isShown),
                                isTicked(m_steps->item(row, AskedColumn)),
                                m_steps->item(row, CaptionColumn)->text().simplified()};
        scene.steps.remove(m_names[row]);
        if (choice != StepChoice()) {
            scene.steps[m_names[row]] = choice;
        }
    }
    if (!m_names.isEmpty() && std::ranges::none_of(std::views::iota(0, m_steps->rowCount()), [this](int row) {
            return isTicked(m_steps->item(row, ShownColumn));
        })) {
        throw InputError(Tr::tr("Tick at least one step."));
    }
    return scene;
}

QPlainTextEdit *SceneDialog::addLines(const QString &label, const QString &text, int height) {
    auto *lines = new QPlainTextEdit(text);
    lines->setTabChangesFocus(true);
    lines->setMinimumHeight(px(height));
    addField(label, lines);
    return lines;
}

void SceneDialog::addSteps() {
    constexpr int mostTried = 100;
    const WaitCursor waiting;
    const PresentedLesson presented(m_scene);
    presented.topic().wait();
    const QList<LazyStep> &steps = presented.topic().player().solution().steps;
    m_names = namesOf(steps);
    m_steps = new QTableWidget(static_cast<int>(steps.size()), 3);
    m_steps->setHorizontalHeaderLabels({Tr::tr("Shown"), Tr::tr("Ask first"), Tr::tr("Caption")});
    m_steps->verticalHeader()->hide();
    m_steps->verticalHeader()->setDefaultSectionSize(px(25));
    m_steps->horizontalHeader()->setStretchLastSection(true);
    m_steps->setColumnWidth(ShownColumn, px(280));
    m_steps->setColumnWidth(AskedColumn, px(84));
    m_steps->setTabKeyNavigation(false);
    m_steps->setSelectionMode(QAbstractItemView::SingleSelection);
    m_steps->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    QList<QTableWidgetItem *> theory;
    for (int row = 0; row < steps.size(); ++row) {
        const StepChoice choice = m_scene.steps.value(m_names[row]);
        m_isUsual << !steps[row].isExtra;
        m_steps->setItem(row, ShownColumn,
                         checkItem(steps[row].title, choice.isShown.value_or(m_isUsual.last())));
        const bool canAsk = row >= mostTried || !steps[row].make().blanks.isEmpty();
        m_steps->setItem(row, AskedColumn, canAsk ? checkItem({}, choice.asksFirst) : new QTableWidgetItem);
        m_steps->item(row, AskedColumn)
            ->setFlags(m_steps->item(row, AskedColumn)->flags().setFlag(Qt::ItemIsEditable, false));
        m_steps->setItem(row, CaptionColumn, new QTableWidgetItem(choice.caption));
        if (steps[row].isTheory) {
            theory << m_steps->item(row, ShownColumn);
        }
    }
    addField(Tr::tr("Steps"), m_steps);
    if (!theory.isEmpty()) {
        auto *leftOut = new QCheckBox(Tr::tr("Leave out the &theory, which an earlier scene has shown"));
        leftOut->setChecked(std::ranges::none_of(theory, isTicked));
        connect(leftOut, &QCheckBox::toggled, this, [theory](bool isOut) {
            for (QTableWidgetItem *item : theory) {
                item->setCheckState(isOut ? Qt::Unchecked : Qt::Checked);
            }
        });
        addField({}, leftOut);
    }
}

void SceneDialog::addComparison() {
    m_showsBefore = new QCheckBox(Tr::tr("Keep the numbers of the scene &before beside this one’s"));
    m_guess = new QCheckBox(Tr::tr("Let the room &guess first"));
    m_showsBefore->setChecked(m_scene.showsBefore);
    m_guess->setChecked(m_scene.startsWithGuess);
    m_guess->setEnabled(m_scene.showsBefore);
    connect(m_showsBefore, &QCheckBox::toggled, m_guess, &QWidget::setEnabled);
    addField(Tr::tr("A change"), m_showsBefore);
    addField({}, m_guess);
}

} // namespace bayesboard
