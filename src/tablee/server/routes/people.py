"""Seats, invitations and chat."""

from urllib.parse import urlencode

import segno
from fastapi import APIRouter, Request, Response

from tablee.engine import Json
from tablee.server import schemas
from tablee.server.changes import seats
from tablee.server.reach import Reach
from tablee.server.routes.common import Live, Token, answer, version_of
from tablee.server.table import new_token
from tablee.server.typed_text import clean_chat_line, clean_name

router = APIRouter(prefix="/api/tables/{id}", tags=["people"])


def _seated(seat: int, occupant: schemas.Occupant, token: str) -> Response:
    return answer({"seat": seat} if occupant.bot else {"seat": seat, "token": token})


@router.post("/seats", response_model=schemas.Seated)
async def take_seat(body: schemas.Occupant, live: Live, token: Token) -> Response:
    """The lowest free seat. Only the host seats a bot, or adds a seat once the table has started."""
    issued = new_token()
    change = await live.room.submit(lambda now: seats.sit(now, token, body.name, body.bot, issued))
    assert change is not None
    return _seated(change.input["seat"], body, issued)


@router.patch("/seats/{seat}", response_model=schemas.Accepted)
async def rename_seat(seat: int, body: schemas.Name, live: Live, token: Token) -> Response:
    """For its occupant or the host."""
    await live.room.submit(lambda now: seats.rename(now, token, seat, body.name))
    return version_of(live)


@router.delete("/seats/{seat}", response_model=schemas.Accepted)
async def vacate_seat(seat: int, live: Live, token: Token) -> Response:
    """For its occupant or the host, in the lobby, or for the last seat that was added since a campaign's match."""
    await live.room.submit(lambda now: seats.vacate(now, token, seat))
    return version_of(live)


@router.put("/seats/{seat}", response_model=schemas.Seated)
async def hand_seat_over(seat: int, body: schemas.Occupant, live: Live, token: Token) -> Response:
    """For the host. Gives a seat to a bot or a newcomer; the former token stops working."""
    issued = new_token()
    await live.room.submit(lambda now: seats.hand_over(now, token, seat, body.name, body.bot, issued))
    return _seated(seat, body, issued)


@router.post("/seats/{seat}/link", response_model=schemas.Seated)
async def reissue_link(seat: int, live: Live, token: Token) -> Response:
    """For the host. The same person gets a new token; the former one stops working."""
    issued = new_token()
    await live.room.submit(lambda now: seats.reissue(now, token, seat, issued))
    return answer({"seat": seat, "token": issued})


@router.post("/links", response_model=schemas.Links)
async def make_links(request: Request, live: Live, body: schemas.Carried | None = None) -> Response:
    """Links that others can reach, with their QR codes. Tokens ride in the fragment, which no log ever sees."""
    table, carried = live.room.now.table, {}
    if body and body.seat_token is not None:
        table.require_seat(body.seat_token)
        carried["seat"] = body.seat_token
    if body and body.host_token is not None:
        table.require_host(body.host_token)
        carried["host"] = body.host_token
    return answer(links_to(request, f"/t/{table.id}" + (f"#{urlencode(carried)}" if carried else "")))


def links_to(request: Request, tail: str) -> Json:
    reach: Reach = request.app.state.reach
    urls = [base + tail for base in reach.bases(f"{request.url.scheme}://{request.headers.get('host', '')[:260]}")]
    links = [{"url": url, "qr": segno.make_qr(url).svg_data_uri(light="white", omitsize=True)} for url in urls]
    why_none = None if links else "no-network" if reach.on_every_interface else "not-shared"
    return {"links": links, "why_none": why_none}


@router.get("/chat", response_model=list[schemas.ChatLine])
async def read_chat(live: Live, token: Token) -> Response:
    """The latest lines, with the latest whispers to and from the token's seat."""
    return answer(live.room.chat.read_by(live.room.now.table, token))


@router.post("/chat", response_model=schemas.ChatLine)
async def say(body: schemas.Said, live: Live, token: Token) -> Response:
    if body.to is not None:
        return answer(await live.room.whisper(token, body.to, clean_chat_line(body.text)))
    table = live.room.now.table
    seat = table.reader(token)
    if seat is None:
        name = clean_name(body.name or "", [occupant.name for occupant in table.seats if occupant])
    else:
        name = table.occupant(seat).name
    return answer(await live.room.say(seat, name, clean_chat_line(body.text)))
