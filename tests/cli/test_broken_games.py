"""An installed game that is broken harms only itself."""

import json

import pytest
from local_server import LocalServer
from outside_games import empty_site
from table_client import ok

import tablee
from tablee.scaffold.writing import write_game

OWN = ["archimage", "dilemme", "fourberies", "fursas", "fuyez"]


@pytest.fixture
def site(tmp_path):
    write_game(tmp_path / "odd", [])
    with empty_site(tmp_path / "odd/src") as site:
        site.claim("tablee-odd", "odd", "tablee_odd:GAME")
        yield site


def spoil(site, file, old, new):
    path = site.folder / "tablee_odd" / file
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode("cp1252"), 1))
    site.forget()


def listed(command):
    ran = command("games", "--json")
    return [game["id"] for game in json.loads(ran.out)], ran.err


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("rules.py", "class Rules(PlainState):", "class Rules(PlainState)", "rules.py, line 6)"),
        ("bots.py", "from typing", "from nowhere", "No module named 'nowhere'"),
        ("__init__.py", "GAME = ", "print('here')\nraise SystemExit(3)\nGAME = ", "SystemExit: 3"),
        ("__init__.py", "GAME = Game", "GAME = dict", "tablee_odd:GAME is not a tablee.engine.Game"),
        ("__init__.py", 'id="odd"', 'id="even"', 'its Game has id="even"'),
        ("__init__.py", "range(2, 6)", "2", "players is a range"),
        ("__init__.py", "Annotated[int, Meta(ge=1, le=12)]", "range(12)", "moves gives the type of each argument"),
        ("__init__.py", "Annotated[int, Meta(ge=0, le=20)]", "Rules", "TypeError"),
        ("pack/dishes.toml", "value = 6", 'value = "six"', 'dishes.toml: dish 1 ("cake"): value'),
        ("locales/fr.ftl", "Cr", "é", "fr.ftl"),
    ],
)
def test_it_is_left_out_with_the_cause(site, command, file, old, new, cause):
    spoil(site, file, old, new)
    ids, warned = listed(command)
    assert ids == OWN
    assert "The game odd, from the package tablee-odd, cannot be used" in warned
    assert cause in warned


def test_other_commands_go_on_and_its_own_say_why_not(site, command):
    spoil(site, "bots.py", "from typing", "from nowhere")
    ran = command("simulate", "fourberies", "--games", 1, "--jobs", 1)
    assert (ran.status, ran.err) == (0, "")
    assert "archimage" in command("--help").out
    for asked in (["simulate", "odd"], ["odd", "anything"]):
        ran = command(*asked)
        assert (ran.status, "bots.py, line 3" in ran.err) == (2, True)


def test_its_broken_commands_leave_the_help_whole(site, command):
    (site.folder / "tablee_odd/commands.py").write_text("app = 1 / 0")
    ran = command("--help")
    assert (ran.status, "fursas" in ran.out) == (0, True)
    assert "The commands of odd fail: ZeroDivisionError" in ran.err


def test_a_bug_in_its_rules_is_not_passed_off_as_bad_input(site, command):
    spoil(site, "rules.py", ".remove(bids[seat])", ".remove(0)")
    with pytest.raises(ValueError, match="not in list"):
        command("simulate", "odd", "--games", 1, "--jobs", 1)
    assert command("simulate", "odd", "--players", 9).status == 2


def test_the_server_goes_on_and_keeps_its_tables_until_it_is_mended(site, tmp_path):
    with LocalServer(tmp_path) as server:
        table = server.api.match("odd")
        spoil(site, "bots.py", "from typing", "from nowhere")
        server.restart()
        assert [offer["id"] for offer in ok(server.api.send("GET", "/api/games"))] == OWN
        assert table.send("GET").json()["code"] == "game-missing"
        refused = server.api.send("POST", "/api/tables", {"game": "odd", "players": 2})
        assert (refused.json()["code"], "bots.py" in refused.text) == ("unknown-game", False)
        assert server.api.match("fourberies").read()["waiting"] == [0, 1]
        spoil(site, "bots.py", "from nowhere", "from typing")
        server.restart()
        assert table.finish()["over"]


def test_of_two_packages_with_one_id_neither_is_used(site, command):
    site.claim("other", "odd", "toy_games:GUESS")
    ids, warned = listed(command)
    assert ids == OWN
    assert "several packages claim this id (other, tablee-odd)" in warned


def test_no_package_displaces_one_of_our_games(site, command):
    site.claim("another", "fuyez", "tablee_odd:GAME")
    ids, warned = listed(command)
    assert ids == [*OWN, "odd"]
    assert "The package another is ignored" in warned
    assert type(tablee.new_match("fuyez", 2).state).__name__ == "Fuyez"
