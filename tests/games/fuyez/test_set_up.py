import re
from collections import Counter

import pytest

import tablee
from tablee.engine.errors import BadInput


def opening(players=2, seed=1, **options):
    return tablee.new_match("fuyez", players, seed, options)


def test_the_deck_is_35_terrain_cards_and_9_effects():
    deck = opening(1).state.snapshot()["position"]["deck"]
    first = opening(1).events(None)[0]["args"]["card"]
    effects = ["wall", "tremor", "stumble", "whirl", "crevasse", "reprieve", "sprint", "torch", "rope"]
    terrain = {"straight": 9, "bend": 11, "junction": 8, "crossing": 3, "dead-end": 4}
    assert Counter([*deck, first]) == {**terrain, **dict.fromkeys(effects, 1)}


@pytest.mark.parametrize("columns", [[2], [1, 2], [1, 2, 3], [0, 1, 2, 3], [0, 1, 2, 3, 4]])
def test_everyone_stands_on_a_terrain_card_in_the_middle_of_row_0(columns):
    for seed in range(20):
        view = opening(len(columns), seed, mode="coop").view(None)
        wanted = [(0, column) for column in columns]
        assert [(card["row"], card["column"]) for card in view["cards"]] == wanted
        assert [(pawn["row"], pawn["column"]) for pawn in view["pawns"]] == wanted
        assert view["deck"] == 44 - len(columns)


@pytest.mark.parametrize("columns", [[1, 3, 2], [0, 1, 3, 2], [0, 4, 1, 3, 2]])
def test_from_three_players_a_race_draws_who_begins_and_later_players_start_nearer_the_middle(columns):
    players, beginners = len(columns), Counter()
    for seed in range(40 * players):
        match = opening(players, seed)
        for seat in match.waiting:
            match.play(seat, match.legal(seat)[0])
        beginners[match.waiting[0]] += 1
        assert match.events(None)[0]["args"] == {"seat": match.waiting[0]}
        for column in columns:
            seat = match.waiting[0]
            assert match.view(None)["pawns"][seat]["column"] == column
            match.play(seat, {"type": "pass"})
    assert all(22 < beginners[seat] < 58 for seat in range(players))  # three standard deviations


@pytest.mark.parametrize(("players", "mode"), [(2, "race"), (4, "teams"), (3, "coop"), (3, "endless")])
def test_in_any_other_game_seat_0_begins(players, mode):
    assert {opening(players, seed, mode=mode).view(None)["first"] for seed in range(20)} == {0}


def test_the_sand_starts_when_all_have_turned_their_card():
    match = opening()
    chosen = match.legal(1)[-1]
    match.play(1, chosen)
    match.advance(1000)
    assert (match.waiting, match.deadline, match.legal(1)) == ([0], None, [])
    assert match.view(None)["cards"][1]["paths"] == chosen.args["paths"]
    match.play(0, match.legal(0)[0])
    match.advance(2)
    assert (match.waiting, match.view(None)["sand"]["left"]) == ([0], 118_000)


@pytest.mark.parametrize(("players", "seconds"), [(1, 120), (4, 120), (5, 180)])
def test_classic_is_12_rows_and_120_seconds_or_180_for_five(players, seconds):
    view = opening(players).view(None)
    assert (view["exit"], view["sand"]["full"]) == ({"row": 12, "column": 2}, seconds * 1000)


@pytest.mark.parametrize("players", range(1, 6))
def test_a_harder_level_has_less_sand(players):
    easy, normal, hard = (opening(players, level=level).view(None) for level in ("easy", "normal", "hard"))
    assert easy["sand"]["full"] > normal["sand"]["full"] > hard["sand"]["full"]


def test_distance_and_phase_seconds_each_override_the_level():
    level = opening(level="hard").view(None)
    shorter, slower = opening(level="hard", distance=4).view(None), opening(level="hard", phase_seconds=600).view(None)
    assert (shorter["exit"]["row"], shorter["sand"]) == (4, level["sand"])
    assert (slower["exit"], slower["sand"]["full"]) == (level["exit"], 600_000)


def test_pace_multiplies_the_sand():
    assert opening(pace=1.5).view(None)["sand"]["full"] == 180_000
    assert opening(pace=2, phase_seconds=30).view(None)["sand"]["full"] == 60_000
    assert opening(pace=0.1, phase_seconds=22.5).view(None)["sand"]["full"] == 2250


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (6, {}, "5"),
        (2, {"distance": 3}, "4…60"),
        (2, {"phase_seconds": 601}, "20…600"),
        (2, {"pace": 0}, "pace"),
        (2, {"pace": float("nan")}, "pace"),
        (2, {"level": "brutal"}, "classic"),
        (1, {"mode": "teams"}, "2|two|deux"),
        (3, {"mode": "teams", "teams": [1, 1, 1]}, "two|deux"),
        (3, {"mode": "teams", "teams": [0, 1]}, "2 (for|pour) 3"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(players, options, cause):
    with pytest.raises(BadInput) as refused:
        opening(players, **options)
    assert all(re.search(cause, refused.value.message(language)) for language in ("en", "fr"))
