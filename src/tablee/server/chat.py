"""A table's chat and whispers, and what one reader is given of them."""

from dataclasses import dataclass, field, replace

import msgspec

from tablee.engine import Json
from tablee.engine.errors import BadInput
from tablee.server.situation import Situation
from tablee.server.table import Table
from tablee.store.tables import CHAT_LINES_KEPT_IN_VIEW, ChatLine, Whisper


@dataclass(frozen=True)
class Chat:
    #: The latest lines said to the whole table.
    lines: list[ChatLine] = field(default_factory=list)
    whispers: list[Whisper] = field(default_factory=list)

    @property
    def last_number(self) -> int:
        return self.lines[-1].number if self.lines else 0

    def with_line(self, line: ChatLine) -> "Chat":
        return replace(self, lines=[*self.lines, line][-CHAT_LINES_KEPT_IN_VIEW:])

    def with_whisper(self, whisper: Whisper) -> "Chat":
        return replace(self, whispers=[*self.whispers, whisper])

    def next_whisper(self, now: Situation, token: str | None, to: int, text: str) -> Whisper:
        seat = now.table.require_seat(token)
        if not now.terms.game.whispers:
            raise BadInput("no-whispers", game=now.table.game)
        sender, recipient = now.table.occupant(seat), now.table.occupant(to)
        if to == seat:
            raise BadInput("whisper-to-self")
        if recipient.bot:
            raise BadInput("whisper-to-bot", name=recipient.name)
        return Whisper(
            number=len(self.whispers) + 1,
            after_line=self.last_number,
            sender=sender.since,
            recipient=recipient.since,
            seat=seat,
            to_seat=to,
            name=sender.name,
            to_name=recipient.name,
            text=text,
        )

    def read_by(self, table: Table, token: str | None, lines_read: int = 0, whispers_read: int = 0) -> list[Json]:
        """In the order of saying. A reader's whispers have numbers and a window of their own, so others' never show."""
        placed = [(line.number, 0, msgspec.structs.asdict(line)) for line in self.lines if line.number > lines_read]
        seat = table.seat_of(token)
        reader = None if seat is None else table.occupant(seat).since
        own = [whisper for whisper in self.whispers if reader in (whisper.sender, whisper.recipient)]
        skipped = max(whispers_read, len(own) - CHAT_LINES_KEPT_IN_VIEW)
        for number, whisper in enumerate(own[skipped:], skipped + 1):
            placed.append((whisper.after_line, number, _as_line(whisper, number, table)))
        return [line for *_, line in sorted(placed, key=lambda one: one[:2])]


def _as_line(whisper: Whisper, number: int, table: Table) -> Json:
    seats = {occupant.since: seat for seat, occupant in enumerate(table.seats) if occupant}  # a lobby renumbers them
    return {
        "number": number,
        "seat": seats.get(whisper.sender, whisper.seat),
        "name": whisper.name,
        "text": whisper.text,
        "to": seats.get(whisper.recipient, whisper.to_seat),
        "to_name": whisper.to_name,
    }
