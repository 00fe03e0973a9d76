"""A mean and its spread, from values that are seen once and not kept."""

from math import sqrt


class Moments:
    def __init__(self) -> None:
        self.count = 0
        self.total = 0.0
        self.lowest = float("inf")
        self.highest = float("-inf")
        self._deviations = 0.0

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
