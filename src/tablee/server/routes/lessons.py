"""Tutorials. Nothing is stored: the page is given every frame of a lesson at once. These routes are the page's own."""

from dataclasses import asdict
from functools import cache
from urllib.parse import quote

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from tablee import text
from tablee.catalog.games import find_game, game_ids
from tablee.catalog.lessons import lesson_folder, load_lesson
from tablee.engine import Game, Json
from tablee.engine.errors import BadInput, PackError, quoted
from tablee.server.routes import site
from tablee.server.routes.common import answer
from tablee.server.routes.in_words import put_in_words

router = APIRouter(include_in_schema=False)


@cache
def _lesson(game: Game, language: str) -> Json | None:
    folder = lesson_folder(game)
    return load_lesson(game, folder, language) if folder else None


@router.get("/api/lessons")
async def games_with_a_lesson() -> Response:
    return answer([game for game in game_ids() if lesson_folder(find_game(game))])


def _asked_for(game: str, language: str) -> Json | None:
    if game not in game_ids():
        raise HTTPException(404)
    if language not in text.LANGUAGES:
        raise BadInput("unknown-language", language=quoted(language))
    try:
        return _lesson(find_game(game), language)
    except PackError as error:
        raise BadInput("lesson-broken", problems=str(error)) from None


@router.get("/api/lessons/{game}/{language}")
def lesson(game: str, language: str) -> Response:
    """Null for a game with none. Not a coroutine, so that playing the script holds up no table."""
    return answer(_asked_for(game, language))


@router.get("/api/lessons/{game}/{language}/words")
def lesson_in_words(game: str, language: str) -> Response:
    """Each of the lesson's frames, in the order in which they are shown."""
    script = _asked_for(game, language)
    if script is None:
        raise HTTPException(404)
    later = [frame for step in script["steps"] for turn in step["turns"] for frame in turn["frames"]]
    reader = (find_game(game), language, script["names"], script["seat"])
    return answer([asdict(put_in_words(*reader, frame, 0)) for frame in [script["first"], *later]])


@router.get("/learn/{game}")
async def lesson_page() -> HTMLResponse:
    return site.page("../")


@router.get("/learn/{game}/")
async def lesson_page_with_slash(game: str) -> RedirectResponse:
    return RedirectResponse(f"../{quote(game)}")
