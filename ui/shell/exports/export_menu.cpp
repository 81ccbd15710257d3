#include "ui/shell/exports/export_menu.h"

#include "model/base/tr.h"
#include "model/explain/handout/lesson_blocks.h"
#include "model/explain/solution/report.h"
#include "model/io/copied_table.h"
#include "model/io/handouts/writers.h"
#include "ui/widgets/common/wait_cursor.h"
#include "ui/widgets/paper/pictures.h"
#include "ui/widgets/paper/printing.h"
#include "ui/widgets/paper/rendering.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QMimeData>

namespace bayesboard {

namespace {

QString exportText(const QString &subject, const QString &format) {
    //: %1 is what is exported, such as "Working", and %2 a format, such as PDF
    return Tr::tr("%1 as %2…").arg(subject, format);
}

} // namespace

// The commands' work uses the exporter and the topic, which last, and never this menu.
ExportMenu::ExportMenu(Exporter &exporter, const ExportSpec &spec, QWidget *parent)
    : QMenu(Tr::tr("&Export"), parent), m_exporter(exporter), m_topic(spec.topic) {
    addHandouts(spec);
    addSeparator();
    for (const ExportSpec::Item &item : spec.items) {
        addItem(item);
    }
    addSeparator();
    addAction(command("exportWorksheets", Tr::tr("&Worksheets…"),
                      [&exporter, &topic = m_topic] { exporter.askForWorksheets(&topic); }));
    addCopies();
    for (const ExportSpec::CopiedTable &table : spec.tables) {
        addCopy(table);
    }
}

void ExportMenu::addHandouts(const ExportSpec &spec) {
    const auto pages = [&exporter = m_exporter, &topic = m_topic, solution = spec.solution] {
        const WaitCursor waiting;
        return handout::withNote(
            handoutOf(exporter.document().name(), solution ? solution() : topic.player().solution()),
            exporter.includesNote() ? topic.lesson().content().note : QString());
    };
    for (const FileFormat &format : fileFormats(&FileFormat::isTypeset)) {
        addAction(command("export" + format.name, exportText(spec.subject, '&' + format.name),
                          [=, &exporter = m_exporter, ending = spec.ending] {
                              // Taken first, as the lesson may move on while the file is being chosen.
                              exporter.save(ending, format.suffix(), [&, taken = pages()] {
                                  return handout::rendered(taken, format, handout::usualPaper());
                              });
                          }));
    }
    m_print = command("print", Tr::tr("&Print…"), [=, &exporter = m_exporter] { exporter.print(pages()); });
    m_print->setShortcut(QKeySequence::Print);

    QAction *withNote =
        addAction(Tr::tr("Include the Teacher’s &Note"), &m_exporter, &Exporter::setIncludesNote);
    withNote->setCheckable(true);
    keepUp([this, withNote] {
        withNote->setChecked(m_exporter.includesNote());
        withNote->setVisible(!m_topic.lesson().content().note.isEmpty());
    });
}

void ExportMenu::addItem(const ExportSpec::Item &item) {
    if (item.picture && !m_pictures) {
        m_pictures = addMenu(Tr::tr("P&ictures"));
    }
    for (const QString &suffix : item.picture ? QStringList{"png", "svg"} : QStringList{item.suffix}) {
        const QString format = writtenFormat(suffix).value_or(FileFormat{suffix.toUpper()}).name;
        QAction *action = command(item.code + suffix.toUpper(), exportText(item.subject, format),
                                  [=, &exporter = m_exporter, &topic = m_topic] {
                                      if (writtenFormat(suffix)) {
                                          exporter.saveLesson(item.ending, suffix);
                                          return;
                                      }
                                      const QByteArray bytes =
                                          suffix == u"json"
                                              ? QJsonDocument(jsonOf(topic.player().solution())).toJson()
                                          : suffix == u"png" ? handout::pngOf(item.picture())
                                                             : handout::svgOf(item.picture());
                                      exporter.save(item.ending, suffix, [&] { return QByteArray(bytes); });
                                  });
        (item.picture ? m_pictures : this)->addAction(action);
        if (item.isOffered) {
            keepUp([action, isOffered = item.isOffered] { action->setVisible(isOffered()); });
        }
    }
}

void ExportMenu::addCopies() {
    const auto step = [&player = m_topic.player()] { return shownBlocks(player); };
    m_copies << command("copyLatex", Tr::tr("Copy the Board as &LaTeX"), [step, &exporter = m_exporter] {
        QGuiApplication::clipboard()->setText(handout::latexExcerptOf(step()));
        emit exporter.done({Tr::tr("The board was copied as LaTeX. It needs the amsmath package.")});
    });
    m_copies << command("copyPicture", Tr::tr("Copy the Board as Pict&ure"), [step, &exporter = m_exporter] {
        QGuiApplication::clipboard()->setImage(handout::pictureOf(step()));
        emit exporter.done({Tr::tr("The board was copied as a picture.")});
    });
    m_copies[0]->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_L);
    m_copies[1]->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
}

void ExportMenu::addCopy(const ExportSpec::CopiedTable &table) {
    m_copies << command(table.code, table.text, [make = table.make, &exporter = m_exporter] {
        const handout::Tabular cells = make();
        auto *copied = new QMimeData;
        copied->setHtml(copiedHtmlOf(cells));
        copied->setText(copiedTextOf(cells));
        QGuiApplication::clipboard()->setMimeData(copied);
        emit exporter.done({Tr::tr("%Ln row(s) were copied, as a table for a word processor.", nullptr,
                                   static_cast<int>(cells.rows.size()))});
    });
}

QAction *ExportMenu::command(const QString &name, const QString &text, const std::function<void()> &work) {
    auto *action = new QAction(text, this);
    action->setObjectName(name);
    connect(action, &QAction::triggered, &m_exporter,
            [&exporter = m_exporter, &topic = m_topic, work] { exporter.attempt(topic, work); });
    keepUp([this, action] { action->setEnabled(m_topic.player().stepCount() > 0); });
    return action;
}

void ExportMenu::keepUp(const std::function<void()> &update) {
    connect(&m_topic.player(), &StepPlayer::lessonChanged, this, update);
    update();
}

} // namespace bayesboard
