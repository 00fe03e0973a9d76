import pytest
from fuyez_scene import Scene

TOWER = """
    .  .  │0 .  .
    .  .  │  .  .
    .  .  ┼  .  .
    .  #  .  .  .
    .  .  ┼  ─  .
"""


@pytest.mark.parametrize(("phase", "floor", "left"), [(1, 1, "C2 C3 C4"), (2, 3, "C3 C4"), (3, 4, "C4")])
def test_at_the_end_of_phase_n_the_n_farthest_rows_holding_terrain_fall(phase, floor, left):
    scene = Scene(TOWER, position={"phase": phase})
    assert scene.view["safe_row"] == floor
    scene.end_phase()
    assert (set(scene.cards), scene.view["floor"]) == (set(left.split()), floor)


def test_fallen_cards_are_shuffled_into_the_deck_and_the_sand_starts_again():
    scene = Scene(TOWER)
    scene.end_phase()
    assert sorted(scene.deck) == ["bend", "crossing", *["straight"] * 13]
    assert (scene.view["phase"], scene.seconds, scene.view["count"]) == (2, 60, None)


def test_nothing_is_laid_where_the_floor_has_fallen():
    scene = Scene(". . │0 . .", floor=3)
    scene.play(0, "draw")
    assert scene.offered(0, "lay") == {"C4 NS"}
    assert scene.refusal(0, "lay", "C2", paths="NS") == "no-ground"


LEDGE = """
    .  │  │  │3 .
    .  │0 ┤1 │2 .
"""


def test_each_pawn_on_a_falling_row_gets_a_free_move_in_turn_order_or_falls():
    scene = Scene(LEDGE)
    scene.end_phase()
    assert (scene.match.waiting, scene.offered(0, "move")) == ([0], {"B1"})
    scene.play(0, "move", "B1")
    assert scene.refusal(1, "move", "B0") == "no-refuge"
    scene.play(1, "move", "C1")
    assert (scene.pawns, scene.match.waiting, scene.view["actions"]) == (["B1", "C1", "fallen", "D1"], [1], 2)


def test_free_moves_begin_with_whoever_began_the_race():
    scene = Scene(". │ │ │ .\n. │0 │1 │2 .", position={"first": 2})
    scene.end_phase()
    scene.wait(15)
    assert [leap["seat"] for leap in scene.told("leapt")] == [2, 0, 1]


def test_one_free_move_is_not_enough_from_two_rows_deep():
    scene = Scene(". . │1 . .\n. . │ . .\n. . │ . .\n. . │0 . .", position={"phase": 2})
    scene.end_phase()
    assert scene.pawns == ["fallen", "C3"]


def test_at_zero_the_free_move_is_made_for_the_player():
    scene = Scene(LEDGE)
    scene.end_phase()
    scene.wait(5)
    assert (scene.pawns[:2], scene.match.waiting) == (["B1", "C0"], [1])


@pytest.mark.parametrize(("mode", "winners"), [("race", [0]), ("coop", [0, 1])])
def test_two_pawns_that_can_reach_only_the_exit_go_in_turn_order_and_it_never_falls(mode, winners):
    scene = Scene(". ─1 . ─0 .", floor=4, distance=4, mode=mode)
    scene.end_phase()
    scene.wait(10)
    assert scene.match.result.winners == winners


def last_card(picture, **settings):
    scene = Scene(picture, deck=["straight"], spare=False, **settings)
    scene.wait(2)
    scene.play(0, "draw")
    scene.play(0, "lay", "C2", paths="NS")
    return scene


def test_when_the_last_card_is_played_the_farthest_row_falls_and_becomes_the_deck():
    scene = last_card(". # │0 . .\n. . ┼ ╴ #", position={"phase": 3, "played": ["sprint"]})
    assert (set(scene.cards), scene.walls) == ({"C1", "C2"}, {"B1"})
    assert sorted(scene.deck) == ["bend", "crossing", "dead-end"]
    assert (scene.view["phase"], scene.view["played"], scene.seconds) == (3, ["sprint"], 58)


def test_the_sand_pauses_for_the_free_move_of_a_drawer_whose_turn_then_goes_on():
    scene = last_card(". │1 │ . .\n. . │0 . .")
    scene.wait(3)
    scene.play(0, "move", "C1")
    assert (scene.seconds, scene.match.waiting, scene.view["actions"]) == (58, [0], 1)


def test_a_drawer_who_falls_with_the_last_card_passes_the_turn():
    scene = last_card(". │1 │ . .\n. . ─0 . .")
    assert (scene.pawns, scene.match.waiting, scene.view["actions"]) == (["fallen", "B1"], [1], 2)


def test_the_deck_and_the_sand_may_run_out_in_one_turn():
    scene = last_card(". . │0 . .\n. . │ . .", position={"sand": 1000, "actions": 1})
    scene.play(0, "move", "C2")
    assert (len(scene.told("rows-fell")), scene.view["floor"], scene.view["phase"]) == (2, 2, 2)
