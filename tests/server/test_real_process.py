"""The real command in a process of its own: killed, started again, and behind a proxy."""

import os
import signal
import sqlite3
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

import httpx
import pytest
from local_proxy import LocalProxy
from running_server import RunningServer
from served_page import assets_of
from table_client import Api, eventually, ok, refusal

PUBLIC_URL = "https://games.example.org/tablee"
needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.fixture(scope="module")
def real(tmp_path_factory):
    with RunningServer(tmp_path_factory.mktemp("real"), "--public-url", f"{PUBLIC_URL}/", toy_games=True) as server:
        yield server


@pytest.fixture
def api(real):
    with closing(Api(real.url)) as client:
        yield client


def _children(server):
    return [one.name for one in Path("/proc").glob("[0-9]*") if _status(one.name)[1] == str(server.process.pid)]


def _status(pid):
    """A process's state and parent. Z stands for one that is gone, too."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[:2]
    except OSError:
        return "Z", None


def test_a_move_is_sent_again_after_a_lost_answer_even_across_kill_9(real, api):
    """The kill lands while four tables are being played, wherever that is."""
    tables = [api.match("fourberies") for _ in range(4)]
    first = tables[0].read()["version"]
    answers = [[] for _ in tables]

    def change_mind(table, number):
        return ok(table.move(0, {"type": "travel", "city": number % 8 + 1}, id=number))["version"]

    def keep_playing(table, versions):
        with suppress(httpx.TransportError):
            for number in count():
                versions.append(change_mind(table, number))

    with ThreadPoolExecutor(len(tables)) as pool:
        playing = pool.map(keep_playing, tables, answers)
        try:
            eventually(lambda: min(map(len, answers)) >= 5)
        finally:
            real.kill()
        list(playing)
    real.start()

    for table, versions in zip(tables, answers, strict=True):
        lost = len(versions)
        assert table.read()["version"] >= versions[-1], "what was acknowledged survives"
        assert [change_mind(table, number) for number in range(lost + 1)] == [*versions, first + lost + 1]
        assert (table.read()["version"], table.read(0)["view"]["you"]["route"]) == (first + lost + 1, [lost % 8 + 1])


@needs_proc
def test_bot_workers_die_with_a_killed_server_and_the_game_goes_on_to_its_end(real, api):
    table = api.match("fourberies", people=1, bots=2)
    eventually(lambda: table.read()["waiting"] == [0])
    before = table.read(0), table.events(0)
    children = _children(real)
    assert children
    real.kill()
    eventually(lambda: all(_status(pid)[0] == "Z" for pid in children))
    real.start()
    assert (table.read(0), table.events(0)) == before
    assert table.finish()["result"]["winners"]


@needs_proc
def test_a_bot_worker_that_dies_is_replaced(real, api):
    api.match(people=0, bots=2).finish()
    workers = [pid for pid in _children(real) if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()]
    os.kill(int(workers[0]), signal.SIGKILL)
    assert api.match(people=0, bots=2).finish()["view"]["played"] == [True, True]


def test_no_token_is_in_the_database_or_the_output(real, api):
    table = api.match()
    secrets = [table.host, *table.tokens.values()]
    with table.watch(0, host_token=table.host):
        refusal(table.move(1))
        ok(table.send("POST", "/links", {"seat_token": table.tokens[0], "host_token": table.host}))
        secrets.append(ok(table.as_host("PUT", "/seats/1", {"name": "Zoé"}))["token"])
        ok(table.move(0))
    stored = everything_in(real.database)
    assert "Zoé" in stored
    assert [secret for secret in secrets if secret in stored] == []
    assert [secret for secret in [*secrets, table.id] if secret in real.output()] == []


def everything_in(path):
    with closing(sqlite3.connect(path)) as database:
        snapshots = [zlib.decompress(blob).decode() for (blob,) in database.execute("SELECT snapshot FROM entries")]
        return "\n".join([*database.iterdump(), *snapshots])


def test_public_url_serves_through_a_proxy_under_a_prefix(real):
    with LocalProxy(real.port) as proxy, closing(Api(f"http://127.0.0.1:{proxy.port}/tablee")) as api:
        table = api.match()
        assets_of(api, "/")
        assets_of(api, f"/t/{table.id}")
        assert [link["url"] for link in ok(table.send("POST", "/links"))["links"]] == [f"{PUBLIC_URL}/t/{table.id}"]
        with table.watch(1) as feed:
            ok(table.move(0))
            assert feed.table(lambda state: state["waiting"] == [1])["legal"]
        assert proxy.missed == []
    assert f"Friends:  {PUBLIC_URL}\n" in real.output()
