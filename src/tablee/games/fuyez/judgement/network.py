"""A small neural network, from a runner's traits to a score. benchmarks/fuyez_training.py trains it."""

import json
from importlib.resources import files
from typing import Final, final

from mypy_extensions import i64

#: The file holds whole numbers, in these parts of 1.
PARTS: Final = 256
_BANK: Final = 8


@final
class _Weights:
    """Toward eight hidden units. They are written out because a compiled list of floats is several times slower."""

    def __init__(self, row: list[int], first: int) -> None:
        self.a = row[first] / PARTS
        self.b = row[first + 1] / PARTS
        self.c = row[first + 2] / PARTS
        self.d = row[first + 3] / PARTS
        self.e = row[first + 4] / PARTS
        self.f = row[first + 5] / PARTS
        self.g = row[first + 6] / PARTS
        self.h = row[first + 7] / PARTS


@final
class Network:
    """One hidden layer of rectified units. `rows` has each trait's weights to them, then theirs to the score."""

    def __init__(self, rows: list[list[int]]) -> None:
        self._banks = [[_Weights(row, first) for row in rows] for first in range(0, len(rows[0]), _BANK)]

    def score(self, traits: list[int]) -> float:
        score = 0.0
        for bank in self._banks:
            a = b = c = d = e = f = g = h = 0.0
            for trait in traits:
                row = bank[i64(trait)]
                a, b, c, d = a + row.a, b + row.b, c + row.c, d + row.d
                e, f, g, h = e + row.e, f + row.f, g + row.g, h + row.h
            out = bank[-1]
            score += max(a, 0.0) * out.a + max(b, 0.0) * out.b + max(c, 0.0) * out.c + max(d, 0.0) * out.d
            score += max(e, 0.0) * out.e + max(f, 0.0) * out.f + max(g, 0.0) * out.g + max(h, 0.0) * out.h
        return score


_trained: Final[list[Network]] = []


def trained() -> Network:
    """Read at the first need, since only `hard` has one."""
    if not _trained:
        text = files("tablee.games.fuyez.judgement").joinpath("weights.json").read_text("utf-8")
        _trained.append(Network(json.loads(text)))
    return _trained[0]
