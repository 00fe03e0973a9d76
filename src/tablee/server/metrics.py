"""What the server counts, for Prometheus. No label ever holds a table's id, a token, a name or an address."""

from typing import Final

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

REGISTRY: Final = CollectorRegistry()
ProcessCollector(registry=REGISTRY)

MOVES: Final = Counter("tablee_moves", "Moves stored, by people and bots.", registry=REGISTRY)
MOVE_SECONDS: Final = Histogram(
    "tablee_move_seconds",
    "From a move's arrival at its table until it is stored.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
    registry=REGISTRY,
)
TABLES_IN_MEMORY: Final = Gauge("tablee_tables_in_memory", "Tables that this server holds.", registry=REGISTRY)
SOCKETS: Final = Gauge("tablee_sockets", "Open WebSockets.", registry=REGISTRY)
STORE_FAILURES: Final = Counter(
    "tablee_store_failures", "Reads and writes that the database failed.", registry=REGISTRY
)
TABLE_FAULTS: Final = Counter("tablee_table_faults", "Rules that raised, and damaged tables.", registry=REGISTRY)
BOT_FAILURES: Final = Counter("tablee_bot_failures", "Thoughts that failed or ran out of time.", registry=REGISTRY)
TAKEOVERS: Final = Counter("tablee_takeovers", "Tables taken over from another server.", registry=REGISTRY)
REFUSALS: Final = Counter("tablee_refusals", "Refusals, by the limit that was passed.", ["limit"], registry=REGISTRY)
