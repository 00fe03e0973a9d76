"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from tablee.server import schemas
from tablee.server.guards.bot_time import FairThinkers
from tablee.server.guards.gate import GuardedApp
from tablee.server.guards.policy import Policy
from tablee.server.quick_moves import QuickMoves
from tablee.server.reach import Reach
from tablee.server.rooms import Rooms
from tablee.server.routes import (
    game_files,
    hints,
    history,
    in_words,
    lessons,
    live,
    metrics,
    people,
    replays,
    returning,
    screen,
    site,
    tables,
    undo,
)
from tablee.server.screen_codes import ScreenCodes
from tablee.server.shelf import Shelf
from tablee.server.thinkers import Thinkers
from tablee.server.watch import Watch
from tablee.store.tables import TableStore


class _Assets(StaticFiles):
    """Their names change with their content, so a browser may keep them for good."""

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
        return response


def create_app(
    store: TableStore, shelf: Shelf, reach: Reach, thinkers: Thinkers, policy: Policy | None = None
) -> FastAPI:
    """The application. It closes the store and the thinkers when it stops."""
    policy = policy or Policy(public_url=reach.public_url)
    fair_thinkers = FairThinkers(thinkers, policy.limits)
    rooms = Rooms(store, shelf, fair_thinkers)
    watch = Watch(rooms)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with watch.kept():
            yield
        thinkers.close()
        store.close()

    app = GuardedApp(
        policy,
        title="Tablée",
        version=version("tablee"),
        lifespan=lifespan,
        # FastAPI's own viewers load their scripts from another site.
        docs_url=None,
        redoc_url=None,
        # Such a redirection is absolute: behind a proxy it would lose the prefix, and may name loopback.
        redirect_slashes=False,
        responses={
            "4XX": {"model": schemas.Error, "description": "Refused; nothing changed."},
            503: {"model": schemas.Error, "description": "The store failed. Send the same request again."},
        },
    )
    app.state.rooms = rooms
    app.state.reach = reach
    app.state.screen_codes = ScreenCodes(store.spread)
    watch.listeners.append(app.state.screen_codes.hear)
    app.state.fair_thinkers = fair_thinkers
    app.behind_the_gate = QuickMoves(app.behind_the_gate, rooms)
    for routes in (site, tables, people, undo, hints, screen, history, live, replays, lessons, returning, in_words):
        app.include_router(routes.router)
    app.include_router(game_files.router)
    app.include_router(metrics.router)
    app.mount("/assets", GZipMiddleware(_Assets(directory=site.PAGE / "assets")))
    return app
