"""What one more of a thing does to a seat's win and score, among seats alike in place and in how many they hold.

One least-squares fit for each thing, all from the same sums. Rows are read in blocks, so memory stays flat.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Final

import numpy as np
from numpy.typing import NDArray

from tablee.lab.batch import Row

_MATCHES_A_BLOCK: Final = 500
Array = NDArray[np.float64]


@dataclass(frozen=True)
class Effect:
    thing: str
    #: Matches in which somebody held it.
    matches: int
    #: On the win, then on the score. None if no two like seats differ in it.
    sizes: list[float] | None
    errors: list[float]


def effects(rows: Iterable[Row], family: str, together: bool) -> list[Effect]:
    """`rows` is read three times. A table that plays together counts as one holder."""
    seen = Counter(thing for row in rows for thing in {one for held in row.held for one in held.get(family, ())})
    things = sorted(seen)
    if not things:
        return []
    count, sums, holders = len(things), np.zeros(()), 0
    for block in _blocks(rows, family, things, together):
        flat = block.reshape(-1, block.shape[2])
        sums, holders = sums + flat.T @ flat, holders + len(flat)

    # Take out of each column what the seat and the total explain. What is left of it is the fit's whole matter.
    own = count + 2
    explained = np.linalg.pinv(sums[own:, own:], rcond=1e-10, hermitian=True) @ sums[own:, :own]
    left = sums[:own, :own] - sums[:own, own:] @ explained
    varies = np.diag(left)[:count] > 1e-7 * holders
    spread = np.where(varies, np.diag(left)[:count], 1.0)[:, None]
    sizes = left[:count, count:] / spread
    unexplained = np.maximum(0.0, np.diag(left)[count:] - sizes**2 * spread)
    plain = unexplained / max(1, holders - (len(sums) - own) - 1) / spread

    # The seats of one match are not independent, since one's win is another's loss: sum them before squaring.
    squares = np.zeros_like(sizes)
    for block in _blocks(rows, family, things, together):
        rest = block[:, :, :own] - block[:, :, own:] @ explained
        held, outcomes = rest[:, :, :count], rest[:, :, count:]
        pulls = np.einsum("mst,mso->mto", held, outcomes) - (held**2).sum(axis=1)[:, :, None] * sizes
        squares += (pulls**2).sum(axis=0)
    # That estimate runs low for a rare thing, so the wider of the two is kept.
    errors = np.sqrt(np.maximum(plain, squares / spread**2))
    return [
        Effect(thing, seen[thing], sizes[at].round(12).tolist() if varies[at] else None, errors[at].round(12).tolist())
        for at, thing in enumerate(things)
    ]


def _blocks(rows: Iterable[Row], family: str, things: list[str], together: bool) -> Iterator[Array]:
    """By match, holder and column: the copies of each thing, the win, the score, the total held, a 1 for the seat."""
    column, count = {thing: at for at, thing in enumerate(things)}, len(things)
    remaining = iter(rows)
    while some := list(islice(remaining, _MATCHES_A_BLOCK)):
        players = len(some[0].shares)
        copies = np.zeros((len(some), players, count))
        for match, row in enumerate(some):
            for seat, held in enumerate(row.held):
                for thing, number in held.get(family, {}).items():
                    copies[match, seat, column[thing]] = number
        wins = np.array([row.shares for row in some])
        outcomes = np.stack([wins, np.array([[score or 0 for score in row.scores] for row in some])], axis=2)
        if together:
            copies, outcomes, players = copies.sum(axis=1, keepdims=True), outcomes.mean(axis=1, keepdims=True), 1
        # A thing that is alone in its family has no other to stand in for.
        total = copies.sum(axis=2, keepdims=True) * (count > 1)
        seats = np.broadcast_to(np.eye(players), (len(some), players, players))
        yield np.concatenate([copies, outcomes, total, seats], axis=2)
