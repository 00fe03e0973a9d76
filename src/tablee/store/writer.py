"""Commits in groups, on a thread of its own: many tables share one disk sync, and the event loop waits for none."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue

import sqlalchemy as sa

Write = Callable[[sa.Connection], object]
_Job = tuple[Write, Future[None]]


class Writer:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._queue: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="tablee-writer", daemon=True)
        self._thread.start()

    def submit(self, write: Write) -> Future[None]:
        """The future is done once the write is on disk, or has failed."""
        done: Future[None] = Future()
        done.set_running_or_notify_cancel()  # a write cannot be called back
        self._queue.put((write, done))
        return done

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join()

    def _run(self) -> None:
        while True:
            group = [self._queue.get()]
            while not self._queue.empty():
                group.append(self._queue.get())
            self._commit([job for job in group if job])
            if None in group:
                return

    def _commit(self, jobs: list[_Job]) -> None:
        try:
            with self._engine.begin() as connection:
                for write, _ in jobs:
                    write(connection)
        except Exception as error:
            if len(jobs) > 1 and not isinstance(error, sa.exc.OperationalError):
                for job in jobs:  # one table's conflict must not fail the others
                    self._commit([job])
            else:
                for _, done in jobs:
                    done.set_exception(error)
        else:
            for _, done in jobs:
                done.set_result(None)
