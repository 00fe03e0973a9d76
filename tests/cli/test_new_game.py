"""`tablee new-game`: the names that it takes, and all that its game can do once installed."""

import io
import json
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from local_server import LocalServer
from outside_games import empty_site, run_tests_of
from pettingzoo.test import api_test
from table_client import ok

import tablee
import tablee.rl
from tablee import text
from tablee.scaffold.writing import write_game

GAME = "mon-marche"
QUICK = ["--players", "2", "--games", "12", "--jobs", "1"]


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project") / "Mon Marché"
    write_game(folder, [])
    with empty_site(tmp_path_factory.mktemp("site")) as site:
        site.install(folder)
        yield folder
        assert files_in(site.folder / "tablee_mon_marche").keys() >= files_in(folder / "src/tablee_mon_marche").keys()


@pytest.mark.parametrize(
    ("typed", "game_id", "package", "title"),
    [
        ("my-game", "my-game", "tablee_my_game", "My game"),
        ("my_game", "my_game", "tablee_my_game", "My game"),
        ("MyGame", "mygame", "tablee_mygame", "MyGame"),
        ("Cœur d’e\u0301te\u0301 !", "coeur-d-ete", "tablee_coeur_d_ete", "Cœur d’été !"),
        ("games/new/7 Dice/", "7-dice", "tablee_7_dice", "7 Dice"),
        ("class", "class", "tablee_class", "Class"),
        ("random", "random", "tablee_random", "Random"),
        ("tablee", "tablee", "tablee_tablee", "Tablee"),
        ("sample_package", "sample_package", "tablee_sample_package", "Sample package"),
    ],
)
def test_a_name_gives_an_id_a_package_and_a_title(command, typed, game_id, package, title):
    ran = command("new-game", typed)
    assert ran.status == 0
    assert f"tablee play {game_id} --players 2" in ran.out
    assert ran.out.partition(" -e ")[2].startswith(("./", "'./")), "a bare name would be fetched from a registry"
    declared = tomllib.loads(Path(typed, "pyproject.toml").read_text("utf-8"))["project"]
    assert declared["entry-points"] == {"tablee.games": {game_id: f"{package}:GAME"}}
    assert (declared["name"], declared["dependencies"]) == (package.replace("_", "-"), [])
    assert text.say("game-title", {}, "fr", Path(typed, "src", package, "locales").resolve()) == title


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Fuyez", "The package tablee already installs a game fuyez"),
        ("serve", "`tablee serve` is a command"),
        ("New Game", "`tablee new-game` is a command"),
        ("mon_marche", "The module tablee_mon_marche already exists"),
        ("囲碁", "no letter from a to z"),
        ('say "cheese"', "cannot hold '\"'"),
        ("a" * 41, "at most 40 characters"),
        (" ", "Give the game a name"),
        ("mine", "mine already exists"),
        ("mine/notes", "already exists"),
        ("mine/notes/game", "Cannot write"),
        (".", "already exists"),
    ],
)
def test_a_name_that_cannot_work_is_refused_and_nothing_is_written(project, command, tmp_path, typed, cause):
    Path("mine").mkdir()
    Path("mine/notes").write_text("keep")
    ran = command("new-game", typed)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
    assert sorted(tmp_path.rglob("*")) == [tmp_path / "mine", tmp_path / "mine/notes"]
    assert Path("mine/notes").read_text() == "keep"


def test_a_full_disk_leaves_no_half_of_a_game(command, monkeypatch, tmp_path):
    opened = Path.open

    def full(path, mode="r", *more, **others):
        if path.name == "rules.py" and mode == "x":
            raise OSError(28, "No space left on device")
        return opened(path, mode, *more, **others)

    monkeypatch.setattr(Path, "open", full)
    assert "No space left" in command("new-game", "big").err
    assert list(tmp_path.iterdir()) == []


def test_its_rules_take_under_100_tidy_lines(project):
    assert len((project / "src/tablee_mon_marche/rules.py").read_text("utf-8").splitlines()) < 100
    subprocess.run([sys.executable, "-m", "ruff", "format", "--check", "--no-cache", project], check=True)


def test_its_own_tests_pass(project):
    run_tests_of(project)


def test_a_basket_scores_its_dishes_and_its_craving(project):
    """Seat 0 outbids seat 1 but for the last dish."""
    match = tablee.new_match(GAME, 2, seed=3)
    for card in range(1, 8):
        match.play(0, {"type": "bid", "card": card % 7 + 1})
        assert match.view(1)["seats"][0]["bid_card"] is None
        match.play(1, {"type": "bid", "card": card})
    view = match.view(None)
    (last,) = view["seats"][1]["basket"]
    bonuses = [4 * (view["seats"][0]["craving_card"] != last), 4 * (view["seats"][1]["craving_card"] == last)]
    worth = view["cards"][last]["value"]
    assert match.result.scores == [6 + 5 + 4 + 3 + 2 + 1 - 3 - worth + bonuses[0], worth + bonuses[1]]


@pytest.mark.parametrize(("level", "games"), [("easy", 40), ("normal", 10)])
def test_its_bots_beat_random(project, command, level, games):
    ran = command("simulate", GAME, "--bots", f"random,{level}", "--games", games, "--seed", 1, "--jobs", 1, "--json")
    assert json.loads(ran.out)["seats"][1]["win_rate_interval"][0] > 0.5


def test_it_is_played_in_a_terminal_then_replayed(project, command, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("r\n" + "1\n" * 7))
    ran = command("play", GAME, "--players", 2, "--language", "fr", "--seed", 1, "--record", "match.json")
    for words in ("Que misez-vous", "Miser 7", "Vieille botte (-3)", "Score 0 ; péché", "Les mises égales s’annulent."):
        assert words in ran.out
    assert "steps 0 to 14\n" in command("replay", "match.json", "--check").out


def test_it_is_in_the_lobby_and_plays_at_a_table(project, command, tmp_path):
    assert "Mon Marché" in command("games").out
    with LocalServer(tmp_path) as server:
        (offer,) = [offer for offer in ok(server.api.send("GET", "/api/games")) if offer["id"] == GAME]
        assert offer["bots"] == ["random", "easy", "normal", "hard"]
        table = server.api.match(GAME, people=1, bots=1)
        assert len(table.finish()["result"]["scores"]) == 2
        assert tablee.replay(ok(table.send("GET", "/replays/1/record"))).over


def test_the_lab_studies_it_and_its_packs(project, command, monkeypatch):
    monkeypatch.setattr("tablee.lab.page.drawn", lambda plot: "")
    command("pack", "copy", GAME, "pack")
    dishes = Path("pack/dishes.toml")
    dishes.write_text(dishes.read_text("utf-8").replace("value = -3", "value = -9"), "utf-8")
    assert "sound pack" in command("pack", "check", "pack").out
    for study, *flags in (
        ["report", "--skill", "random,easy"],
        ["sweep", "--vary", "craving=0,8"],
        ["compare", "pack"],
        ["arena", "--bots", "random,easy"],
    ):
        assert command("lab", study, GAME, *flags, *QUICK).status == 0
        assert "Mon Marché" in Path(f"{GAME}-{study}.html").read_text("utf-8")
    report = Path(f"{GAME}-report.html").read_text("utf-8")
    assert all(words in report for words in ("the richest basket", "Dishes taken", "Cravings"))


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('"fish"', '"cake"', 'dishes.toml: dish 3 ("cake"): id: another dish is already cake'),
        ('"fish"', '"Poisson frais"', "id: write at most 40 small letters"),
        ("[[dish]]", "[[dishes]]", "dishes.toml: expected at least 2 [[dish]], and there are 0"),
    ],
)
def test_a_faulty_pack_is_told_by_file_and_entry(project, command, old, new, problem):
    command("pack", "copy", GAME, "pack")
    dishes = Path("pack/dishes.toml")
    dishes.write_text(dishes.read_text("utf-8").replace(old, new), "utf-8")
    assert problem in command("pack", "check", "pack").err


@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
def test_it_is_a_pettingzoo_environment(project):
    env = tablee.rl.env(GAME, 2, render_mode="ansi")
    api_test(env, num_cycles=30)
    env.reset(seed=1)
    assert env.render().endswith("What do you bid for the stall?")
