"""What every part needs: where things are, the timing of a process, and Markdown tables."""

import os
import signal
import statistics
import subprocess
import tempfile
import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build/benchmark"
PATIENCE_SECONDS = 60

Command = Sequence[str | Path]


class Failure(Exception):
    """A program failed, or gave another answer than it should."""


class TooSlow(Failure):
    """A program was stopped after PATIENCE_SECONDS."""


@dataclass(frozen=True)
class Bench:
    programs: Path
    only_tables: list[str]
    with_peers: bool
    display: str | None
    network: Path | None

    @property
    def bayesboard(self) -> Path:
        return self.programs / "bayesboard"

    def wants(self, table: str) -> bool:
        return not self.only_tables or table in self.only_tables


@dataclass(frozen=True)
class Timing:
    seconds: float
    mebibytes: float
    output: str

    def __str__(self) -> str:
        decimals = 3 if self.seconds < 0.1 else 2 if self.seconds < 10 else 1
        return f"{self.seconds:.{decimals}f} s, {self.mebibytes:,.0f} MiB"


def run_once(command: Command, status: int = 0) -> Timing:
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=errors)
        alarm = threading.Timer(PATIENCE_SECONDS, os.kill, [process.pid, signal.SIGKILL])
        alarm.daemon = True
        alarm.start()
        _, ending, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        alarm.cancel()
        process.returncode = os.waitstatus_to_exitcode(ending)
        output.seek(0)
        errors.seek(0)
        if seconds >= PATIENCE_SECONDS:
            raise TooSlow(f"{command[0]} took over {PATIENCE_SECONDS} s")
        if process.returncode != status:
            raise Failure(f"{command[0]} ended with status {process.returncode}:\n{errors.read()}")
        return Timing(seconds, usage.ru_maxrss / 1024, output.read())


def timed(command: Command, status: int = 0) -> Timing:
    """The medians of five runs from launch to exit, or of as many as start within eight seconds."""
    runs: list[Timing] = []
    while len(runs) < 5 and sum(run.seconds for run in runs) < 8:
        runs.append(run_once(command, status))
    return median_of(runs)


def raced(*commands: Command) -> list[Timing]:
    """The medians of seven rounds. The commands take turns, so that a slow spell falls on them all."""
    rounds = [[run_once(command) for command in commands] for _ in range(7)]
    return [median_of(runs) for runs in zip(*rounds)]


def median_of(runs: Sequence[Timing]) -> Timing:
    return Timing(
        statistics.median(run.seconds for run in runs),
        statistics.median(run.mebibytes for run in runs),
        runs[0].output,
    )


def timed_or_stopped(command: Command) -> Timing | None:
    """None for a program that had to be stopped, which is a finding and need not end the benchmark."""
    try:
        return timed(command)
    except TooSlow:
        return None


def timing_cell(timing: Timing | None) -> str:
    return str(timing) if timing else f"over {PATIENCE_SECONDS} s"


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_head(*names: str) -> None:
    print_row(*names)
    print("|---" * len(names) + "|", flush=True)
