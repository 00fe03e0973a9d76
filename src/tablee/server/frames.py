"""What a reader is given of a table. Every answer and frame is built here, field by field."""

from tablee.engine import Json
from tablee.server.rooms import LiveTable


def table_for(live: LiveTable, seat: int | None, host: bool) -> Json:
    now = live.room.now
    table, match = now.table, now.match
    present = [table.seat_of(watcher.token) for watcher in live.watchers]
    result = match.result if match else None
    return {
        "id": table.id,
        "version": table.version,
        "game": table.game,
        "players": len(table.seats),
        "options": table.options,
        "pack": table.pack,
        "turn_seconds": table.turn_seconds,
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
        "view": match.view(seat) if match else None,
        "legal": [move.as_json() for move in match.legal(seat)] if match and seat is not None else [],
        "question": table.questions[seat].since if match and seat is not None else None,
        "waiting": match.waiting if match else [],
        "over": result is not None,
        "result": result.as_json() if result else None,
    }


def events_for(live: LiveTable, seat: int | None, skip: int = 0) -> list[Json]:
    """The events that reach `seat`, among all those after the first `skip` of the match."""
    return [{"key": event.key, "args": event.args} for event in live.room.events[skip:] if event.reaches(seat)]
