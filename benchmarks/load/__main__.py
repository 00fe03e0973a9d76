"""Loads a real server on loopback, beside boardgame.io.

python benchmarks/load flat-out    moves a second, the two servers in turn
python benchmarks/load crowd       1,000 tables at a human pace
python benchmarks/load growth      ten times the stored tables, and a ten times longer game
"""

import argparse
import asyncio
import resource
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median, quantiles

import growth
import servers
import uvloop
from players import OurTable, PeerTable, RestlessTable, Table, Tally

_WARM_UP_SECONDS = 3
_PEER = "boardgame.io"
_Kind = Callable[[int, Tally, float, int], Table]
_CROWD: dict[str, _Kind] = {"Fourberies, with sockets that come and go": partial(RestlessTable, "fourberies", True)}
_LOADS: dict[str, _Kind] = {
    "The peer's game, by socket": partial(OurTable, "cards", True),
    "The peer's game, by HTTP": partial(OurTable, "cards", False),
    "Fourberies, by socket": partial(OurTable, "fourberies", True),
    "Fourberies, by HTTP": partial(OurTable, "fourberies", False),
}


@dataclass
class Measured:
    rate: float
    p50: float
    p99: float
    worst: float
    processor_microseconds: float
    frame_bytes: float
    megabytes: float

    def __str__(self) -> str:
        return (
            f"{self.rate:,.0f} moves a second, p50 {self.p50:.1f} ms, p99 {self.p99:.1f} ms, "
            f"worst {self.worst:.0f} ms; a move takes {self.processor_microseconds:.0f} µs of processor and sends "
            f"{self.frame_bytes:,.0f} bytes; {self.megabytes:.0f} MB"
        )


async def measure(server: servers.Server, kind: _Kind, count: int, pace: float, seconds: float) -> Measured:
    tally = Tally()
    tables = [kind(server.port, tally, pace, seed) for seed in range(count)]
    for first in range(0, count, 20):
        await asyncio.gather(*(table.open() for table in tables[first : first + 20]))
    for table in tables:
        table.go_on()
    await asyncio.sleep(_WARM_UP_SECONDS)
    tally.delays, tally.frame_bytes = [], 0
    began, used = time.perf_counter(), server.processor_seconds()
    await asyncio.sleep(seconds)
    moves, lasted, used = len(tally.delays), time.perf_counter() - began, server.processor_seconds() - used
    centiles, tally.stopped = quantiles(tally.delays, n=100), True
    if tally.failures:
        raise RuntimeError(f"{len(tally.failures)} moves were refused, the first with {tally.failures[0]}")
    measured = Measured(
        moves / lasted,
        centiles[49] * 1e3,
        centiles[98] * 1e3,
        max(tally.delays) * 1e3,
        used / moves * 1e6,
        tally.frame_bytes / moves,
        server.megabytes(),
    )
    for table in tables:
        for connection in table.connections:
            connection.close()
    return measured


def in_turn(
    asked: argparse.Namespace, count: int, pace: float, seconds: float, loads: dict[str, _Kind]
) -> dict[str, Measured]:
    """Each on a server of its own, and then the peer."""
    size = (asked.tables or count, pace, asked.seconds or seconds)
    found = {}
    for name, kind in loads.items():
        # Not in /tmp, which may be memory: every move must reach a disk.
        with tempfile.TemporaryDirectory(dir=".") as folder:
            with servers.ours(asked.database or f"sqlite:///{Path(folder, 'load.sqlite3')}") as server:
                found[name] = uvloop.run(measure(server, kind, *size))
            print(f"{name}: {found[name]}", flush=True)
    with servers.peer() as server:
        found[_PEER] = uvloop.run(measure(server, PeerTable, *size))
    print(f"{_PEER}: {found[_PEER]}", flush=True)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("load", choices=["flat-out", "crowd", "growth"])
    parser.add_argument("--database", help="by default a new SQLite file")
    parser.add_argument("--tables", type=int)
    parser.add_argument("--seconds", type=float)
    parser.add_argument("--rounds", type=int, default=3, help="of flat-out")
    parser.add_argument("--pace", type=float, default=5, help="a crowd's mean seconds between a table's moves")
    asked = parser.parse_args()
    most_files = min(65536, resource.getrlimit(resource.RLIMIT_NOFILE)[1] % 2**63)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    if asked.load == "growth":
        growth.run()
        return
    if asked.load == "crowd":
        in_turn(asked, 1000, asked.pace, 60, _CROWD)
        return
    rounds = [in_turn(asked, 50, 0, 10, _LOADS) for _ in range(asked.rounds)]
    for name in _LOADS:
        ratios = sorted(found[name].rate / found[_PEER].rate for found in rounds)
        print(f"{name}: {median(ratios):.2f} times the peer (from {ratios[0]:.2f} to {ratios[-1]:.2f})")


if __name__ == "__main__":
    main()
