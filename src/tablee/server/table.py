"""A table: a group of people, and the match that they are playing. All of it is stored with each input."""

import secrets
from hashlib import sha256
from typing import Final

import msgspec

from tablee.catalog.terms import terms_from_files
from tablee.engine import Json, Result
from tablee.engine.errors import BadInput, quoted
from tablee.engine.match import Match, Terms
from tablee.engine.values import Event
from tablee.server.trail import Trail
from tablee.store.tables import Entry, Score

SNAPSHOT_FORMAT: Final = 1


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> str:
    return sha256(token.encode(errors="replace")).hexdigest()


class Seat(msgspec.Struct, frozen=True, kw_only=True):
    name: str
    #: The version at which this occupant sat down. It tells one occupant from the next.
    since: int
    token_hash: str | None = None
    bot: str | None = None
    host: bool = False


class Question(msgspec.Struct, frozen=True):
    """The state's number for the question that a seat faces, and the version at which it was put."""

    number: int
    since: int


class Table(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    version: int
    host_hash: str
    game: str
    options: Json
    #: The name under which the server offered the pack. None is the game's own.
    pack: str | None
    pack_digest: str | None
    turn_seconds: int | None
    seats: list[Seat | None]
    #: Counts the table's matches. In the lobby, it is that of the match to come.
    match: int = 1
    paused: bool = False
    questions: list[Question] = []
    #: What the table's campaign remembers of its finished matches. None until one has begun.
    memory: Json | None = None
    #: The seats that miss the present match of a campaign.
    absent: list[int] = []
    trail: Trail = msgspec.field(default_factory=Trail)
    #: None gives hints only to a person who is alone with bots. Tables stored before hints existed have none.
    hints: bool | None = False

    def is_host(self, token: str | None) -> bool:
        return token is not None and secrets.compare_digest(hashed(token), self.host_hash)

    def seat_of(self, token: str | None) -> int | None:
        if token is not None:
            digest = hashed(token)
            for number, seat in enumerate(self.seats):
                if seat and seat.token_hash == digest:
                    return number
        return None

    def reader(self, token: str | None) -> int | None:
        """The seat whose view a token gives: None for no token and for the host's."""
        seat = self.seat_of(token)
        if token is not None and seat is None and not self.is_host(token):
            raise BadInput("bad-token")
        return seat

    def require_seat(self, token: str | None) -> int:
        seat = self.reader(token)
        if seat is None:
            raise BadInput("token-needed" if token is None else "seat-only")
        return seat

    def require_host(self, token: str | None) -> None:
        self.reader(token)
        if not self.is_host(token):
            raise BadInput("token-needed" if token is None else "host-only")

    def occupant(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise BadInput("bad-seat", value=quoted(number), last=len(self.seats) - 1)
        seat = self.seats[number]
        if seat is None:
            raise BadInput("seat-empty")
        return seat

    def with_seat(self, number: int, seat: Seat | None) -> "Table":
        return msgspec.structs.replace(self, seats=[*self.seats[:number], seat, *self.seats[number + 1 :]])


def table_in(snapshot: Json) -> Table:
    if snapshot["format"] > SNAPSHOT_FORMAT:
        raise BadInput("table-too-new")
    return msgspec.convert(snapshot["table"], Table)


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
        if self.match is None or self.match.over or self.table.paused:
            return None
        return self.match.state.wake_in()

    def runs_by_itself(self) -> bool:
        """Whether a clock or a bot is at work, or would be but for a pause."""
        if self.match is None or self.match.over:
            return False
        clocked = bool(self.table.turn_seconds) or self.match.state.wake_in() is not None
        return clocked or any(seat and seat.bot for seat in self.table.seats)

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
