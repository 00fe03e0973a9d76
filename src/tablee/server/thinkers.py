"""Bots think in worker processes, never on the event loop, and only ever see a resampled match.

Levels of unlike cost have separate workers, so that a quick thought never queues behind a slow one.
"""

import asyncio
import logging
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from random import SystemRandom
from typing import Final, Protocol

from tablee.bots.workers import usable_cores
from tablee.engine import Json
from tablee.engine.match import Match, seen_by, terms_of
from tablee.server.worker import NoAnswer, Problem, Worker, WorkerDied

#: A worker that thinks for longer is ended, and the next cheaper level answers. So does it for a search that has
#: queued for as long. `hard` needs about 1 s compiled; this leaves room for plain Python on a busy machine.
THOUGHT_SECONDS: Final = 20

_MOST_WORKERS: Final = 4
_CHEAPER: Final = {"hard": "normal", "normal": "easy", "easy": "random"}

log = logging.getLogger("tablee")


class Thinking(Protocol):
    async def choose(self, match: Match, seat: int, level: str) -> Json | None:
        """What a bot of that level plays, or None if it has nothing to say out of turn."""


class Thinkers:
    def __init__(self, thought_seconds: float = THOUGHT_SECONDS) -> None:
        quick = _Lane(thought_seconds, niceness=5, patient=True)
        self._lanes = {
            "random": quick,
            "easy": quick,
            "normal": _Lane(thought_seconds, niceness=5, patient=False),
            "hard": _Lane(thought_seconds, niceness=10, patient=False),
        }

    async def choose(self, match: Match, seat: int, level: str) -> Json | None:
        terms = terms_of(match)
        snapshot = seen_by(match, seat, SystemRandom()).state.snapshot()
        digest = terms.pack.digest if terms.pack else None
        problem = Problem(terms.game.id, terms.players, terms.options, digest, snapshot, seat)
        while True:
            try:
                return await self._lanes[level].think(problem, level, terms.pack_files)
            except NoAnswer as why:
                if level not in _CHEAPER:
                    raise
                log.warning("The %s bot of %s leaves a move to %s: %s", level, problem.game, _CHEAPER[level], why)
                level = _CHEAPER[level]

    def close(self) -> None:
        """At once: thoughts under way are lost."""
        for lane in set(self._lanes.values()):
            lane.close()


class _Lane:
    """A queue and its workers. Each is started when first needed, and waited on by a thread."""

    def __init__(self, seconds: float, niceness: int, patient: bool) -> None:
        self._seconds = seconds
        self._niceness = niceness
        self._patient = patient
        self._threads = ThreadPoolExecutor(max(1, min(_MOST_WORKERS, usable_cores() - 1)), "thinker")
        self._lock = threading.Lock()
        self._idle: list[Worker] = []
        self._busy: set[Worker] = set()
        self._closed = False

    async def think(self, problem: Problem, level: str, files: Json | None) -> Json | None:
        """Cancelling it drops a thought that is still in the queue. One that has begun runs on, unheard."""
        asked = time.monotonic()

        def in_turn() -> Json | None:
            if not self._patient and time.monotonic() - asked > self._seconds:
                raise NoAnswer(f"no worker was free for {self._seconds} s")
            try:
                return self._think(self._take(), problem, level, files)
            except WorkerDied:
                return self._think(self._take(fresh=True), problem, level, files)

        return await asyncio.get_running_loop().run_in_executor(self._threads, in_turn)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for worker in self._busy:
                worker.kill()
        self._threads.shutdown(cancel_futures=True)
        while self._idle:
            self._idle.pop().end()

    def _take(self, fresh: bool = False) -> Worker:
        with self._lock:
            if self._closed:
                raise asyncio.CancelledError
            while fresh and self._idle:  # what killed one worker may have killed them all
                self._idle.pop().end()
            worker = self._idle.pop() if self._idle else Worker(self._niceness)
            self._busy.add(worker)
            return worker

    def _think(self, worker: Worker, problem: Problem, level: str, files: Json | None) -> Json | None:
        try:
            return worker.think(problem, level, files, self._seconds)
        finally:
            with self._lock:
                self._busy.remove(worker)
                if not worker.ended:
                    self._idle.append(worker)
