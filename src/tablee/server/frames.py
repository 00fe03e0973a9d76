"""What a reader is given of a table. Every answer and frame is built here, field by field."""

from typing import TYPE_CHECKING

import msgspec

from tablee.engine import Json, State
from tablee.engine.values import Event
from tablee.server.changes.undo import why_not
from tablee.server.situation import Situation

if TYPE_CHECKING:
    from tablee.server.live_table import LiveTable


_encode = msgspec.json.Encoder().encode


class _Moment(msgspec.Struct, gc=False):
    """What all readers are told, beside the seating."""

    version: int
    match: int
    started: bool
    paused: bool
    trouble: str | None
    waiting: list[int]
    holding: list[int]
    deadline: float | None
    elapsed: int | None
    campaign: Json | None
    over: bool
    result: Json | None


class _Own(msgspec.Struct, omit_defaults=True, gc=False):
    """What one reader is told. Only a socket's frames have the fields with a default."""

    seat: int | None
    host: bool
    view: Json | msgspec.Raw | None
    legal: list[Json]
    question: int | None
    debate: int | None
    undo: Json | None
    type: str | None = None
    events: list[Json] | None = None
    events_from: int | None = None


class Picture:
    """A table at one instant, as JSON. What its readers have in common is encoded once."""

    __slots__ = ("_common", "_now", "_over", "_shared_view", "_state", "_undoable", "cast", "stamp")

    def __init__(self, live: "LiveTable") -> None:
        room = live.room
        self._now = now = room.now
        table, match = now.table, now.match
        self._state = state = match.state if match else None
        result = state.result if state else None
        self._over = result is not None
        self._undoable = state is not None and now.terms.game.undo
        self._shared_view: bytes | None = None
        seating, holding, elapsed = live.seating.fields(now), live.debates.holding(now), room.elapsed()
        #: A socket is sent the table again when this changes.
        self.stamp = (table.version, live.seating.online, holding, room.trouble)
        #: Who a reader is, and which events are theirs, may change with this.
        self.cast = (table.seats, table.host_hash, table.match, table.trail.count)
        moment = _Moment(
            table.version,
            table.match,
            state is not None,
            table.paused,
            room.trouble,
            state.waiting if state else [],
            holding,
            None if elapsed is None else room.seconds_to_deadline(),
            elapsed,
            None if table.memory is None else _campaign(now),
            self._over,
            result.as_json() if result else None,
        )
        self._common = b"%b,%b," % (seating, _encode(moment)[1:-1])

    def as_seen_by(
        self, seat: int | None, host: bool, events: list[Json] | None = None, events_from: int | None = None
    ) -> bytes:
        """With `events`, as a socket's frame."""
        state = self._state
        view = question = debate = None
        legal = []
        if state is not None:
            player = seat if seat is not None and seat < state.players else None  # a newcomer only watches
            view = self._view(state, player)
            if player is not None:
                question = self._now.table.questions[player].since
                if not self._over:
                    debate = state.debate(player)
                    if moves := state.legal(player):
                        legal = [{"type": move.type, **move.args} for move in moves]
        undo = _undo(self._now, seat) if self._undoable else None
        kind = None if events is None else "table"
        return (
            self._common + _encode(_Own(seat, host, view, legal, question, debate, undo, kind, events, events_from))[1:]
        )

    def _view(self, state: State, seat: int | None) -> Json | msgspec.Raw:
        own = state.own_view(seat)
        if own is None:
            return state.view(seat)
        if self._shared_view is None:
            shared = state.view(None)
            for name in own:
                del shared[name]
            self._shared_view = _encode(shared)
        if len(self._shared_view) > len(b"{}") and own:
            return msgspec.Raw(b"%b,%b" % (self._shared_view[:-1], _encode(own)[1:]))
        return own or msgspec.Raw(self._shared_view)


def _undo(now: Situation, seat: int | None) -> Json:
    trail, refusal = now.table.trail, why_not(now, seat)
    request = trail.request
    return {
        "move": None if seat is None or refusal else trail.since_last_move_of(seat)[0].version,
        "why_not": refusal,
        "request": request
        and {
            "seat": request.seat,
            "move": request.move,
            "events": events_for([Event.from_json(event) for event in request.events], seat),
            "since": len(trail.since_last_move_of(request.seat)) - 1,
            "waiting": request.waiting,
        },
        "count": trail.count,
    }


def _campaign(now: Situation) -> Json:
    result = now.campaign_result
    return {
        "over": result is not None,
        "result": result.as_json() if result else None,
        "absent": now.table.absent,
        "newcomers": now.newcomers,
    }


def events_for(events: list[Event], seat: int | None) -> list[Json]:
    told: list[Json] = []
    for event in events:
        if event.reaches(seat):
            told.append({"key": event.key, "args": event.args})
            if event.undone:
                told[-1]["undone"] = True
    return told
