"""A real server whose database fails for a while: python benchmarks/hardship/outages.py [--small-disk FOLDER]

For each fault: a move is refused with 503, sockets are told, and nothing of the move shows. Then the fault ends: the
banner clears unasked, a timed table is paused with its sand, bots go on, and the same id plays once.
A full disk is a limit on the size of files. `--small-disk` fills a real one too: give it an empty tmpfs of a few MB.
"""

import argparse
import resource
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any

import psycopg
from ledger import Account, audit
from rig import Line, PostgresServer, RunningServer, Seated, check_log, frame_where, seat

_KNOCK = {"id": 1, "move": {"type": "knock"}}
_PASS = {"id": 1, "move": {"type": "pass"}}
#: A game's clock runs on through a shorter failure.
_OUTAGE_SECONDS = 2.1


@contextmanager
def no_room_in_files(server: Any) -> Iterator[None]:
    """The log is smaller than SQLite's journal, so it can still be written."""
    former = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    size = Path(f"{server.database}-wal").stat().st_size
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (min(size, 8192), former[1]))
    yield
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, former)


@contextmanager
def full_disk(folder: Path) -> Iterator[None]:
    ballast = folder / "ballast"
    ballast.write_bytes(bytes(shutil.disk_usage(folder).free))
    yield
    ballast.unlink()


@contextmanager
def locked_file(server: Any) -> Iterator[None]:
    with closing(sqlite3.connect(server.database, isolation_level=None, timeout=60)) as database:
        database.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def locked_table(server: Any) -> Iterator[None]:
    with psycopg.connect(server.database_url) as database:
        database.execute("LOCK TABLE entries IN ACCESS EXCLUSIVE MODE")
        yield


@contextmanager
def crashed(postgres: Any) -> Iterator[None]:
    postgres.crash()
    try:
        yield
    finally:
        postgres.start()


def trial(server: Any, fault: AbstractContextManager[None]) -> str:
    """The server has the toy games."""
    with closing(Line(server.port)) as line:
        table, timed = seat(line, "guess", 2, 1), seat(line, "sprint", 2)
        sand = line.ok("GET", timed.path)["view"]["sand"]

        def move(at: Seated, sent: Any) -> tuple[int, Any]:
            with closing(Line(server.port)) as own:
                return own.ask("POST", f"{at.path}/moves", sent, at.tokens[0])

        with table.socket(server.port, table.tokens[1]) as socket, timed.socket(server.port) as of_timed:
            version = frame_where(socket, bool)["version"]
            frame_where(of_timed, bool)
            with fault, ThreadPoolExecutor(4) as pool:
                began = time.monotonic()
                answers = list(pool.map(move, [table, table, table, timed], [_PASS, _PASS, _PASS, _KNOCK]))
                refused_after = time.monotonic() - began
                assert {(status, answer.get("code")) for status, answer in answers} == {(503, "store-unavailable")}
                frame = frame_where(socket, lambda frame: frame["trouble"] == "store")
                assert (frame["version"], frame["view"]["played"]) == (version, [False] * 3)
                frame_where(of_timed, lambda frame: frame["trouble"] == "store")
                time.sleep(_OUTAGE_SECONDS)
                socket.send('{"type": "ping"}')
                assert socket.recv(60) == '{"type":"pong"}', "the banner must stay while the fault does"
            ended = time.monotonic()
            assert frame_where(socket, lambda frame: frame["trouble"] is None)["version"] == version
            cleared_after = time.monotonic() - ended
            frame = frame_where(of_timed, lambda frame: frame["trouble"] is None)
            assert (frame["paused"], frame["view"]["sand"]) == (True, sand), frame
            assert frame["events"][-1]["key"] == "paused-by-fault"

            assert [move(table, _PASS) for _ in range(2)] == [(200, {"version": version + 1})] * 2
            line.ok("POST", f"{table.path}/moves", _PASS, table.tokens[1])
            frame_where(socket, lambda frame: frame["over"])  # which takes the bot's move
        line.ok("GET", "/healthz")
    account = Account(table, [(0, _PASS, version + 1), (1, _PASS, version + 2)])
    assert audit(server.database_url, account, replay=False) == ([], 1)
    check_log(server.output(), [table, timed])
    assert "Traceback" not in server.output(), server.output()
    return f"four moves at once are refused within {refused_after:.1f} s; the banner clears {cleared_after:.1f} s later"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--small-disk", type=Path, metavar="FOLDER")
    disk = parser.parse_args().small_disk
    if disk and (shutil.disk_usage(disk).total > 64 << 20 or any(disk.iterdir())):
        parser.error("--small-disk is filled to the brim, so it must be empty, and hold at most 64 MB.")
    with tempfile.TemporaryDirectory() as folder:
        if disk:
            with RunningServer(folder, url=f"sqlite:///{disk}/tablee.sqlite3", toy_games=True) as server:
                print("A full disk:", trial(server, full_disk(disk)))
        with RunningServer(folder, toy_games=True) as server:
            print("No room in files:", trial(server, no_room_in_files(server)))
            print("A locked SQLite file:", trial(server, locked_file(server)))
        with PostgresServer() as postgres, RunningServer(folder, url=postgres.new_database(), toy_games=True) as server:
            print("A locked PostgreSQL table:", trial(server, locked_table(server)))
            print("A restarted PostgreSQL:", trial(server, crashed(postgres)))


if __name__ == "__main__":
    main()
