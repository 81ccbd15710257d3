"""How each peer is called, and how its answer is read. All of them smooth by adding 1."""

import json
import os
import re
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from .bench import Bench, Command
from .tables import cached, converted, first_row

SCRIPTS = Path(__file__).parent / "peers"
# Debian's packages install for this Python, which may not be the first on the path.
PYTHON = "/usr/bin/python3"
WEKA = ["java", "-cp", "/usr/share/java/weka.jar", "weka.classifiers.bayes.NaiveBayes"]

# Each class's posterior, or the "accuracy" of ten folds.
Answer = dict[str, float]


@dataclass(frozen=True, eq=False)
class Peer:
    name: str
    packages: str
    probe: Command
    # From the job ("answer" or "folds"), the kind of the columns, and a CSV file.
    command: Callable[[Bench, str, str, Path], Command]
    read: Callable[[str, Path], Answer]
    # The options that give bayesboard this peer's conventions.
    conventions: tuple[str, ...] = ()
    tolerance: float = 1e-9

    def is_installed(self) -> bool:
        try:
            return subprocess.run(self.probe, capture_output=True, check=False).returncode == 0
        except FileNotFoundError:
            return False


def arff_header(arff: Path) -> list[str]:
    with arff.open() as file:
        return list(iter(file.readline, "@data\n"))


def weka_command(bench: Bench, job: str, _kind: str, table: Path) -> Command:
    arff = converted(bench, table, table.stem + ".arff")
    if job == "folds":
        return [*WEKA, "-t", arff, "-x", "10", "-o", "-v"]
    text = "".join(arff_header(arff)) + "@data\n" + ",".join([*first_row(table).values(), "?\n"])
    case = cached(table.stem + "-case.arff", lambda path: path.write_text(text))
    return [*WEKA, "-t", arff, "-T", case, "-p", "0", "-distribution"]


def weka_answer(output: str, table: Path) -> Answer:
    if correct := re.search(r"Correctly Classified Instances\s+\d+\s+([\d.]+)", output):
        return {"accuracy": float(correct[1]) / 100}
    classes = re.findall(r"\{(.*)\}", "".join(arff_header(table.with_suffix(".arff"))))[-1]
    shares = output.split()[-1].replace("*", "")
    return {name.strip(): float(share) for name, share in zip(classes.split(","), shares.split(","))}


SKLEARN = Peer(
    "scikit-learn",
    "python3-sklearn python3-pandas",
    [PYTHON, "-c", "import pandas, sklearn"],
    lambda _, job, kind, table: [PYTHON, SCRIPTS / "with_sklearn.py", job, kind, table],
    lambda output, _: dict(json.loads(output)),
    ("--variance", "population"),
)
E1071 = Peer(
    "e1071",
    "r-cran-e1071",
    ["Rscript", "-e", "library(e1071)"],
    lambda _, job, _kind, table: ["Rscript", SCRIPTS / "with_e1071.R", job, table],
    lambda output, _: {name: float(share) for name, share in map(str.split, output.splitlines())},
)
# Weka prints three decimals.
WEKA_PEER = Peer(
    "Weka", "weka", ["test", "-f", WEKA[2]], weka_command, weka_answer, ("--smooth-prior",), 6e-4
)
POLARS_PYTHON = os.environ.get("POLARS_PYTHON", PYTHON)
POLARS = Peer(
    "polars",
    "POLARS_PYTHON names a Python that has it",
    [POLARS_PYTHON, "-c", "import polars"],
    lambda _, _job, _kind, table: [POLARS_PYTHON, SCRIPTS / "with_polars.py", table],
    lambda output, _: dict(json.loads(output)),
)
PEERS = (SKLEARN, E1071, WEKA_PEER)


def installed(bench: Bench, wanted: tuple[Peer, ...] = PEERS) -> list[Peer]:
    peers = []
    for peer in wanted if bench.with_peers else ():
        if peer.is_installed():
            peers.append(peer)
        else:
            print(f"{peer.name} is skipped: it is not installed ({peer.packages}).\n")
    return peers
