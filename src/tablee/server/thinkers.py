"""Bots think in worker processes, never on the event loop, and only ever see a resampled match."""

import asyncio
import multiprocessing
import secrets
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from random import SystemRandom

from tablee.bots import make_bot
from tablee.bots.workers import die_with_parent, usable_cores
from tablee.catalog.terms import terms_from_files
from tablee.engine import Json
from tablee.engine.match import Match, seen_by, terms_of

_MOST_WORKERS = 4


class Thinkers:
    def __init__(self) -> None:
        self._pool = _new_pool()

    async def choose(self, match: Match, seat: int, level: str) -> Json | None:
        terms = terms_of(match)
        snapshot = seen_by(match, seat, SystemRandom()).state.snapshot()
        question = (terms.game.id, terms.players, terms.options, terms.pack_files, snapshot, seat, level)
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, _think, *question)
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
    game: str, players: int, options: Json, files: Json | None, snapshot: Json, seat: int, level: str
) -> Json | None:
    match = terms_from_files(game, players, options, files).resume(snapshot)
    move = make_bot(level, secrets.randbits(128)).choose(match, seat)
    if move is None and seat in match.waiting:
        raise RuntimeError(f"the {level} bot of {game} made no move for seat {seat}, which is waited for")
    return None if move is None else move.as_json()
