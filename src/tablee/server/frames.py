"""What a reader is given of a table. Every answer and frame is built here, field by field."""

from typing import TYPE_CHECKING

import msgspec

from tablee.engine import Json, State
from tablee.engine.values import Event
from tablee.server.changes.undo import why_not
from tablee.server.table import Situation

if TYPE_CHECKING:
    from tablee.server.live_table import LiveTable


_encode = msgspec.json.Encoder().encode


class Picture:
    """A table at one instant, as JSON. What its readers have in common is encoded once."""

    def __init__(self, live: "LiveTable") -> None:
        self._now = live.room.now
        fields = _common_fields(live)
        online = [seat and seat["online"] for seat in fields["seats"]]
        #: A socket is sent the table again when this changes.
        self.stamp = (fields["version"], online, fields["spectators"], fields["holding"], fields["trouble"])
        self._common = _encode(fields)[:-1]
        self._shared_view: bytes | None = None

    def as_seen_by(self, seat: int | None, host: bool, more: Json) -> bytes:
        """With `more` fields."""
        now = self._now
        state = now.match.state if now.match else None
        player = seat if state and seat is not None and seat < state.players else None  # a newcomer only watches
        legal = state.legal(player) if state and player is not None and state.result is None else []
        own = {
            "seat": seat,
            "host": host,
            "legal": [{"type": move.type, **move.args} for move in legal],
            "question": None if player is None else now.table.questions[player].since,
            "debate": None if state is None or player is None or state.result is not None else state.debate(player),
            "undo": _undo(now, seat),
            **more,
        }
        return b'%b,"view":%b,%b' % (self._common, self._view(state, player) if state else b"null", _encode(own)[1:])

    def _view(self, state: State, seat: int | None) -> bytes:
        own = state.own_view(seat)
        if own is None:
            return _encode(state.view(seat))
        if self._shared_view is None:
            shared = state.view(None)
            for name in own:
                del shared[name]
            self._shared_view = _encode(shared)
        if len(self._shared_view) > len(b"{}") and own:
            return b"%b,%b" % (self._shared_view[:-1], _encode(own)[1:])
        return _encode(own) if own else self._shared_view


def _common_fields(live: "LiveTable") -> Json:
    now = live.room.now
    table, match = now.table, now.match
    online, spectators = live.presence.online(table)
    result = match.state.result if match else None
    return {
        "id": table.id,
        "version": table.version,
        "game": table.game,
        "players": len(table.seats),
        "options": table.options,
        "pack": table.pack,
        "turn_seconds": table.turn_seconds,
        "hints": table.hints,
        "hints_allowed": now.hints_allowed,
        "seats": [
            occupant
            and {
                "name": occupant.name,
                "bot": occupant.bot,
                "host": occupant.host,
                "online": number in online,
                "milliseconds_left": live.autopilot.milliseconds_left(number) if table.turn_seconds else None,
            }
            for number, occupant in enumerate(table.seats)
        ],
        "spectators": spectators,
        "match": table.match,
        "started": match is not None,
        "paused": table.paused,
        "trouble": live.room.trouble,
        "waiting": match.waiting if match else [],
        "holding": live.debates.holding(now),
        "deadline": live.room.seconds_to_deadline(),
        "elapsed": live.room.elapsed(),
        "campaign": _campaign(now),
        "over": result is not None,
        "result": result.as_json() if result else None,
    }


def _undo(now: Situation, seat: int | None) -> Json | None:
    if not now.terms.game.undo or now.match is None:
        return None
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


def _campaign(now: Situation) -> Json | None:
    if now.table.memory is None:
        return None
    result = now.campaign_result
    return {
        "over": result is not None,
        "result": result.as_json() if result else None,
        "absent": now.table.absent,
        "newcomers": now.newcomers,
    }


def events_for(events: list[Event], seat: int | None) -> list[Json]:
    return [
        {"key": event.key, "args": event.args, "undone": True}
        if event.undone
        else {"key": event.key, "args": event.args}
        for event in events
        if event.reaches(seat)
    ]
