"""Bots think in worker processes, never on the event loop, and only ever see a resampled match."""

import asyncio
import multiprocessing
import secrets
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from random import SystemRandom

from tablee.bots import make_bot
from tablee.bots.workers import die_with_parent, usable_cores
from tablee.catalog.games import find_game
from tablee.catalog.packs import check_pack
from tablee.engine import Game, Json
from tablee.engine.inputs import checked_options
from tablee.engine.match import Match, Terms, seen_by, terms_of
from tablee.engine.pack import Pack

_MOST_WORKERS = 4
_MOST_PACKS = 32

# A worker's packs by digest, the one used last at the end.
_packs: dict[str, Pack] = {}


class _PackNeeded(Exception):
    """A pack can be large, so a worker is sent its files only when it asks."""


class Thinkers:
    def __init__(self) -> None:
        self._pool = _new_pool()

    async def choose(self, match: Match, seat: int, level: str) -> Json | None:
        terms = terms_of(match)
        snapshot = seen_by(match, seat, SystemRandom()).state.snapshot()
        digest = terms.pack.digest if terms.pack else None
        question = (terms.game.id, terms.players, terms.options, digest, snapshot, seat, level)
        pool, loop = self._pool, asyncio.get_running_loop()
        try:
            with suppress(_PackNeeded):
                return await loop.run_in_executor(pool, _think, *question, None)
            return await loop.run_in_executor(pool, _think, *question, terms.pack_files)
        except BrokenProcessPool:
            if self._pool is pool:
                self._pool = _new_pool()
            raise

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    workers = max(1, min(_MOST_WORKERS, usable_cores() - 1))
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), initializer=die_with_parent)


def _think(
    game: str,
    players: int,
    options: Json,
    digest: str | None,
    snapshot: Json,
    seat: int,
    level: str,
    files: Json | None,
) -> Json | None:
    found = find_game(game)
    pack = None if digest is None else _pack(found, digest, files)
    match = Terms(found, players, checked_options(found, players, options), pack).resume(snapshot)
    move = make_bot(level, secrets.randbits(128)).choose(match, seat)
    if move is None and seat in match.waiting:
        raise RuntimeError(f"the {level} bot of {game} made no move for seat {seat}, which is waited for")
    return None if move is None else move.as_json()


def _pack(game: Game, digest: str, files: Json | None) -> Pack:
    pack = _packs.pop(digest, None)
    if pack is None:
        if files is None:
            raise _PackNeeded
        pack = check_pack(game, files)
    _packs[digest] = pack
    if len(_packs) > _MOST_PACKS:
        del _packs[next(iter(_packs))]
    return pack
