#include "model/base/language.h"
#include "model/io/course/course.h"
#include "model/io/source.h"
#include "model/topics/lecture/presented_lesson.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"
#include "ui/widgets/slides/clicker.h"
#include <QDir>
#include <QPainter>
#include <QTest>

using namespace bayesboard;

/// Every click is laid out for each screen, and measured there.
class SlideLayoutTest : public QObject {
    Q_OBJECT

    struct Written {
        QString text;
        QRectF rect;
        qreal size = 0;
    };

    static void addWritten(QList<Written> &all, const Box &box, QPointF origin, const QTransform &toScreen) {
        for (const TextRun &run : box.runs) {
            if (run.face != Face::Shape && !run.text.trimmed().isEmpty()) {
                const QSizeF size =
                    QSizeF(typesetText(run.text.trimmed(), run.face).width, 0.7 * em) * run.scale;
                all.append({run.text,
                            toScreen.mapRect(QRectF(origin + run.origin - QPointF(0, size.height()), size)),
                            em * run.scale * toScreen.m22()});
            }
        }
    }

    /// Text that is too small, off the screen, or over that of another part.
    static QStringList faultsOf(const SlidePage &page, QSizeF screen) {
        const QTransform toScreen =
            QTransform::fromScale(screen.height() / page.size.height(), screen.height() / page.size.height());
        QList<QList<Written>> parts(1);
        QList<Placed> placed = page.sheet.items;
        for (const Band &band : page.sheet.bands) {
            placed << band.headings;
        }
        for (const Placed &item : std::as_const(placed)) {
            addWritten(parts.last(), item.box, item.origin, page.toBoard * toScreen);
        }
        for (const SlidePage::Part &part : page.parts) {
            parts.emplaceBack();
            for (const handout::Strip::Writing &writing : part.panel.strip.writings) {
                addWritten(parts.last(), writing.box, writing.origin, part.transform() * toScreen);
            }
        }
        QStringList faults;
        QList<QRectF> taken;
        for (const QList<Written> &part : std::as_const(parts)) {
            QRectF bounds;
            for (const Written &written : part) {
                bounds |= written.rect;
                if (written.size < screen.height() / 36 - 0.01) {
                    faults << "small: " + written.text;
                }
                if (!QRectF({}, screen).contains(written.rect)) {
                    faults << "clipped: " + written.text;
                }
            }
            if (std::ranges::any_of(taken, [&](const QRectF &other) { return other.intersects(bounds); })) {
                faults << "overlaps: " + part.first().text;
            }
            taken << bounds;
        }
        return faults;
    }

    /// With BAYESBOARD_PICTURES naming a folder, each click is drawn into it too.
    static QStringList faultsOf(const Lecture &lecture, const QString &name) {
        const QString folder = qEnvironmentVariable("BAYESBOARD_PICTURES");
        QStringList faults;
        QList<SlidePage> pages;
        // The last two have one shape, and so one layout.
        for (const QSize screen : {QSize(1024, 768), QSize(1280, 720), QSize(1920, 1080)}) {
            pages = screen.width() == 1920 ? pages : allClicks(lecture, screen);
            for (qsizetype click = 0; click < pages.size(); ++click) {
                const QString place = QString("%1-%2-%3-%4")
                                          .arg(name, currentLanguage())
                                          .arg(screen.width())
                                          .arg(click, 3, 10, QChar('0'));
                if (const QStringList own = faultsOf(pages[click], screen); !own.isEmpty()) {
                    faults << place + ' ' + own.first();
                }
                if (!folder.isEmpty() && screen.width() < 1920) {
                    QImage picture(screen, QImage::Format_RGB32);
                    QPainter painter(&picture);
                    pages[click].draw(painter, picture.rect());
                    picture.save(QDir(folder).filePath(place + ".png"), nullptr, 90);
                }
            }
        }
        return faults;
    }

    /// With every step, each asking first if `asks`.
    static Scene sceneOf(const LessonContent &content, const QString &page, bool asks) {
        Scene scene{content.title, content, page};
        const PresentedLesson presented(scene);
        presented.topic().wait();
        for (const StepName &name : namesOf(presented.topic().player().solution().steps)) {
            scene.steps[name] = {true, asks};
        }
        return scene;
    }

private slots:
    void cleanup() { useLanguage("en"); }

    void theCourseReadsFromTheBackRow_data() {
        QTest::addColumn<QString>("language");
        for (const QString &language : languages()) {
            QTest::newRow(qPrintable(language)) << language;
        }
    }

    void theCourseReadsFromTheBackRow() {
        QFETCH(QString, language);
        useLanguage(language);
        QStringList faults;
        for (const Example &lecture : courseLectures()) {
            faults << faultsOf(openSource(lecture.source()).lecture(), lecture.name);
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.mid(0, 20).join('\n')));
    }

    void everyPageOfEveryExampleDoes_data() { theCourseReadsFromTheBackRow_data(); }

    void everyPageOfEveryExampleDoes() {
        QFETCH(QString, language);
        useLanguage(language);
        QStringList faults;
        for (const Example &example : galleryExamples()) {
            for (const QString &page : pageCodes()) {
                // Asking first ends in the same slides, so one language shows the questions too.
                faults << faultsOf(
                    {.scenes = {sceneOf(openSource(example.source()).content, page, language == u"en")}},
                    example.name + '-' + page);
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.mid(0, 30).join('\n')));
    }

    void aLargeLessonTakesMoreClicksAndNoSmallerType() {
        QStringList lines(41);
        LessonContent wide;
        for (int row = 0; row < lines.size(); ++row) {
            for (int column = 0; column < 24; ++column) {
                lines[row] += row == 0 ? QString("Attribute number %1,").arg(column)
                                       : QString("value %1,").arg(row * (column + 2) % 7);
                wide.newCase[QString("Attribute number %1").arg(column)] = "value 0";
            }
            lines[row] += row == 0 ? "Kind" : QString("Class %1").arg(row % 9);
        }
        wide.table = tableOf(lines);
        const Scene words{.title = "Words",
                          .text = QString("A line that goes on and on. ").repeated(120) +
                                  QString("\n$x = {a + b}/c").repeated(30)};
        const Lecture lecture{.scenes = {sceneOf(wide, "naive-bayes", false), words}};
        const QStringList faults = faultsOf(lecture, "large");
        QVERIFY2(faults.isEmpty(), qPrintable(faults.mid(0, 20).join('\n')));
        QString shown;
        for (const SlidePage &page : allClicks({.scenes = {words}}, {4, 3})) {
            shown += page.text();
        }
        QCOMPARE(shown.count("goes"), 120);
    }
};

BAYESBOARD_SUITE(SlideLayoutTest)
#include "slide_layout_test.moc"
