#include "model/base/language.h"
#include "tests/support/suite.h"
#include "tests/ui/test_window.h"
#include "ui/shell/page/page_scroller.h"

#include <QAbstractButton>
#include <QLabel>
#include <QScrollBar>
#include <QTest>

using namespace bayesboard;

class FitTest : public QObject {
    Q_OBJECT

    /// The texts of the buttons and labels that have less room than they need.
    static QStringList clippedIn(const QWidget &window) {
        QStringList clipped;
        for (const QAbstractButton *button : window.findChildren<QAbstractButton *>()) {
            if (button->isVisible() && !button->text().isEmpty() &&
                button->width() < std::min(button->sizeHint().width(), button->maximumWidth())) {
                clipped << button->text();
            }
        }
        for (const QLabel *label : window.findChildren<QLabel *>()) {
            if (label->isVisible() && !label->text().isEmpty() &&
                (label->wordWrap() ? label->height() < label->heightForWidth(label->width())
                                   : label->width() < label->sizeHint().width())) {
                clipped << label->text();
            }
        }
        return clipped;
    }

    static QStringList faultsOf(const QWidget &window) {
        QStringList faults = clippedIn(window);
        for (const QScrollArea *area : window.findChildren<QScrollArea *>()) {
            if (dynamic_cast<const PageScroller *>(area) &&
                (area->verticalScrollBar()->isVisible() || area->horizontalScrollBar()->isVisible())) {
                faults << "The page scrolls.";
            }
        }
        return faults;
    }

private slots:
    void cleanup() { useLanguage("en"); }

    void nothingIsClipped_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("theme");
        for (const QString &language : languages()) {
            for (const QSize size : {QSize(1366, 768), QSize(1920, 1080)}) {
                for (int theme = 0; theme <= static_cast<int>(Theme::HighContrast); ++theme) {
                    QTest::addRow("%s %d theme %d", qPrintable(language), size.width(), theme)
                        << language << size << theme;
                }
            }
        }
    }

    void nothingIsClipped() {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        QFETCH(int, theme);
        useLanguage(language);
        TestWindow window(firstExample(), {.look = {.theme = static_cast<Theme>(theme)}});
        QStringList faults;
        for (const Mode mode : {Mode::Lesson, Mode::Practise}) {
            window.setMode(mode);
            for (const PageType &type : pageTypes()) {
                window.setPage(type.code);
                window.resize(size);

                window.topic().wait();
                for (int round = 0; round < 5; ++round) {
                    QCoreApplication::processEvents();
                }
                QCOMPARE(window.size(), size);
                for (const QString &fault : faultsOf(window)) {
                    faults << type.code + ": " + fault;
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(" | ")));
    }
};

BAYESBOARD_SUITE(FitTest)
#include "fit_test.moc"
