"""The time to open each kind of file."""

import itertools
import zipfile
from collections.abc import Iterable
from pathlib import Path

from .bench import Bench, print_head, print_row, timed, timed_or_stopped, timing_cell
from .tables import TABLES, Table, cached, converted

RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def write_workbook(path: Path, lines: Iterable[list[str]]) -> None:
    """With shared strings and cell references, as spreadsheet programs write them."""
    strings: dict[str, int] = {}

    def cell(place: str, text: str) -> str:
        if not text[0].isalpha():
            return f'<c r="{place}"><v>{text}</v></c>'
        return f'<c r="{place}" t="s"><v>{strings.setdefault(text, len(strings))}</v></c>'

    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        with book.open("xl/sheet.xml", "w") as sheet:
            sheet.write(b"<worksheet><sheetData>")
            for row, line in enumerate(lines, 1):
                cells = "".join(cell(f"{chr(65 + column)}{row}", text) for column, text in enumerate(line))
                sheet.write(f'<row r="{row}">{cells}</row>'.encode())
            sheet.write(b"</sheetData></worksheet>")
        book.writestr("xl/strings.xml", "<sst>" + "".join(f"<si><t>{s}</t></si>" for s in strings) + "</sst>")
        book.writestr(
            "xl/workbook.xml",
            f'<workbook xmlns:r="{RELATION}"><sheets><sheet name="Data" r:id="a"/></sheets></workbook>',
        )
        book.writestr(
            "xl/_rels/workbook.xml.rels",
            f'<Relationships><Relationship Id="a" Type="{RELATION}/worksheet" Target="sheet.xml"/>'
            f'<Relationship Id="b" Type="{RELATION}/sharedStrings" Target="strings.xml"/></Relationships>',
        )


def workbook_of(table: Table) -> Path:
    return cached(table.name + ".xlsx", lambda path: write_workbook(path, table.lines()))


def formats(bench: Bench) -> None:
    print_head("Table", "CSV", "ARFF", "Lesson", "Workbook")
    for name in filter(bench.wants, ("categories-100k", "categories-1m", "distinct-100k", "distinct-1m")):
        table = TABLES[name]
        files = [
            table.csv(),
            converted(bench, table.csv(), name + ".arff"),
            converted(bench, table.csv(), name + ".bayes"),
            workbook_of(table),
        ]
        timings = (timed_or_stopped([bench.bayesboard, "classify", file]) for file in files)
        print_row(table.title, *map(timing_cell, timings))
    if bench.wants("too-long"):
        book = cached(
            "too-long.xlsx", lambda path: write_workbook(path, itertools.repeat(["a", "b"], 5_000_002))
        )
        print_row(
            "Refusing one row too many", "", "", "", timed([bench.bayesboard, "classify", book], status=1)
        )
