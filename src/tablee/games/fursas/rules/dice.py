"""The die, and what a total is worth. Nothing here knows the table."""

from typing import Final, final

from tablee.engine.rng import Rng
from tablee.engine.values import Json

RAISE: Final = 5  # what a Fursa or a free raise adds
AVERAGE_DIFFICULTY: Final = 15
HARDEST: Final = 99
MOST_EXPLOITS: Final = 5
MOST_STAKED: Final = 5


def die_value(faces: list[int]) -> int:
    if len(faces) == 1:
        return faces[0]
    return faces[0] + faces[1] if faces[0] == 10 else faces[0] - faces[1]


def _reaching(lowest: int, highest: int, least: int) -> int:
    """How many of the values from `lowest` to `highest` are `least` or more."""
    return max(0, highest - max(lowest, least) + 1)


@final
class Dice:
    """The inferred part of the rules, as the options set it."""

    def __init__(self, options: Json) -> None:
        #: First faces that call for a second die.
        self.open_faces: list[int] = [1, 10] if options["die"] == "open" else []
        self.step: int = options["exploit_step"]
        self.one_by_one: bool = options["exploit_rule"] == "each"

    def faces_needed(self, first: int) -> int:
        return 2 if first in self.open_faces else 1

    def roll(self, rng: Rng) -> list[int]:
        first = rng.below(10) + 1
        return [first, rng.below(10) + 1] if first in self.open_faces else [first]

    def raised(self, difficulty: int, exploits: int) -> int:
        """The total that wins every Exploit."""
        return difficulty + self.step * exploits

    def needed(self, difficulty: int, exploits: int) -> int:
        """The total at which the action succeeds."""
        return difficulty if self.one_by_one else self.raised(difficulty, exploits)

    def judge(self, total: int, difficulty: int, exploits: int) -> tuple[bool, int]:
        """Whether the action succeeds, and how many Exploits do."""
        if total < self.needed(difficulty, exploits):
            return False, 0
        return True, min(exploits, (total - difficulty) // self.step)

    def percent(self, least: int) -> int:
        """The chance that the die gives `least` or more. It is exact: two d10 fall in 100 ways."""
        if not self.open_faces:
            return 10 * _reaching(1, 10, least)
        return _reaching(-9, 0, least) + 10 * _reaching(2, 9, least) + _reaching(11, 20, least)

    def chances(self, bonus: int, difficulty: int, every_exploit: bool) -> list[list[int]]:
        """Percentages by Exploits, then by Fursas: that the action succeeds, or that every Exploit does."""
        rows = []
        for exploits in range(MOST_EXPLOITS + 1):
            target = self.raised(difficulty, exploits) if every_exploit else self.needed(difficulty, exploits)
            rows.append([self.percent(target - bonus - RAISE * fursas) for fursas in range(MOST_STAKED + 1)])
        return rows
