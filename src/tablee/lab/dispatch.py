"""Hands matches out in small tasks, and gives them back in order. However long the run, few are held at once."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Any, Final, TypeVar

from tablee.lab.crews import Crew

#: Long enough to hide the cost of a task, short enough that little is lost to an interruption.
_TASK_SECONDS: Final = 0.25
_MOST_MATCHES_A_TASK: Final = 500
#: For each task that may run, how many may wait behind a slow one.
_BACKLOG: Final = 8

What = TypeVar("What")
Answer = TypeVar("Answer")


class _Queue:
    """One series of matches."""

    def __init__(self, indices: range) -> None:
        self.left = indices
        self.tasks: deque[Future[Any]] = deque()
        self.task_size = 1

    def next_task(self, appetite: int) -> range:
        size = max(1, min(self.task_size, len(self.left) // (appetite + 1)))  # smaller at the end, so all end together
        task, self.left = self.left[:size], self.left[size:]
        return task


def _timed(work: Callable[[What, range], Answer], what: What, indices: range) -> tuple[Answer, float]:
    began = time.perf_counter()
    return work(what, indices), (time.perf_counter() - began) / len(indices)


def in_order(
    crew: Crew, work: Callable[[What, range], Answer], series: Sequence[tuple[What, range]]
) -> Iterator[tuple[int, Answer]]:
    """A series' number, and what `work` gave for its next matches. All series advance at the same pace."""
    queues = [_Queue(indices) for _, indices in series]
    running: set[Future[Any]] = set()
    while any(queue.left or queue.tasks for queue in queues):
        while len(running) < crew.appetite:
            ready = [
                (queue.left.start / queue.left.stop, number)
                for number, queue in enumerate(queues)
                if queue.left and len(queue.tasks) < _BACKLOG * crew.appetite
            ]
            if not ready:
                break
            _, number = min(ready)
            task = crew.submit(_timed, work, series[number][0], queues[number].next_task(crew.appetite))
            queues[number].tasks.append(task)
            running.add(task)
        running = wait(running, return_when=FIRST_COMPLETED).not_done
        for number, queue in enumerate(queues):
            while queue.tasks and queue.tasks[0] not in running:
                answer, seconds_each = queue.tasks.popleft().result()
                fitting = int(_TASK_SECONDS / max(seconds_each, 1e-6))
                queue.task_size = max(1, min(fitting, 4 * queue.task_size, _MOST_MATCHES_A_TASK))
                yield number, answer
