"""A table in words, for a screen reader."""

from dataclasses import asdict, dataclass
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from tablee.catalog.wordings import wording_of
from tablee.engine.errors import BadInput
from tablee.engine.wording import Choice, Section, Sentence
from tablee.server.errors import language_of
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
    # Isolated, so that a right-to-left name reorders nothing around it.
    names = [f"\u2068{occupant.name if occupant else ''}\u2069" for occupant in table.seats]
    elapsed = live.room.elapsed() or 0
    words = wording_of(game)(game.locales, language_of(request), names, player, match.view(player), elapsed)
    legal = [] if player is None else [move.as_json() for move in match.legal(player)]
    events = [event for event in log if event.reaches(seat)]
    result = match.result
    prompt = "" if result else words.prompt(match.waiting)
    told = InWords(
        version=table.version,
        match=table.match,
        seat=seat,
        question=None if player is None else table.questions[player].since,
        prompt=prompt,
        idle=prompt == words.waiting_for(match.waiting),
        position=[section for section in words.position() if section.lines],
        choices=words.choices(legal),
        outcome=words.outcome(result.as_json()) if result else None,
        events=[words.sentence(event.key, event.args) for event in events[since:]],
    )
    return answer(asdict(told))
