from random import Random

import pytest
from fuyez_scene import Scene

import tablee

THREE = """
    .  │  │  │  .
    .  │0 │1 │2 .
    .  .  │  .  .
"""


def counted(**settings):
    scene = Scene(THREE, **settings)
    scene.wait(5)
    scene.play(1, "count")
    return scene


def test_anyone_else_may_start_a_count_after_5_idle_seconds():
    scene = Scene(THREE)
    assert scene.match.deadline == 5
    scene.wait(4.999)
    assert scene.refusal(1, "count") == "count-too-soon"
    scene.wait(0.001)
    assert scene.refusal(0, "count") == "count-on-yourself"
    scene.play(2, "count")
    assert scene.refusal(1, "count") == "count-runs"


def test_those_who_fell_or_escaped_may_count_too():
    scene = Scene(". . │0 . .\n. . │1 . .\n. ─2 │ . .", floor=1, distance=4, mode="coop")
    scene.play(0, "move", "C4")
    scene.end_phase()
    scene.wait(5)
    assert scene.pawns == ["escaped", "C2", "fallen"]
    assert [[move.type for move in scene.match.legal(seat)] for seat in (0, 2)] == [["count"], ["count"]]


def test_an_action_stops_the_count():
    scene = counted()
    scene.wait(4.999)
    scene.play(0, "move", "B2")
    scene.wait(4.999)
    assert (scene.view["count"], scene.match.waiting, scene.match.legal(1)) == (None, [0], [])


def test_at_zero_the_turn_is_over():
    scene = counted()
    scene.wait(5)
    assert (scene.match.waiting, scene.told("counted-out"), scene.seconds) == ([1], [{"seat": 0}], 50)


@pytest.mark.parametrize(
    ("deck", "under"), [(["bend"], ["bend"]), (["torch", "bend", "crossing"], ["bend", "crossing"])]
)
def test_at_zero_a_card_in_hand_goes_under_the_deck(deck, under):
    scene = Scene(THREE, deck=deck)
    scene.play(0, "draw")
    scene.wait(5)
    scene.play(1, "count")
    scene.wait(5)
    assert (scene.deck[-len(under) :], scene.view["hand"], scene.match.waiting) == (under, [], [1])


def test_at_zero_the_open_choice_of_an_effect_lapses():
    scene = Scene(THREE, deck=["rope"])
    scene.play(0, "draw")
    scene.wait(5)
    scene.play(1, "count")
    scene.wait(5)
    assert (scene.pawns, scene.view["effect"], scene.match.waiting) == (["B1", "C1", "D1"], None, [1])


def test_neither_time_nor_a_count_replaces_the_question():
    scene = Scene(THREE)
    asked = scene.match.state.question(0)
    scene.wait(5)
    scene.play(1, "count")
    scene.wait(4.999)
    assert scene.match.state.question(0) == asked
    scene.wait(0.001)
    assert scene.match.state.question(0) != asked


def test_when_the_sand_is_out_the_turn_is_finished_under_an_automatic_count():
    scene = Scene(THREE)
    scene.wait(64)
    assert scene.view["count"] == {"left": 1000, "full": 5000, "on": 0, "by": None}
    scene.play(0, "move", "B2")
    scene.wait(4.999)
    assert (scene.view["phase"], scene.match.waiting) == (1, [0])
    scene.wait(0.001)
    assert (scene.view["phase"], scene.match.waiting, scene.seconds) == (2, [1], 60)


def test_a_count_that_runs_when_the_sand_runs_out_is_not_started_again():
    scene = counted(position={"sand": 7000})
    scene.wait(5)
    assert scene.view["phase"] == 2


@pytest.mark.parametrize(("waited", "in_time"), [(4.999, True), (5, False)])
def test_a_move_and_the_end_of_a_count_have_one_order_and_the_record_replays_it(waited, in_time):
    match = tablee.new_match("fuyez", 2, seed=3)
    for seat in (0, 1):
        match.play(seat, match.legal(seat)[0])
    match.advance(5)
    match.play(1, {"type": "count"})
    match.advance(waited)
    if in_time:
        match.play(0, {"type": "pass"})
    else:
        with pytest.raises(tablee.IllegalMove):
            match.play(0, {"type": "pass"})
    assert match.events(0)[-1]["key"] == ("passed" if in_time else "counted-out")
    assert tablee.replay(match.record()).events(1) == match.events(0)


@pytest.mark.parametrize("seed", range(5))
def test_one_long_advance_is_the_same_as_many_short_ones(seed):
    long, short = (counted(position={"phase": 2}) for _ in range(2))
    long.wait(100)
    rng, left = Random(seed), 100_000
    while left:
        step = min(left, rng.choice([1, 250, 1000, 4999, 5000]))
        short.wait(step / 1000)
        left -= step
    assert [len(long.told(key)) for key in ("counted-out", "sand-out", "leapt", "rows-fell")] == [2, 1, 3, 1]
    assert short.match.state.snapshot() == long.match.state.snapshot()
    assert short.match.events(None) == long.match.events(None)


def test_a_table_that_everyone_left_still_ends():
    scene = Scene(THREE)
    scene.wait(3600)
    assert scene.pawns == ["fallen"] * 3


def test_a_bot_takes_3_seconds_an_action_5_to_draw_and_lay_and_1_between_turns():
    scene = Scene(THREE)
    taken = []
    for move in ({"type": "move", "row": 2, "column": 1}, {"type": "draw"}, None):
        legal = scene.match.legal(0)
        chosen = next(one for one in legal if move in (None, tablee.as_json(one)))
        taken.append(scene.match.state.duration(0, chosen))
        scene.match.play(0, chosen)
    assert (taken[0], taken[1] + taken[2]) == (4000, 5000)


@pytest.mark.parametrize(("seconds", "pace"), [(7, 1), (10.5, 1.5), (4.2, 0.6), (0.1, 0.25), (50, 4)])
def test_the_suggested_pace_is_the_time_taken_over_the_time_that_bots_take(seconds, pace):
    scene = Scene(". . │ . .\n. . │0 . .", floor=2, distance=4)
    scene.wait(seconds)
    scene.play(0, "move", "C3")
    scene.play(0, "move", "C4")
    assert scene.view["suggested_pace"] == pace


def test_a_defeat_never_suggests_less_sand_nor_a_victory_together_more():
    quick = Scene(". . ─0 . .", position={"sand": 1}, pace=1.3)
    quick.end_phase()
    slow = Scene(". . │0 . .", floor=3, distance=4, mode="coop", pace=1.3)
    slow.wait(30)
    slow.play(0, "move", "C4")
    assert (quick.view["suggested_pace"], slow.view["suggested_pace"]) == (1.3, 1.3)
