"""Who has a table open, on this server or another. None of this is stored."""

from collections.abc import Callable
from dataclasses import dataclass

import msgspec

from tablee.server.table import Table


@dataclass(eq=False)
class Watcher:
    """An open socket."""

    token_hash: str | None


class Attendance(msgspec.Struct, frozen=True, omit_defaults=True):
    """What one server tells the others of a table. People are given by the hashes of their seats' tokens."""

    seated: list[str] = []
    spectators: int = 0
    debating: list[str] = []
    #: By seat, the debate in which it needs no more time.
    ready: dict[int, tuple[int, ...]] = {}


class Presence:
    def __init__(self, changed: Callable[[], None]) -> None:
        self.watchers: list[Watcher] = []
        #: One for each socket that takes part in debates, or did a moment ago.
        self.debating: list[str | None] = []
        self.ready: dict[int, tuple[int, ...]] = {}
        self.elsewhere: dict[str, Attendance] = {}
        #: Call it after changing what this server knows at first hand.
        self.changed = changed

    def here(self, table: Table) -> Attendance:
        seats = _seats(table)
        hashes = [watcher.token_hash for watcher in self.watchers]
        return Attendance(
            seated=[digest for digest in seats if digest in hashes],
            spectators=sum(digest not in seats for digest in hashes),
            debating=[digest for digest in seats if digest in self.debating],
            ready=self.ready,
        )

    def online(self, table: Table) -> tuple[set[int], int]:
        """The seats that have a socket open, and the number of other sockets."""
        seats = _seats(table)
        found = [seats.get(watcher.token_hash or "") for watcher in self.watchers]
        found += [seats.get(digest) for there in self.elsewhere.values() for digest in there.seated]
        spectators = found.count(None) + sum([there.spectators for there in self.elsewhere.values()])
        return {seat for seat in found if seat is not None}, spectators

    def debaters(self, table: Table) -> list[int]:
        hashes = {*self.debating, *(digest for there in self.elsewhere.values() for digest in there.debating)}
        return [seat for digest, seat in _seats(table).items() if digest in hashes]

    def is_ready(self, seat: int, debate: tuple[int, ...]) -> bool:
        return self.ready.get(seat) == debate or any(one.ready.get(seat) == debate for one in self.elsewhere.values())


def _seats(table: Table) -> dict[str, int]:
    return {seat.token_hash: number for number, seat in enumerate(table.seats) if seat and seat.token_hash}
