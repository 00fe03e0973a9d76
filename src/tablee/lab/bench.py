"""Plays the batches that a study asks for, and keeps them until its report is written."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from tablee.lab.batch import Batch, Row
from tablee.lab.crews import Crew
from tablee.lab.dispatch import in_order
from tablee.lab.journal import Journal
from tablee.lab.watching import play_rows


@dataclass(frozen=True)
class Sample:
    """A batch's first rows. They are read from disk each time, so that memory does not grow with them."""

    journal: Journal
    count: int

    def __iter__(self) -> Iterator[Row]:
        return self.journal.rows(self.count)

    def __len__(self) -> int:
        return self.count

    @property
    def batch(self) -> Batch:
        return self.journal.batch

    def first(self, count: int) -> "Sample":
        return Sample(self.journal, min(count, self.count))


class Bench:
    def __init__(
        self,
        folder: Path,
        hire: Callable[[], AbstractContextManager[Crew]],
        on_progress: Callable[[int, int], None] = lambda played, planned: None,
    ) -> None:
        self._folder = folder
        self._hire = hire
        self._on_progress = on_progress
        self._journals: dict[str, Journal] = {}
        self._wanted: dict[Journal, int] = {}
        #: How many matches an earlier run had left.
        self.resumed = 0

    @property
    def planned(self) -> int:
        return sum(self._wanted.values())

    @property
    def played(self) -> int:
        return sum(min(journal.count, wanted) for journal, wanted in self._wanted.items())

    def play(self, orders: Sequence[tuple[Batch, int]]) -> list[Sample]:
        """A sample for each batch, of that many matches, or of those that were played before Ctrl+C."""
        journals = [self._journal(batch, count) for batch, count in orders]
        self.resumed = self.played
        due = [journal for journal, wanted in self._wanted.items() if journal.count < wanted]
        series = [(journal.batch, range(journal.count, self._wanted[journal])) for journal in due]
        try:
            self._on_progress(self.played, self.planned)
            if due:
                with self._hire() as crew:
                    for number, lines in in_order(crew, play_rows, series):
                        due[number].append(lines)
                        self._on_progress(self.played, self.planned)
        except KeyboardInterrupt:
            for journal in due:
                journal.mend()
        return [
            Sample(journal, journal.count).first(count) for journal, (_, count) in zip(journals, orders, strict=True)
        ]

    def _journal(self, batch: Batch, count: int) -> Journal:
        digest = batch.digest
        if digest not in self._journals:
            self._journals[digest] = Journal(self._folder, batch)
        journal = self._journals[digest]
        self._wanted[journal] = max(count, self._wanted.get(journal, 0))
        return journal

    def close(self, keep: bool) -> None:
        """Rows beyond those that were asked for belong to a longer run, and stay in any case."""
        for journal, wanted in self._wanted.items():
            journal.close(keep or journal.count > wanted)
