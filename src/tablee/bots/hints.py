"""Bots as people meet them: the levels on offer, the one that gives hints, and how its move reads."""

from dataclasses import dataclass
from typing import Any

from tablee.bots import LEVELS
from tablee.engine import Game, Json
from tablee.engine.wording import Blank, Choice, Wording, capital, without


@dataclass(frozen=True)
class Advice:
    text: str
    #: The amounts or picks that complete it.
    details: list[str]
    #: What the game says of that move, such as what it would earn.
    note: str


def levels_worth_offering(game: Game) -> tuple[str, ...]:
    """With no guide there is no search, and the levels above `easy` play as it does."""
    return LEVELS if game.guide else LEVELS[: LEVELS.index("easy") + 1]


def hint_level(game: Game) -> str:
    """A game with no use for a turn clock runs its own, and the sand would fall while `hard` thinks."""
    return "hard" if game.turn_clock else "normal"


def in_words(words: Wording, legal: list[Json], move: Json) -> Advice:
    """As the choice that makes this move reads, with its blanks filled in."""
    offered = words.choices(legal if move in legal else [*legal, move])
    fitting = [choice for choice in offered if _makes(choice, move)]
    choice = min(fitting or Wording.choices(words, [move]), key=lambda one: len(one.blanks))
    details = [
        words.say("words-about", what=blank.label, text=_value(words, blank, move[blank.name]))
        for blank in choice.blanks
        if blank.name in move
    ]
    # With blanks, a choice's own note is about how to fill them in.
    return Advice(choice.text, details, "" if details else capital(choice.hint))


def _makes(choice: Choice, move: Json) -> bool:
    names = [blank.name for blank in choice.blanks]
    return without(choice.move, *names) == without(move, *names)


def _value(words: Wording, blank: Blank, value: Any) -> str:
    if blank.kind == "tick":
        return words.say("yes" if value else "no")
    picked = value if blank.kind == "several" else [value]
    # A label may go on, after a colon, to say why one would pick it.
    names = [option.label.partition(":")[0].strip() for option in blank.options if option.value in picked]
    return words.listed(names) or str(value)
