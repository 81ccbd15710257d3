#include "tests/model/io/file_helpers.h"
#include "tests/support/suite.h"
#include "tests/support/tables.h"

#include <QTest>

using namespace Qt::StringLiterals;

namespace bayesboard {

class ClassGuessTest : public QObject {
    Q_OBJECT

private slots:
    void takesTheLastColumnThatSuits_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("expected");
        QTest::newRow("plain") << "a,b\nx,p\ny,q\n"_ba << "b";
        QTest::newRow("constant") << "a,b,Remarks\nx,p,ok\ny,q,ok\nx,q,ok\n"_ba << "b";
        QTest::newRow("constant, called a class") << "a,b,Class\nx,p,ok\ny,q,ok\nx,q,ok\n"_ba << "Class";
        QTest::newRow("all constant") << "a,b\nx,p\nx,p\n"_ba << "b";
        QTest::newRow("mostly empty") << "a,b,Remarks\nx,p,late\ny,q,\nx,q,\nx,p,ill\ny,p,\n"_ba << "b";
        QTest::newRow("names") << "a,b,Who\nx,p,k\ny,q,l\nx,q,m\nx,p,n\ny,p,o\ny,p,r\n"_ba << "b";
        QTest::newRow("label before text")
            << "label,text\nham,see you at noon\nspam,win a big prize\n"_ba << "label";
        QTest::newRow("both called so") << "Class,target\nx,p\ny,q\n"_ba << "target";
        QTest::newRow("a name that only starts so") << "class size,b\nx,p\ny,q\n"_ba << "b";
    }

    void takesTheLastColumnThatSuits() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, expected);
        QCOMPARE(openBytes(bytes).content.table.classColumn().name, expected);
    }

    void passesOverTheColumnsOfTheCase() {
        const OpenedSource opened =
            openBytes("go,sky,age<=30\ny,sun,t\nn,rain,f\n", {.given = {"SKY=sun", "age<=30=t"}});
        QCOMPARE(opened.content.table.classColumn().name, "go");
        QCOMPARE(noticeCodes(opened.notices), QStringList{"class-guessed"});
    }

    void asksWhenAnotherColumnIsCalledLikeAClass() {
        for (const QByteArray name : {"label", "Class Label", "TARGET", "類別", "类别"}) {
            const QByteArray bytes = name + ",cap,habitat\nsafe,flat,wood\ndeadly,bell,lawn\n";
            VERIFY_MENTIONS(refusalOf(bytes), "“" + name + "” or “habitat”");
            QCOMPARE(refusalOf(bytes, {.classColumn = "habitat"}), "");
            QCOMPARE(openBytes(bytes, {.needsSureClass = false}).content.table.classIndex(), 0);
        }
    }
};

BAYESBOARD_SUITE(ClassGuessTest)

} // namespace bayesboard

#include "class_guess_test.moc"
