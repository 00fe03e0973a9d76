"""What a study found: topics, each with its figures, its plots and a sentence for the verdict."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Final

from tablee.lab.batch import Row
from tablee.lab.bench import Sample
from tablee.lab.figures import FEWEST_MATCHES, Figure, control_false_alarms
from tablee.lab.subject import Subject

TOO_FEW: Final = f"It takes at least {FEWEST_MATCHES} to tell anything from chance."


@dataclass(frozen=True)
class Intervals:
    """A plot with a row for each figure."""

    caption: str
    rows: list[tuple[str, Figure]]
    #: Where a dashed line goes.
    reference: float | None = None


@dataclass(frozen=True)
class Histogram:
    caption: str
    counts: Counter[float]
    mean: float


@dataclass(frozen=True)
class Example:
    """A match to watch."""

    name: str
    words: str
    sample: Sample
    row: Row


class Topic:
    """Works its figures out when it is made. Its words come later, once all the study's tests are counted."""

    id = ""
    title = ""
    method = ""
    #: Whether a figure that stands out is something that a designer may want to mend.
    warns = True
    figures: list[Figure]

    def headline(self) -> str:
        raise NotImplementedError

    def plots(self) -> Sequence[Intervals | Histogram]:
        return []

    def examples(self) -> list[Example]:
        return []

    @property
    def standing_out(self) -> list[Figure]:
        return [figure for figure in self.figures if figure.stands_out]

    @property
    def mark(self) -> str:
        """`alert`, `even` if it was tested and nothing stands out, or `note`."""
        if not self.warns or all((figure.change or figure).p is None for figure in self.figures):
            return "note"
        return "alert" if self.standing_out else "even"


@dataclass
class Study:
    kind: str
    subject: Subject
    #: What was played, in a sentence.
    scope: str
    topics: list[Topic]
    #: By the name that the exports give them.
    samples: dict[str, Sample]
    notes: list[str] = field(default_factory=list)
    #: Between the variants.
    differences: list[str] = field(default_factory=list)
    #: The verdict's first line, where no topic warns of anything.
    conclusion: Callable[[], str] | None = None
    played: int = 0
    planned: int = 0

    def __post_init__(self) -> None:
        self.tests = control_false_alarms(figure for topic in self.topics for figure in topic.figures)

    @property
    def partial(self) -> str:
        if self.played >= self.planned:
            return ""
        return (
            f"Partial: stopped after {self.played:,} of {self.subject.counted(self.planned)}. "
            "The same command goes on from there."
        )

    @property
    def summary(self) -> str:
        alerts = [topic.title.lower() for topic in self.topics if topic.mark == "alert"]
        if alerts:
            return f"Worth a look: {listed(alerts)}."
        if self.conclusion and (concluded := self.conclusion()):
            return concluded
        if any(topic.mark == "even" for topic in self.topics):
            return "No imbalance shows." if self.kind == "report" else "No difference shows."
        few = max(map(len, self.samples.values())) < FEWEST_MATCHES
        return f"Too few {self.subject.units} for a verdict." if few else "What the bots did."


def listed(items: Iterable[str], most: int = 6) -> str:
    words = list(items)
    if len(words) > most + 1:
        words[most:] = [f"{len(words) - most} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def best_match(sample: Sample, merit: Callable[[Row], float]) -> Row | None:
    """The first of those with the most merit, if any has some."""
    row = max(sample, key=merit)
    return row if merit(row) > 0 else None
