"""The page, its messages, and what this server offers."""

import json
import re
from html import escape
from pathlib import Path
from typing import Final
from urllib.parse import quote

from fastapi import APIRouter, HTTPException, Response
from fastapi.responses import FileResponse, HTMLResponse, PlainTextResponse, RedirectResponse

from tablee import text
from tablee.bots.hints import levels_worth_offering
from tablee.catalog.games import describe_game, find_game, game_ids
from tablee.catalog.packs import default_pack
from tablee.catalog.survey import survey
from tablee.engine.errors import BadInput, quoted
from tablee.server import schemas
from tablee.server.guards.headers import policy_for_inline
from tablee.server.routes.common import AllRooms, answer

PAGE: Final = Path(__file__).parent.parent / "page"
_REVALIDATE: Final = {"Cache-Control": "no-cache"}

router = APIRouter(tags=["site"])


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def health(rooms: AllRooms) -> dict[str, str]:
    await rooms.store.ping()
    return {"status": "ready"}


@router.get("/api/games", response_model=list[schemas.OfferedGame])
async def list_games(rooms: AllRooms) -> Response:
    offers = []
    for game in survey().games:
        packs = [(None, default_pack(game)), *rooms.shelf.offered(game).items()]
        listed = [{"name": name, "title": pack.title} for name, pack in packs if pack]
        offers.append({**describe_game(game), "bots": levels_worth_offering(game), "packs": listed})
    return answer(offers)


def _messages(language: str, locales: Path) -> PlainTextResponse:
    if language not in text.LANGUAGES:
        raise BadInput("unknown-language", language=quoted(language))
    return PlainTextResponse(text.source(language, locales), headers=_REVALIDATE)


@router.get("/api/locales/{language}.ftl", response_class=PlainTextResponse)
async def shared_messages(language: str) -> PlainTextResponse:
    return _messages(language, text.SHARED_LOCALES)


@router.get("/api/games/{game}/locales/{language}.ftl", response_class=PlainTextResponse)
async def game_messages(game: str, language: str) -> PlainTextResponse:
    if game not in game_ids():
        raise HTTPException(404)
    return _messages(language, find_game(game).locales)


def page(root: str) -> HTMLResponse:
    """The page finds everything relative to `root`, so that it works under any path of a proxy."""
    html = (PAGE / "index.html").read_text(encoding="utf-8")
    return HTMLResponse(html.replace('<base href="./"', f'<base href="{root}"'), headers=_REVALIDATE)


@router.head("/", include_in_schema=False)
@router.get("/", include_in_schema=False)
async def home_page() -> HTMLResponse:
    return page("./")


@router.get("/t/{id}", include_in_schema=False)
async def table_page() -> HTMLResponse:
    return page("../")


@router.get("/t/{id}/", include_in_schema=False)
async def table_page_with_slash(id: str) -> RedirectResponse:
    return RedirectResponse(f"../{quote(id)}")


@router.get("/manifest.webmanifest", include_in_schema=False)
async def manifest() -> FileResponse:
    return FileResponse(PAGE / "manifest.webmanifest", headers=_REVALIDATE, media_type="application/manifest+json")


@router.get("/icons/{name}", include_in_schema=False)
async def icon(name: str) -> FileResponse:
    icons = {file.name: file for file in (PAGE / "icons").iterdir()}
    if name not in icons:
        raise HTTPException(404)
    return FileResponse(icons[name], headers={"Cache-Control": "public, max-age=86400"})


@router.get("/worker.js", include_in_schema=False)
async def service_worker() -> Response:
    """It carries its offline page, so it needs no cache, and browsers take it anew when that page changes."""
    template = (PAGE / "offline.html").read_text(encoding="utf-8")
    pages = {language: _worded(template, language) for language in text.LANGUAGES}
    script = (
        f"const OFFLINE_PAGES = {json.dumps(pages)};\n"
        f"const OFFLINE_POLICY = {json.dumps(policy_for_inline(template))};\n"
        f"{(PAGE / 'worker.js').read_text(encoding='utf-8')}"
    )
    return Response(script, media_type="text/javascript", headers=_REVALIDATE)


def _worded(template: str, language: str) -> str:
    template = template.replace("{{language}}", language)
    return re.sub(r"{{([\w-]+)}}", lambda key: escape(text.say(key[1], {}, language)), template)
