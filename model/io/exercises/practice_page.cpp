#include "model/base/tr.h"
#include "model/explain/handout/pieces.h"
#include "model/io/exercises/marking_data.h"
#include "model/io/exercises/sheet_writers.h"
#include "model/io/handouts/writers.h"
#include <QCryptographicHash>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace bayesboard {

namespace {

QString resourceText(const QString &name) {
    QFile file(":/practice/" + name);
    file.open(QIODevice::ReadOnly);
    return QString::fromUtf8(file.readAll());
}

QString asHtml(const QString &text) {
    return handout::printable(text).toHtmlEscaped();
}

QString buttonHtml(const QString &name, const QString &text) {
    return QString(R"(<button type="%1" class="%2">%3</button>)")
        .arg(name == u"check" ? "submit" : "button", name, asHtml(text));
}

QString taskHtml(const Task &task, const handout::PageStyle &style) {
    const QString id = "task-" + QString::number(task.number);
    QString field =
        QString(
            R"(<input id="%1" aria-describedby="%1-feedback" autocomplete="off" autocapitalize="off" spellcheck="false"/>)")
            .arg(id);
    if (task.isChoice()) {
        field = QString(R"(<select id="%1" aria-describedby="%1-feedback"><option value="">%2</option>)")
                    .arg(id, asHtml(Tr::tr("Choose…")));
        for (qsizetype place = 0; place < task.key.choices.size(); ++place) {
            field += QString(R"(<option value="%1">%2</option>)")
                         .arg(QString::number(place), asHtml(task.key.choices[place].text));
        }
        field += "</select>";
    }
    const QString paragraph =
        htmlBodyOf({handout::Paragraph{task.blank.prompt, QString::number(task.number) + '.'}}, style)
            .trimmed();
    const QString prompt = paragraph.sliced(3).chopped(4); // without its <p>
    return QString(
               R"(<form class="task"><label for="%1">%2</label><div class="line">%3%4%5</div><div id="%1-feedback" class="feedback" role="status"></div></form>)")
               .arg(id, prompt, field, buttonHtml("check", Tr::tr("Check")),
                    buttonHtml("hint", Tr::tr("Hint"))) +
           '\n';
}

QString exerciseHtml(const Exercise &exercise, const handout::PageStyle &style) {
    QString tasks;
    for (const Task &task : exercise.tasks) {
        tasks += taskHtml(task, style);
    }
    QString steps;
    for (const QString &step : workingHtmlOf(exercise, style)) {
        steps += R"(<div class="step" tabindex="-1" hidden>)" + step + "</div>\n";
    }
    return QString(
               R"(<section><h2>%1</h2><div class="problem">%2</div><div class="tasks">%3<div class="steps">%4</div>%5</div></section>)")
        .arg(asHtml(exercise.title), htmlBodyOf(exercise.solution.problem(), style), tasks, steps,
             buttonHtml("working", Tr::tr("Show the working")));
}

} // namespace

QByteArray practicePageOf(const Worksheets &sheets, const handout::PageStyle &style) {
    QString templates;
    QJsonArray all;
    for (const Worksheet &sheet : sheets.sheets) {
        QJsonArray tasks;
        templates += "<template>";
        for (const Exercise &exercise : sheet.exercises) {
            templates += exerciseHtml(exercise, style);
            const qsizetype first = tasks.size();
            for (const Task &task : exercise.tasks) {
                tasks << markingDataOf(exercise, task, first);
            }
        }
        templates += "</template>\n";
        all << QJsonValue(tasks);
    }
    // Progress is kept under a name that changes with the exercises.
    const QString name =
        QCryptographicHash::hash(templates.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
    const QString data =
        QString::fromUtf8(
            QJsonDocument(QJsonObject{{"name", name}, {"sheets", all}, {"sentences", markingSentences()}})
                .toJson(QJsonDocument::Compact))
            .replace('<', R"(\u003c)");
    const QString head =
        R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; form-action 'none'"/>)"
        "\n<style>" +
        htmlStyleOf(style) + resourceText("practice.css") + "</style>";
    const QString body =
        QString(R"(<header><h1 tabindex="-1">%1</h1><span id="position"></span></header>
<noscript><p>%2</p></noscript><main></main>
<nav><p id="progress" role="status"></p>%3%4</nav><footer>%5</footer>
%6<script type="application/json" id="data">%7</script>
<script type="module">%8</script>)")
            .arg(asHtml(sheets.title), asHtml(Tr::tr("This page needs JavaScript.")),
                 buttonHtml("another", Tr::tr("Another one")), buttonHtml("restart", Tr::tr("Start over")),
                 asHtml(Tr::tr("This page is for practice: its answers are inside it. What you type stays in "
                               "this browser, and is sent nowhere.")),
                 templates, data, resourceText("practice.js"));
    return handout::htmlPageOf(sheets.title, head, body).toUtf8();
}

} // namespace bayesboard
