"""What a reader is given of a table. Every answer and frame is built here, field by field."""

from tablee.engine import Json
from tablee.engine.values import Event
from tablee.server.changes.undo import why_not
from tablee.server.rooms import LiveTable
from tablee.server.table import Situation


def table_for(live: LiveTable, seat: int | None, host: bool) -> Json:
    now = live.room.now
    table, match = now.table, now.match
    present = [table.seat_of(watcher.token) for watcher in live.watchers]
    result = match.result if match else None
    player = None if seat in now.newcomers else seat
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
                "online": number in present,
                "milliseconds_left": live.autopilot.milliseconds_left(number),
            }
            for number, occupant in enumerate(table.seats)
        ],
        "spectators": present.count(None),
        "match": table.match,
        "started": match is not None,
        "paused": table.paused,
        "seat": seat,
        "host": host,
        "view": match.view(player) if match else None,
        "legal": [move.as_json() for move in match.legal(player)] if match and player is not None else [],
        "question": table.questions[player].since if match and player is not None else None,
        "waiting": match.waiting if match else [],
        "debate": now.debate(seat),
        "holding": live.debates.holding(now),
        "deadline": live.room.seconds_to_deadline(),
        "elapsed": live.room.elapsed(),
        "undo": _undo(now, seat),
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
