"""What a reader is given of a table. Every answer and frame is built here, field by field."""

from dataclasses import dataclass

import msgspec

from tablee.engine import Json
from tablee.engine.values import Event
from tablee.server.changes.undo import why_not
from tablee.server.live_table import LiveTable
from tablee.server.table import Situation


@dataclass(frozen=True, slots=True)
class Common:
    """The part of a table that is the same for every reader."""

    #: A socket is sent the table again when this changes.
    state: object
    #: The fields as JSON, without their braces.
    encoded: bytes


def table_for(live: LiveTable, seat: int | None, host: bool) -> Json:
    return {**_common_fields(live), **own_to(live.room.now, seat, host)}


def common_to_all(live: LiveTable) -> Common:
    """Built once for all the sockets, unless a clock makes it differ from one instant to the next."""
    if isinstance(live.common, Common):
        return live.common
    fields = _common_fields(live)
    online = [seat and seat["online"] for seat in fields["seats"]]
    state = (fields["version"], online, fields["spectators"], fields["holding"], fields["trouble"])
    common = Common(state, msgspec.json.encode(fields)[1:-1])
    if fields["turn_seconds"] is None and fields["deadline"] is None:
        live.common = common
    return common


def _common_fields(live: LiveTable) -> Json:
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


def own_to(now: Situation, seat: int | None, host: bool) -> Json:
    """The fields that depend on the reader."""
    state = now.match.state if now.match else None
    player = seat if state and seat is not None and seat < state.players else None  # a newcomer only watches
    legal = state.legal(player) if state and player is not None and state.result is None else []
    return {
        "seat": seat,
        "host": host,
        "view": state.view(player) if state else None,
        "legal": [move.as_json() for move in legal],
        "question": None if player is None else now.table.questions[player].since,
        "debate": now.debate(seat),
        "undo": _undo(now, seat),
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
