"""What changes from one variant to another, match by match on the same seeds."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from tablee.lab.batch import Row
from tablee.lab.bench import Sample
from tablee.lab.figures import Figure, Unit, change_figure, mean_figure, share_figure, written
from tablee.lab.moments import Moments
from tablee.lab.study import TOO_FEW, Example, Intervals, Topic, listed


@dataclass(frozen=True)
class Metric:
    id: str
    label: str
    unit: Unit
    #: None where a match has no such figure.
    of: Callable[[Row], float | None]


class Changes(Topic):
    def __init__(self, id: str, title: str, metrics: list[Metric], samples: dict[str, Sample]) -> None:
        self.id, self.title = id, title
        self._samples, self._metrics = samples, {metric.id: metric for metric in metrics}
        self._base, base = next(iter(samples.items()))
        self.method = (
            f"Every variant plays the same seeds. Each match is compared with its twin under {self._base}, which "
            "cancels the luck that they share: a change can stand out even where two intervals overlap. The test "
            "asks whether the differences lean one way; their interval is Student’s."
        )
        by_metric: defaultdict[str, list[Figure]] = defaultdict(list)
        for variant, sample in samples.items():
            tallies = [(metric, Moments(), Moments()) for metric in metrics]
            for twin, row in zip(base, sample, strict=True):
                for metric, values, differences in tallies:
                    value, before = metric.of(row), metric.of(twin)
                    if value is not None:
                        values.add(value)
                        if before is not None and variant != self._base:
                            differences.add(value - before)
            for metric, values, differences in tallies:
                if values.count:
                    figure = (share_figure if metric.unit == "share" else mean_figure)(metric.id, metric.label, values)
                    figure.variant = variant
                    figure.change = change_figure(figure, differences) if differences.count else None
                    by_metric[metric.id].append(figure)
        self._by_metric = by_metric
        self.figures = [figure for figures in by_metric.values() for figure in figures]

    def headline(self) -> str:
        changes = [figure.change for figure in self.figures if figure.change]
        if all(change.p is None for change in changes):
            return f"Too few matches. {TOO_FEW}"
        if all(change.interval == (0, 0) for change in changes):
            return "Nothing changed at all: these figures were the same in every match."
        if not self.standing_out:
            bounds = [_largest_change(figures) for figures in self._by_metric.values()]
            hiding = listed(filter(None, bounds), 4)
            return f"No change from {self._base} stands out. Up to this much could still hide: {hiding}."
        sentences = []
        for base, *others in self._by_metric.values():
            if moved := [f"{one.shown} with {one.variant}" for one in others if one.stands_out]:
                sentences.append(f"{base.label}: from {base.shown} with {base.variant} to {listed(moved)}.")
        return " ".join(sentences[:4]) + (f" And {len(sentences) - 4} more." if len(sentences) > 4 else "")

    def plots(self) -> list[Intervals]:
        return [
            Intervals(figures[0].label, [(figure.variant, figure) for figure in figures], figures[0].value)
            for figures in self._by_metric.values()
        ]

    def examples(self) -> list[Example]:
        """The seed on which the clearest change is largest, under both variants."""
        found = [(one.change.p or 0, one.change.value, one) for one in self.standing_out if one.change]
        if not found:
            return []
        _, change, figure = min(found, key=lambda one: one[0])
        of, variants = self._metrics[figure.id].of, (self._base, figure.variant)
        pairs = zip(*(self._samples[variant] for variant in variants), strict=True)
        pair = max(pairs, key=lambda pair: change * ((of(pair[1]) or 0) - (of(pair[0]) or 0)))
        return [
            Example(f"{self.id}-{side}", f"The seed that shows it best, with {variant}", self._samples[variant], row)
            for side, variant, row in zip(("before", "after"), variants, pair, strict=True)
        ]


def _largest_change(figures: list[Figure]) -> str:
    """That the intervals of one metric allow, either way."""
    ends = [abs(end) for figure in figures if figure.change for end in figure.change.interval or ()]
    if not ends:
        return ""
    size = f"{100 * max(ends):.1f} percentage points" if figures[0].unit == "share" else written(max(ends))
    return f"{size} in “{figures[0].label}”"
