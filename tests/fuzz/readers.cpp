// libFuzzer targets for every reader. scripts/fuzz runs them, and BAYESBOARD_READER names the one to try.

#include "model/base/input_error.h"
#include "model/explain/marking/calculator.h"
#include "model/inference/network/query.h"
#include "model/io/cell_block.h"
#include "model/io/source.h"
#include "model/io/workbook/workbook.h"
#include "model/io/workbook/workbook_reader.h"
#include "tests/model/io/file_helpers.h"

#include "model/explain/slides/typed_text.h"
#include <QCoreApplication>

namespace bayesboard {
namespace {

void useAsLesson(const LessonContent &content) {
    const Counts counts = count(content.table);
    poseQuery(content.table, content.network, counts,
              derive(content.table, counts, content.newCase, content.settings));
}

/// A zip's checksums would stop every mutation, so an input is its parts, each after a line "\f NAME".
QByteArray zippedParts(const QByteArray &input) {
    ZipParts parts;
    for (const QByteArray &part : input.split('\f').mid(1, 20)) {
        const qsizetype end = part.indexOf('\n');
        parts[QString::fromLatin1(part.left(end).toPercentEncoding("/[] ").trimmed().left(100))
                  .append(end < 2 ? "x" : "")] = part.mid(end + 1);
    }
    return parts.isEmpty() ? QByteArray() : zipOf(parts);
}

void readAs(const QByteArray &reader, const QByteArray &input) {
    if (reader == "typed") {
        parseCellBlock(input);
        readingsOf(input, 1e-7L);
        Smoothing::parse(input);
    } else if (reader == "records") {
        useAsLesson(readWorkbook(*openXls(input, {}), {}, {}).content);
    } else if (reader == "zipped") {
        useAsLesson(openBytes(zippedParts(input)).content);
    } else {
        const QString encoding = reader == "big5" ? "Big5" : "";
        const OpenedSource opened = openBytes(input, {.encoding = encoding}, "input." + reader);
        useAsLesson(opened.content);
        for (const Scene &scene : opened.scenes) {
            typedBlocks(scene.text);
            useAsLesson(scene.lesson.value_or(LessonContent()));
        }
    }
}

} // namespace

} // namespace bayesboard

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size) {
    static int noArguments = 0;
    static const QCoreApplication application(noArguments, nullptr);
    try {
        bayesboard::readAs(qgetenv("BAYESBOARD_READER"), QByteArray(data, static_cast<qsizetype>(size)));
    } catch (const bayesboard::InputError &) {
        return 0; // a refusal is an answer
    }
    return 0;
}
