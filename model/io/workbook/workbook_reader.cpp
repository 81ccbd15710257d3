#include "model/io/workbook/workbook_reader.h"

#include "model/base/names.h"
#include "model/base/tr.h"
#include "model/io/workbook/compound_file.h"
#include "model/io/workbook/package.h"
#include "model/io/workbook/workbook.h"

namespace bayesboard {
namespace {

constexpr double readingShare = 0.9;

QList<int> sheetsToTry(const Workbook &workbook, const QStringList &names, const QString &wanted) {
    if (wanted.isEmpty()) {
        QList<int> visible;
        QList<int> hidden;
        for (int index = 0; index < names.size(); ++index) {
            (workbook.entries()[index].hidden ? hidden : visible) << index;
        }
        return visible + hidden;
    }
    if (const std::optional<int> found = findName(names, wanted)) {
        return {*found};
    }
    throw InputError(
        Tr::tr("There is no sheet “%1”. The sheets are: %2.").arg(shortened(wanted), listed(names)));
}

CellRange chosenRange(const QString &typed) {
    if (const std::optional<CellRange> range =
            typed.trimmed().isEmpty() ? CellRange() : CellRange::parse(typed)) {
        return *range;
    }
    throw InputError(Tr::tr("“%1” is not a range of cells. Write one like B5:G19.").arg(shortened(typed)));
}

} // namespace

InputError damagedWorkbookError(const QString &reason) {
    return InputError(
        Tr::tr("The workbook is damaged (%1). Open it in your spreadsheet program and save it again.")
            .arg(reason));
}

InputError passwordError() {
    return InputError(
        Tr::tr("The workbook has a password. Open it in your spreadsheet program and save it without one."));
}

OpenedSource readWorkbook(Workbook &workbook, const ReadOptions &options, const Progress &finishing) {
    const CellRange range = chosenRange(options.range);
    QStringList names;
    std::ranges::transform(workbook.entries(), std::back_inserter(names), &Workbook::Entry::name);

    // A sheet of one column is likely a cover note, and serves only if no other has more.
    std::unique_ptr<SheetCells> chosen;
    QString chosenName;
    for (const int index : sheetsToTry(workbook, names, options.sheet)) {
        if (!options.firstRows) {
            workbook.refuseIfTooLong(index);
        }
        auto sheet = std::make_unique<SheetCells>(range, options.firstRows);
        workbook.read(index, *sheet);
        const int columns = sheet->filledColumns();
        if (columns > (chosen ? 1 : 0) && !(chosen && workbook.entries()[index].hidden)) {
            chosen = std::move(sheet);
            chosenName = names[index];
        }
        if (columns > 1) {
            break;
        }
    }
    if (!chosen) {
        throw InputError(Tr::tr("The sheet or range is empty. The sheets are: %1.").arg(listed(names)));
    }

    OpenedSource opened = chosen->import(options, finishing);

    opened.sheets = names;
    opened.sheet = chosenName;
    if (options.sheet.isEmpty() && names.size() > 1) {
        opened.notices.prepend({"sheet-guessed", Tr::tr("The sheet “%1” was read. The workbook has: %2.")
                                                     .arg(shortened(opened.sheet), listed(names))});
    }
    return opened;
}

OpenedSource readZippedWorkbook(const QString &path, const ReadOptions &options, const Progress &progress) {
    Package package(path, stageOf(progress, 0, readingShare));
    for (const auto open : {openXlsx, openOds}) {
        if (const std::unique_ptr<Workbook> workbook = open(package)) {
            return readWorkbook(*workbook, options, stageOf(progress, readingShare, 1));
        }
    }
    throw InputError(package.contains("xl/workbook.bin") || package.contains("Index/Document.iwa")
                         ? Tr::tr("This is a Numbers or .xlsb file. Open it in your spreadsheet program and "
                                  "save it as .xlsx or CSV.")
                         : Tr::tr("This is a zip archive or a document, not a workbook. Unzip it, or copy "
                                  "the table in it and paste that."));
}

OpenedSource readXls(const QString &path, const ReadOptions &options, const Progress &progress) {
    return readWorkbook(*openXls(workbookStreamOf(path), stageOf(progress, 0, readingShare)), options,
                        stageOf(progress, readingShare, 1));
}

} // namespace bayesboard
