"""From a file to an answer, beside the peers, whose answers must be ours."""

import json
from pathlib import Path

from .bench import Bench, Command, Failure, Timing
from .bench import print_head, print_row, run_once, timed, timed_or_stopped, timing_cell
from .rivals import SKLEARN, Answer, Peer, installed
from .tables import LARGE, TABLES, converted, first_row

# Each program deals its own folds, so their accuracies differ by chance.
FOLDS_TOLERANCE = 1e-3


def our_command(bench: Bench, job: str, table: Path) -> Command:
    given = [f"--given={name}={value}" for name, value in first_row(table).items()]
    call = {
        "answer": ["classify", *given],
        "folds": ["evaluate", "--folds=10"],
        "leave-one-out": ["evaluate"],
    }
    return [bench.bayesboard, *call[job], table, "--smoothing=laplace", "--format=json"]


def our_answer(output: str) -> Answer:
    report = json.loads(output)
    if "accuracy" in report:
        return {"accuracy": report["accuracy"]}
    return {each["name"]: each["posterior"] for each in report["classes"]}


def check_peer(bench: Bench, peer: Peer, job: str, table: Path, output: str) -> None:
    theirs = peer.read(output, table)
    ours = our_answer(run_once([*our_command(bench, job, table), *peer.conventions]).output)
    tolerance = FOLDS_TOLERANCE if job == "folds" else peer.tolerance
    if theirs.keys() != ours.keys() or not all(abs(theirs[key] - ours[key]) <= tolerance for key in ours):
        raise Failure(f"On {table.name}, {peer.name} answers {theirs} and bayesboard {ours}.")


def time_peer(bench: Bench, peer: Peer, job: str, kind: str, table: Path) -> Timing | None:
    """None for a peer that had to be stopped."""
    timing = timed_or_stopped(peer.command(bench, job, kind, table))
    if timing is None:
        return None
    check_peer(bench, peer, job, table, timing.output)
    return timing


def print_race(bench: Bench, peers: list[Peer], title: str, job: str, table: Path) -> None:
    ours = timed(our_command(bench, job, table))
    theirs = [time_peer(bench, peer, job, "categories", table) for peer in peers]
    lead = ""
    if fastest := min(filter(None, theirs), key=lambda timing: timing.seconds, default=None):
        speed, memory = fastest.seconds / ours.seconds, ours.mebibytes / fastest.mebibytes
        lead = f"{speed:.1f} × as fast, {memory:.0%} of the memory"
    print_row(title, ours, *map(timing_cell, theirs), lead)


def start_race(bench: Bench) -> list[Peer]:
    peers = installed(bench)
    print_head("Job", "bayesboard", *(peer.name for peer in peers), "Against the fastest")
    return peers


def answer(bench: Bench) -> None:
    peers = start_race(bench)
    if bench.wants("flu"):
        print_race(bench, peers, "Flu, one case", "answer", converted(bench, "example:flu", "flu.csv"))
    if bench.wants(LARGE.name):
        print_race(bench, peers, "Large table, one case", "answer", LARGE.csv())


def folds(bench: Bench) -> None:
    peers = start_race(bench)
    if bench.wants(LARGE.name):
        print_race(bench, peers, "Large table, 10 folds", "folds", LARGE.csv())
        alone = timed(our_command(bench, "leave-one-out", LARGE.csv()))
        print_row("Large table, leave-one-out", alone, *[""] * (len(peers) + 1))


def shapes(bench: Bench) -> None:
    peers = installed(bench, (SKLEARN,))
    print_head("Table", "File", "One case", *(f"The same in {peer.name}" for peer in peers), "10 folds")
    for table in TABLES.values():
        if bench.wants(table.name) and table.name not in ("wide", "words"):
            path = table.csv()
            print_row(
                table.title,
                f"{path.stat().st_size / 1e6:.1f} MB",
                timing_cell(timed_or_stopped(our_command(bench, "answer", path))),
                *(timing_cell(time_peer(bench, peer, "answer", table.kind, path)) for peer in peers),
                timing_cell(timed_or_stopped(our_command(bench, "folds", path))),
            )
