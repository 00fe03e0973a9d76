"""The ways to a table's shared screen."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from tablee import text
from tablee.engine.errors import BadInput
from tablee.server import schemas
from tablee.server.errors import language_of
from tablee.server.guards.clients import CLIENT
from tablee.server.routes.common import Live, answer, policy_of
from tablee.server.routes.people import links_to
from tablee.server.screen_codes import ScreenCodes

router = APIRouter(tags=["people"])


@router.post("/api/tables/{id}/screen", response_model=schemas.ScreenLinks)
async def make_screen_links(request: Request, live: Live) -> Response:
    """Links to the shared screen, and a code with which `/tv/CODE` leads there for ten minutes."""
    now = live.room.now
    if not now.terms.game.shared_screen:
        raise BadInput("no-shared-screen")
    codes: ScreenCodes = request.app.state.screen_codes
    return answer({**links_to(request, f"/t/{now.table.id}?screen"), "code": codes.issue(now.table.id)})


@router.get("/tv/{code}", include_in_schema=False)
async def follow_code(code: str, request: Request) -> Response:
    codes: ScreenCodes = request.app.state.screen_codes
    wrong_codes, headers = policy_of(request).wrong_codes, {"Cache-Control": "no-store"}
    try:
        wrong_codes.check(CLIENT.get())
    except BadInput as refusal:  # in plain words, since a television shows it
        headers["Retry-After"] = str(refusal.details["seconds"])
        return PlainTextResponse(refusal.message(language_of(request)), 429, headers)
    table_id = codes.table_of(code)
    if table_id is None:
        wrong_codes.take(CLIENT.get())
        return PlainTextResponse(text.say("no-such-code", {}, language_of(request)), 404, headers)
    return RedirectResponse(f"../t/{table_id}?screen", headers=headers)
