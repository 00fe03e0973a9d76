"""The short form of benchmarks/hardship/outages.py, whose trial holds the checks."""

import sys

import outages
import pytest
from running_server import RunningServer

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it sets Linux's limits")


# The real server, but it waits less for a lock, and pauses a clock after any failure.
IMPATIENT = """if True:
    import runpy
    from tablee.server import room
    from tablee.store import postgres, sqlite_file
    room._OUTAGE_SECONDS, postgres._SESSION, connected = 0, "SET lock_timeout = '500ms'", sqlite_file._on_connect
    sqlite_file._on_connect = lambda made, record: (connected(made, record), made.execute("PRAGMA busy_timeout = 500"))
    runpy.run_module("tablee", run_name="__main__")
"""
SETTINGS = {"toy_games": True, "command": [sys.executable, "-c", IMPATIENT, "serve"]}


@pytest.fixture(autouse=True)
def _short(monkeypatch):
    monkeypatch.setattr(outages, "_OUTAGE_SECONDS", 0.1)


@pytest.fixture(scope="module")
def on_sqlite(tmp_path_factory):
    with RunningServer(tmp_path_factory.mktemp("sqlite"), **SETTINGS) as server:
        yield server


@pytest.fixture(scope="module")
def on_postgres(tmp_path_factory, postgres):
    with RunningServer(tmp_path_factory.mktemp("postgres"), url=postgres.new_database(), **SETTINGS) as server:
        yield server


@pytest.mark.parametrize("fault", [outages.no_room_in_files, outages.locked_file])
def test_sqlite_fails_for_a_while(on_sqlite, fault):
    outages.trial(on_sqlite, fault(on_sqlite))


def test_a_table_of_postgresql_is_locked(on_postgres):
    outages.trial(on_postgres, outages.locked_table(on_postgres))


def test_postgresql_crashes_and_starts_again(on_postgres, postgres):
    outages.trial(on_postgres, outages.crashed(postgres))
