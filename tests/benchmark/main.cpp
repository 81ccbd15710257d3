// bayesboard_benchmark SOURCE JOB... prints each job's name, then its times in milliseconds.

#include "model/base/input_error.h"
#include "model/base/language.h"
#include "model/io/source.h"
#include "model/lesson/new_case.h"
#include "tests/benchmark/job.h"

#include "ui/pages/pages.h"
#include <QApplication>
#include <QTextStream>

using namespace bayesboard;
using namespace bayesboard::benchmark;

namespace {

void runJob(const QString &name, const LessonContent &content) {
    MainWindow window(pageTypes());
    window.resize(1366, 768);
    window.lesson().replace(content);
    window.followDocument();
    window.show();
    finishPainting();
    finishPainting();
    const Times times = Job::all().value(name)(window);
    window.files().autosave().discard();

    QTextStream out(stdout);
    out << name;
    for (const double time : times) {
        out << ' ' << time;
    }
    out << '\n';
}

} // namespace

int main(int argc, char **argv) {
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("bayesboard");
    QCoreApplication::setApplicationName("bayesboard-benchmark");
    useLanguage("en");

    const QStringList jobs = QCoreApplication::arguments().mid(2);
    if (jobs.isEmpty() ||
        !std::ranges::all_of(jobs, [](const QString &job) { return Job::all().contains(job); })) {
        QTextStream(stderr) << "Usage: bayesboard_benchmark SOURCE JOB...\nJobs: "
                            << Job::all().keys().join(' ') << '\n';
        return 2;
    }
    try {
        LessonContent content = openSource(QCoreApplication::arguments().at(1)).content;
        if (content.newCase.isEmpty() && content.table.rowCount() > 0) {
            content.newCase = caseOfRow(content.table, 0);
        }
        for (const QString &job : jobs) {
            runJob(job, content);
        }
    } catch (const InputError &error) {
        QTextStream(stderr) << error.message() << '\n';
        return 1;
    }
}
