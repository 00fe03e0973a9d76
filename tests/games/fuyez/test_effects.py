import pytest
from fuyez_scene import Scene

TWO = """
    .  .  │  .  .
    .  ╶1 ┤0 .  .
"""


def drawn(effect, picture=TWO, under=(), **settings):
    scene = Scene(picture, deck=[effect, *under], **settings)
    scene.play(0, "draw")
    return scene


def test_an_effect_costs_the_draw_and_stays_out_until_the_phase_ends():
    scene = drawn("whirl", ". . │0 . .\n. . │ . .")
    assert (scene.view["actions"], scene.view["played"], "whirl" in scene.deck) == (1, ["whirl"], False)
    scene.end_phase()
    assert (scene.view["played"], "whirl" in scene.deck) == ([], True)


def test_wall_lays_two_walls_as_near_the_exit_as_can_be_and_the_drawer_breaks_ties():
    scene = drawn("wall", under=["sprint", "crossing", "bend"])
    assert (scene.walls, scene.offered(0, "pick")) == ({"C2"}, {"B1", "D1"})
    assert scene.refusal(0, "pick", "D0") == "not-offered"
    scene.play(0, "pick", "D1")
    assert (scene.walls, scene.deck[:2]) == ({"C2", "D1"}, ["sprint", "straight"])


def test_a_wall_never_touches_the_exit():
    scene = drawn("wall", ". . │0 . .", floor=2, distance=4)
    assert scene.offered(0, "pick") == {"B2", "D2"}


def test_walls_go_back_when_the_phase_ends():
    scene = Scene(". . # . .\n. . │0 . .\n. . │ . .")
    scene.end_phase()
    assert (scene.walls, scene.deck.count("bend")) == (set(), 1)


def test_tremor_takes_a_sixth_of_a_phase():
    assert drawn("tremor").seconds == 50


def test_a_tremor_may_empty_the_hourglass():
    scene = drawn("tremor", position={"sand": 4000})
    assert (scene.seconds, scene.view["count"]["left"], len(scene.told("sand-out"))) == (0, 5000, 1)


def test_reprieve_adds_a_sixth_of_a_phase():
    assert drawn("reprieve").seconds == 70


def test_once_the_sand_is_out_nothing_adds_to_it():
    scene = Scene(TWO, deck=["reprieve"])
    scene.wait(60)
    scene.play(0, "draw")
    assert scene.seconds == 0


def test_stumble_ends_the_turn_and_leaves_one_action_for_the_next():
    scene = drawn("stumble")
    actions = []
    for seat in (1, 0, 1, 0):
        actions.append(scene.view["actions"])
        scene.play(seat, "pass")
    assert actions == [2, 1, 2, 2]


def test_whirl_turns_each_card_beside_the_pawn_clockwise():
    scene = drawn("whirl", ". └ ╵ . .\n. ╶1 └0 # .")
    assert scene.cards == {"B0": "S", "C0": "NE", "B1": "NE", "C1": "E"}


def test_crevasse_takes_the_free_card_nearest_the_exit():
    scene = drawn("crevasse", ". . │1 . .\n. . ┼ ─ .\n. . │0 . .")
    assert (set(scene.cards), scene.deck.count("crossing")) == ({"C2", "D1", "C0"}, 1)


def test_in_endless_nearest_the_exit_is_the_highest_row():
    scene = drawn("crevasse", "─ . ─ . .\n. ─ │0 . .", mode="endless")
    assert scene.offered(0, "pick") == {"A1", "C1"}


def test_sprint_gives_two_more_actions():
    assert drawn("sprint").view["actions"] == 3


def test_torch_lays_one_of_two_terrain_cards_and_puts_the_other_under_the_deck():
    scene = drawn("torch", under=["bend", "rope", "crossing"])
    assert scene.offered(0, "lay") == {"C2 ES", "C2 SW", "C2 NESW"}
    scene.play(0, "lay", "C2", paths="NESW")
    assert (scene.deck[0], scene.deck[-1], scene.view["actions"]) == ("rope", "bend", 1)


def test_rope_moves_any_one_pawn_along_a_path():
    scene = drawn("rope", ". │ │ . .\n. └1 ┤0 . .")
    assert scene.offered(0, "pull") == {"B1", "C1"}
    scene.play(0, "pull", "B1", seat=1)
    assert (scene.pawns, scene.view["actions"]) == (["C0", "B1"], 1)


def test_a_rope_can_pull_a_rival_to_victory():
    scene = drawn("rope", ". ╷0 │1 . .", floor=3, distance=4)
    scene.play(0, "pull", "C4", seat=1)
    assert scene.match.result.winners == [1]


@pytest.mark.parametrize("effect", ["wall", "crevasse", "torch", "rope", "whirl"])
def test_an_effect_with_nothing_to_act_on_does_nothing(effect):
    scene = drawn(effect, ". . │0 . .", under=["sprint"], spare=False)
    assert (scene.cards, scene.walls, scene.view["stage"], scene.view["actions"]) == ({"C0": "NS"}, set(), "act", 1)
