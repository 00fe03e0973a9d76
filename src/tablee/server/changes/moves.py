"""Playing a move, from a person or from a bot."""

import json
from dataclasses import dataclass

from msgspec.structs import replace

from tablee.engine import Json
from tablee.engine.errors import BadInput
from tablee.engine.match import branch
from tablee.server.changes.progress import progressed
from tablee.server.situation import Change, Situation, notice
from tablee.server.table import Table


def receipt_for(table: Table, seat: int, move_id: str | int) -> str:
    """A move's id is its sender's own, so a seat's next occupant may use the same ones."""
    return f"[{table.occupant(seat).since}, {json.dumps(move_id) if isinstance(move_id, str) else move_id}]"


def play(now: Situation, seat: int, move: Json, seen: int | None, receipt: str | None = None) -> Change:
    """`seen` is the last version that the sender saw. Without it, the move answers whatever is open."""
    table = now.table
    match = branch(now.playing())
    if table.paused:
        raise BadInput("table-paused")
    if seen is not None and seen > table.version:
        raise BadInput("future-version", version=seen)
    if seen is not None and seen < table.questions[seat].since:
        raise BadInput("stale-move")
    match.play(seat, move)
    return replace(progressed(now, match, {"type": "move", "seat": seat, "move": move}), receipt=receipt)


@dataclass(frozen=True)
class Turn:
    """One question that one occupant may answer. A bot that is not waited for may say nothing."""

    seat: int
    occupant_since: int
    question_since: int
    waited: bool


def open_turns(now: Situation) -> list[Turn]:
    table, match = now.table, now.match
    if match is None:
        return []
    seats = waiting = match.waiting
    if table.trail.request:  # a bot's reply could reveal something before people have answered
        seats = [seat for seat in waiting if table.occupant(seat).bot is None]
    elif now.terms.game.out_of_turn:
        bots = [seat for seat in range(match.players) if table.occupant(seat).bot and seat not in waiting]
        seats = waiting + [seat for seat in bots if seat not in table.absent and match.legal(seat)]
    return [Turn(seat, table.occupant(seat).since, table.questions[seat].since, seat in waiting) for seat in seats]


def play_for(now: Situation, turn: Turn, move: Json) -> Change | None:
    """A bot's answer. It is dropped if the question, or who sits there, changed while the bot was thinking."""
    if now.table.paused or turn not in open_turns(now):
        return None
    change = play(now, turn.seat, move, None)
    if now.table.occupant(turn.seat).bot is None:
        change.events.insert(0, notice("clock-ran-out", seat=turn.seat))
    return change
