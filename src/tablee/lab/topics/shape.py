"""The shape of a match: its length, its scores, its lead, and the figures that the game gives of itself."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from tablee.lab.batch import NOBODY, STAGES, Row
from tablee.lab.bench import Sample
from tablee.lab.figures import mean_figure, share_figure, written
from tablee.lab.moments import Moments
from tablee.lab.study import Example, Histogram, Intervals, Topic, best_match
from tablee.lab.subject import Subject

_MEANS = "The interval of an average is Student’s."


class _Spread:
    def __init__(self, values: Iterable[float]) -> None:
        self.moments = Moments()
        self.counts: Counter[float] = Counter()
        for value in values:
            self.moments.add(value)
            self.counts[float(f"{value:.4g}")] += 1  # rounded, so that the distinct values stay few

    def quantile(self, part: float) -> float:
        seen = 0
        for value in sorted(self.counts):
            seen += self.counts[value]
            if seen >= part * self.moments.count:
                break
        return value

    @property
    def usual(self) -> str:
        low, high = written(self.quantile(0.05)), written(self.quantile(0.95))
        return low if low == high else f"{low} to {high}"

    def histogram(self, caption: str) -> list[Histogram]:
        return [Histogram(f"{caption}. The dashed line is the average.", self.counts, self.moments.mean)]


class Length(Topic):
    id = "length"
    title = "Length"
    method = f"Every move of every seat counts, passes included. {_MEANS}"

    def __init__(self, subject: Subject, sample: Sample) -> None:
        self._subject, self._sample = subject, sample
        self._moves = _Spread(row.moves for row in sample)
        self.figures = [mean_figure("moves", "Moves", self._moves.moments)]
        self._seconds = _Spread(row.figures["seconds"] for row in sample if "seconds" in row.figures)
        if self._seconds.counts:
            self.figures.append(mean_figure("seconds", "Seconds of play", self._seconds.moments))

    def headline(self) -> str:
        moves, subject = self.figures[0], self._subject
        time = f", or {written(self._seconds.moments.mean / 60)} minutes" if self._seconds.counts else ""
        if not self._moves.moments.varies:
            return f"{'Every' if moves.matches > 1 else 'The'} {subject.unit} took {moves.shown} moves{time}."
        return f"A {subject.unit} takes {moves.shown} moves on average{time}. Nine in ten take {self._moves.usual}."

    def plots(self) -> list[Histogram]:
        return self._moves.histogram(f"{self._subject.units.capitalize()} by number of moves")

    def examples(self) -> list[Example]:
        row = max(self._sample, key=lambda row: row.moves)
        words = f"The longest: {row.moves:,} moves" if self._moves.moments.varies else f"The first {self._subject.unit}"
        return [Example("longest", words, self._sample, row)]


def has_scores(sample: Sample) -> bool:
    """Some games score 1 for a win and 0 otherwise, which says nothing more."""
    return any(
        score is not None and score != (share > 0)
        for row in sample
        for score, share in zip(row.scores, row.shares, strict=True)
    )


def mean_score(row: Row) -> float:
    scores = [score for score in row.scores if score is not None]
    return sum(scores) / len(scores) if scores else 0


class Scores(Topic):
    id = "scores"
    title = "Score spread"
    method = f"The gap runs from a table’s lowest final score to its highest. {_MEANS}"

    def __init__(self, subject: Subject, sample: Sample) -> None:
        self._subject, self._sample = subject, sample
        self._points = "points" if subject.campaigns else subject.measures.points
        self._scores = _Spread(score for row in sample for score in row.scores if score is not None)
        self.figures = [mean_figure("score", "Score", Moments(map(mean_score, sample)))]
        if subject.terms.players > 1:
            self.figures.append(mean_figure("gap", "Gap from last to first", Moments(row.gap for row in sample)))
        if subject.goal == "rivals":
            margins = Moments(map(self._margin, sample))
            self.figures.append(mean_figure("margin", "Gap from second to first", margins))

    @staticmethod
    def _margin(row: Row) -> float:
        scores = sorted(score for score in row.scores if score is not None)
        winning = {score for score, share in zip(row.scores, row.shares, strict=True) if share}
        best = scores[:2] if winning == set(scores[:1]) else scores[-2:]  # in some games the lowest score wins
        return best[-1] - best[0] if best else 0

    def headline(self) -> str:
        if not self._scores.moments.varies:
            return f"Every seat always scored {self._scores.usual} {self._points}."
        usual = "Nine scores in ten" if self._scores.moments.count >= 20 else "The scores"
        spread = f"{usual} are {self._scores.usual} {self._points}."
        if len(self.figures) == 1:
            return spread
        gap = f"On average the first ends {self.figures[1].shown} ahead of the last"
        if len(self.figures) > 2 and self._subject.terms.players > 2:
            gap += f", and {self.figures[2].shown} ahead of the second"
        return f"{spread} {gap}."

    def plots(self) -> list[Histogram]:
        return self._scores.histogram(f"Seats by final score, in {self._points}")

    def examples(self) -> list[Example]:
        row = best_match(self._sample, lambda row: row.gap)
        words = f"The widest gap: {written(row.gap)} {self._points}" if row else ""
        return [Example("widest-gap", words, self._sample, row)] if row else []


class Lead(Topic):
    id = "lead"
    title = "Lead changes"

    def __init__(self, subject: Subject, sample: Sample) -> None:
        self._subject, self._sample = subject, sample
        leader = "the most points over the matches so far" if subject.campaigns else subject.measures.lead
        self.method = (
            f"The leader is the seat with {leader}. A tie takes the lead from nobody, and a winner who was not "
            f"leading takes it at the end. The way is counted in moves. {_MEANS} That of a share is Wilson’s."
        )
        self._changes = _Spread(row.lead_changes for row in sample if row.lead_changes is not None)
        held = {stage: Moments() for stage in STAGES}
        for row in sample:
            for stage, seat in zip(STAGES, row.leaders, strict=True):
                if seat != NOBODY:
                    held[stage].add(row.shares[seat])
        self._held = {
            stage: share_figure(f"leader-{stage:.0%}"[:-1], f"The leader {stage:.0%} of the way in wins", wins)
            for stage, wins in held.items()
            if wins.count
        }
        self.figures = [mean_figure("lead-changes", "Lead changes", self._changes.moments), *self._held.values()]

    def headline(self) -> str:
        changes = f"The lead changes hands {self.figures[0].shown} times a {self._subject.unit}."
        halfway = f" Whoever leads halfway wins {self._held[0.5]} of the time." if 0.5 in self._held else ""
        return (changes if self.figures[0].value else "The lead never changed hands.") + halfway

    def plots(self) -> list[Intervals | Histogram]:
        rows = [(f"{stage:.0%} of the way", figure) for stage, figure in self._held.items()]
        kept = [Intervals("How often the leader goes on to win", rows)] if rows else []
        return [*self._changes.histogram(f"{self._subject.units.capitalize()} by number of lead changes"), *kept]

    def examples(self) -> list[Example]:
        row = best_match(self._sample, lambda row: row.lead_changes or 0)
        return [Example("most-changes", f"The most changes: {row.lead_changes}", self._sample, row)] if row else []


class OwnFigures(Topic):
    id = "figures"
    title = "The game’s own figures"
    method = f"The game counts these itself. {_MEANS}"

    def __init__(self, subject: Subject, sample: Sample) -> None:
        self._subject = subject
        counted: defaultdict[str, Moments] = defaultdict(Moments)
        for row in sample:
            for name, value in row.figures.items():
                counted[name].add(value)
        counted.pop("seconds", None)
        self.figures = [mean_figure(name, subject.figure_name(name), values) for name, values in counted.items()]

    def headline(self) -> str:
        shown = ". ".join(f"{figure.label}: {figure.shown}" for figure in self.figures[:4])
        more = f". And {len(self.figures) - 4} more" if len(self.figures) > 4 else ""
        return f"These are averages. {shown}{more}."

    def plots(self) -> list[Intervals]:
        return [Intervals(f"Averages over the {self._subject.units}", [(one.label, one) for one in self.figures])]
