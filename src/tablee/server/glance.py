"""What a list of tables shows of each, and what each of the reader's seats is wanted for. It holds no secret."""

from typing import Final

from tablee.engine import Json
from tablee.server.live_table import LiveTable

_GAME_MASTER: Final = 0
#: A seat that may play a move of this type has been made an offer.
_ACCEPT: Final = "accept"


def glance(live: LiveTable, tokens: list[str]) -> Json:
    now = live.room.now
    table, match = now.table, now.match
    result = now.campaign_result or (match.result if match else None)
    has_turns = not now.terms.game.game_master and now.wake_in() is None
    return {
        "game": table.game,
        "stage": _stage(live),
        "campaign": table.memory is not None,
        "seats": [seat and {"name": seat.name, "bot": seat.bot is not None} for seat in table.seats],
        "waiting": live.debates.holding(now) or (match.waiting if match and has_turns else []),
        "winners": result.winners if result else [],
        "held": [_held(live, token) for token in tokens],
    }


def _stage(live: LiveTable) -> str:
    now = live.room.now
    if now.match is None:
        return "lobby"
    if not now.match.over:
        return "paused" if now.table.paused else "playing"
    return "between" if now.table.memory is not None and now.campaign_result is None else "over"


def _held(live: LiveTable, token: str) -> Json | None:
    table, chat = live.room.now.table, live.room.chat
    seat = table.seat_of(token)
    if seat is None:
        return None
    whispers = chat.read_by(table, token, lines_read=chat.last_number)
    latest = {line["seat"]: line["number"] for line in whispers if line["to"] == seat}
    return {
        "seat": seat,
        "calls": [{"kind": kind, "key": f"{table.match}.{seat}.{kind}.{key}"} for kind, key in _calls(live, seat)],
        "whispers": [{"seat": sender, "number": number} for sender, number in latest.items()],
    }


def _calls(live: LiveTable, seat: int) -> list[tuple[str, object]]:
    """Each with what tells it from the next of its kind."""
    now = live.room.now
    table, game = now.table, now.terms.game
    if _stage(live) != "playing" or seat in table.absent:
        return []
    match, question = now.playing(), table.questions[seat]
    calls: list[tuple[str, object]] = []
    if now.wake_in() is not None:
        calls.append(("clock", 0))  # turns pass in seconds, so the whole match is one call
    elif game.game_master:
        # Such a game always waits for its master, who may put a question to one seat.
        if question.number != table.questions[_GAME_MASTER].number:
            calls.append(("turn", question.since))
    elif seat in match.waiting:
        calls.append(("turn", question.since))
    if seat in live.debates.holding(now):
        calls.append(("debate", now.debate(seat)))
    if (request := table.trail.request) and seat in request.waiting:
        calls.append(("undo", request.move))
    if game.out_of_turn:
        calls += [("offer", list(move.args.values())) for move in match.legal(seat) if move.type == _ACCEPT]
    return calls
