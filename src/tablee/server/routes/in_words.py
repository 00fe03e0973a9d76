"""A table in words, for a screen reader."""

from dataclasses import asdict, dataclass, replace
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from tablee.catalog.modules import wording_of
from tablee.engine import Game, Json
from tablee.engine.errors import BadInput
from tablee.engine.wording import Choice, Section, Sentence
from tablee.server.errors import language_of
from tablee.server.frames import events_for
from tablee.server.routes.common import Live, Token, answer

router = APIRouter(prefix="/api/tables/{id}", tags=["words"])


@dataclass
class InWords:
    version: int
    match: int
    seat: int | None
    question: int | None
    prompt: str
    idle: bool
    position: list[Section]
    choices: list[Choice]
    outcome: Section | None
    events: list[Sentence]


@router.get("/words", response_model=InWords)
async def read_words(
    request: Request,
    live: Live,
    token: Token,
    since: Annotated[int, Query(ge=0, description="How many of the reader's events to leave out.")] = 0,
) -> Response:
    """The reader's view, moves and log as sentences, in the language of `Accept-Language`."""
    log, now = await live.room.told(), live.room.now
    table, match, game = now.table, now.match, now.terms.game
    seat = table.reader(token)
    if match is None:
        raise BadInput("not-started")
    player = None if seat in now.newcomers else seat
    names = [occupant.name if occupant else "" for occupant in table.seats]
    frame = {
        "view": match.view(player),
        "legal": [] if player is None else [move.as_json() for move in match.legal(player)],
        "question": None if player is None else table.questions[player].since,
        "waiting": match.waiting,
        "result": match.result.as_json() if match.result else None,
        "events": events_for(log, seat)[since:],
    }
    told = put_in_words(game, language_of(request), names, player, frame, live.room.elapsed() or 0)
    return answer(asdict(replace(told, version=table.version, match=table.match, seat=seat)))


def put_in_words(game: Game, language: str, names: list[str], seat: int | None, frame: Json, elapsed: int) -> InWords:
    """One seat's frame, as of a table's first match."""
    # Isolated, so that a right-to-left name reorders nothing around it.
    isolated = [f"\u2068{name}\u2069" for name in names]
    words = wording_of(game)(game.locales, language, isolated, seat, frame["view"], elapsed, frame["legal"])
    result, waiting = frame["result"], frame["waiting"]
    prompt = "" if result else words.prompt(waiting)
    return InWords(
        version=0,
        match=1,
        seat=seat,
        question=frame["question"],
        prompt=prompt,
        idle=prompt == words.waiting_for(waiting),
        position=[section for section in words.position() if section.lines],
        choices=words.choices(frame["legal"]),
        outcome=words.outcome(result) if result else None,
        events=[words.sentence(event["key"], event["args"]) for event in frame["events"]],
    )
