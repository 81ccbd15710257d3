"""Prints the posterior of one variable of a network as JSON: with_pyagrum.py FILE VARIABLE."""

import json
import sys

import pyagrum

network = pyagrum.loadBN(sys.argv[1])
engine = pyagrum.LazyPropagation(network)
engine.addTarget(sys.argv[2])
engine.makeInference()
print(json.dumps(engine.posterior(sys.argv[2]).tolist()))
