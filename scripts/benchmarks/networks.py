"""Inference in networks, and the Probability and Network pages."""

import itertools
import json
import os
import random
import re
from functools import partial
from pathlib import Path

from .bench import Bench, Failure, print_head, print_row, timed, timed_or_stopped, timing_cell
from .rivals import SCRIPTS
from .tables import cached
from .window import job_times, lesson_named, median_and_95th, virtual_screen

JOBS = ["observe", "tree", "probability"]


def write_network(path: Path) -> None:
    """37 variables, as the alarm network has, with up to four states and three parents each."""
    draw = random.Random(1)
    states = [[f"s{state}" for state in range(draw.randint(2, 4))] for _ in range(37)]
    lines = []
    for child, own in enumerate(states):
        parents = draw.sample(range(max(0, child - 8), child), min(child, draw.choice([0, 1, 1, 2, 2, 3])))
        lines.append(f"variable V{child} {{ type discrete[{len(own)}] {{ {', '.join(own)} }}; }}")
        lines.append(f"probability ( {' '.join(f'V{each}' for each in [child, *parents])} ) {{")
        for setting in itertools.product(*(states[parent] for parent in parents)):
            cuts = [0, *sorted(draw.sample(range(1, 100), len(own) - 1)), 100]
            numbers = ", ".join(str((high - low) / 100) for low, high in itertools.pairwise(cuts))
            lines.append(f"  ({', '.join(setting)}) {numbers};")
        lines.append("}")
    path.write_text("\n".join(lines))


def write_grid(side: int, path: Path) -> None:
    """Each binary variable's parents are its left and upper neighbours."""
    draw = random.Random(side)
    cells = list(itertools.product(range(side), repeat=2))
    lines = ["network grid {}"] + [f"variable V{y}_{x} {{ type discrete [ 2 ] {{ on, off }}; }}" for y, x in cells]
    for y, x in cells:
        parents = [f"V{a}_{b}" for a, b in ((y, x - 1), (y - 1, x)) if min(a, b) >= 0]
        lines.append(f"probability ( V{y}_{x} {'| ' * bool(parents)}{', '.join(parents)} ) {{")
        for setting in itertools.product(["on", "off"], repeat=len(parents)):
            on = draw.randint(1, 99)
            lines.append(f"  {'(' + ', '.join(setting) + ')' if parents else 'table'} {on / 100}, {(100 - on) / 100};")
        lines.append("}")
    path.write_text("\n".join(lines) + "\n")


def inference(bench: Bench) -> None:
    """Asks about each network's last variable. The peer runs if PYAGRUM_PYTHON names a Python that has it."""
    python = os.environ.get("PYAGRUM_PYTHON") if bench.with_peers else None
    grids = [cached(f"grid-{side}.bif", partial(write_grid, side)) for side in (11, 13, 15)]
    print_head("Network", "bayesboard", "pyAgrum")
    for network in [bench.network] if bench.network else grids:
        asked = re.findall(r"\bvariable\s+\"?([\w-]+)", network.read_text())[-1]
        ours = timed([bench.bayesboard, "infer", network, "--ask", asked, "--format", "json"])
        theirs = timed_or_stopped([python, SCRIPTS / "with_pyagrum.py", network, asked]) if python else None
        posteriors = [each["posterior"] for each in json.loads(ours.output)["classes"]]
        # pyAgrum reads BIF in single precision.
        if theirs and any(abs(a - b) > 1e-6 for a, b in zip(posteriors, json.loads(theirs.output), strict=True)):
            raise Failure(f"pyAgrum has another answer for {network.name}")
        print_row(f"`{network.name}`", ours, timing_cell(theirs) if python else "")


def pages(bench: Bench) -> None:
    network = bench.network or cached("37-variables.bif", write_network)
    lessons = [(f"`{network.name}`", network, JOBS[:1]), (*lesson_named(bench, "asia"), JOBS[:1])]
    lessons += [(*lesson_named(bench, name), JOBS) for name in ("flu", "categories-1m") if bench.wants(name)]
    print_head("Lesson", *map(str.capitalize, JOBS))
    with virtual_screen(bench) as screen:
        for title, source, jobs in lessons:
            times = job_times(bench, screen, source, jobs)
            print_row(title, *(median_and_95th(times[job]) if job in times else "" for job in JOBS))
