"""`tablee campaign`, beside servers that are running."""

import base64
import json
import lzma
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from databases import run
from local_server import LocalServer
from pack_folders import moot_pack
from running_server import toy_games_installed
from table_client import Table, ok, refusal

VOTE = {"type": "vote"}
#: Written by the first release that exports. Never regenerate it: add one for a new format.
FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "campaign-format-1.json"


@pytest.fixture(scope="module", autouse=True)
def _toy_games(tmp_path_factory):
    with toy_games_installed(tmp_path_factory.mktemp("site")):
        yield


@pytest.fixture
def home(tmp_path):
    with LocalServer(tmp_path / "home", [moot_pack(tmp_path / "house", "road", "inn", "fair")]) as server:
        yield server


@pytest.fixture
def away(tmp_path):
    with LocalServer(tmp_path / "away") as server:
        yield server


@pytest.fixture
def on(command):
    return lambda server, *arguments: command("campaign", *arguments, "--database", f"sqlite:///{server.database}")


@pytest.fixture
def table(home):
    """One vote into its second match. Ada is the host."""
    table = home.api.lobby("moot", pack="house")
    table.tokens[0] = ok(table.as_host("POST", "/seats", {"name": "Ada"}))["token"]
    table.sit("Bob")
    ok(table.as_host("POST", "/start"))
    table.finish()
    ok(table.as_host("POST", "/rematch"))
    ok(table.move(0, VOTE, id="mine"))
    ok(table.send("POST", "/chat", {"text": "À bientôt 🎭"}, table.tokens[0]))
    ok(table.send("POST", "/chat", {"text": "Psst", "to": 1}, table.tokens[0]))
    return table


def all_that_is_seen(table):
    paths = ("", "/events", "/events?match=1", "/chat", "/chronicle")
    return [ok(table.send("GET", path, token=token)) for path in paths for token in (table.host, table.tokens[1])]


def test_the_list_has_the_campaigns_that_have_begun(on, home, away, table):
    home.api.match("guess")
    home.api.lobby("moot")
    (line,) = on(home, "list").out.splitlines()
    assert (line.split()[0], line.split()[2:]) == (table.id, ["moot", "in", "match", "2", "Ada,", "Bob"])
    table.finish()
    assert "after match 2" in on(home, "list").out
    assert on(away, "list").out == "No campaign has begun in this database.\n"


def test_a_campaign_moves_mid_match_and_comes_back_further_on(on, home, away, table):
    exported = on(home, "export", f" {home.api.url}/t/{table.id}/#seat={table.tokens[1]}", "out.json")
    assert (exported.status, "spoiler" in exported.out) == (0, True)
    assert on(away, "import", "out.json").status == 0
    moved = table.through(away.api)
    assert all_that_is_seen(moved) == all_that_is_seen(table)
    assert ok(moved.move(0, VOTE, id="mine"))["version"] == table.read()["version"]
    moved.finish()
    ok(moved.as_host("POST", "/rematch"))
    assert moved.read()["view"]["motion"] == "fair"

    for copy, text in ((table, "We have moved"), (moved, "Welcome")):
        ok(copy.send("POST", "/chat", {"text": text}, copy.tokens[0]))
    on(away, "export", table.id, "back.json")
    assert on(home, "import", "back.json").out.startswith("Updated")
    assert table.read(1) == moved.read(1)
    assert [line["text"] for line in ok(table.send("GET", "/chat"))] == ["À bientôt 🎭", "We have moved", "Welcome"]


def test_a_table_that_is_already_here_is_never_lost(on, home, away, table):
    on(home, "export", table.id, "old.json")
    assert "with all that the file holds" in on(home, "import", "old.json").err
    on(away, "import", "old.json")
    ok(table.move(1, VOTE))
    before = all_that_is_seen(table)
    assert "further on" in on(home, "import", "old.json").err
    moved = table.through(away.api)
    ok(moved.move(1, {"type": "give", "to": 0}))
    moved.finish()
    on(away, "export", table.id, "other.json")
    refused = on(home, "import", "other.json")
    assert (refused.status, "played differently" in refused.err) == (2, True)
    assert all_that_is_seen(table) == before


def test_an_export_that_cannot_be_made_says_why_and_touches_no_file(command, on, home, table):
    Path("taken.json").write_text("mine")
    for arguments, cause in [
        ((table.id, "taken.json"), "already exists"),
        ((table.id, "nowhere/new.json"), "Cannot write"),
        (("http://games.test/t/unknown#seat=secret", "new.json"), 'no table "unknown"'),
        ((home.api.match("guess").id, "new.json"), "No campaign has begun"),
    ]:
        ran = on(home, "export", *arguments)
        assert (ran.status, cause in ran.err) == (2, True), ran.err
    assert "There is no database" in command("campaign", "list", "--database", "sqlite:///new.sqlite3").err
    assert (Path("taken.json").read_text(), list(Path().glob("new.*"))) == ("mine", [])


@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_a_file_of_format_1_plays_on_however_it_was_saved(on, away, encoding, newline):
    Path("saved.json").write_text(FORMAT_1.read_text("utf-8"), encoding, newline=newline)
    assert on(away, "import", "saved.json").status == 0
    table = Table(away.api, "c" * 20, "the-host", ["seat-0", "seat-1"])
    assert [line["text"] for line in ok(table.send("GET", "/chat", token="seat-1"))] == ["À bientôt 🎭", "Psst"]
    assert (table.names(), table.read(1)["waiting"]) == (["Ada", "Bob"], [1])
    table.finish()
    assert ok(table.send("GET", "/chronicle")) == {"passed": ["road", "inn"]}


def altered(change):
    def alter(text):
        wrapping = json.loads(text)
        history = json.loads(lzma.decompress(base64.b64decode("".join(wrapping["history"]))))
        change(history)
        packed = lzma.compress(json.dumps(history).encode())
        return json.dumps({**wrapping, "history": [base64.b64encode(packed).decode()]})

    return alter


def without_line(number):
    return lambda text: "\n".join(line for n, line in enumerate(text.splitlines()) if n != number)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: "", "not a file from"),
        (lambda text: '{"format": 1}', "not a file from"),
        (lambda text: text[: len(text) // 2], "damaged"),
        (without_line(8), "damaged"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "newer Tablée"),
        (altered(lambda history: history.pop("chat")), "damaged"),
        (altered(lambda history: history["entries"].pop(2)), "version 3 is missing"),
        (altered(lambda history: history["entries"][0].update(receipt=history["entries"][-1]["receipt"])), "twice"),
        (altered(lambda history: history["entries"][0].update(stored_at=10**20)), "stored_at is out of range"),
        (altered(lambda history: history["entries"][0].update(input=[])), "Expected `object`"),
        (altered(lambda history: history["chat"][0].update(text="\0")), "chat 1: text"),
        (altered(lambda history: history["entries"][-1]["snapshot"]["state"].update(players=10**9)), "its seats"),
        (altered(lambda history: history["packs"].clear()), "a pack is missing"),
        (altered(lambda history: history["entries"][-1]["snapshot"].update(format=2)), "newer Tablée"),
        (altered(lambda history: history["entries"][-1]["snapshot"]["table"].update(game="go")), "no game 'go'"),
        (altered(lambda history: history["entries"][-1]["snapshot"]["state"].clear()), "does not load"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_before_any_database_is_touched(command, spoil, cause):
    Path("spoilt.json").write_text(spoil(FORMAT_1.read_text("utf-8")), "utf-8")
    ran = command("campaign", "import", "spoilt.json", "--database", "sqlite:///new.sqlite3")
    assert (ran.status, cause in ran.err, Path("new.sqlite3").exists()) == (2, True, False), ran.err


def test_an_import_that_fails_half_way_leaves_nothing(on, away):
    run(away.database_url, "CREATE TRIGGER full BEFORE INSERT ON packs BEGIN SELECT raise(ABORT, 'disk full'); END")
    ran = on(away, "import", FORMAT_1)
    assert (ran.status, "disk full" in ran.err) == (2, True)
    assert refusal(away.api.send("GET", f"/api/tables/{'c' * 20}")) == (404, "no-such-table")


def tokens_in(link):
    return {name: token for name, (token,) in parse_qs(urlsplit(link.strip()).fragment).items()}


@pytest.mark.parametrize("first", ["old token", "new token", "old socket", "new socket", "restart"])
def test_the_hosts_new_link_counts_at_once_whatever_the_server_hears_first(on, home, table, first):
    with table.watch(0, host_token=table.host) as former:
        link = on(home, "host-link", f"https://games.test/tablee/t/{table.id}").out
        assert link.startswith(f"https://games.test/tablee/t/{table.id}#")
        new = tokens_in(link)
        if first == "old token":
            assert refusal(table.send("GET", token=table.host)) == (401, "bad-token")
        elif first == "new token":
            assert ok(table.send("GET", token=new["host"]))["host"]
        elif first == "old socket":
            former.catch_up()
            assert former.table(lambda state: not state["host"])["seat"] is None
        elif first == "new socket":
            with table.watch(token=new["seat"], host_token=new["host"]) as feed:
                assert (feed.state["seat"], feed.state["host"]) == (0, True)
    if first == "restart":
        home.restart()
    for token in (table.host, table.tokens[0]):
        assert refusal(table.send("GET", token=token)) == (401, "bad-token")
    assert (ok(table.send("GET", token=new["seat"]))["seat"], table.read(1)["seat"]) == (0, 1)
    ok(table.send("POST", "/pause", {"paused": True}, new["host"]))
    assert "host-link-reissued" in [event["key"] for event in table.events()]


def test_a_host_with_no_seat_is_recovered_while_the_server_is_stopped(on, home):
    table, other = home.api.match("moot"), home.api.match("guess")
    home.stop()
    new = tokens_in(on(home, "host-link", table.id).out)
    assert "has no campaigns" in on(home, "host-link", other.id).err
    home.start()
    assert (list(new), ok(table.send("GET", token=new["host"]))["host"], table.read(0)["seat"]) == (["host"], True, 0)
