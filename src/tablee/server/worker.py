"""One worker process: the server's handle on it, and what runs inside."""

import multiprocessing
import os
import secrets
import traceback
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any, Final

from tablee.bots import make_bot
from tablee.bots.workers import die_with_parent
from tablee.catalog.games import find_game
from tablee.catalog.packs import check_pack
from tablee.engine import Json
from tablee.engine.inputs import checked_options
from tablee.engine.match import Terms
from tablee.engine.pack import Pack

_MOST_PACKS: Final = 32
#: To start, import a game and check its pack. None of that counts as thinking.
_SECONDS_TO_GET_READY: Final = 120


@dataclass(frozen=True)
class Problem:
    """All that a worker is told. The snapshot is that of a resampled state."""

    game: str
    players: int
    options: Json
    pack_digest: str | None
    snapshot: Json
    seat: int


class NoAnswer(Exception):
    """The bot raised an error, took too long, or lost its worker."""


class WorkerDied(NoAnswer):
    pass


class Worker:
    """Its calls block, and one thread at a time makes them. Any thread may call `kill`."""

    def __init__(self, niceness: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs, niceness), daemon=True)
        with theirs:
            self._process.start()

    @property
    def ended(self) -> bool:
        return self._pipe.closed

    def think(self, problem: Problem, level: str, pack_files: Json | None, seconds: float) -> Json | None:
        try:
            self._pipe.send((problem, level))
            # A pack can be large, so a worker is sent its files only when it asks.
            if self._hear(_SECONDS_TO_GET_READY) == "pack":
                self._pipe.send(pack_files)
                self._hear(_SECONDS_TO_GET_READY)
            move: Json | None = self._hear(seconds)
        except (EOFError, OSError):
            self.end()
            raise WorkerDied("its worker died") from None
        return move

    def kill(self) -> None:
        self._process.kill()

    def end(self) -> None:
        self.kill()
        self._process.join()
        self._pipe.close()

    def _hear(self, seconds: float) -> Any:
        if not self._pipe.poll(seconds):
            self.end()
            raise NoAnswer(f"it took more than {seconds} s, so its worker was ended")
        heard = self._pipe.recv()
        if isinstance(heard, NoAnswer):
            raise heard
        return heard


def _work(pipe: Connection, niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    die_with_parent()
    packs: dict[str, Pack] = {}  # by digest, the one used last at the end
    with suppress(EOFError, OSError):  # the server has gone
        while True:
            problem, level = pipe.recv()
            try:
                pipe.send(_solve(pipe, packs, problem, level))
            except Exception:
                pipe.send(NoAnswer(traceback.format_exc()))


def _solve(pipe: Connection, packs: dict[str, Pack], problem: Problem, level: str) -> Json | None:
    game, seat, digest, pack = find_game(problem.game), problem.seat, problem.pack_digest, None
    if digest is not None:
        pack = packs.pop(digest, None)
        if pack is None:
            pipe.send("pack")
            pack = check_pack(game, pipe.recv())
        packs[digest] = pack
        if len(packs) > _MOST_PACKS:
            del packs[next(iter(packs))]
    terms = Terms(game, problem.players, checked_options(game, problem.players, problem.options), pack)
    pipe.send("thinking")
    match = terms.resume(problem.snapshot)
    move = make_bot(level, secrets.randbits(128)).choose(match, seat)
    if move is None and seat in match.waiting:
        raise RuntimeError(f"no move for seat {seat}, which is waited for")
    return None if move is None else move.as_json()
