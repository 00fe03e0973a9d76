"""Asking to take a move back, answering, and going back."""

from dataclasses import dataclass

from msgspec.structs import replace

from tablee.engine import Json
from tablee.engine.errors import BadInput
from tablee.server.changes.progress import questions_of
from tablee.server.situation import Change, Situation, notice
from tablee.server.trail import Request, Trail


@dataclass(frozen=True)
class Past:
    """A move as the store holds it: its version, its events, and the position before it."""

    move: int
    events: list[Json]
    position: Json | None


def why_not(now: Situation, seat: int | None) -> str | None:
    """The code with which that reader's request would be refused."""
    trail = now.table.trail
    if not now.terms.game.undo:
        return "no-undo"
    if seat is None:
        return "seat-only"
    if now.match is None:
        return "not-started"
    if now.match.over:
        return "match-over"
    if now.table.paused:
        return "table-paused"
    if trail.request:
        return "undo-pending"
    steps = trail.since_last_move_of(seat)
    if not steps:
        return "undo-revealed" if seat in trail.sealed else "undo-nothing"
    return "undo-secret-choice" if any(step.secret for step in steps[1:]) else None


def ask(now: Situation, seat: int, past: Past) -> Change:
    table = now.table
    if (code := why_not(now, seat)) is not None:
        raise BadInput(code)
    if table.trail.since_last_move_of(seat)[0].version != past.move:
        raise BadInput("undo-stale")
    present = [other for other in range(len(table.seats)) if other != seat and other not in table.absent]
    people = [other for other in present if table.occupant(other).bot is None]
    if not people:
        return _go_back(now, seat, past)
    asked = _with_request(now, Request(seat, past.move, past.events, people))
    return Change({"type": "undo-asked", "seat": seat}, asked, [notice("undo-asked", seat=seat)])


def answer(now: Situation, seat: int, past: Past, agree: bool) -> Change | None:
    """The asker's no withdraws the request. Someone who has agreed may still refuse while it is open."""
    request = now.table.trail.request
    if request is None or request.move != past.move:
        raise BadInput("undo-closed")
    if seat in now.table.absent:
        raise BadInput("undo-not-asked")
    if not agree:
        key = "undo-withdrawn" if seat == request.seat else "undo-refused"
        return Change({"type": key, "seat": seat}, _with_request(now, None), [notice(key, seat=seat)])
    if seat not in request.waiting:
        return None
    waiting = [other for other in request.waiting if other != seat]
    if not waiting:
        return _go_back(now, request.seat, past)
    return Change({"type": "undo-agreed", "seat": seat}, _with_request(now, replace(request, waiting=waiting)))


def _with_request(now: Situation, request: Request | None) -> Situation:
    return replace(now, table=replace(now.table, trail=replace(now.table.trail, request=request)))


def _go_back(now: Situation, seat: int, past: Past) -> Change:
    """Only the position goes back. Every question is put anew, so a move sent before this is stale."""
    assert past.position is not None
    table, trail = now.table, now.table.trail
    match = now.terms.resume(past.position)
    kept = [step for step in trail.steps if step.version < past.move]
    table = replace(
        table,
        questions=questions_of(match, table.version + 1, []),
        trail=Trail(kept, trail.sealed, None, trail.count + 1),
    )
    events = [notice("move-taken-back", seat=seat, since=len(trail.steps) - len(kept) - 1)]
    return Change({"type": "undo", "to": past.move - 1}, replace(now, table=table, match=match), events)
