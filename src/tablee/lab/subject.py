"""What is studied: a game's terms and the bots that play it, and how many matches a study can afford."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import fmean
from typing import Final

from tablee import text
from tablee.bots import LEVELS, THINKING_MILLISECONDS, check_level
from tablee.catalog.modules import measures_of
from tablee.catalog.packs import default_pack
from tablee.engine.match import Terms
from tablee.engine.measures import Goal, Measures
from tablee.lab.batch import Batch, Row, fingerprint
from tablee.lab.guests import Guest, find_guest
from tablee.lab.simulation import Run
from tablee.lab.watching import play_row

#: What each level is meant to think a move. Costs are worked out from these, never timed, so that a seed repeats.
_SECONDS_A_MOVE: Final = {level: milliseconds / 1000 for level, milliseconds in THINKING_MILLISECONDS.items()}
_TRIALS_FOR_A_GOAL: Final = 10
_MATCHES_A_CAMPAIGN: Final = 10


def searches(bot: str) -> bool:
    return bot in _SECONDS_A_MOVE


@dataclass(frozen=True)
class Subject:
    terms: Terms
    seed: int
    #: Takes every seat, unless the study seats others.
    bot: str = "easy"
    campaigns: bool = False
    #: The users' bots met so far, by label. Variants of a subject share them.
    guests: dict[str, Guest] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.campaigns and self.terms.game.campaign is None:
            raise ValueError(f"{self.terms.game.id} has no campaigns. Leave out --campaigns.")

    def bot_named(self, written: str) -> str:
        """A level in lower case, or the label of a user's bot, once it is known to load."""
        name = written.strip()
        if ":" not in name and not name.lower().endswith(".py"):
            check_level(name.lower())
            return name.lower()
        if name not in self.guests:
            self.guests[name] = find_guest(name)
        return name

    def batch(self, seatings: Sequence[Sequence[str]] = ()) -> Batch:
        terms = self.terms
        seated = tuple(map(tuple, seatings or [[self.bot] * terms.players]))
        own_pack = terms.pack is default_pack(terms.game)
        run = Run(terms.game.id, terms.options, None if own_pack else terms.pack_files, seated[0], self.seed)
        guests = sorted({name for seating in seated for name in seating}.difference(LEVELS))
        return Batch(run, seated, tuple(self.guests[name] for name in guests), self.campaigns, fingerprint(run.game))

    @cached_property
    def measures(self) -> Measures:
        """On a match that is never played, for names and settings."""
        game = self.terms.game
        return measures_of(game)(game, self.terms.start(0).state)

    @cached_property
    def goal(self) -> Goal:
        if stated := self.measures.goal(self.terms.players, self.terms.options):
            return stated
        rows = self._trials(_TRIALS_FOR_A_GOAL)
        if any(len(set(row.shares)) > 1 for row in rows):
            return "rivals"
        if any(row.cooperative for row in rows):
            return "together"
        if any(any(row.shares) for row in rows):
            return "rivals" if self.terms.players > 1 else "together"
        return "none"

    @property
    def unit(self) -> str:
        return "campaign" if self.campaigns else "match"

    @property
    def units(self) -> str:
        return "campaigns" if self.campaigns else "matches"

    def counted(self, count: int) -> str:
        return f"{count:,} {self.unit if count == 1 else self.units}"

    def say(self, key: str) -> str:
        return text.say(key, {}, "en", self.terms.game.locales)

    def figure_name(self, figure: str) -> str:
        known = {"seconds": "Seconds of play", "matches": "Matches", "moves": "Moves"}
        name = known.get(figure) or self.say(f"figure-{figure}")
        name = figure.capitalize() if name == f"figure-{figure}" else name
        return f"{name}, for each match" if self.campaigns and figure not in known else name

    @property
    def usual_count(self) -> int:
        return self.measures.matches // (_MATCHES_A_CAMPAIGN if self.campaigns else 1)

    def affordable(self, batch: Batch, wanted: int, seconds: float) -> int:
        """As many of the wanted matches as the bots can think through in that time: whole rounds of seatings."""
        a_move = fmean(_SECONDS_A_MOVE.get(name, 0) for seating in batch.seatings for name in seating)
        count = min(wanted, int(seconds / (a_move * self._moves))) if a_move else wanted
        return max(1, count // len(batch.seatings)) * len(batch.seatings)

    @cached_property
    def _moves(self) -> float:
        return max(1, fmean(row.moves for row in self._trials(2)))

    def _trials(self, count: int) -> list[Row]:
        batch = self.batch([["easy"] * self.terms.players])
        return [play_row(batch, self.terms, index) for index in range(count)]
