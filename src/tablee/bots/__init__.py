"""Bots for any game. They know the engine, and no game by name."""

from collections.abc import Callable
from functools import partial
from typing import Final, Protocol

from tablee.bots.searching import SearchBot
from tablee.bots.simple import EasyBot, RandomBot
from tablee.engine import Move, Rng
from tablee.engine.errors import BadInput, quoted
from tablee.engine.match import Match


class Bot(Protocol):
    def choose(self, match: Match, seat: int) -> Move | None:
        """A move for `seat`. Out of turn, perhaps None."""


#: About how long each level that searches thinks over a move.
THINKING_MILLISECONDS: Final = {"normal": 50, "hard": 1000}
_BOTS: Final[dict[str, Callable[[Rng], Bot]]] = {
    "random": RandomBot,
    "easy": EasyBot,
    **{level: partial(SearchBot, milliseconds=time) for level, time in THINKING_MILLISECONDS.items()},
}
LEVELS: Final = tuple(_BOTS)


def check_level(level: object) -> None:
    if level not in LEVELS:
        raise BadInput("unknown-bot", level=quoted(level), known=", ".join(LEVELS))


def make_bot(level: str, seed: int) -> Bot:
    check_level(level)
    return _BOTS[level](Rng.seeded(seed))
