"""The server behind `tablee replay`: the page, and one record. It has no database, and no table to play at."""

from typing import Final

from fastapi import APIRouter, FastAPI, Response
from fastapi.responses import RedirectResponse
from starlette.staticfiles import StaticFiles

from tablee.server.guards.gate import GuardedApp
from tablee.server.guards.policy import Policy
from tablee.server.reach import Reach
from tablee.server.replay.library import FileLibrary
from tablee.server.replay.reel import Reel
from tablee.server.routes import game_files, replays, site
from tablee.server.routes.common import answer

#: No table has so short an id, which is how the page knows that it shows a file.
FILE_ID: Final = "file"

_instead_of_tables = APIRouter()


@_instead_of_tables.get("/")
async def _home() -> RedirectResponse:
    return RedirectResponse(f"r/{FILE_ID}")


@_instead_of_tables.get("/api/games")
async def _no_games() -> Response:
    return answer([])


@_instead_of_tables.get("/healthz")
async def _health() -> Response:
    return answer({"status": "ready"})


def create_file_app(reel: Reel) -> FastAPI:
    app = GuardedApp(Policy(), openapi_url=None, redirect_slashes=False)
    app.state.library = FileLibrary(FILE_ID, reel)
    app.state.reach = Reach()
    for router in (_instead_of_tables, site.router, game_files.router, replays.router):
        app.include_router(router)
    app.mount("/assets", StaticFiles(directory=site.PAGE / "assets"))
    return app
