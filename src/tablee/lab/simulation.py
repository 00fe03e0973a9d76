"""Bots play many matches, on as many cores as there are."""

import multiprocessing
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from hashlib import sha256
from random import Random

from tablee.bots import make_bot
from tablee.bots.workers import die_with_parent
from tablee.catalog.terms import terms_from_files
from tablee.engine import Json, Result
from tablee.engine.match import Terms
from tablee.lab.playing import play_out

_MOST_MATCHES_A_TASK = 50


@dataclass(frozen=True)
class Run:
    """A simulation, in a form that crosses processes."""

    game: str
    options: Json
    pack: Json | None
    bots: tuple[str, ...]
    seed: int

    def terms(self) -> Terms:
        return terms_from_files(self.game, len(self.bots), self.options, self.pack)

    def seed_for(self, index: int, purpose: str) -> int:
        """From the run's seed and the match's index alone, so that the number of workers changes nothing."""
        return int.from_bytes(sha256(f"{self.seed}/{index}/{purpose}".encode()).digest()[:16])


@dataclass(frozen=True)
class Played:
    result: Result
    #: What the game reports of itself, and `seconds` if its moves take time.
    figures: dict[str, float] = field(default_factory=dict)


def play_match(run: Run, terms: Terms, index: int) -> Played:
    match = terms.start(run.seed_for(index, "match"))
    bots = [make_bot(level, run.seed_for(index, f"bot {seat}")) for seat, level in enumerate(run.bots)]
    milliseconds = play_out(match, bots, Random(run.seed_for(index, "resample")))
    figures = {"seconds": milliseconds / 1000} if milliseconds else {}
    if terms.game.figures:
        figures.update(terms.game.figures(match.state))
    assert match.result is not None
    return Played(match.result, figures)


def _play_matches(run: Run, indices: range) -> list[Played]:
    terms = run.terms()
    return [play_match(run, terms, index) for index in indices]


def simulate(run: Run, games: int, jobs: int, on_progress: Callable[[int], None]) -> list[Played]:
    """The result of each match, in order. `on_progress` is told how many more have ended."""
    size = max(1, min(_MOST_MATCHES_A_TASK, games // (8 * jobs)))
    tasks = [range(first, min(games, first + size)) for first in range(0, games, size)]
    results: list[Played] = []
    for batch in _batches(run, tasks, min(jobs, len(tasks))):
        results += batch
        on_progress(len(batch))
    return results


def _batches(run: Run, tasks: list[range], jobs: int) -> Iterator[list[Played]]:
    if jobs == 1:
        yield from (_play_matches(run, task) for task in tasks)
        return
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), initializer=die_with_parent) as pool:
        yield from pool.map(_play_matches, [run] * len(tasks), tasks)
