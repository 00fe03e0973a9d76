"""An estimate with its interval, how it is written, and the tests that say whether it stands out from chance."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import erfc, sqrt
from typing import Final, Literal

from scipy.special import stdtr, stdtrit

from tablee.lab.moments import Moments, wilson_interval

#: With fewer, the bell curve that the tests lean on is a poor guide, so nothing is tested.
FEWEST_MATCHES: Final = 30
#: The chance that a study of a flawless game flags anything at all.
FALSE_ALARMS: Final = 0.05

#: A share runs from 0 to 1, and an edge is a difference of shares. A gain is a difference of numbers.
Unit = Literal["share", "edge", "number", "gain", "rating"]


@dataclass
class Figure:
    id: str
    label: str
    unit: Unit
    value: float
    #: 95%. None where one match, or a fixed anchor, gives none.
    interval: tuple[float, float] | None
    matches: int
    #: The pack, the value or the bot that it belongs to, where several are side by side.
    variant: str = ""
    #: From the first variant, match by match on the same seeds.
    change: "Figure | None" = None
    #: How likely chance alone is to give as much, before and after counting the study's other tests.
    p: float | None = None
    adjusted_p: float | None = None

    @property
    def stands_out(self) -> bool:
        own = self.adjusted_p is not None and self.adjusted_p < FALSE_ALARMS
        return own or bool(self.change and self.change.stands_out)

    @property
    def name(self) -> str:
        return f"{self.label}, {self.variant}" if self.variant else self.label

    @property
    def shown(self) -> str:
        return written(self.value, self.unit)

    @property
    def span(self) -> str:
        return " to ".join(written(end, self.unit) for end in self.interval) if self.interval else ""

    def __str__(self) -> str:
        sure = self.interval is None or self.interval[0] == self.interval[1]
        return self.shown if sure else f"{self.shown} ({self.span})"


def written(value: float, unit: Unit = "number") -> str:
    if unit in ("share", "edge"):
        words = f"{value:.1%}" if unit == "share" else f"{100 * value:+.1f}"
    else:
        decimals = 0 if unit == "rating" or abs(value) >= 100 else 1 if abs(value) >= 10 else 2
        words = f"{value:{'+' if unit == 'gain' else ''},.{decimals}f}"
        words = words.partition(".")[0] if value == round(value) else words
    return (words.lstrip("+-") if not words.strip("+-0.%") else words).replace("-", "−")


def share_figure(id: str, label: str, shares: Moments) -> Figure:
    low, high = wilson_interval(min(1.0, shares.mean), shares.count)
    return Figure(id, label, "share", shares.mean, (low, high), shares.count)


def mean_figure(id: str, label: str, values: Moments, unit: Unit = "number") -> Figure:
    interval = around(values.mean, values.error, values.count) if values.count > 1 else None
    return Figure(id, label, unit, values.mean, interval, values.count)


def change_figure(of: Figure, differences: Moments) -> Figure:
    """If nothing changed, each difference was as likely to have the other sign. That gives the test its spread."""
    change = mean_figure(of.id, of.label, differences, "edge" if of.unit == "share" else "gain")
    # Wins come whole, which counts when few matches differ: McNemar's test, with its correction.
    excess = max(0.0, abs(differences.total) - 1) if of.unit == "share" else differences.total
    change.p = p_value(excess, differences.squares, differences.count)
    return change


def around(value: float, error: float, count: int) -> tuple[float, float]:
    margin = float(stdtrit(count - 1, 0.975)) * error
    return value - margin, value + margin


def student_p(value: float, error: float, count: int) -> float:
    """The test that goes with `around`. A thing that decides every match leaves no error at all."""
    return 2 * float(stdtr(count - 1, -abs(value) / max(error, 1e-6)))


def p_value(excess: float, variance: float, matches: int) -> float | None:
    """Two-sided, for an excess over what chance would give."""
    if matches < FEWEST_MATCHES:
        return None
    return erfc(abs(excess) / sqrt(2 * variance)) if variance > 1e-18 else 1.0


def control_false_alarms(figures: Iterable[Figure]) -> int:
    """Holm's step-down correction, which holds however the tests depend on each other. Gives their number."""
    every = [one for figure in figures for one in (figure, figure.change) if one]
    tested = sorted(((one.p, one) for one in every if one.p is not None), key=lambda pair: pair[0])
    floor = 0.0
    for place, (p, figure) in enumerate(tested):
        floor = figure.adjusted_p = max(floor, min(1.0, p * (len(tested) - place)))
    return len(tested)


class Wins:
    """A seat's or a side's wins, against what it would get if the same wins fell to seats at random."""

    def __init__(self) -> None:
        self.shares = Moments()
        self.fair = Moments()
        self._variance = 0.0

    def add(self, shares: list[float], seats: list[int]) -> None:
        players, taken = len(shares), len(seats)
        mean = sum(shares) / players
        spread = sum((share - mean) ** 2 for share in shares) / players
        self.shares.add(sum(shares[seat] for seat in seats))
        self.fair.add(taken * mean)
        self._variance += spread * taken * (players - taken) / max(1, players - 1)  # drawn without replacement

    def figure(self, id: str, label: str) -> Figure:
        figure = share_figure(id, label, self.shares)
        excess = max(0.0, abs(self.shares.total - self.fair.total) - 0.5)  # wins come whole
        figure.p = p_value(excess, self._variance, self.shares.count)
        return figure
