"""What a bot would play in a seat."""

import asyncio
from dataclasses import asdict, dataclass
from weakref import WeakKeyDictionary

from fastapi import APIRouter, Request, Response

from tablee.bots.hints import hint_level, in_words
from tablee.catalog.modules import wording_of
from tablee.engine import Json
from tablee.engine.errors import BadInput
from tablee.engine.match import Match, branch
from tablee.server import schemas
from tablee.server.errors import language_of
from tablee.server.room import Room
from tablee.server.routes.common import AllRooms, Live, Token, answer
from tablee.server.situation import Situation
from tablee.server.thinkers import Thinking

router = APIRouter(prefix="/api/tables/{id}", tags=["hints"])


@dataclass(frozen=True)
class _Asked:
    """A deal struck in a debate leaves a question open but changes its answers, so they count as part of it."""

    seat: int
    question: int
    legal: list[Json]


@dataclass(frozen=True)
class _Thought:
    asked: _Asked
    task: asyncio.Task[Json | None]

    @property
    def failed(self) -> bool:
        return self.task.done() and (self.task.cancelled() or self.task.exception() is not None)


# Each seat's latest thought, for as long as its table stays in memory.
_thoughts: WeakKeyDictionary[Room, dict[int, _Thought]] = WeakKeyDictionary()


def _asked(now: Situation, token: str | None) -> _Asked | None:
    """None if the token's seat is not waited for."""
    seat, match = now.table.require_seat(token), now.playing()
    if now.terms.game.guide is None:
        raise BadInput("no-hints")
    if not now.hints_allowed:
        raise BadInput("hints-off")
    if now.table.paused:
        raise BadInput("table-paused")
    if seat not in match.waiting:
        return None
    return _Asked(seat, now.table.questions[seat].since, [move.as_json() for move in match.legal(seat)])


def _up_to_the_moment(room: Room) -> Match:
    """With the sand that has fallen since the last input, short of the next deadline."""
    match = branch(room.now.playing())
    match.advance(max(0, min(room.elapsed() or 0, (room.now.wake_in() or 0) - 1)) / 1000)
    return match


def _thought_on(asked: _Asked, room: Room, thinkers: Thinking) -> _Thought:
    by_seat = _thoughts.setdefault(room, {})
    former = by_seat.get(asked.seat)
    if former and former.asked == asked and not former.failed:
        return former
    if former:
        former.task.cancel()
    thinking = thinkers.choose(_up_to_the_moment(room), asked.seat, hint_level(room.now.terms.game))
    by_seat[asked.seat] = _Thought(asked, asyncio.create_task(thinking))
    return by_seat[asked.seat]


@router.post("/hint", response_model=schemas.Hint)
async def give_hint(request: Request, live: Live, token: Token, rooms: AllRooms) -> Response:
    """The move that the search would play for the token's seat, knowing only what that seat knows. Nothing changes."""
    asked = _asked(live.room.now, token)
    if asked is None:
        raise BadInput("hint-no-question")
    task = _thought_on(asked, live.room, rooms.thinkers).task
    await asyncio.wait([task])  # unlike a plain await, it lets the thought outlive this request

    now = live.room.now
    if task.cancelled() or _asked(now, token) != asked:
        raise BadInput("hint-stale")
    move, game = task.result(), now.terms.game
    assert move is not None, "a bot that is waited for always moves"
    # Isolated, so that a right-to-left name reorders nothing around it.
    names = [f"\u2068{occupant.name if occupant else ''}\u2069" for occupant in now.table.seats]
    view, elapsed = now.playing().view(asked.seat), live.room.elapsed() or 0
    words = wording_of(game)(game.locales, language_of(request), names, asked.seat, view, elapsed)
    return answer({"question": asked.question, "move": move, **asdict(in_words(words, asked.legal, move))})
