#include "ui/shell/exports/worksheet_dialog.h"

#include "model/base/tr.h"
#include "model/explain/exercises/sheet_handouts.h"
#include "model/io/formats.h"
#include "model/topics/lecture/sheet_questions.h"
#include "ui/shell/exports/blank_list.h"
#include "ui/widgets/common/card.h"
#include "ui/widgets/paper/pictures.h"
#include "ui/widgets/theme/colours.h"
#include "ui/widgets/theme/fonts.h"
#include "ui/widgets/theme/look.h"
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScreen>
#include <QScrollArea>
#include <QSpinBox>

namespace bayesboard {

namespace {

constexpr int previewWidth = 440;

} // namespace

WorksheetDialog::WorksheetDialog(const WorksheetChoices &first, const Topic *topic, QList<Scene> scenes,
                                 QWidget *parent)
    : FormDialog(Tr::tr("Worksheets"),
                 Tr::tr("Each sheet has a problem of its own, as hard as the others. The same seed always "
                        "gives the same sheets."),
                 parent),
      m_topic(topic), m_scenes(std::move(scenes)),
      m_variants(addNumber(Tr::tr("Number of sheets"), 1, mostWorksheets, first.order.variants)),
      m_scope(addChoice(
          Tr::tr("Questions"),
          QStringList{Tr::tr("This page"), Tr::tr("Every page of this lesson"), Tr::tr("The whole lecture")}
              .first(m_scenes.isEmpty() ? 2 : 3)
              .sliced(topic ? 0 : 2),
          0)),
      m_variation(
          addChoice(Tr::tr("Vary"),
                    {Tr::tr("The numbers and the case"), Tr::tr("Same table, new case"), Tr::tr("Nothing")},
                    static_cast<int>(first.order.variation))),
      m_blanks(new BlankList), m_classList(new QPlainTextEdit(first.classList)),
      m_separate(new QCheckBox(Tr::tr("A file for each student"))) {
    m_blanks->setMinimumSize(px(300), px(130));
    addField(Tr::tr("Blanks"), m_blanks);
    m_classList->setPlaceholderText(Tr::tr("Paste names and numbers, one student on each line"));
    m_classList->setTabChangesFocus(true);
    m_classList->setFixedHeight(px(58));
    addField(Tr::tr("Class list"), m_classList);
    m_separate->setChecked(first.isSeparate);
    addField({}, m_separate);
    m_title = addText(Tr::tr("Title"), first.title);
    m_title->deselect();
    m_format = addChoice(Tr::tr("Format"), {}, 0);
    for (const FileFormat &format : fileFormats(&FileFormat::isTypeset)) {
        m_format->addItem(format.name, format.name);
    }
    m_format->addItem(Tr::tr("A page that marks itself"), "Practice");
    m_format->addItem("Moodle XML", "Moodle");
    m_format->setCurrentIndex(m_format->findData(first.format));
    m_paper = addChoice(Tr::tr("Paper"), {"A4", Tr::tr("US Letter")}, static_cast<int>(first.paper));
    m_seed = addNumber(Tr::tr("Seed"), 0, largestSeed, first.order.seed);
    m_variants->selectAll();
    addPreview();

    const auto enable = [this] {
        const bool isPaper =
            sheetFormat(m_format->currentData().toString()).value_or(FileFormat()).isTypeset();
        for (QWidget *field : std::initializer_list<QWidget *>{m_paper, m_classList, m_separate}) {
            field->setEnabled(isPaper);
        }
        m_variants->setEnabled(!isPaper || m_classList->toPlainText().trimmed().isEmpty());
        showPreview();
    };
    connect(m_format, &QComboBox::currentIndexChanged, this, enable);
    connect(m_classList, &QPlainTextEdit::textChanged, this, enable);
    connect(m_title, &QLineEdit::textChanged, this, &WorksheetDialog::showPreview);
    connect(m_blanks, &BlankList::changed, this, &WorksheetDialog::showPreview);
    connect(m_scope, &QComboBox::currentIndexChanged, this, &WorksheetDialog::drawFirstSheet);
    connect(m_variation, &QComboBox::currentIndexChanged, this, &WorksheetDialog::drawFirstSheet);
    connect(m_seed, &QSpinBox::valueChanged, this, &WorksheetDialog::drawFirstSheet);
    drawFirstSheet();
    enable();
}

WorksheetChoices WorksheetDialog::choices() const {
    const QString list = m_classList->toPlainText();
    const bool hasList = m_classList->isEnabled() && !list.trimmed().isEmpty();
    // Until the first sheet is there, the list has the blanks of another.
    return {m_title->text().trimmed(),
            WorksheetOrder{m_variants->value(), m_seed->value(), variation(),
                           hasList ? readClassList(list) : QList<Student>(),
                           m_firstSheet.result() ? m_blanks->points() : QMap<int, int>()},
            m_format->currentData().toString(),
            static_cast<handout::Paper>(m_paper->currentIndex()),
            list,
            m_separate->isEnabled() && m_separate->isChecked()};
}

QList<SheetQuestion> WorksheetDialog::questions() const {
    switch (m_topic ? static_cast<Scope>(m_scope->currentIndex()) : Scope::Lecture) {
    case Scope::Lecture:
        return sheetQuestionsOf(m_scenes);
    case Scope::Lesson:
        return sheetQuestionsOf(m_topic->lesson().content());
    case Scope::Page:
        break;
    }
    return {{.source = [source = m_topic->problems(variation())](Variation) { return source; }}};
}

QSpinBox *WorksheetDialog::addNumber(const QString &label, int least, int most, int value) {
    auto *field = new QSpinBox;
    field->setRange(least, most);
    field->setValue(value);
    addField(label, field);
    return field;
}

QComboBox *WorksheetDialog::addChoice(const QString &label, const QStringList &texts, int current) {
    auto *field = new QComboBox;
    field->addItems(texts);
    field->setCurrentIndex(current);
    addField(label, field);
    return field;
}

void WorksheetDialog::addPreview() {
    m_preview = plainLabel({}, fonts::text(), colours().quiet);
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(Tr::tr("The first sheet"));
    m_preview->setAlignment(Qt::AlignTop);
    m_preview->setWordWrap(true);
    auto *scroller = new QScrollArea;
    scroller->setWidget(m_preview);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setFixedWidth(px(previewWidth + 20));
    addBeside(scroller);
    // Left to itself, a dialog takes two thirds of the screen at most.
    resize(QSize(px(960), px(640)).boundedTo(screen()->availableSize() - QSize(px(24), px(48))));
}

Variation WorksheetDialog::variation() const {
    return static_cast<Variation>(m_variation->currentIndex());
}

void WorksheetDialog::drawFirstSheet() {
    BackgroundTask<Worksheets>::Work work;
    try {
        work = [asked = questions(), order = WorksheetOrder{1, m_seed->value(), variation()}](
                   const Progress &progress) { return drawWorksheets({}, asked, order, progress); };
    } catch (const InputError &error) {
        work = [error](const Progress &) -> Worksheets { throw error; };
    }
    m_firstSheet.start(TaskLength::Long, work, [this] {
        m_blanks->showSheet(m_firstSheet.result() ? m_firstSheet.result()->sheets.first() : Worksheet());
        showPreview();
    });
    showPreview();
}

void WorksheetDialog::showPreview() {
    constexpr int mostQuestions = 3;
    m_blanks->setEnabled(m_firstSheet.result() != nullptr);
    if (!m_firstSheet.result()) {
        m_preview->setText(m_firstSheet.isRunning() ? Tr::tr("Making the first sheet…")
                                                    : m_firstSheet.problem());
        return;
    }
    try {
        const WorksheetChoices chosen = choices();
        Worksheets sheets = withPoints(*m_firstSheet.result(), chosen.order);
        sheets.title = chosen.title;
        Worksheet &sheet = sheets.sheets.first();
        sheet.student = chosen.order.students.value(0);
        sheet.exercises = sheet.exercises.mid(0, mostQuestions);
        QImage picture =
            handout::pictureOf(exerciseSheets(sheets).blocks)
                .scaledToWidth(qRound(px(previewWidth) * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        m_preview->setPixmap(QPixmap::fromImage(picture));
    } catch (const InputError &error) {
        m_preview->setText(error.message());
    }
}

} // namespace bayesboard
