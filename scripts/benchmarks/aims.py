"""The jobs that have an aim, each beside its peer, in one table."""

from .bench import ROOT, Bench, print_head, print_row, raced, timed
from .command_line import check_peer, our_command
from .formats import workbook_of
from .rivals import POLARS, SKLEARN, Peer, installed
from .tables import LARGE, TABLES, Table
from .window import Screen, job_times, launch_times, virtual_screen

WIDE_JOBS = ["open", "present", "practise", "probability-tab", "what-if-tab", "evaluate-tab", "network-tab"]
WIDE_JOBS += ["cell", "class", "case", "step"]


def report(job: str, ours: object, peer: object, outcome: str, aim: str, is_met: bool) -> None:
    print_row(job, ours, peer, outcome, aim, "yes" if is_met else "**no**")


def race(bench: Bench, title: str, job: str, table: Table, leads: dict[Peer, float]) -> None:
    """Each peer is to be beaten by its lead. On numbers, we are also to take less memory."""
    path = table.csv()
    peers = list(leads)
    commands = (peer.command(bench, job, table.kind, path) for peer in peers)
    ours, *timings = raced(our_command(bench, job, path), *commands)
    for peer, theirs in zip(peers, timings):
        check_peer(bench, peer, job, path, theirs.output)
        lead = theirs.seconds / ours.seconds
        weighs = table.kind == "numbers"
        aim = f"{leads[peer]:g}×" + (", in less memory" if weighs else "")
        is_met = lead >= leads[peer] and (not weighs or ours.mebibytes < theirs.mebibytes)
        report(title, ours, f"{peer.name}: {theirs}", f"{lead:.1f}× as fast", aim, is_met)


def file_aims(bench: Bench, peers: list[Peer]) -> None:
    def among(*leads: tuple[Peer, float]) -> dict[Peer, float]:
        return {peer: lead for peer, lead in leads if peer in peers}

    race(bench, "Large table, file to answer", "answer", LARGE, among((SKLEARN, 6), (POLARS, 2.5)))
    race(bench, "The same, 10 folds", "folds", LARGE, among((SKLEARN, 15)))
    race(bench, "1,000,000 rows of distinct numbers", "answer", TABLES["distinct-1m"], among((SKLEARN, 2)))

    book = workbook_of(TABLES["categories-100k"])
    # Testing an archive unzips it, and writes nothing.
    ours, unzipping = raced([bench.bayesboard, "classify", book], ["unzip", "-tq", book])
    ratio = ours.seconds / unzipping.seconds
    peer = f"unzip: {unzipping.seconds:.2f} s"
    report("Workbook of 100,000 rows", ours, peer, f"{ratio:.1f}× as long", "4×", ratio <= 4)


def window_aims(bench: Bench, screen: Screen) -> None:
    def percentile(example: str) -> float:
        times = job_times(bench, screen, "example:" + example, ["edit"])["edit"]
        return times[(len(times) * 95 - 1) // 100]

    examples = [path.stem for path in (ROOT / "resources/examples").glob("*.bayes")]
    slowest, name = max((percentile(example), example) for example in examples)
    job = f"Edit to repaint, 95th percentile, slowest of {len(examples)} examples"
    report(job, f"{slowest:.1f} ms", "", f"`{name}`", "16 ms", slowest < 16)

    ours, bare = launch_times(bench, screen)
    peer, outcome = f"bare window: {bare:.0f} ms", f"{ours / bare:.2f}× as long"
    report("Launch to first paint", f"{ours:.0f} ms", peer, outcome, "1.5×", ours <= 1.5 * bare)

    stalls = job_times(bench, screen, TABLES["wide"].csv(), WIDE_JOBS)
    longest, name = max((times[-1], job) for job, times in stalls.items())
    report("5,000 columns, longest stall", f"{longest:.0f} ms", "", f"`{name}`", "100 ms", longest < 100)


def aims(bench: Bench) -> None:
    peers = installed(bench, (SKLEARN, POLARS))
    print_head("Job", "bayesboard", "Peer", "Outcome", "Aim", "Met")
    file_aims(bench, peers)
    with virtual_screen(bench) as screen:
        window_aims(bench, screen)
    ours = timed(our_command(bench, "leave-one-out", TABLES["words"].csv()))
    report("`evaluate`, 1,000 classes × 100,000 words", ours, "", "", "3 s", ours.seconds <= 3)
