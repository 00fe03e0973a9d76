"""Rates and counts by address, in bounded memory. The address None is exempt."""

import math
import time
from collections.abc import Callable, Hashable

from tablee.server.limits import ADDRESSES_REMEMBERED, Rate, past


class Meter:
    """A token bucket, kept as one number an address: the instant at which it will be full again."""

    def __init__(self, limit: str, rate: Rate, code: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._limit, self._code, self._clock = limit, code, clock
        self._interval = 1 / rate.per_second
        self._at_once = rate.at_once
        self._recent: dict[str, float] = {}
        self._older: dict[str, float] = {}

    def check(self, address: str | None) -> None:
        """Refuse as `take` would, and take nothing."""
        if address is not None:
            self._full_after(address, 1)

    def take(self, address: str | None, cost: float = 1) -> None:
        if address is not None:
            self._remember(address, self._full_after(address, min(cost, self._at_once)))

    def _full_after(self, address: str, cost: float) -> float:
        now = self._clock()
        full_at = self._recent.get(address) or self._older.get(address, now)
        owed = full_at - now if full_at > now else 0.0
        wait = owed - (self._at_once - cost) * self._interval
        if wait > 1e-6:
            self._remember(address, full_at)  # whoever insists is not forgotten
            raise past(self._limit, self._code, seconds=math.ceil(wait))
        return now + owed + cost * self._interval

    def _remember(self, address: str, full_at: float) -> None:
        if len(self._recent) >= ADDRESSES_REMEMBERED:
            self._older, self._recent = self._recent, {}
        self._recent[address] = full_at


class Tally:
    """How many things each key holds now. A key that holds none takes no memory."""

    def __init__(self) -> None:
        self._held: dict[Hashable, int] = {}

    def __getitem__(self, key: Hashable) -> int:
        return self._held.get(key, 0)

    def add(self, key: Hashable) -> None:
        self._held[key] = self._held.get(key, 0) + 1

    def remove(self, key: Hashable) -> None:
        if left := self._held.pop(key) - 1:
            self._held[key] = left
