"""A seat's game in numbers, for learning.

An encoding reads a view and legal moves, and never a state: it can tell nothing that its seat may not know.
"""

from array import array
from math import prod
from typing import Any, final

from mypy_extensions import mypyc_attr

from tablee.engine.state import Setup, State
from tablee.engine.values import Json, Move


def squashed(amount: float, half: float) -> float:
    """An amount with no bound, brought between -1 and 1. `half` gives 0.5."""
    return amount / (abs(amount) + half)


@final
class Segment:
    def __init__(self, start: int, shape: tuple[int, ...]) -> None:
        self.start = start
        self.shape = shape
        self.size: int = prod(shape)
        self.row_size: int = prod(shape[1:])


@final
class Layout:
    """Named segments, laid end to end. One of shape () holds a single number."""

    def __init__(self, shapes: dict[str, tuple[int, ...]]) -> None:
        self.segments: dict[str, Segment] = {}
        self.size = 0
        for name, shape in shapes.items():
            self.segments[name] = Segment(self.size, shape)
            self.size += self.segments[name].size

    def index(self, name: str, row: int = 0, column: int = 0) -> int:
        """`column` runs through all the axes after the first."""
        segment = self.segments[name]
        offset = row * segment.row_size + column
        if not (0 <= column < segment.row_size and 0 <= offset < segment.size):
            raise IndexError(f"{name}, of shape {segment.shape}, has no row {row} and column {column}")
        return segment.start + offset


@final
class Features:
    """An observation being written. All is 0 at first, and stays between -1 and 1."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.values: array[float] = array("f", [0]) * layout.size
        self._cells: Any = memoryview(self.values)  # twice as quick to write to

    def put(self, name: str, value: float, row: int = 0, column: int = 0) -> None:
        if value != 0:
            self._cells[self._layout.index(name, row, column)] = value

    def mark(self, name: str, row: int = 0, column: int = 0) -> None:
        self._cells[self._layout.index(name, row, column)] = 1.0

    def count(self, name: str, row: int = 0, column: int = 0) -> None:
        """One more of something: n of them give n / (n + 1)."""
        index = self._layout.index(name, row, column)
        self._cells[index] = 1 / (2 - self._cells[index])


@mypyc_attr(allow_interpreted_subclasses=True)
class Encoding:
    """A game gives a subclass named `Encoder`, in `encoding.py`. Its layouts depend on the set-up alone."""

    def __init__(self, setup: Setup) -> None:
        self.players = setup.players
        #: Goes up when a feature, an action or a score changes its place or its meaning.
        self.version = 0
        self.features = Layout({})
        self.actions = Layout({})
        #: The kind of reward and the number of moves after which to truncate, unless the user says.
        self.reward = "win"
        self.max_steps: int | None = None

    # What a game writes.

    def observe(self, view: Json, seat: int, out: Features) -> None:
        raise NotImplementedError

    def action(self, view: Json, seat: int, move: Move) -> int | None:
        """The action that stands for a legal move, or None if the move is left out."""
        raise NotImplementedError

    # What a game may write.

    def moves(self, view: Json, seat: int, legal: list[Move]) -> dict[int, Move]:
        """By action, the move that it plays. A seat that is waited for must be left one at least."""
        found: dict[int, Move] = {}
        for move in legal:
            action = self.action(view, seat, move)
            if action is not None and action not in found:
                found[action] = move
        return found

    def scores(self, view: Json) -> list[int]:
        """Each seat's score so far, from what every view holds."""
        return [0] * self.players

    def glance(self, state: State, seat: int) -> Json:
        """The seat's view or, where that is costly, only the fields of it that are read here."""
        return state.view(seat)

    # What encodings call.

    def place(self, seat: int, other: int) -> int:
        """Seats are counted from the observer's, in the order of play, so that one policy suits them all."""
        return (other - seat) % self.players
