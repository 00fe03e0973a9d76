"""What the server counts, for Prometheus. No label ever holds a table's id, a token, a name or an address."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate
from typing import Final

from prometheus_client import CollectorRegistry, Counter, Gauge, Metric, ProcessCollector
from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

from tablee.server import collector

REGISTRY: Final = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

_BUCKET_SECONDS: Final = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0)


class _Moves(Collector):
    """Only the event loop counts these, so they do without the locks that make the library's own ten times dearer."""

    def __init__(self) -> None:
        self.stored = 0
        self._seconds = 0.0
        self._buckets = [0] * (len(_BUCKET_SECONDS) + 1)

    def took(self, seconds: float) -> None:
        self._seconds += seconds
        self._buckets[bisect_left(_BUCKET_SECONDS, seconds)] += 1

    def collect(self) -> Iterator[Metric]:
        yield CounterMetricFamily("tablee_moves", "Moves stored, by people and bots.", self.stored)
        buckets = list(zip([*map(str, _BUCKET_SECONDS), "+Inf"], accumulate(self._buckets), strict=True))
        told = "From a move's arrival at its table until it is stored."
        yield HistogramMetricFamily("tablee_move_seconds", told, buckets, self._seconds)


MOVES: Final = _Moves()
REGISTRY.register(MOVES)
TABLES_IN_MEMORY: Final = Gauge("tablee_tables_in_memory", "Tables that this server holds.", registry=REGISTRY)
Gauge("tablee_sockets", "Open WebSockets.", registry=REGISTRY).set_function(lambda: collector.SOCKETS.open)
STORE_FAILURES: Final = Counter(
    "tablee_store_failures", "Reads and writes that the database failed.", registry=REGISTRY
)
TABLE_FAULTS: Final = Counter("tablee_table_faults", "Rules that raised, and damaged tables.", registry=REGISTRY)
BOT_FAILURES: Final = Counter("tablee_bot_failures", "Thoughts that failed or ran out of time.", registry=REGISTRY)
TAKEOVERS: Final = Counter("tablee_takeovers", "Tables taken over from another server.", registry=REGISTRY)
REFUSALS: Final = Counter("tablee_refusals", "Refusals, by the limit that was passed.", ["limit"], registry=REGISTRY)
