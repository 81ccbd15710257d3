"""Two hundred worksheets of each example, with every key checked against a calculation from the sheet's own numbers."""

import itertools
import json
import math
import re
import statistics
from collections import Counter
from fractions import Fraction
from typing import Any

from .bench import ROOT, Bench, Failure, print_head, print_row, run_once

Json = dict[str, Any]
SHEETS = 200


def number(text: str) -> float:
    return float(Fraction(text.rstrip("%"))) / (100 if text.endswith("%") else 1)


def values_of(column: Json) -> list[str]:
    return [value if isinstance(value, str) else value["text"] for value in column["values"]]


def estimate(k: float, n: float, values: int, rule: str) -> float:
    name, _, typed = rule.partition(":")
    if n == 0:
        return 1 / values
    if name == "laplace":
        return (k + number(typed)) / (n + number(typed) * values)
    if name == "m-estimate":
        return (k + number(typed) / values) / (n + number(typed))
    return number(typed) if name == "epsilon" and k == 0 else k / n


def network_scores(network: Json) -> dict[str, float]:
    variables = {variable["name"]: variable for variable in network["variables"]}
    scores = dict.fromkeys(variables[network["asked"]]["states"], 0.0)
    for states in itertools.product(*(variable["states"] for variable in variables.values())):
        world = dict(zip(variables, states))
        if network["observed"].items() <= world.items():
            product = 1.0
            for name, variable in variables.items():
                settings = list(itertools.product(*(variables[parent]["states"] for parent in variable["parents"])))
                row = variable["table"][settings.index(tuple(world[parent] for parent in variable["parents"]))]
                product *= number(row[variable["states"].index(world[name])])
            scores[world[network["asked"]]] += product
    return scores


def given_scores(lesson: Json) -> dict[str, float]:
    columns = {column["name"]: column for column in lesson["columns"]}
    entries = {(name, line, owner): number(text) for name, column in columns.items() for line, owner, text in column["given"]}
    classes = values_of(columns[lesson["class"]])
    priors = {each: entries.get((lesson["class"], "", each)) for each in classes}
    scores = {}
    for each, prior in priors.items():
        scores[each] = prior if prior is not None else 1 - sum(filter(None, priors.values()))
        whole = scores[each] if lesson["basis"] == "summary" else 1
        for name, observed in lesson["case"].items():
            values = values_of(columns[name])
            rest = whole - sum(entries.get((name, value, each), 0) for value in values)
            for value in observed.split("\n"):
                scores[each] *= estimate(entries.get((name, value, each), rest), whole, len(values), lesson["settings"]["smoothing"])
    return scores


def likelihood(column: Json, given: str, cells: list[tuple[str, float]], settings: Json) -> float:
    """From one class's known cells, each with how many rows it stands for."""
    rule = settings["smoothing"]
    if column["kind"] == "number":
        numbers = [float(cell) for cell, _ in cells]
        deviation = statistics.stdev if settings["variance"] == "sample" else statistics.pstdev
        spread = deviation(numbers) or deviation(column["numbers"])
        return statistics.NormalDist(statistics.fmean(numbers), spread).pdf(float(given))
    if column["kind"] == "category":
        k = sum(count for cell, count in cells if cell == given)
        return estimate(k, sum(count for _, count in cells), len(column["values"]), rule)

    def words(text: str) -> list[str]:
        found = re.findall(r"\w+", text.lower())
        return list(set(found)) if settings["words"] == "binary" else found

    vocabulary = {word for text in values_of(column) for word in words(text)}
    counts = Counter(word for cell, _ in cells for word in words(cell))
    return math.prod(estimate(counts[word], counts.total(), len(vocabulary), rule) for word in words(given) if word in vocabulary)


def counted_scores(lesson: Json) -> dict[str, float]:
    columns = {column["name"]: column for column in lesson["columns"]}
    rows = [dict(zip(columns, row)) for row in lesson["rows"]]
    weights = next((name for name, column in columns.items() if column["kind"] in ("count", "probability")), None)
    settings = lesson["settings"]
    classes = values_of(columns[lesson["class"]])
    weighed = [(row, number(row[weights]) if weights else 1) for row in rows]
    scores = {}
    for each in classes:
        own = [(row, count) for row, count in weighed if row[lesson["class"]] == each]
        rule = settings["smoothing"] if settings["smooth_prior"] else "none"
        counted = estimate(sum(count for _, count in own), sum(count for _, count in weighed), len(classes), rule)
        scores[each] = number(settings["priors"][each]) if settings["priors"] else counted
        for name, given in lesson["case"].items():
            column = columns[name]
            if column["kind"] == "number":
                column["numbers"] = [float(row[name]) for row in rows if row[name]]
            scores[each] *= likelihood(column, given, [(row[name], count) for row, count in own if row[name]], settings)
    return scores


def check(name: str, question: Json) -> None:
    lesson = question["lesson"]
    if question["page"] == "network":
        scores = network_scores(lesson["network"])
    else:
        scores = given_scores(lesson) if "basis" in lesson else counted_scores(lesson)
    keyed = [blank["answer"] for blank in question["blanks"] if blank["kind"] == "normalise"]
    for answer, score in zip(keyed, scores.values(), strict=True):
        if not math.isclose(answer, score / sum(scores.values()), rel_tol=1e-9, abs_tol=1e-300):
            raise Failure(f"A key of {name} has {keyed}, where the scores are {scores}")


def worksheets(bench: Bench) -> None:
    print_head("Example", f"{SHEETS} sheets with their keys", "Verdicts", "Notices")
    for name in sorted(path.stem for path in (ROOT / "resources/examples").glob("*.bayes")):
        call = ["worksheet", f"example:{name}", "--variants", str(SHEETS), "--answers", "--format", "json"]
        timing = run_once([bench.bayesboard, *call])
        made = json.loads(timing.output)
        questions = [sheet["questions"][0] for sheet in made["worksheets"]]
        for question in questions:
            check(name, question)
        if len({json.dumps(question["blanks"]) for question in questions}) != SHEETS:
            raise Failure(f"Two sheets of {name} are alike")
        verdicts = Counter(str(sheet["prediction"]) for sheet in made["worksheets"]).values()
        print_row(name, timing, " : ".join(map(str, verdicts)), ", ".join(notice["code"] for notice in made["notices"]))
