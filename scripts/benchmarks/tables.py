"""Seeded tables. Each is written once, row by row, since a child's peak memory starts from its parent's."""

import csv
import itertools
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from .bench import BUILD, Bench, run_once

# Given the generator and a row's class, the row's other cells.
Cells = Callable[[random.Random, int], list[str]]

VALUES = [f"value{value}" for value in range(5)]
WORDS = [f"word{word}" for word in range(10_000)]


def categories(columns: int) -> Cells:
    def cells(draw: random.Random, label: int) -> list[str]:
        # Each class leans to one value, so that there is something to learn.
        return draw.choices([*VALUES, VALUES[label % 5]], k=columns)

    return cells


def numbers(decimals: int) -> Cells:
    return lambda draw, label: [f"{draw.gauss(50 + 3 * label, 10):.{decimals}f}" for _ in range(10)]


def message(draw: random.Random, label: int) -> list[str]:
    return [" ".join(draw.choices(WORDS, k=8) + draw.choices(WORDS[20 * label : 20 * label + 200], k=7))]


def message_of_many_words(draw: random.Random, label: int) -> list[str]:
    words = [draw.randrange(100_000) for _ in range(30)] + [100 * label + draw.randrange(100) for _ in range(5)]
    return [" ".join(f"word{word}" for word in words)]


def many_values(draw: random.Random, label: int) -> list[str]:
    return [f"place{draw.randrange(50_000)}", *categories(9)(draw, label)]


def cached(name: str, write: Callable[[Path], object]) -> Path:
    path = BUILD / "tables" / name
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        partial = path.with_name("partial-" + name)
        write(partial)
        partial.rename(path)
    return path


@dataclass(frozen=True)
class Table:
    name: str
    title: str
    kind: str
    rows: int
    classes: int
    cells: Cells

    def lines(self) -> Iterator[list[str]]:
        draw = random.Random(1)
        width = len(self.cells(draw, 0))
        yield [*(f"Column{column}" for column in range(width)), "Class"]
        for _ in range(self.rows):
            label = draw.randrange(self.classes)
            yield [*self.cells(draw, label), f"class{label}"]

    def csv(self) -> Path:
        def write(path: Path) -> None:
            with path.open("w") as file:
                file.writelines(",".join(line) + "\n" for line in self.lines())

        return cached(self.name + ".csv", write)


def converted(bench: Bench, source: str | Path, name: str, *options: str) -> Path:
    return cached(
        name, lambda path: run_once([bench.bayesboard, "convert", source, "--output", path, *options])
    )


def first_row(path: Path) -> dict[str, str]:
    """Without its class: the case that every program classifies."""
    with path.open(encoding="utf-8-sig") as file:
        names, cells = itertools.islice(csv.reader(file), 2)
    return dict(zip(names[:-1], cells))


TABLES = {
    table.name: table
    for table in (
        Table("categories-100k", "Categories, 100,000 rows", "categories", 100_000, 3, categories(10)),
        Table("categories-1m", "Categories, 1,000,000 rows", "categories", 1_000_000, 3, categories(10)),
        Table("rounded-100k", "Rounded numbers, 100,000 rows", "numbers", 100_000, 3, numbers(2)),
        Table("rounded-1m", "Rounded numbers, 1,000,000 rows", "numbers", 1_000_000, 3, numbers(2)),
        Table("distinct-100k", "Distinct numbers, 100,000 rows", "numbers", 100_000, 3, numbers(8)),
        Table("distinct-1m", "Distinct numbers, 1,000,000 rows", "numbers", 1_000_000, 3, numbers(8)),
        Table("text-5k", "Text, 5,000 rows", "text", 5_000, 2, message),
        Table("text-100k", "Text, 100,000 rows", "text", 100_000, 2, message),
        Table("text-1m", "Text, 1,000,000 rows", "text", 1_000_000, 2, message),
        Table("columns", "1,000 columns, 10,000 rows", "categories", 10_000, 3, categories(1_000)),
        Table("classes", "200 classes, 100,000 rows", "categories", 100_000, 200, categories(10)),
        Table("values", "50,000 values, 1,000,000 rows", "categories", 1_000_000, 3, many_values),
        Table("wide", "5,000 columns, 40 rows", "categories", 40, 3, categories(4_999)),
        Table("words", "1,000 classes, 100,000 words", "text", 20_000, 1_000, message_of_many_words),
    )
}
LARGE = TABLES["categories-1m"]
