"""A table with its match, at one version, and a change from one version to the next."""

import msgspec

from tablee.catalog.terms import terms_from_files
from tablee.engine import Json, Result
from tablee.engine.errors import BadInput
from tablee.engine.match import Match, Terms
from tablee.engine.values import Event
from tablee.server.table import SNAPSHOT_FORMAT, Table, table_in
from tablee.store.tables import Entry, Score


class Situation(msgspec.Struct, frozen=True):
    """A table at one version. Nothing changes it: an input is tried on copies."""

    table: Table
    terms: Terms
    #: None in the lobby.
    match: Match | None

    @staticmethod
    def from_snapshot(snapshot: Json, pack_files: Json | None) -> "Situation":
        table, state = table_in(snapshot), snapshot["state"]
        terms = terms_from_files(table.game, snapshot.get("players", len(table.seats)), table.options, pack_files)
        return Situation(table, terms, None if state is None else terms.resume(state))

    @property
    def newcomers(self) -> list[int]:
        """The seats that were added after the match had ended, of which it knows nothing."""
        return [] if self.match is None else list(range(self.match.players, len(self.table.seats)))

    @property
    def campaign_result(self) -> Result | None:
        rules, memory = self.terms.game.campaign, self.table.memory
        return None if rules is None or memory is None else rules.result(memory)

    @property
    def hints_allowed(self) -> bool:
        table = self.table
        alone = sum(seat is not None and seat.bot is None for seat in table.seats) == 1
        return self.terms.game.guide is not None and (alone if table.hints is None else table.hints)

    def playing(self) -> Match:
        if self.match is None:
            raise BadInput("not-started")
        if self.match.over:
            raise BadInput("match-over")
        return self.match

    def wake_in(self) -> int | None:
        """The milliseconds to the match's deadline, if its clock runs."""
        if self.match is None or self.match.state.over or self.table.paused:
            return None
        return self.match.state.wake_in()

    def runs_by_itself(self) -> bool:
        """Whether a clock or a bot is at work, or would be but for a pause."""
        if self.match is None or self.match.state.over:
            return False
        for seat in self.table.seats:
            if seat and seat.bot:
                return True
        return bool(self.table.turn_seconds) or self.match.state.wake_in() is not None

    def debate(self, seat: int | None) -> int | None:
        match = self.match
        return None if match is None or match.over or seat is None else match.state.debate(seat)

    def require_lobby(self) -> None:
        if self.match is not None:
            raise BadInput("already-started")

    def require_campaign(self) -> None:
        if self.terms.game.campaign is None:
            raise BadInput("no-campaign", game=self.table.game)

    def snapshot(self) -> Json:
        """For msgspec to encode."""
        return {
            "format": SNAPSHOT_FORMAT,
            "table": self.table,
            "players": self.terms.players,
            "rules_version": self.terms.game.rules_version,
            "state": self.match.state.snapshot() if self.match else None,
        }


class Change(msgspec.Struct, frozen=True):
    """An accepted input, and where it leads."""

    input: Json
    after: Situation
    events: list[Event] = []
    receipt: str | None = None
    score: Score | None = None

    def as_entry(self, after: Situation, starts: bool) -> Entry:
        """`after` is where it leads, once that has its version."""
        table, events = after.table, [event.as_json() for event in self.events]
        return Entry(
            table.id, table.version, table.match, self.input, events, after.snapshot(), self.receipt, self.score, starts
        )


def notice(key: str, **args: str | int) -> Event:
    """A line of the log that comes from the table, not from the game."""
    return Event(key, args, None, False)
