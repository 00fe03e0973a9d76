"""Finished matches: their moments, links to them, and their records."""

import asyncio
import gzip
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Final
from urllib.parse import quote, urlencode

import msgspec
import segno
from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from tablee.engine import Json
from tablee.engine.errors import BadInput, quoted
from tablee.server import faults
from tablee.server.reach import Reach
from tablee.server.replay import record_file, schemas
from tablee.server.replay.library import Library, Showing, TableLibrary
from tablee.server.replay.reel import ALL, Reel, Viewpoint
from tablee.server.routes import site
from tablee.server.routes.common import Token, answer
from tablee.server.schemas import JsonObject, Links

_REPLAYS: Final = "/api/tables/{id}/replays"
#: A page of moments is cut short after this long, since some games take a while over each view.
_PAGE_SECONDS: Final = 0.1

router = APIRouter(tags=["replays"])
# One thread, so that however many people watch replays, live tables keep their share of the processor.
_projector = ThreadPoolExecutor(1, thread_name_prefix="replays")


async def _library(request: Request) -> Library:
    state = request.app.state
    if not hasattr(state, "library"):
        state.library = TableLibrary(state.rooms)
    library: Library = state.library
    return library


AnyLibrary = Annotated[Library, Depends(_library)]


async def _showing(id: str, match: int, token: Token, library: AnyLibrary) -> Showing:
    with faults.storage_of(id):
        return await library.showing(id, match, token)


Shown = Annotated[Showing, Depends(_showing)]
_SEAT: Final = Query(
    pattern=r"^(all|none|[0-9]{1,3})$", description="A seat, `all`, or `none` for a spectator. By default, your own."
)


async def _viewpoint(shown: Shown, seat: Annotated[str | None, _SEAT] = None) -> Viewpoint:
    if seat is None:
        return shown.own
    if seat == "none":
        return None
    if not shown.any_seat and (seat == ALL or int(seat) != shown.own):
        raise BadInput("not-your-seat")
    if seat == ALL:
        return ALL
    if int(seat) >= len(shown.reel.seats):
        raise BadInput("bad-seat", value=quoted(int(seat)), last=len(shown.reel.seats) - 1)
    return int(seat)


Through = Annotated[Viewpoint, Depends(_viewpoint)]


async def _off_the_loop(request: Request, make: Callable[[], bytes], headers: dict[str, str] | None = None) -> Response:
    """Each moment is nearly the one before, so these answers shrink some twenty times."""
    packs = "gzip" in request.headers.get("accept-encoding", "")
    body = await asyncio.wrap_future(_projector.submit(lambda: gzip.compress(make(), 3) if packs else make()))
    sent = {"Cache-Control": "no-store", **({"Content-Encoding": "gzip"} if packs else {}), **(headers or {})}
    return Response(body, media_type="application/json", headers=sent)


def _shown(step: int, show: Callable[[], object]) -> bytes:
    try:
        return msgspec.json.encode(show())
    except BadInput:
        raise
    except Exception as error:  # a file's position may load, and still make no sense to its game
        raise BadInput("step-damaged", step=step) from error


def _page_of(reel: Reel, viewpoint: Viewpoint, first: int, count: int) -> bytes:
    def moment(step: int) -> bytes:
        return _shown(step, lambda: reel.moment(step, viewpoint))

    stop = time.monotonic() + _PAGE_SECONDS
    moments = [moment(first)]
    for step in range(first + 1, min(first + count, len(reel.steps))):
        if time.monotonic() > stop:
            break
        try:
            moments.append(moment(step))
        except BadInput:
            break  # it is refused when it is asked for
    return b"[" + b",".join(moments) + b"]"


@router.get("/r/{id}", include_in_schema=False)
async def replay_page() -> HTMLResponse:
    return site.page("../")


@router.get("/r/{id}/", include_in_schema=False)
async def replay_page_with_slash(id: str) -> RedirectResponse:
    return RedirectResponse(f"../{quote(id)}")


@router.get(_REPLAYS, response_model=list[schemas.FinishedMatch])
async def list_replays(id: str, token: Token, library: AnyLibrary) -> Response:
    """The table's finished matches, in order."""
    with faults.storage_of(id):
        return answer(await library.matches(id, token))


@router.get(_REPLAYS + "/{match}", response_model=schemas.Replay)
async def read_replay(
    request: Request, id: str, match: int, shown: Shown, viewpoint: Through, library: AnyLibrary
) -> Response:
    """A finished match, with its log as that seat was told it."""
    reel = shown.reel
    outline: Json = {
        "game": reel.terms.game.id,
        "options": reel.terms.options,
        "steps": len(reel.steps),
        "seats": reel.seats,
        "own": shown.own,
        "any_seat": shown.any_seat,
        "has_record": reel.record is not None,
        "campaign": reel.campaign,
        "best_scores": await library.best_scores(id, match, reel),
    }
    return await _off_the_loop(request, lambda: msgspec.json.encode({**outline, "events": reel.log(viewpoint)}))


@router.get(_REPLAYS + "/{match}/moments", response_model=list[schemas.Moment])
async def read_moments(
    request: Request, shown: Shown, viewpoint: Through, step: int = 0, count: Annotated[int, Query(ge=1, le=100)] = 1
) -> Response:
    """The board from `step` on: at least one moment, and at most `count`."""
    return await _off_the_loop(request, lambda: _page_of(shown.reel, viewpoint, step, count))


@router.get(_REPLAYS + "/{match}/chronicle", response_model=JsonObject)
async def read_past_chronicle(request: Request, shown: Shown, step: int = 0) -> Response:
    """The campaign's story as it stood at that step."""

    def chronicle() -> Json:
        told = shown.reel.at(step).chronicle()
        if told is None:
            raise BadInput("no-chronicle", game=shown.reel.terms.game.id)
        return told

    return await _off_the_loop(request, lambda: _shown(step, chronicle))


@router.get(_REPLAYS + "/{match}/links", response_model=Links)
async def link_to_moment(
    request: Request, id: str, match: int, shown: Shown, viewpoint: Through, step: int = 0
) -> Response:
    """Links that others can reach. They carry no token, and in a campaign no seat: each reader gets their own."""
    shown.reel.require_step(step)
    seat = {"seat": "none" if viewpoint is None else viewpoint} if shown.any_seat else {}
    tail = f"/r/{id}#{urlencode({'match': match, 'step': step, **seat})}"
    reach: Reach = request.app.state.reach
    urls = [base + tail for base in reach.bases(f"{request.url.scheme}://{request.headers.get('host', '')[:260]}")]
    links = [{"url": url, "qr": segno.make_qr(url).svg_data_uri(light="white", omitsize=True)} for url in urls]
    why_none = None if links else "no-network" if reach.on_every_interface else "not-shared"
    return answer({"links": links, "why_none": why_none})


@router.get(_REPLAYS + "/{match}/record", response_model=JsonObject)
async def download_record(request: Request, match: int, shown: Shown) -> Response:
    """For `tablee replay` and `tablee.replay`. A campaign's match has none to give."""
    saved_as = {"Content-Disposition": f'attachment; filename="{shown.reel.terms.game.id}-{match}.json"'}
    return await _off_the_loop(request, lambda: record_file.encode(shown.reel), saved_as)
