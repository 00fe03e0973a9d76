"""Two real servers on one PostgreSQL, and the end of one: python benchmarks/hardship/takeover.py

The owner of the tables is killed, frozen inside a transaction and later woken, or stopped with SIGTERM. It gives the
time until a socket on the other server shows a timed table paused, and the longest wait for a move at tables of bots.
"""

import argparse
import signal
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import psycopg
from ledger import Account, audit, stored_rows
from rig import Line, RunningServer, Seated, check_log, frame_where, seat, until, workplace

ENDS = {"kill -9": signal.SIGKILL, "SIGSTOP": signal.SIGSTOP, "SIGTERM": signal.SIGTERM}
_ENDLESS = {"deals": 10_000, "rebuy": True, "limit": "fixed", "stack": 1_000_000}
_ROLL_CALL_LOCK = 0x7AB1EE01
_SAND = 3_600_000


@dataclass
class Delays:
    timed_table: float
    bots: float


@contextmanager
def _inside_a_transaction(url: str) -> Iterator[None]:
    """The worst moment to freeze: both servers are queuing for the roll call's lock, which is then theirs in turn."""
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("SELECT pg_advisory_lock(%s)", [_ROLL_CALL_LOCK])
        queued = (
            """SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'advisory' AND datname = current_database()"""
        )
        until(lambda: connection.execute(queued).fetchone() == (2,), "both servers queue")
        yield


def trial(owner: Any, survivor: Any, end: str, tables: int) -> Delays:
    """Both servers have the toy games. The owner is left dead, or running again if it was only frozen."""
    url = owner.database_url
    with closing(Line(owner.port)) as first, closing(Line(survivor.port)) as second, ExitStack() as sockets:
        timed = seat(first, "sprint", 2)
        of_bots = [seat(first, "archimage", 0, 2, options=_ENDLESS) for _ in range(tables)]
        first.ok("POST", f"{timed.path}/moves", {"id": 1, "move": {"type": "knock"}}, timed.tokens[0])
        sand = first.ok("GET", timed.path)["view"]["sand"]
        watching = sockets.enter_context(timed.socket(survivor.port, timed.tokens[1]))
        sockets.enter_context(timed.socket(owner.port, timed.tokens[0]))
        assert not frame_where(watching, lambda frame: frame["seats"][0]["online"])["paused"]

        under_way = _see_moves(owner.port, of_bots)
        with _inside_a_transaction(url) if end == "SIGSTOP" else ExitStack():
            owner.process.send_signal(ENDS[end])
            began = time.monotonic()
        try:
            frame = frame_where(watching, lambda frame: frame["paused"])
            paused_after = time.monotonic() - began
            assert (frame["view"]["sand"], frame["events"][-1]["key"]) == (sand, "paused-by-restart"), frame
            _see_moves(survivor.port, of_bots)
            times = [
                [row.stored_at for row in stored_rows(url, table.id, at)]
                for table, at in zip(of_bots, under_way, strict=True)
            ]
            delays = Delays(
                paused_after, max(later - earlier for one in times for earlier, later in pairwise(one)) / 1000
            )
            if frame["seats"][0]["online"]:
                frame_where(watching, lambda frame: not frame["seats"][0]["online"])
        finally:
            owner.process.send_signal(signal.SIGCONT)
        if end == "SIGSTOP":  # it wakes believing that the tables are still its own
            until(lambda: first.ask("GET", timed.path)[1].get("paused"), "the frozen server catches up")
            _see_moves(owner.port, of_bots)

        for table in of_bots:
            second.ok("POST", f"{table.path}/pause", {"paused": True}, table.host)
            assert audit(url, Account(table))[0] == []
        second.ok("POST", f"{timed.path}/pause", {"paused": False}, timed.host)
        second.ok("POST", f"{timed.path}/moves", {"id": 1, "move": {"type": "knock"}}, timed.tokens[1])
        assert 0 < second.ok("GET", timed.path)["result"]["scores"][0] <= sand <= _SAND
        assert sum("paused-by" in row.events for row in stored_rows(url, timed.id)) == 1
        check_log(owner.output() + survivor.output(), [timed, *of_bots])
        return delays


def _see_moves(port: int, tables: list[Seated]) -> list[int]:
    """Waits for a move at each, and gives the versions before."""
    with ExitStack() as stack:
        sockets = [stack.enter_context(table.socket(port)) for table in tables]
        versions = [frame_where(socket, bool)["version"] for socket in sockets]
        for socket, version in zip(sockets, versions, strict=True):
            frame_where(socket, _above(version))
    return versions


def _above(version: int) -> Callable[[Any], bool]:
    return lambda frame: frame["version"] > version


def servers(folder: Path, url: str) -> tuple[Any, Any]:
    return RunningServer(folder / "one", url=url, toy_games=True), RunningServer(
        folder / "two", url=url, toy_games=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--tables", type=int, default=5, help="How many tables of bots, beside the timed one.")
    asked = parser.parse_args()
    with workplace("postgresql") as (folder, url):
        owner, survivor = servers(folder, url)
        with owner, survivor:
            for end in ENDS:
                found = []
                for _ in range(asked.rounds):
                    found.append(trial(owner, survivor, end, asked.tables))
                    if end != "SIGSTOP":
                        owner.process.wait()
                        owner.start()
                paused = ", ".join(f"{delays.timed_table:.1f}" for delays in found)
                moved = ", ".join(f"{delays.bots:.1f}" for delays in found)
                print(f"{end}: the timed table is paused after {paused} s; bots wait at most {moved} s")


if __name__ == "__main__":
    main()
