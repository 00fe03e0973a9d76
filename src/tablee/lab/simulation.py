"""Bots play many matches, on as many cores as there are."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from random import Random

from tablee.bots import make_bot
from tablee.catalog.terms import terms_from_files
from tablee.engine import Json, Result
from tablee.engine.match import Match, Terms, terms_of
from tablee.lab.crews import local_crew
from tablee.lab.dispatch import in_order
from tablee.lab.playing import play_out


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
    assert match.result is not None
    return Played(match.result, figures_of(match, milliseconds))


def figures_of(match: Match, milliseconds: int) -> dict[str, float]:
    own = terms_of(match).game.figures
    return ({"seconds": milliseconds / 1000} if milliseconds else {}) | (own(match.state) if own else {})


def _play_matches(run: Run, indices: range) -> list[Played]:
    terms = run.terms()
    return [play_match(run, terms, index) for index in indices]


def stream(run: Run, games: int, jobs: int) -> Iterator[Played]:
    """Each match in order, as it ends. None is kept."""
    with local_crew(min(jobs, games)) as crew:
        for _, played in in_order(crew, _play_matches, [(run, range(games))]):
            yield from played
