"""The parts of the benchmark, and its options."""

import argparse
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from . import aims, command_line, formats, networks, window, worksheets
from .bench import BUILD, ROOT, Bench, Failure

PARTS: dict[str, Callable[[Bench], None]] = {
    "aims": aims.aims,
    "answer": command_line.answer,
    "folds": command_line.folds,
    "shapes": command_line.shapes,
    "formats": formats.formats,
    "inference": networks.inference,
    "worksheets": worksheets.worksheets,
    "repaint": window.repaint,
    "pages": networks.pages,
    "stalls": window.stalls,
    "undo": window.undo_memory,
}


def build() -> None:
    bare = ROOT / "scripts/benchmarks/peers/bare_window"
    for command in (
        ["scripts/setup", "xvfb", "unzip"],
        ["cmake", "--preset", "benchmark", "--log-level=WARNING"],
        ["cmake", "--build", "--preset", "benchmark", "--target", "bayesboard", "bayesboard_benchmark"],
        ["cmake", "-S", str(bare), "-B", str(BUILD / "bare"), "-G", "Ninja", "--log-level=WARNING"],
        ["cmake", "--build", str(BUILD / "bare")],
    ):
        subprocess.run(command, cwd=ROOT, stdout=sys.stderr, check=True)


def main() -> int:
    parser = argparse.ArgumentParser(description="Times bayesboard beside its peers, and prints Markdown.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; all by default")
    parser.add_argument("--table", action="append", default=[], metavar="NAME", help="only this table's rows")
    parser.add_argument("--no-peers", action="store_true", help="time bayesboard alone")
    parser.add_argument("--programs", type=Path, metavar="DIR", help="use this build, and build nothing")
    parser.add_argument("--display", metavar=":N", help="for Xvfb, instead of the first free one")
    parser.add_argument("--network", type=Path, metavar="FILE", help="instead of the seeded networks")
    options = parser.parse_args()
    for part in set(options.parts) - set(PARTS):
        parser.error(f"there is no part {part}")

    programs = (options.programs or BUILD).resolve()
    bench = Bench(programs, options.table, not options.no_peers, options.display, options.network)
    try:
        if not options.programs:
            build()
        for part in options.parts or PARTS:
            print(f"\n## {part}\n", flush=True)
            PARTS[part](bench)
    except (Failure, OSError, subprocess.CalledProcessError) as error:
        print(f"benchmark: {error}", file=sys.stderr)
        return 1
    return 0
