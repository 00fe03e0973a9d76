"""A small neural network, in plain lists: playing needs no NumPy."""

import json
from functools import cache
from importlib.resources import files
from typing import final


@final
class Network:
    def __init__(self, layers: list[list[list[float]]]) -> None:
        """A layer has a row of weights for each input, then a row of biases."""
        self._layers = layers

    def answer(self, inputs: list[float]) -> list[float]:
        values = inputs
        for depth, rows in enumerate(self._layers):
            sums = rows[-1].copy()
            for place, value in enumerate(values):
                # Between layers, a negative sum counts for nothing.
                if value > 0 or (value < 0 and not depth):
                    _add(sums, rows[place], value)
            values = sums
        return values


def _add(sums: list[float], weights: list[float], times: float) -> None:
    for place in range(len(sums)):
        sums[place] += weights[place] * times


@cache
def trained(name: str) -> Network:
    """`benchmarks/archimage_training/train.py` writes these."""
    # Once compiled, `__file__` names the wrong folder.
    file = files("tablee.games.archimage.judgement") / "networks" / f"{name}.json"
    return Network(json.loads(file.read_text("utf-8")))
