"""What lies on the table. `Effect`, `Cancellation` and `SavedTest` never change, so clones share them."""

from typing import Final, final

from tablee.engine.values import Json
from tablee.games.fursas.rules.dice import AVERAGE_DIFFICULTY, RAISE

GM: Final = 0
A_PLAYER: Final = 1  # any player's seat will do to name the common pool
MOST_SEATS: Final = 9
EVERY_PLAYER: Final = -1
NEXT_TEST: Final = 0  # no Test has this id
MODIFIERS: Final = ("situation", "range")
TALLIES: Final = ("tests", "successes", "exploits", "flaws", "disasters")


def is_private(number: int) -> bool:
    """What the GM does in private is numbered below zero, so that public ids show no gap."""
    return number < 0


@final
class Effect:
    """A modifier, worth `value` points, or an ability, worth `value` free raises."""

    def __init__(self, id: int, name: str, kind: str, value: int, on: int, figure: str) -> None:
        self.id = id
        self.name = name
        self.kind = kind
        self.value = value
        self.on = on
        self.figure = figure  # on the GM's side: the one figure that it concerns, or "" for all

    @property
    def points(self) -> int:
        return self.value if self.kind in MODIFIERS else RAISE * self.value

    @property
    def cancellable(self) -> bool:
        return self.kind in ("situation", "ability")

    def bears_on(self, test: "Test") -> bool:
        if self.value == 0:
            return False
        if self.on == EVERY_PLAYER:
            return test.seat != GM
        return self.on == test.seat and self.figure.casefold() in ("", test.figure.casefold())


@final
class Cancellation:
    """A Fursa laid on an effect, for one Test of the seat `target`."""

    def __init__(self, effect: int, target: int, test: int, payer: int, personal: bool) -> None:
        self.effect = effect
        self.target = target
        self.test = test
        self.payer = payer
        self.personal = personal


@final
class SavedTest:
    def __init__(self, figure: str, what: str, base: int, raises: int) -> None:
        self.figure = figure
        self.what = what
        self.base = base
        self.raises = raises

    def is_named(self, figure: str, what: str) -> bool:
        return self.figure.casefold() == figure.casefold() and self.what.casefold() == what.casefold()

    def as_json(self) -> Json:
        return {"figure": self.figure, "what": self.what, "base": self.base, "raises": self.raises}


@final
class Test:
    def __init__(self, id: int, seat: int) -> None:
        self.id = id
        self.seat = seat
        self.figure = ""
        self.what = ""
        self.base: int | None = None  # Trait + Talent, once someone has said it
        self.difficulty = AVERAGE_DIFFICULTY
        self.hidden = False
        self.called = False
        self.imposed = False  # the GM set its terms, so the player cannot change them
        self.exploits = 0
        self.personal = 0  # Fursas staked, by reserve
        self.pool = 0
        self.effects: list[Effect] = []  # its own; once rolled, all that bore on it
        self.waived: list[int] = []  # the scene's effects that the GM says do not bear on it

        # Once rolled.
        self.cancelled: list[int] = []
        self.faces: list[int] = []  # none if the group only said how it went
        self.entered = False
        self.success = False
        self.won = 0
        self.paid = 0  # Fursas that its failed Exploits put in a pool, those lost to the cap aside
        self.latest = False  # its player has not gone on to another Test
        self.converted = False
        self.countered = 0

    @property
    def fursas(self) -> int:
        return self.personal + self.pool

    @property
    def special_effects(self) -> int:
        """Successful Exploits that were neither given up for a Fursa nor cancelled."""
        return self.won - int(self.converted) - self.countered

    def clone(self) -> "Test":
        twin = Test(self.id, self.seat)
        twin.figure = self.figure
        twin.what = self.what
        twin.base = self.base
        twin.difficulty = self.difficulty
        twin.hidden = self.hidden
        twin.called = self.called
        twin.imposed = self.imposed
        twin.exploits = self.exploits
        twin.personal = self.personal
        twin.pool = self.pool
        twin.effects = self.effects.copy()
        twin.waived = self.waived.copy()
        twin.cancelled = self.cancelled.copy()
        twin.faces = self.faces.copy()
        twin.entered = self.entered
        twin.success = self.success
        twin.won = self.won
        twin.paid = self.paid
        twin.latest = self.latest
        twin.converted = self.converted
        twin.countered = self.countered
        return twin


@final
class Participant:
    def __init__(self) -> None:
        self.character = ""
        self.saved: list[SavedTest] = []  # the GM's are their figures
        self.present = False
        self.attended = False
        self.personal = 0
        self.tally: dict[str, int] = dict.fromkeys(TALLIES, 0)

    def clone(self) -> "Participant":
        twin = Participant()
        twin.character = self.character
        twin.saved = self.saved.copy()
        twin.present = self.present
        twin.attended = self.attended
        twin.personal = self.personal
        twin.tally = self.tally.copy()
        return twin
