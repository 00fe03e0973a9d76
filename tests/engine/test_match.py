import json
import pickle
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from playing import play_out
from toy_games import GUESS

import tablee
from tablee.engine.errors import BadInput
from tablee.engine.match import branch, seen_by, told


@pytest.fixture
def match():
    return tablee.new_match("fourberies", players=3, seed=7, options={})


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ({"game": "chess"}, "no game 'chess'. Installed games: .*fourberies"),
        ({"game": ["fourberies"]}, "no game"),
        *[({"players": players}, "2 to 5 players, not") for players in (0, "3", 3.0, True, None, 10**5000)],
        *[({"seed": seed}, "A seed is a whole number") for seed in (1.5, "abc", "", True, [1], 10**100)],
        ({"options": ["fast"]}, "Options are given as names and values"),
        ({"options": {"fast": True}}, "no option 'fast'. It has no options"),
        ({"pack": 3}, "a pack is given by its folder"),
    ],
    ids=lambda value: next(iter(value)) if isinstance(value, dict) else "",
)
def test_bad_terms_are_refused_with_their_cause(bad, cause):
    with pytest.raises(ValueError, match=cause):
        tablee.new_match(**{"game": "fourberies", "players": 3, **bad})


def test_a_seed_gives_the_same_match_as_a_number_or_as_digits():
    def record(seed):
        return play_out(tablee.new_match("fourberies", 3, seed)).record()

    assert record(2**127) == record(str(2**127))
    assert record(1)["outcome"] != record(2)["outcome"]


def test_without_a_seed_each_match_gets_its_own():
    assert len({tablee.new_match(GUESS, 2).record()["seed"] for _ in range(3)}) == 3


def test_a_new_match_waits(match):
    assert (match.over, match.waiting, match.result, match.deadline) == (False, [0, 1, 2], None, None)


def test_a_move_is_played_as_listed_or_as_json(match):
    move = match.legal(0)[2]
    assert tablee.as_json(move) == {"type": "travel", "city": 3}
    match.play(0, move)
    match.play(1, {"type": "travel", "city": 3})
    assert match.waiting == [2]


def test_a_match_that_is_over_has_a_result_and_takes_no_move(match):
    play_out(match)
    assert (match.over, match.waiting, match.legal(0), len(match.result.scores)) == (True, [], [], 3)
    with pytest.raises(tablee.IllegalMove, match="The game is over"):
        match.play(0, {"type": "pass"})


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        *[(move, "A move is an object") for move in (None, "travel", 3, [], {}, {"type": 3})],
        ({"type": "fly"}, "no move 'fly'. Its moves: travel, "),
        ({"type": "travel"}, "needs “city”. Expected: 1…8"),
        ({"type": "travel", "city": 1, "speed": 2}, "takes no 'speed'"),
        *[
            ({"type": "travel", "city": city}, "“city” cannot be .*1…8")
            for city in (0, 9, "3", 3.0, True, None, [3], 10**5000)
        ],
        ({"type": "monkey", "toward": "comedy", "steps": True}, "“steps” cannot be True"),
        ({"type": "court", "card": "\ud800"}, "“card” cannot be"),
    ],
)
def test_a_malformed_move_is_refused_with_its_cause_and_changes_nothing(match, move, cause):
    before = match.record(), match.events(0)
    with pytest.raises(tablee.IllegalMove, match=cause):
        match.play(0, move)
    assert (match.record(), match.events(0)) == before


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3) | st.binary(max_size=2),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=4,
)
SLOTS = [("travel", "city"), ("gallop", "cities"), ("steal", "seat"), ("court", "card"), ("show", "comedians")]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.sampled_from(SLOTS), ANYTHING)
def test_any_argument_is_played_as_a_listed_move_or_refused(slot, value):
    match = tablee.new_match("fourberies", 3, seed=7)
    listed, before = [tablee.as_json(move) for move in match.legal(0)], match.record()
    try:
        match.play(0, {"type": slot[0], slot[1]: value})
    except tablee.IllegalMove:
        assert match.record() == before
    else:
        assert match.record()["inputs"][0]["move"] in listed


@pytest.mark.parametrize("seat", [-1, 3, "0", 0.0, True])
def test_a_seat_that_does_not_exist_is_refused(match, seat):
    for call in (match.legal, match.view, match.events):
        with pytest.raises(ValueError, match="seats run from 0 to 2"):
            call(seat)
    with pytest.raises(tablee.IllegalMove, match="seats run from 0 to 2"):
        match.play(seat, {"type": "travel", "city": 1})


def test_as_json_refuses_what_is_no_move():
    with pytest.raises(ValueError, match="A move is an object"):
        tablee.as_json("travel")


def emptied(value):
    if isinstance(value, (dict, list)):
        for item in value.values() if isinstance(value, dict) else value:
            emptied(item)
        value.clear()


@pytest.mark.parametrize("moves", [0, 30, 1000])
def test_what_a_match_hands_out_is_the_callers_own(match, moves):
    def handed_out():
        result = match.result
        plain = [
            match.waiting,
            match.view(0),
            match.events(0),
            match.record(),
            result and [result.winners, result.scores],
        ]
        return [*plain, match.legal(0)]

    play_out(match, moves=moves)
    before = json.dumps(handed_out(), default=tablee.as_json)
    emptied(handed_out())
    assert json.dumps(handed_out(), default=tablee.as_json) == before


def test_each_seat_is_told_only_its_own_events():
    match = tablee.new_match(GUESS, 2, seed=1)
    assert [[event["to"] for event in match.events(seat)] for seat in (0, 1, None)] == [[[0]], [[1]], []]
    assert len(told(match)) == 2


def test_the_fast_path_plays_the_same_game_without_a_log(match):
    state, heard = match.state.clone(), len(told(match))
    state.apply(0, state.legal(0)[0])
    assert (match.waiting, len(told(match))) == ([0, 1, 2], heard)
    match.play(0, match.legal(0)[0])
    assert state.snapshot() == match.state.snapshot()


def test_a_match_for_a_bot_looks_the_same_to_its_seat_and_has_no_past(match):
    twin = seen_by(play_out(match, moves=20), 1, Random(1))
    assert twin.view(1) == match.view(1)
    assert twin.state.snapshot()["position"]["deck"] != match.state.snapshot()["position"]["deck"]
    for copy in (twin, branch(match)):
        assert copy.events(1) == []
        with pytest.raises(BadInput, match="has no record"):
            copy.record()


def test_moves_results_and_errors_cross_processes(match):
    move, result = match.legal(0)[0], play_out(match).result
    assert pickle.loads(pickle.dumps([move, result])) == [move, result]
    error = pickle.loads(pickle.dumps(BadInput("bad-seat", value="7", last=2)))
    assert str(error) == "There is no seat 7: seats run from 0 to 2."
