"""A match as a row of steps, each with its snapshot. Showing one runs no input through the rules."""

import zlib
from dataclasses import dataclass
from typing import Final, Literal

import msgspec

from tablee.engine import Json
from tablee.engine.errors import BadInput
from tablee.engine.match import Match, Terms
from tablee.engine.values import Event
from tablee.store.snapshots import unpacked

ALL: Final = "all"
#: A seat, everything at once, or None for a spectator.
Viewpoint = int | Literal["all"] | None


class Sitter(msgspec.Struct, frozen=True):
    name: str
    bot: str | None = None


@dataclass(frozen=True)
class Step:
    """The position after an input, and what was told on the way there."""

    packed: bytes
    events: list[Event]
    seats: list[Sitter]

    @staticmethod
    def of(snapshot: Json, events: list[Event], seats: list[Sitter]) -> "Step":
        return Step(zlib.compress(msgspec.json.encode(snapshot), 1), events, seats)

    @property
    def snapshot(self) -> Json:
        return unpacked(self.packed)


@dataclass(frozen=True, kw_only=True)
class Reel:
    terms: Terms
    steps: list[Step]
    #: What `Match.record` would give. None where nobody may have it.
    record: Json | None = None
    #: For each seat at the end, the version at which its occupant sat down.
    sat_since: tuple[int, ...] = ()
    #: The table's `campaign` as this match left it.
    campaign: Json | None = None
    ranking: str | None = None

    @property
    def seats(self) -> list[Sitter]:
        return self.steps[-1].seats

    def require_step(self, step: int) -> None:
        if not 0 <= step < len(self.steps):
            raise BadInput("no-such-step", last=len(self.steps) - 1)

    def at(self, step: int) -> Match:
        self.require_step(step)
        return self.terms.resume(self.steps[step].snapshot)

    def log(self, viewpoint: Viewpoint) -> list[Json]:
        if viewpoint == ALL:
            return [
                {"step": number, "key": event.key, "args": event.args, "to": event.to}
                for number, step in enumerate(self.steps)
                for event in step.events
            ]
        return [
            {"step": number, "key": event.key, "args": event.args}
            for number, step in enumerate(self.steps)
            for event in step.events
            if event.reaches(viewpoint)
        ]

    def moment(self, step: int, viewpoint: Viewpoint) -> Json:
        match = self.at(step)
        # A latecomer sees what came before them as a spectator does.
        seat = viewpoint if isinstance(viewpoint, int) and viewpoint < match.players else None
        result = match.result
        return {
            "step": step,
            "seat": seat,
            "seats": self.steps[step].seats,
            "view": match.view(seat),
            "legal": [] if seat is None else [move.as_json() for move in match.legal(seat)],
            "waiting": match.waiting,
            "result": result.as_json() if result else None,
            "revealed": _revealed(match, self.terms) if viewpoint == ALL else None,
        }


def _revealed(match: Match, terms: Terms) -> Json:
    # What nobody has seen of a campaign is its story to come.
    hidden = {} if terms.game.campaign else match.state.secrets(None)
    return {"views": [match.view(seat) for seat in range(match.players)], "hidden": hidden}
