"""The fields that choices are made of. A `label` is a message's key."""

from typing import Any, Final

from tablee.engine import Json
from tablee.engine.wording import Blank, Offered
from tablee.games.fursas.definition import LONGEST_NAME, MOST_POINTS
from tablee.games.fursas.rules.dice import AVERAGE_DIFFICULTY, HARDEST, MOST_EXPLOITS, MOST_STAKED
from tablee.games.fursas.rules.pieces import GM
from tablee.games.fursas.wording.position import Position

_FACES: Final = range(1, 11)
_USUAL_BASE: Final = 8


class Blanks(Position):
    def _text(self, name: str, label: str, most: int = LONGEST_NAME, default: str = "", least: int = 0) -> Blank:
        return Blank(name, self.say(label), "text", default, least, most)

    def _number(self, name: str, label: str, most: int, default: int | None) -> Blank:
        return Blank(name, self.say(label), "number", default, 0, most, optional=default is None)

    def _tick(self, name: str, label: str, default: bool = False) -> Blank:
        return Blank(name, self.say(label), "tick", default)

    def _one(self, name: str, label: str, options: list[tuple[str, Any]], default: Any = None) -> Blank:
        offered = [Offered(*option) for option in options]
        return Blank(name, self.say(label), "one", offered[0].value if default is None else default, options=offered)

    def _players(self, present: bool = True) -> list[tuple[str, Any]]:
        people = enumerate(self.view["people"])
        return [(self.names[seat], seat) for seat, person in people if seat != GM and person["present"] == present]

    def _base(self, given: int | None = None) -> Blank:
        return self._number("base", "base", MOST_POINTS, _USUAL_BASE if given is None else given)

    def _difficulty(self, given: int = AVERAGE_DIFFICULTY) -> Blank:
        return self._number("difficulty", "difficulty", HARDEST, given)

    def _faces(self, given: list[int] | None = None) -> Blank:
        options: list[tuple[str, Any]] = []
        for first in _FACES:
            if first in self.view["dice"]["open_faces"]:
                options += [(self.say("words-faces", first=first, second=then), [first, then]) for then in _FACES]
            else:
                options.append((str(first), [first]))
        return self._one("faces", "which-face", options, given or [5])

    def _stakes(self, test: Json) -> list[Blank]:
        personal = [(self.say("no"), 0), (self.say("yes"), 1)]
        return [
            self._number("exploits", "exploits", MOST_EXPLOITS, test.get("exploits", 0)),
            self._number("pool", "words-from-pool", MOST_STAKED, test.get("pool", 0)),
            self._one("personal", "personal-fursa", personal, test.get("personal")),
        ]

    def _reserve(self) -> Blank:
        reserves = [(self.say("words-pool-first"), None), (self.say("personal-fursa"), "personal")]
        return self._one("reserve", "words-pay-with", reserves)

    def _modifier(self, kinds: tuple[str, ...], named: bool) -> list[Blank]:
        value = self.say("words-value" if named else "effect-points")
        return [
            self._text("name", "name" if named else "name-optional", least=int(named)),
            self._one("kind", "effect-kind", [(self.say(f"kind-{kind}"), kind) for kind in kinds]),
            Blank("value", value, "number", -5, -MOST_POINTS, MOST_POINTS),
        ]
