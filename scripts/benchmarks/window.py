"""The real window, on a virtual display. The jobs themselves are in tests/benchmark."""

import mmap
import os
import statistics
import struct
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from .bench import BUILD, PATIENCE_SECONDS, Bench, Command, Failure, print_head, print_row
from .tables import TABLES, converted

LESSON_JOBS = ["cell", "class", "case", "step", "slider"]
TEXT_JOBS = [*LESSON_JOBS, "vocabulary"]
# A table or an example, and the jobs to time on it.
REPAINTS = {
    "flu": LESSON_JOBS,
    "play-tennis": LESSON_JOBS,
    "weather-numeric": LESSON_JOBS,
    "spam": LESSON_JOBS,
    "categories-100k": LESSON_JOBS,
    "categories-1m": LESSON_JOBS,
    "rounded-1m": LESSON_JOBS,
    "distinct-1m": LESSON_JOBS,
    "text-5k": TEXT_JOBS,
    "presence-5k": TEXT_JOBS,
    "text-1m": TEXT_JOBS,
    "columns": LESSON_JOBS,
    "classes": LESSON_JOBS,
    "values": LESSON_JOBS,
}
STALL_JOBS = ["scroll", "highlight", "select", "delete", "undo", "autosave", "save", "open"]
STALL_TABLES = ["categories-1m", "rounded-1m", "distinct-1m", "text-1m", "columns", "classes", "values"]


@dataclass(frozen=True)
class Screen:
    environment: dict[str, str]
    # The display's memory, as an XWD picture.
    picture: mmap.mmap

    def is_painted(self) -> bool:
        """Whether a point near the foot of a window at the top left is no longer black."""
        header = struct.unpack_from(">20I", self.picture)
        header_bytes, line_bytes, colours = header[0], header[12], header[19]
        point = header_bytes + 12 * colours + 740 * line_bytes + 4 * 1300
        return any(self.picture[point : point + 3])

    def wait_until(self, painted: bool) -> None:
        deadline = time.perf_counter() + PATIENCE_SECONDS
        while self.is_painted() != painted:
            if time.perf_counter() > deadline:
                raise Failure("The window did not come or go.")
            time.sleep(0.001)


@contextmanager
def virtual_screen(bench: Bench) -> Iterator[Screen]:
    """With settings and recovery copies of its own, apart from the user's."""
    with tempfile.TemporaryDirectory() as folder:
        call = ["Xvfb", *filter(None, [bench.display]), "-displayfd", "1", "-screen", "0", "1366x768x24"]
        call += ["-fbdir", folder, "-br", "-nocursor", "-noreset", "-nolisten", "tcp"]
        with subprocess.Popen(call, stdout=subprocess.PIPE, text=True) as server:
            try:
                if not (server.stdout and (number := server.stdout.readline().strip())):
                    raise Failure("Xvfb did not start.")
                own = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), folder)
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    picture = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                yield Screen(
                    {**os.environ, **own, "DISPLAY": ":" + number, "QT_QPA_PLATFORM": "xcb"}, picture
                )
            finally:
                server.terminate()


def first_paint(screen: Screen, command: Command) -> float:
    start = time.perf_counter()
    with subprocess.Popen(command, env=screen.environment) as process:
        try:
            screen.wait_until(painted=True)
            milliseconds = 1000 * (time.perf_counter() - start)
        finally:
            process.terminate()
    screen.wait_until(painted=False)
    return milliseconds


def launch_times(bench: Bench, screen: Screen) -> tuple[float, float]:
    """Ours and the bare window's, in milliseconds: the medians of 15 runs."""
    commands = ([bench.bayesboard], [BUILD / "bare/bare_window"])
    rounds = [[first_paint(screen, command) for command in commands] for _ in range(15)]
    return statistics.median(times[0] for times in rounds), statistics.median(times[1] for times in rounds)


def lesson_named(bench: Bench, name: str) -> tuple[str, str | Path]:
    """Its title and its source."""
    if name == "presence-5k":
        source = converted(bench, TABLES["text-5k"].csv(), name + ".bayes", "--words=presence")
        return "Text by presence, 5,000 rows", source
    if name in TABLES:
        return TABLES[name].title, TABLES[name].csv()
    return f"`{name}`", "example:" + name


def job_times(bench: Bench, screen: Screen, source: str | Path, jobs: list[str]) -> dict[str, list[float]]:
    command: Command = [bench.programs / "bayesboard_benchmark", source, *jobs]
    output = subprocess.run(command, env=screen.environment, stdout=subprocess.PIPE, text=True, check=True)
    return {job: sorted(map(float, times)) for job, *times in map(str.split, output.stdout.splitlines())}


def median_and_95th(times: list[float]) -> str:
    return f"{times[len(times) // 2]:.0f} / {times[(len(times) * 95 - 1) // 100]:.0f}"


def repaint(bench: Bench) -> None:
    columns = list(dict.fromkeys(job for jobs in REPAINTS.values() for job in jobs))
    print_head("Lesson", *map(str.capitalize, columns))
    with virtual_screen(bench) as screen:
        for name in filter(bench.wants, REPAINTS):
            title, source = lesson_named(bench, name)
            times = job_times(bench, screen, source, REPAINTS[name])
            print_row(title, *(median_and_95th(times[job]) if job in times else "" for job in columns))


def stalls(bench: Bench) -> None:
    print_head("Lesson", *map(str.capitalize, STALL_JOBS))
    with virtual_screen(bench) as screen:
        for name in filter(bench.wants, STALL_TABLES):
            title, source = lesson_named(bench, name)
            times = job_times(bench, screen, source, STALL_JOBS)
            print_row(title, *(f"{times[job][-1]:,.0f}" for job in STALL_JOBS))


def undo_memory(bench: Bench) -> None:
    print_head("Lesson", "The table", "1,000 steps", "Ratio")
    with virtual_screen(bench) as screen:
        for name in filter(bench.wants, ["categories-1m"]):
            title, source = lesson_named(bench, name)
            sizes = job_times(bench, screen, source, ["undo-memory", "table-memory"])
            steps, table = sizes["undo-memory"][0], sizes["table-memory"][0]
            print_row(title, f"{table:,.0f} MiB", f"{steps:,.0f} MiB", f"{steps / table:.1f}")
            if steps > 2 * table:
                raise Failure("1,000 undo steps take more than twice the table's memory.")
