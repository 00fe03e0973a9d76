"""Every limit, in one place. docs/internet.md gives the real use that each sits above."""

import math
from dataclasses import dataclass, fields, replace
from typing import Any, Final, Self

from tablee.engine.errors import BadInput
from tablee.server import metrics

#: In bytes: a request's body or a socket's frame, and a request's address with its headers.
LARGEST_BODY: Final = 64 * 1024
LARGEST_HEAD: Final = 32 * 1024
DEEPEST_JSON: Final = 32
#: How long a connection may keep the server waiting, for a request or for room to write its answer.
PATIENCE_SECONDS: Final = 10
#: How long what was sent may lie unread or unacknowledged, on a system that can tell.
UNREAD_SECONDS: Final = 30
#: Requests sent on one connection before their answers.
MOST_PIPELINED: Final = 16
#: Requests that count as several, by the last word of their address: QR codes, whole matches, new sockets.
COSTS: Final = {"links": 20, "screen": 20, "record": 20, "log": 10, "moments": 5, "live": 5}
#: A rate remembers between this many addresses and twice as many.
ADDRESSES_REMEMBERED: Final = 10_000


@dataclass(frozen=True)
class Rate:
    at_once: float
    per_second: float


#: For each socket: the protocol's own pings, pongs and fragments, which the application never sees.
CONTROL_FRAMES: Final = Rate(1000, 10)


@dataclass(frozen=True)
class Limits:
    """Those that `--limits` scales. Each is for one address, unless its name says otherwise."""

    requests: Rate = Rate(3000, 200)
    files: Rate = Rate(10_000, 200)
    frames: Rate = Rate(2000, 200)
    chat: Rate = Rate(200, 5)
    new_tables: Rate = Rate(200, 1 / 120)
    wrong_passwords: Rate = Rate(60, 1 / 30)
    wrong_codes: Rate = Rate(20, 1 / 30)
    connections: int = 1000
    connections_in_all: int = 12_000
    sockets: int = 400
    sockets_in_all: int = 8000
    #: Lower than a table's own, so that no single address can keep its players out.
    sockets_at_a_table: int = 100
    sockets_at_a_table_in_all: int = 150
    tables_in_all: int = 100_000
    #: For each level of bot.
    thoughts_at_once: int = 3
    thoughts_waiting: int = 100

    def scaled(self, factor: float) -> Self:
        changed: dict[str, Any] = {}
        for name in (field.name for field in fields(self)):
            limit = getattr(self, name)
            if isinstance(limit, Rate):
                changed[name] = Rate(max(1, limit.at_once * factor), limit.per_second * factor)
            else:
                changed[name] = math.ceil(limit * factor)
        return replace(self, **changed)

    def within(self, connections: int) -> Self:
        """For a process that can hold only so many. Sockets leave room for requests, and one address for others."""
        if connections >= self.connections_in_all:
            return self
        sockets = min(self.sockets_in_all, connections * 2 // 3)
        return replace(
            self,
            connections_in_all=connections,
            sockets_in_all=sockets,
            connections=min(self.connections, connections * 2 // 3),
            sockets=min(self.sockets, sockets * 2 // 3),
        )


def past(limit: str, code: str, **details: float) -> BadInput:
    """The refusal for passing a limit, which is counted. Its `seconds` become `Retry-After`."""
    metrics.REFUSALS.labels(limit).inc()
    return BadInput(code, **details)
