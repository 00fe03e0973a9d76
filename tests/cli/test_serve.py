"""`tablee serve`: how it starts, stops, and refuses to start."""

import os
import signal
import socket
import sqlite3
from contextlib import closing
from pathlib import Path

import ifaddr
import pytest
from outside_games import empty_site
from running_server import RunningServer
from table_client import Api, eventually, ok

from tablee.server import listen

USUAL = ["serve", "--port", "0", "--database", "sqlite:///games.sqlite3"]


@pytest.fixture(autouse=True)
def bound(monkeypatch):
    """The hosts that the command asked to listen on. In truth it gets loopback, and stops as soon as it is ready."""
    hosts, open_port, server_for = [], listen.open_port, listen.server_for

    class Listener(socket.socket):
        def getsockname(self):
            return hosts[-1], super().getsockname()[1]

    def on_loopback(host, port):
        hosts.append(host)
        opened = open_port("127.0.0.1" if host == "0.0.0.0" else host, port)
        return Listener(fileno=opened.detach())

    def briefly(app, on_ready):
        server = server_for(app, on_ready)
        server.should_exit = True
        return server

    monkeypatch.setattr(listen, "open_port", on_loopback)
    monkeypatch.setattr(listen, "server_for", briefly)
    return hosts


def test_by_default_it_listens_on_loopback_and_saves_in_the_data_folder(command, bound, monkeypatch, tmp_path):
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: tmp_path / "data" / name)
    ran = command("serve", "--port", "0")
    assert (ran.status, bound) == (0, ["127.0.0.1"])
    assert "--share" in ran.out
    assert (tmp_path / "data" / "tablee" / "tablee.sqlite3").is_file()


def test_it_warns_of_a_broken_game_and_starts_all_the_same(command, tmp_path):
    assert command(*USUAL).err == ""
    with empty_site(tmp_path) as site:
        site.claim("tablee-odd", "odd", "tablee_odd:GAME")
        ran = command(*USUAL)
    assert (ran.status, "Play: " in ran.out) == (0, True)
    assert "Warning: The game odd, from the package tablee-odd, cannot be used: ModuleNotFoundError" in ran.err


def test_share_listens_everywhere_and_prints_the_address_for_friends(command, bound, monkeypatch):
    wifi = ifaddr.Adapter("wlan0", "wlan0", [ifaddr.IP("192.168.1.20", 24, "wlan0")])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [wifi])
    ran = command(*USUAL, "--share")
    assert (ran.status, bound) == (0, ["0.0.0.0"])
    assert "Play:     http://127.0.0.1:" in ran.out
    assert "Friends:  http://192.168.1.20:" in ran.out


def test_the_browser_opens_only_when_asked(command, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    command(*USUAL)
    command(*USUAL, "--browser", "--no-browser")
    ran = command(*USUAL, "--browser")
    (url,) = eventually(lambda: opened)
    assert f"Play:     {url}\n" in ran.out


def test_a_busy_port_is_named_and_no_database_is_made(command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ran = command(*USUAL, "--port", port)
    assert ran.status == 2
    assert f"Port {port} is already in use" in ran.err
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--port", "70000"], "--port"),
        (["--host", "a..b"], "Cannot listen"),
        (["--share", "--host", "127.0.0.1"], "--share"),
        (["--database", "games.sqlite3"], "sqlite:///FILE"),
        (["--database", "sqlite://games.sqlite3"], "sqlite:///FILE"),
        (["--database", "mysql://ada:hunter2@127.0.0.1/games"], "sqlite:///FILE"),
        (["--database", "sqlite:///:memory:"], "needs a file"),
        (["--database", "sqlite:///."], "is a folder"),
        (["--database", "sqlite:///novel.txt"], "not a database"),
        (["--database", "sqlite:///novel.txt/games.sqlite3"], "Cannot make the folder"),
        (["--database", "sqlite:///foreign"], "another program"),
        (["--database", "sqlite:///newer"], "newer Tablée"),
        (["--database", "sqlite:///loop"], "Cannot write"),
        (["--database", f"sqlite:///{'x' * 300}"], "Cannot write"),
        (["--database", "sqlite:///~no-such-user/games"], "unknown user"),
        (["--pack", "nowhere"], "no such folder"),
        (["--pack", "novel.txt"], "this is a file"),
        (["--pack", "loop"], "loop"),
        (["--pack", "."], "pack.toml"),
        *((["--limits", factor], "above 0") for factor in ("0", "-1", "nan", "inf", "many", "")),
        (["--trusted-proxy", "proxy.example.org"], "such as 10.0.0.5"),
        (["--password", " "], "is empty"),
        (["--password", "hunter2\nhunter2"], "several lines"),
        (["--password", "hunter2\udce9"], "not UTF-8"),
        (["--password", "hunter2", "--password-file", "novel.txt"], "not both"),
        (["--password-file", "novel.txt"], "longer than 200"),
        (["--password-file", "nowhere"], "Cannot read"),
        (["--password-file", "foreign"], "not UTF-8"),
        (["--public-url", "http://localhost:8080"], "loopback"),
        *(
            (["--public-url", url], "such as https://")
            for url in ("", "example.org", "ftp://example.org", "http://[", "http://a.org:x", "http://a.org/?b=1")
        ),
    ],
    ids=lambda value: " ".join(value)[:50] if isinstance(value, list) else "",
)
def test_bad_input_is_named(command, flags, cause):
    Path("novel.txt").write_text("My novel. " * 100)
    Path("loop").symlink_to("loop")
    scripts = {
        "foreign": "CREATE TABLE recipes (name)",
        "newer": "CREATE TABLE entries (table_id, snapshot); CREATE TABLE alembic_version AS SELECT '9' version_num",
    }
    for name, script in scripts.items():
        with closing(sqlite3.connect(name)) as database:
            database.executescript(f"PRAGMA synchronous = OFF; {script}")
    ran = command(*USUAL, *flags)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
    assert "hunter2" not in ran.err


def test_a_password_is_announced_and_never_shown_and_an_empty_variable_opens_nothing(command, monkeypatch):
    assert "Password:" not in command(*USUAL, "--limits", "off").out
    monkeypatch.setenv("TABLEE_PASSWORD", "hunter2")
    ran = command(*USUAL)
    assert ("Password:" in ran.out, "hunter2" in ran.out + ran.err) == (True, False)
    monkeypatch.setenv("TABLEE_PASSWORD", "")
    ran = command(*USUAL)
    assert (ran.status, "TABLEE_PASSWORD is empty" in ran.err) == (2, True)


def test_two_packs_of_one_name_are_refused(command):
    for folder in ("a/house", "b/house"):
        command("pack", "copy", "fourberies", folder)
    assert command(*USUAL, "--pack", "a/house", "--pack", "a/house/").status == 0
    assert "rename one" in command(*USUAL, "--pack", "a/house", "--pack", "b/house").err


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl+C", "SIGTERM"])
def test_it_stops_quietly_in_mid_game_and_leaves_one_file(tmp_path, stop):
    with RunningServer(tmp_path) as server, closing(Api(server.url)) as api:
        ok(api.send("GET", "/healthz"))
        banner = server.output()
        table = api.match("fourberies", people=1, bots=1)
        with table.watch(0) as feed:
            feed.table(lambda state: state["waiting"] == [0])
            os.kill(server.process.pid, stop)
            assert server.process.wait(60) in (0, -signal.SIGTERM)
        assert server.output() == banner
    assert [file.name for file in tmp_path.glob("tablee.sqlite3*")] == ["tablee.sqlite3"]
