#include "model/base/tr.h"
#include "model/explain/exercises/sheet_handouts.h"
#include "model/explain/handout/pieces.h"
#include "model/explain/marking/marking.h"
#include "model/io/exercises/sheet_writers.h"
#include "model/io/handouts/writers.h"
#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace bayesboard {

namespace {

/// Keeps Moodle from finding a blank, and its filters from finding mathematics, in HTML.
QString inert(QString html) {
    static const QRegularExpression mathematics(R"((\$)(?=\$)|(\\)(?=[(\[]))");
    return html.replace(mathematics, "\\1\\2&#8288;").replace('{', "&#123;").replace('}', "&#125;");
}

/// Moodle decodes the entities within a blank, and then shows it as HTML.
QString withinBlank(const QString &text) {
    QString html = handout::printable(text).toHtmlEscaped();
    html.replace('#', "&#35;").replace('~', "&#126;");
    return inert(html).replace('\\', "&#92;").replace('&', "&amp;");
}

/// Moodle has no style sheet of ours, so each element brings its own.
QString styledInline(QString html, const handout::PageStyle &style) {
    static const QRegularExpression room(R"(<div class="room"[^>]*></div>)");
    static const QList<std::pair<QString, QString>> styles{
        {R"(<div class="maths across)",
         R"(<div style="display: flex; flex-wrap: wrap; gap: .5em 2.5em; margin: .5em 0" class=")"},
        {R"(<div class="maths)",
         R"(<div style="display: grid; grid-template-columns: max-content 1fr; gap: .5em 0; align-items: baseline; margin: .5em 0" class=")"},
        {R"(<div class="table)", R"(<div style="overflow-x: auto" class=")"},
        {"<table>", R"(<table style="border-collapse: collapse; border-block: 2px solid; margin: .5em 0">)"},
        {"<thead>", R"(<thead style="border-bottom: 1px solid">)"},
        {"<th>", R"(<th style="padding: .1em .7em; text-align: left">)"},
        {"<td>", R"(<td style="padding: .1em .7em">)"},
        {R"( class="centred")", R"( style="padding: .1em .7em; text-align: center")"},
        {R"(marked">)", R"(" style="background: #fff1bd">)"},
        {"<polyline ", R"(<polyline fill="none" stroke="currentColor" )"},
        {"<svg ", R"(<svg fill="currentColor" )"}};
    for (const auto &[plain, styled] : styles) {
        html.replace(plain, styled);
    }
    for (qsizetype index = 0; index < style.classColours.size(); ++index) {
        html.replace(QString(R"(<span class="c%1">)").arg(index),
                     QString(R"(<span style="color: %1">)").arg(style.classColours[index].name()));
    }
    return inert(html.remove(room));
}

QString numberWithin(long double value, long double tolerance) {
    return QString::number(static_cast<double>(value), 'g', 8) + ':' +
           QString::number(static_cast<double>(tolerance), 'g', 3);
}

/// Moodle takes the first answer that matches, so the right one leads.
QString clozeOf(const Task &task) {
    QStringList answers;
    for (const Choice &choice : task.key.choices) {
        answers << (choice.objection.isEmpty()
                        ? '=' + withinBlank(choice.text)
                        : "%0%" + withinBlank(choice.text) + '#' + withinBlank(plainText(choice.objection)));
    }
    if (!task.isChoice()) {
        answers << '=' + numberWithin(task.key.value, task.tolerance);
    }
    Numbers told;
    for (const Mistake &mistake : task.key.mistakes) {
        const long double wrong = exactResult(task.key, mistake.result);
        const long double share = task.key.value == 0 ? 0 : task.tolerance / std::abs(task.key.value);
        if (std::isfinite(wrong) && !task.isConfusable(wrong) &&
            std::ranges::none_of(told, [=](long double each) { return areEqual(each, wrong); })) {
            told << wrong;
            answers << "%0%" + numberWithin(wrong, std::clamp(share, 0.005L, 0.02L) * std::abs(wrong)) + '#' +
                           withinBlank(plainText(mistake.diagnosis));
        }
    }
    return QString("{%1:%2:%3}")
        .arg(QString::number(task.points), task.isChoice() ? "MULTICHOICE" : "NUMERICAL", answers.join('~'));
}

QString questionTextOf(const Worksheet &sheet, const handout::PageStyle &style) {
    const auto html = [&](const handout::Blocks &blocks) {
        return styledInline(htmlBodyOf(blocks, style), style);
    };
    QString text;
    for (const Exercise &exercise : sheet.exercises) {
        text += html((sheet.exercises.size() > 1
                          ? handout::Blocks{handout::Heading{exercise.title, handout::Heading::Level::Step}}
                          : handout::Blocks()) +
                     exercise.solution.problem());
        if (!std::ranges::all_of(exercise.tasks, &Task::isChoice)) {
            text += html({handout::Paragraph{
                say(Tr::tr("Type decimals with at least three significant digits, such as 0.222 or 2.67e-8. "
                           "A fraction or a percentage is not read."))}});
        }
        for (const Task &task : exercise.tasks) {
            const QString prompt =
                html({handout::Paragraph{task.blank.prompt, '(' + QString::number(task.number) + ')'}});
            text += prompt.first(prompt.lastIndexOf("</p>")) + ' ' + clozeOf(task) + "</p>\n";
        }
    }
    return text;
}

} // namespace

QByteArray moodleQuizOf(const Worksheets &sheets, const handout::PageStyle &style) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    const auto addText = [&](const QString &element, const QString &text, bool isHtml) {
        xml.writeStartElement(element);
        if (isHtml) {
            xml.writeAttribute("format", "html");
        }
        xml.writeTextElement("text", text);
        xml.writeEndElement();
    };
    const auto startQuestion = [&](const QString &type) {
        xml.writeStartElement("question");
        xml.writeAttribute("type", type);
    };
    const QString title = handout::printable(sheets.title).left(200);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("quiz");
    startQuestion("category");
    addText("category", "$course$/" + QString(title).replace('/', "//"),
            false); // a lone slash would begin a subcategory
    xml.writeEndElement();
    for (const Worksheet &sheet : sheets.sheets) {
        QString working;
        for (const Exercise &exercise : sheet.exercises) {
            working += styledInline(workingHtmlOf(exercise, style).join(QString()), style);
        }
        startQuestion("cloze");
        addText("name",
                Tr::tr("%1, variant %2").arg(title, QString::number(sheet.number).rightJustified(3, '0')),
                false);
        addText("questiontext", questionTextOf(sheet, style), true);
        addText("generalfeedback", working, true);
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace bayesboard
