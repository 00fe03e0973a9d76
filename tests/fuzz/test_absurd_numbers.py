"""No number in a saved position makes the rules make room for it."""

import copy
import zlib
from random import Random

import club
import pytest
from databases import run
from fuzzing import bounded, places, put
from local_server import LocalServer
from playing import play_out
from table_client import refusal

import tablee
from tablee.engine.match import terms_of

HUGE = 10**10


def one_position_a_phase(match):
    rng, positions = Random(0), {}
    for _ in range(60):
        snapshot = match.state.snapshot()
        positions[snapshot["position"].get("phase"), snapshot["position"].get("stage")] = snapshot
        if not match.over:
            seat = rng.choice(match.waiting)
            match.play(seat, rng.choice(match.legal(seat)))
    return positions.values()


def absurd_copies(snapshot):
    """For each kind of number or empty list, a copy in which all of that kind are huge."""
    kinds = {}
    for path, value in places(snapshot["position"], ("position",)):
        if type(value) is int or value == []:
            kinds.setdefault(tuple(key for key in path if isinstance(key, str)), []).append((path, value))
    for kind, found in kinds.items():
        changed = copy.deepcopy(snapshot)
        for path, value in found:
            put(changed, path, [HUGE] if value == [] else HUGE)
        yield kind, changed


@pytest.mark.parametrize("game", club.GAMES)
def test_a_position_with_a_huge_number_shows_or_fails_at_once(game, tmp_path):
    match = tablee.new_match(game, 3, seed=1, pack=club.story(tmp_path) if game == "dilemme" else None)
    for snapshot in one_position_a_phase(match):
        for kind, changed in absurd_copies(snapshot):
            try:
                with bounded(megabytes=100):
                    resumed = terms_of(match).resume(changed)
                    for seat in range(3):
                        resumed.view(seat), resumed.legal(seat)
            except Exception as error:  # whoever opens the file turns any other into a refusal
                assert not isinstance(error, MemoryError), kind  # noqa: PT017


def test_a_house_richer_than_a_move_can_say_lists_only_moves_that_play(tmp_path):
    match = tablee.new_match("dilemme", 3, seed=1, pack=club.story(tmp_path))
    while match.view(None)["phase"] != "vote":
        play_out(match, moves=1)
    snapshot = match.state.snapshot()
    for house in snapshot["position"]["houses"]:
        house["power"] = house["coins"] = 5000
    match = terms_of(match).resume(snapshot)
    for _ in range(2):
        seat = match.waiting[0]
        match.play(seat, max(match.legal(seat), key=lambda move: (move.type == "vote", move.args.get("power", 0))))
        assert max(move.args.get("power", 0) for other in range(3) for move in match.legal(other)) == 999


def test_a_server_takes_a_snapshot_that_unpacks_to_too_much_for_a_damaged_table(tmp_path):
    url = f"sqlite:///{club.saved('database-0004', tmp_path / 't')}"
    with LocalServer(tmp_path, url=url) as server:
        tables = club.saved_tables("0004", server.api)
        where = f"WHERE table_id = '{tables['lobby'].id}' AND version = 2"
        ((snapshot,),) = run(url, f"SELECT snapshot FROM entries {where}")
        padded = zlib.compress(zlib.decompress(snapshot) + b" " * 2**25, 1)
        run(url, f"UPDATE entries SET snapshot = x'{padded.hex()}' {where}")
        assert refusal(tables["lobby"].send("GET"))[1] == "table-damaged"
        assert tables["archimage"].read()["game"] == "archimage"
