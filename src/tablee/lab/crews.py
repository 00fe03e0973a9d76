"""Who plays the matches: this process, others on this machine, or a Dask cluster."""

import logging
import multiprocessing
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any, Final

from tablee.bots.workers import die_with_parent

_CLUSTER_PATIENCE_SECONDS: Final = 15


@dataclass(frozen=True)
class Crew:
    submit: Callable[..., Future[Any]]
    #: How many tasks to keep handed out.
    appetite: int


def _at_once(work: Callable[..., Any], *arguments: Any) -> Future[Any]:
    done: Future[Any] = Future()
    done.set_result(work(*arguments))
    return done


@contextmanager
def local_crew(jobs: int) -> Iterator[Crew]:
    if jobs == 1:
        yield Crew(_at_once, 1)
        return
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), initializer=die_with_parent)

    def submit(work: Callable[..., Any], *arguments: Any) -> Future[Any]:
        with _interrupts_held():
            return pool.submit(work, *arguments)

    try:
        yield Crew(submit, 3 * jobs)
    except BrokenProcessPool:
        raise ValueError("A worker process died: it ran out of memory, was killed, or a bot ended it.") from None
    finally:
        # Nobody waits for a slow bot to finish a match that will not count.
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker that starts meanwhile inherits the mask, so Ctrl+C cannot reach it before it is ready to ignore it."""
    with ExitStack() as stack:
        if hasattr(signal, "pthread_sigmask"):
            before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


@contextmanager
def cluster_crew(address: str) -> Iterator[Crew]:
    before = logging.root.manager.disable
    logging.disable(logging.ERROR)  # Dask logs tracebacks of failures that are told below in a line
    try:
        with _connected(address) as crew:
            yield crew
    finally:
        logging.disable(before)


@contextmanager
def _connected(address: str) -> Iterator[Crew]:
    import distributed

    dask: Any = distributed  # most of its client has no annotations
    try:
        client = dask.Client(address, timeout=_CLUSTER_PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ValueError(f"No Dask scheduler answers at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_CLUSTER_PATIENCE_SECONDS)
        except TimeoutError:
            raise ValueError(f"The scheduler at {address} has no worker. Start one: dask worker {address}") from None
        try:
            yield Crew(client.get_executor(pure=False).submit, 3 * sum(client.nthreads().values()))
        except (CancelledError, dask.KilledWorker, dask.client.ClosedClientError, dask.comm.CommClosedError) as error:
            raise ValueError(
                f"The cluster at {address} stopped playing ({type(error).__name__}). The same command goes on."
            ) from None
