#include "model/io/examples/examples.h"
#include "model/io/source.h"
#include "tests/app/program.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>
#include <QFile>
#include <QTemporaryDir>
#include <QTest>

namespace bayesboard {
namespace {

QByteArray bytesOf(const QString &path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Calls on one example with what each wrote: in full, or as a digest where another call shows the same.
class Transcript {
public:
    explicit Transcript(QString source) : m_source(std::move(source)) {}

    const QString &text() const { return m_text; }

    void addReports(const QStringList &call) {
        for (const char *format : {"json", "markdown"}) {
            add(call + QStringList{"--format", format});
        }
        for (const char *format : {"text", "html", "latex"}) {
            const QStringList asked = call + QStringList{"--format", format};
            append(asked,
                   QCryptographicHash::hash(run(asked).toUtf8(), QCryptographicHash::Sha1).toHex() + '\n');
        }
    }

    void add(const QStringList &call) { append(call, run(call)); }

    void addFile(const QString &suffix) {
        const QTemporaryDir folder;
        const QString path = folder.filePath("lesson." + suffix);
        run({"convert", "--output", path});
        append({"convert", suffix}, bytesOf(path));
    }

private:
    QString run(const QStringList &call) const { return runProgram(call + QStringList{m_source}).out; }

    void append(const QStringList &call, const QString &output) {
        m_text += "==== " + call.join(' ') + '\n' + output;
    }

    QString m_source;
    QString m_text;
};

QString transcriptOf(const QString &source) {
    Transcript transcript(source);
    transcript.addReports({"infer"});
    transcript.addFile("bayes");
    transcript.addFile("bif");
    const Table table = openSource(source).content.table;
    if (table.isGiven()) {
        transcript.addReports({"classify", "--why"});
        transcript.addReports({"probability"});
        transcript.add({"worksheet", "--seed", "1", "--format", "markdown"});
        transcript.addFile("csv");
    }
    if (table.rowCount() == 0) {
        return transcript.text();
    }
    const auto firstCell = [&](int column) {
        return table.column(column).name + '=' + table.column(column).text(0);
    };
    transcript.addReports({"classify", "--why"});
    transcript.addReports({"evaluate"});
    transcript.addReports({"probability", "--event", firstCell(table.classIndex()), "--given",
                           firstCell(table.classIndex() == 0 ? 1 : 0)});
    transcript.addReports({"worksheet", "--variants", "2", "--seed", "7", "--answers", "--vary", "case"});
    transcript.add({"worksheet", "--seed", "1", "--format", "markdown"});
    transcript.addFile("csv");
    transcript.addFile("arff");
    return transcript.text();
}

} // namespace

/// Holds what users' scripts and papers rely on to what was released. Other tests say whether it is right.
/// After a change that is meant, run with BAYESBOARD_UPDATE_GOLDEN=1 and read the diff.
class GoldenTest : public QObject {
    Q_OBJECT

private slots:
    void anExampleGivesWhatItGave_data() {
        QTest::addColumn<QString>("name");
        for (const Example &example : allExamples()) {
            QTest::newRow(qPrintable(example.name)) << example.name;
        }
    }

    void anExampleGivesWhatItGave() {
        QFETCH(QString, name);
        const QString path = TEST_DATA "/golden/" + name + ".txt";
        const QString transcript = transcriptOf("example:" + name).remove('\r');
        if (QFile file(path);
            qEnvironmentVariableIsSet("BAYESBOARD_UPDATE_GOLDEN") && file.open(QIODevice::WriteOnly)) {
            file.write(transcript.toUtf8());
        }
        QCOMPARE(transcript.split('\n'), QString::fromUtf8(bytesOf(path)).split('\n'));
    }
};

BAYESBOARD_SUITE(GoldenTest)

} // namespace bayesboard

#include "golden_test.moc"
