"""Bots for any game. They know the engine, and no game by name."""

from typing import Final, Protocol

from tablee.bots.simple import EasyBot, RandomBot
from tablee.engine import Move, Rng
from tablee.engine.errors import BadInput, quoted
from tablee.engine.match import Match

_BOTS: Final = {"random": RandomBot, "easy": EasyBot}
LEVELS: Final = tuple(_BOTS)


class Bot(Protocol):
    def choose(self, match: Match, seat: int) -> Move | None:
        """A move for `seat`. Out of turn, perhaps None."""


def check_level(level: object) -> None:
    if level not in LEVELS:
        raise BadInput("unknown-bot", level=quoted(level), known=", ".join(LEVELS))


def make_bot(level: str, seed: int) -> Bot:
    check_level(level)
    return _BOTS[level](Rng.seeded(seed))
