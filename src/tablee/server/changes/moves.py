"""Playing a move, from a person or from a bot."""

import json
from dataclasses import dataclass

from msgspec import structs

from tablee.engine import Json
from tablee.engine.errors import BadInput
from tablee.engine.match import branch, told
from tablee.server.table import Change, Question, Situation, Table, notice


def receipt_for(table: Table, seat: int, move_id: str | int) -> str:
    """A move's id is its sender's own, so a seat's next occupant may use the same ones."""
    return json.dumps([table.occupant(seat).since, move_id])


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

    questions = []
    for other, asked in enumerate(table.questions):
        number = match.state.question(other)
        questions.append(asked if number == asked.number else Question(number, table.version + 1))
    after = Situation(structs.replace(table, questions=questions), now.terms, match)
    return Change({"type": "move", "seat": seat, "move": move}, after, told(match), receipt)


@dataclass(frozen=True)
class Turn:
    """One question that the game waits for one occupant to answer."""

    seat: int
    occupant_since: int
    question_since: int


def open_turns(now: Situation) -> list[Turn]:
    table = now.table
    waiting = now.match.waiting if now.match else []
    return [Turn(seat, table.occupant(seat).since, table.questions[seat].since) for seat in waiting]


def play_for(now: Situation, turn: Turn, move: Json) -> Change | None:
    """A bot's answer. It is dropped if the question, or who sits there, changed while the bot was thinking."""
    if now.table.paused or turn not in open_turns(now):
        return None
    change = play(now, turn.seat, move, None)
    if now.table.occupant(turn.seat).bot is None:
        change.events.insert(0, notice("clock-ran-out", seat=turn.seat))
    return change
