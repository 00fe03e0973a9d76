"""Means and rates with their spread, from values that are seen once and not kept. It needs no extra."""

from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist

Z_95 = NormalDist().inv_cdf(0.975)


def wilson_interval(rate: float, trials: int) -> list[float]:
    """A 95% interval. Shared wins only lower the variance, so it errs on the wide side."""
    weight = Z_95**2 / trials
    centre = (rate + weight / 2) / (1 + weight)
    margin = Z_95 * sqrt(rate * (1 - rate) / trials + weight / (4 * trials)) / (1 + weight)
    return [max(0.0, centre - margin), min(1.0, centre + margin)]


class Moments:
    def __init__(self, values: Iterable[float] = ()) -> None:
        self.count = 0
        self.total = 0.0
        self.lowest = float("inf")
        self.highest = float("-inf")
        self._deviations = 0.0
        for value in values:
            self.add(value)

    def add(self, value: float) -> None:
        before = self.mean
        self.count += 1
        self.total += value
        self._deviations += (value - before) * (value - self.mean)  # Welford's update
        self.lowest, self.highest = min(self.lowest, value), max(self.highest, value)

    @property
    def mean(self) -> float:
        return self.total / self.count if self.count else 0.0

    @property
    def varies(self) -> bool:
        return self.lowest < self.highest

    @property
    def squares(self) -> float:
        """The sum of the values' squares."""
        return self._deviations + self.total * self.mean

    @property
    def error(self) -> float:
        """The mean's standard error."""
        return sqrt(max(0.0, self._deviations) / (self.count - 1) / self.count) if self.varies else 0.0
