#include "model/io/common/row_writer.h"
#include "model/io/lesson_json/kind_names.h"
#include "model/io/lesson_json/lesson_file.h"
#include "model/io/lesson_json/page_json.h"
#include "model/table/ranges.h"

#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>

#include "model/base/decimal.h"
#include <algorithm>

// Qt spells the strings. The layout is ours: QJsonDocument would sort the keys and give each cell a line.

namespace bayesboard {
namespace {

QByteArray jsonString(const QString &text) {
    // A column of numbers has a million of these, and a document for each is slow.
    const auto needsEscape = [](QChar letter) {
        return letter < ' ' || letter == '"' || letter == '\\' || letter.isSurrogate();
    };
    if (std::ranges::none_of(text, needsEscape)) {
        return '"' + text.toUtf8() + '"';
    }
    return QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QByteArray jsonStrings(const QStringList &texts) {
    return QJsonDocument(QJsonArray::fromStringList(texts)).toJson(QJsonDocument::Compact);
}

QByteArray jsonMap(const QMap<QString, QString> &map) {
    QByteArrayList members;
    for (const auto &[key, value] : map.asKeyValueRange()) {
        members << jsonString(key) + ": " + jsonString(value);
    }
    return '{' + members.join(", ") + '}';
}

/// A list of two names and a number for each entry.
template <typename Number>
QByteArray jsonTriples(const QMap<std::pair<QString, QString>, Number> &entries, const auto &textOf) {
    QByteArrayList triples;
    for (const auto &[names, number] : entries.asKeyValueRange()) {
        triples << '[' + jsonString(names.first) + ", " + jsonString(names.second) + ", " +
                       jsonString(textOf(number)) + ']';
    }
    return '[' + triples.join(", ") + ']';
}

QByteArray jsonSettings(const Settings &settings) {
    QMap<QString, QString> priors;
    for (const auto &[label, prior] : settings.priors.asKeyValueRange()) {
        priors[label] = prior.toString();
    }
    return "{\"smoothing\": " + jsonString(settings.smoothing.toString()) +
           ", \"smooth_prior\": " + (settings.smoothPrior ? "true" : "false") +
           ", \"priors\": " + jsonMap(priors) +
           ", \"variance\": " + jsonString(varianceNames().at(static_cast<int>(settings.variance))) +
           ", \"words\": " + jsonString(wordModelNames().at(static_cast<int>(settings.wordModel))) +
           ", \"logarithms\": " + (settings.logarithms ? "true" : "false") +
           (settings.losses.isEmpty() ? "" : ", \"losses\": " + jsonTriples(settings.losses, typedForm)) +
           '}';
}

QByteArray jsonColumn(const Column &column) {
    QByteArrayList cuts;
    for (const double cut : column.cuts) {
        cuts << numberText(cut).toUtf8();
    }
    QByteArray json = "{\"name\": " + jsonString(column.name) +
                      ", \"kind\": " + jsonString(storedKindNames().at(static_cast<int>(column.kind))) +
                      (column.switchedOn ? "" : ", \"ignored\": true") +
                      (cuts.isEmpty() ? "" : ", \"cuts\": [" + cuts.join(", ") + ']') + ", \"values\": [";
    int nextStyle = 0;
    for (Code code = 0; code < column.labels().size(); ++code) {
        const Label label = column.labels()[code];
        json += code == 0 ? "" : ", ";
        if (label.style == nextStyle && !label.declared) {
            json += jsonString(label.text);
        } else {
            json += "{\"text\": " + jsonString(label.text) +
                    ", \"style\": " + QByteArray::number(label.style) +
                    (label.declared ? ", \"declared\": true}" : "}");
        }
        nextStyle = label.style + 1;
    }
    return json + ']' +
           (column.given.isEmpty() ? "" : ", \"given\": " + jsonTriples(column.given, std::identity())) + '}';
}

QByteArray jsonColumns(const Table &table) {
    QByteArrayList columns;
    for (int column = 0; column < table.columnCount(); ++column) {
        columns << jsonColumn(table.column(column));
    }
    return "[\n    " + columns.join(",\n    ") + "\n  ]";
}

/// The oldest that holds it, so that as many releases as possible can open it.
int versionFor(const LessonContent &content) {
    const ProbabilityChoices &page = content.probability;
    bool isNewest = content.table.isGiven() || content.settings.wordModel == WordModel::Binary ||
                    !content.settings.losses.isEmpty() || page.story || !page.compared.isEmpty() ||
                    page.panel == ProbabilityPanel::Independence ||
                    std::ranges::any_of(page.events.a + page.events.b + page.events.chain,
                                        [](const Condition &each) { return each.negated || each.widens; });
    const NetworkChoices &network = content.network;
    isNewest |= network.keepsAll || network.asked.size() > 1 || network.method != Method::Elimination ||
                network.samples != SampleOrder() || network.isFitted;
    for (int column = 0; column < content.table.columnCount(); ++column) {
        isNewest |= content.table.column(column).weighsRows();
    }
    if (isNewest || content.settings.variance == Variance::Padded) {
        return isNewest ? 4 : 3;
    }
    return page != ProbabilityChoices() || content.network != NetworkChoices() ? 2 : 1;
}

QByteArray jsonRowsOff(const Table &table) {
    QByteArrayList numbers;
    for (int row = 0; row < table.rowCount(); ++row) {
        if (!table.rowsOn()[row]) {
            numbers << QByteArray::number(row + 1);
        }
    }
    return '[' + numbers.join(", ") + ']';
}

} // namespace

void writeLesson(const LessonContent &content, QIODevice &device) {
    const Table &table = content.table;
    const auto member = [&](const QByteArray &key, const QByteArray &value) {
        device.write("  \"" + key + "\": " + value + ",\n");
    };
    device.write("{\n");
    member("format", jsonString("bayesboard lesson"));
    member("version", QByteArray::number(versionFor(content)));
    member("title", jsonString(content.title));
    member("note", jsonString(content.note));
    member("class", jsonString(table.classColumn().name));
    member("case", jsonMap(content.newCase));
    if (!content.caseOrder.isEmpty() && table.isGiven()) {
        member("case_order", jsonStrings(content.caseOrder));
    }
    member("settings", jsonSettings(content.settings));
    if (table.isGiven()) {
        member("basis", jsonString(storedBasisNames().at(static_cast<int>(table.basis()))));
    }
    if (content.probability != ProbabilityChoices()) {
        member("probability", probabilityField(content.probability));
    }
    if (const std::optional<Story> &story = content.probability.story) {
        member("story", "{\"class\": " + jsonString(story->table.classColumn().name) + ", \"case\": " +
                            jsonMap(story->observed) + ", \"case_order\": " + jsonStrings(story->order) +
                            ", \"columns\": " + jsonColumns(story->table) + '}');
    }
    if (content.network != NetworkChoices()) {
        member("network", networkField(content.network));
    }
    member("columns", jsonColumns(table));
    member("rows_off", jsonRowsOff(table));
    device.write("  \"rows\": [");
    const RowWriter rows(table, [](int, const QString &label) { return jsonString(label); }, "null", ", ");
    for (int row = 0; row < table.rowCount(); ++row) {
        device.write((row == 0 ? "\n    [" : ",\n    [") + rows.row(row) + ']');
    }
    device.write("\n  ]\n}\n");
}

} // namespace bayesboard
