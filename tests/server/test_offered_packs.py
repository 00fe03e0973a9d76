"""Packs are offered by name, and a table keeps the one that it began with."""

import shutil

import pytest
from local_server import LocalServer
from table_client import ok, refusal

from tablee.catalog.games import find_game
from tablee.catalog.packs import copy_default_pack


def rename_city(pack, old, new):
    board = pack / "board.toml"
    board.write_text(board.read_text("utf-8").replace(old, new), "utf-8")


def first_city(table):
    return table.read()["view"]["pack"]["cities"][0]["en"]


@pytest.fixture
def pack(tmp_path):
    copy_default_pack(find_game("fourberies"), tmp_path / "house")
    rename_city(tmp_path / "house", "Mistport", "Ourtown")
    return tmp_path / "house"


def test_a_pack_is_offered_by_name_and_never_by_path(tmp_path, pack):
    shutil.copytree(pack, tmp_path / "unoffered")
    with LocalServer(tmp_path, [pack]) as server:
        games = server.api.send("GET", "/api/games")
        (offered,) = [game["packs"] for game in ok(games) if game["id"] == "fourberies"]
        assert [one["name"] for one in offered] == [None, "house"]
        assert str(tmp_path) not in games.text
        assert first_city(server.api.match("fourberies", pack="house")) == "Ourtown"
        assert first_city(server.api.match("fourberies")) == "Mistport"
        lobby = server.api.lobby("fourberies")
        for name in (str(pack), "house/", "../unoffered", "unoffered", "."):
            body = {"game": "fourberies", "players": 2, "pack": name}
            assert refusal(server.api.send("POST", "/api/tables", body)) == (422, "unknown-pack")
            assert refusal(lobby.as_host("PATCH", "", body)) == (422, "unknown-pack")
        assert refusal(lobby.as_host("PATCH", "", {"game": "guess", "pack": "house"})) == (422, "unknown-pack")


def test_a_match_keeps_its_pack_and_the_next_one_takes_the_corrections(tmp_path, pack):
    with LocalServer(tmp_path, [pack]) as server:
        playing, waiting = (
            server.api.match("fourberies", pack="house"),
            server.api.lobby("fourberies", 2, 2, pack="house"),
        )
        rename_city(pack, "Ourtown", "Newtown")
        server.restart()
        ok(waiting.as_host("POST", "/start"))
        assert (first_city(playing), first_city(waiting)) == ("Ourtown", "Newtown")


def test_a_table_keeps_a_pack_that_is_no_longer_offered(tmp_path, pack):
    with LocalServer(tmp_path, [pack]) as server:
        table = server.api.lobby("fourberies", 3, 2, pack="house")
        shutil.rmtree(pack)
        server.packs = []
        server.restart()
        ok(table.as_host("PATCH", "", {"players": 4}))
        ok(table.as_host("PATCH", "", {"players": 2, "pack": "house"}))
        ok(table.as_host("POST", "/start"))
        assert first_city(table) == "Ourtown"
