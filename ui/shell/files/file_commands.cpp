#include "ui/shell/files/file_commands.h"

#include "model/base/tr.h"
#include "ui/shell/files/file_dialogs.h"
#include "ui/shell/files/gallery.h"
#include "ui/shell/files/recent_menu.h"
#include "ui/shell/files/recovery_offer.h"

namespace bayesboard {

FileCommands::FileCommands(Document &document, Autosave &autosave, QWidget &window, QBoxLayout &strips)
    : m_window(window), m_document(document), m_autosave(autosave), m_saver(m_document, window),
      m_opener(
          m_document,
          [this](bool isLecture) { return isLecture ? m_saver.mayLeave() : m_saver.mayOpenLesson(); },
          strips),
      m_recovery(new RecoveryOffer(m_document, m_autosave, [this] { return m_saver.mayLeave(); })),
      m_dangers(new NoticeStrip(NoticeStrip::Tone::Problem)) {
    m_dangers->setObjectName("saveProblem");
    m_dangers->addDismissButton();
    strips.addWidget(m_dangers);
    strips.addWidget(m_recovery);

    const auto setProblem = [this](QString &problem) {
        return [this, &problem](const QString &reason) {
            if (!std::exchange(problem, reason).isEmpty() || !reason.isEmpty()) {
                showDangers();
            }
        };
    };
    const auto setWriteProblem = setProblem(m_writeProblem);
    const auto setAutosaveProblem = setProblem(m_autosaveProblem);
    connect(&m_document, &Document::writeFailed, this, setWriteProblem);
    connect(&m_autosave, &Autosave::failed, this, setAutosaveProblem);
    connect(&m_autosave, &Autosave::written, this, [=] { setAutosaveProblem({}); });
    connect(&document.lesson(), &Lesson::replaced, this, [=] { setWriteProblem({}); });
    connect(&m_document, &Document::exported, this, [=] { setWriteProblem({}); });
    connect(&m_document, &Document::saved, this, [=, this](const QString &path) {
        if (!m_document.isModified()) {
            m_autosave.discard();
        }
        setWriteProblem({});
        RecentMenu::remember(path);
    });
    connect(&m_saver, &Saver::exported, &m_opener, &Opener::showMessages);
    connect(&document.lesson(), &Lesson::noticed, &m_opener, &Opener::showMessages);
    connect(m_recovery, &RecoveryOffer::failed, &m_opener, &Opener::showProblem);
}

QList<QAction *> FileCommands::fillMenu(QMenu &menu, QMenu &exports, QAction *print) {
    QList<QAction *> everyday = addOpening(menu);
    menu.addSeparator();
    everyday << menu.addAction(Tr::tr("&Save"), QKeySequence::Save, &m_saver, &Saver::save);
    menu.addAction(Tr::tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &m_saver, &Saver::saveAs);
    QAction *revert = menu.addAction(Tr::tr("Re&vert"), &m_document, &Document::revert);
    revert->setEnabled(m_document.canRevert());
    connect(&m_document, &Document::changed, revert,
            [this, revert] { revert->setEnabled(m_document.canRevert()); });

    exports.addSeparator();
    for (const FileFormat &format :
         fileFormats([](const FileFormat &each) { return each.isWritten() && each.holdsTable(); })) {
        //: %1 is a format, such as CSV
        exports.addAction(Tr::tr("Table as %1…").arg('&' + format.name), this,
                          [this, format] { m_saver.exportAs(format); });
    }
    menu.addMenu(&exports);
    if (print) {
        menu.addAction(print);
    }
    menu.addSeparator();
    menu.addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, &m_window, &QWidget::close)
        ->setMenuRole(QAction::QuitRole);
    return everyday;
}

void FileCommands::offerRecovery() {
    m_recovery->offerNext();
}

bool FileCommands::mayClose() {
    if (!m_saver.mayLeave()) {
        return false;
    }
    m_autosave.discard();
    return true;
}

QList<QAction *> FileCommands::addOpening(QMenu &menu) {
    QList<QAction *> everyday;
    QMenu *starts = menu.addMenu(Tr::tr("&New"));
    // In the order of Start.
    for (const QString &name : {Tr::tr("From &Rows"), Tr::tr("From &Counts"), Tr::tr("From a &Two-Way Table"),
                                Tr::tr("From a &Summary by Class"), Tr::tr("From &Probabilities")}) {
        starts->addAction(name, this, [this, from = static_cast<Start>(starts->actions().size())] {
            if (m_saver.mayOpenLesson()) {
                m_document.startEmpty(from);
            }
        });
    }
    starts->actions().first()->setShortcut(QKeySequence::New);
    everyday << starts->menuAction();
    everyday << menu.addAction(Tr::tr("&Open…"), QKeySequence::Open, this, [this] {
        if (const QString path = askFileToOpen(&m_window, RecentMenu::lastFolder()); !path.isEmpty()) {
            m_opener.open({path});
        }
    });
    auto *recent = new RecentMenu(&menu);
    menu.addMenu(recent);
    connect(recent, &RecentMenu::chosen, this, [this](const QString &path) { m_opener.open({path}); });
    everyday << menu.addAction(Tr::tr("E&xamples…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this, [this] {
        auto *gallery = new Gallery(m_document.source(), &m_window);
        connect(gallery, &Gallery::chosen, this, [this](const QString &source) { m_opener.open({source}); });
        gallery->open();
    });
    m_opener.addReviewAction(menu);
    return everyday;
}

void FileCommands::showDangers() {
    QStringList problems{m_writeProblem, m_autosaveProblem};
    problems.removeAll(QString());
    m_dangers->setMessages(problems);
}

} // namespace bayesboard
