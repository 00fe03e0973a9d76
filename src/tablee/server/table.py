"""A table: who sits where, with which tokens, and on what terms. All of it is stored with each input."""

import secrets
from hashlib import sha256
from typing import Final

import msgspec

from tablee.engine import Json
from tablee.engine.errors import BadInput, quoted
from tablee.server.trail import Trail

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


class Question(msgspec.Struct, frozen=True, gc=False):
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
