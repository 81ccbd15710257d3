#include "tests/support/suite.h"
#include "tests/ui/test_window.h"
#include "ui/shell/files/gallery.h"
#include "ui/shell/window/title_bar.h"

#include <QLabel>
#include <QTest>
#include <QTreeWidget>

namespace bayesboard {

class GalleryTest : public QObject {
    Q_OBJECT

private slots:
    void opensByKeyboard() {
        TestWindow window;
        QVERIFY(window.strip("note").isEmpty());
        press(Qt::Key_O, Qt::ControlModifier | Qt::ShiftModifier);
        const auto *citation = openDialog().findChild<QLabel *>("citation");
        QVERIFY(citation->text().contains("Melbourne"));
        for (int entry = 0; entry < 8; ++entry) {
            press(Qt::Key_Down); // over the course, and two headings
        }
        QVERIFY(citation->text().contains("Gigerenzer"));
        press(Qt::Key_Return);
        window.awaitOpening();
        QVERIFY(window.strip("note").contains("9.17%"));
    }

    void opensByMouseButNotFromAHeading() {
        TestWindow window;
        window.choose("Examples");
        auto *list = openDialog().findChild<QTreeWidget *>();
        const auto doubleClick = [&](int row) {
            const QPoint place = list->visualItemRect(list->topLevelItem(row)).center();
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, place);
            QTest::mouseDClick(list->viewport(), Qt::LeftButton, {}, place);
        };
        doubleClick(0);
        QVERIFY(list->isVisible());
        doubleClick(2);
        window.awaitOpening();
        QCOMPARE(window.lesson().content().title, "A small spam filter");
    }

    void startsOnTheOpenExampleAndEscapeLeavesIt() {
        TestWindow window("example:china");
        window.choose("Examples");
        QVERIFY(openDialog().findChild<QLabel *>("citation")->text().contains("Manning"));
        press(Qt::Key_Up);
        press(Qt::Key_Escape);
        QVERIFY(window.strip("note").contains("Manning"));
    }

    void practisingKeepsTheNoteBack() {
        TestWindow window("example:china");
        window.choose("Practise");
        for (const auto *note : window.findChildren<QWidget *>("note")) {
            QVERIFY(!note->isVisible());
        }
        window.choose("Back to the Lesson");
        QVERIFY(window.strip("note").contains("Manning"));
    }

    void notesTakeTwoLinesAtMost() {
        TestWindow window;
        window.resize(1366, 768);
        for (const Example &example : galleryExamples().mid(1)) {
            window.open({example.source()});
            QCoreApplication::processEvents();
            const auto *label = window.shown<QWidget>("note").findChild<QLabel *>();
            QVERIFY2(label->heightForWidth(1280) < 3 * label->fontMetrics().height(),
                     qPrintable(example.name));
        }
    }

    void titleBarFitsANarrowWindow() {
        TestWindow window("example:loan-default");
        auto &bar = window.shown<TitleBar>();
        QCoreApplication::processEvents();
        QVERIFY2(bar.minimumSizeHint().width() <= 1024,
                 qPrintable(QString::number(bar.minimumSizeHint().width())));
    }
};

BAYESBOARD_SUITE(GalleryTest)

} // namespace bayesboard

#include "gallery_test.moc"
