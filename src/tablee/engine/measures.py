"""What the lab watches in a match. A game's `measures.py` subclasses `Measures`, under the same name."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from tablee import text
from tablee.engine.game import Game
from tablee.engine.values import Json, Move

#: Whether seats play against each other, all win or lose together, or have nothing to win.
Goal = Literal["rivals", "together", "none"]


@dataclass(frozen=True)
class Family:
    """Things that a seat may hold, and whose worth is compared with each other's."""

    id: str
    title: str
    #: Whether chance alone decides which one a seat gets. Only then is a worth more than an association.
    at_random: bool = False
    #: Whether a seat keeps it through a campaign, so that it counts once.
    lasting: bool = False


class Measures:
    """Watches one match, and sees every secret. As it is, it names no leader, and counts each type of move."""

    families: ClassVar[tuple[Family, ...]] = (Family("move", "Moves"),)
    #: Ends the sentence "The leader is the seat with…".
    lead: ClassVar[str] = "the highest standing"
    #: What a score counts.
    points: ClassVar[str] = "points"
    #: Whether a match's record or the pack's text would spoil a story.
    spoilers: ClassVar[bool] = False
    #: How many matches a study plays unless it is told.
    matches: ClassVar[int] = 1000

    def __init__(self, game: Game, state: Any) -> None:
        self.game = game
        self.state = state
        #: For each seat, how many it has had of each thing, by family and id.
        self.held: list[Counter[tuple[str, str]]] = [Counter() for _ in range(state.players)]

    @staticmethod
    def goal(players: int, options: Json) -> Goal | None:
        """With None, the lab tells from a few matches."""
        return None

    def before(self, seat: int, move: Move) -> None:
        """Called before each move."""
        if self.families is Measures.families:
            self.held[seat]["move", move.type] += 1

    def look(self) -> list[float] | None:
        """Called at the start, after each move and at the end. Gives each seat's standing, if now is a time to rank."""
        return None

    def name(self, family: str, held: str) -> str:
        """In English, for the report."""
        return held.replace("-", " ").capitalize()

    def say(self, key: str, /, **args: str) -> str:
        return text.say(key, args, "en", self.game.locales)
