"""The short form of benchmarks/hardship/takeover.py, whose trial holds the checks, and a clean stop."""

import signal
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
import takeover
from running_server import RunningServer
from table_client import Api, eventually, ok
from websockets.exceptions import ConnectionClosed

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it sends Linux's signals, and reads /proc")


def test_another_server_takes_over_from_one_that_is_frozen_then_killed(postgres, tmp_path):
    url = postgres.new_database()
    owner, survivor = takeover.servers(tmp_path, url)
    with owner, survivor:
        for end in ("SIGSTOP", "kill -9"):
            takeover.trial(owner, survivor, end, tables=1)
        survivor.process.terminate()
        assert survivor.process.wait(60) == 0
    with psycopg.connect(url) as database:  # so the others need not wait for its lease to end
        assert database.execute("SELECT id FROM servers").fetchall() == []


def _status(pid):
    """A process's state and parent. Z stands for one that is gone, too."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[:2]
    except OSError:
        return "Z", None


def test_sigterm_closes_sockets_ends_workers_and_leaves_one_whole_file(tmp_path):
    with RunningServer(tmp_path, toy_games=True) as server, closing(Api(server.url)) as api:
        api.match(people=0, bots=2).finish()
        children = [one.name for one in Path("/proc").glob("[0-9]*") if _status(one.name)[1] == str(server.process.pid)]
        table = api.match()
        with table.watch(0) as feed:
            version = ok(table.move(0))["version"]
            server.process.send_signal(signal.SIGTERM)
            with pytest.raises(ConnectionClosed) as closed:
                eventually(lambda: not feed.next())
        assert (closed.value.rcvd.code, server.process.wait(60)) == (1012, 0)
    assert children
    eventually(lambda: all(_status(pid)[0] == "Z" for pid in children))
    assert server.output().endswith("Games go on when it starts again.\n")
    assert [file.name for file in tmp_path.glob("tablee.*")] == ["tablee.sqlite3"]
    with closing(sqlite3.connect(server.database)) as database:
        assert database.execute("SELECT max(version) FROM entries WHERE table_id = ?", [table.id]).fetchone() == (
            version,
        )
