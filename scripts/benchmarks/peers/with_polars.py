"""with_polars.py FILE: reads the table, counts each column by class, and prints the first row's posteriors."""

import json
import sys

import polars

table = polars.read_csv(sys.argv[1])
*attributes, target = table.columns
case = table.row(0, named=True)
tallies = polars.collect_all([table.lazy().group_by(name, target).len() for name in attributes])

sizes: dict[str, int] = dict(table.group_by(target).len().iter_rows())
scores = {label: size / table.height for label, size in sizes.items()}
for name, tally in zip(attributes, tallies):
    counts = {label: count for value, label, count in tally.iter_rows() if value == case[name]}
    for label, size in sizes.items():
        scores[label] *= (counts.get(label, 0) + 1) / (size + tally[name].n_unique())
print(json.dumps({label: score / sum(scores.values()) for label, score in scores.items()}))
