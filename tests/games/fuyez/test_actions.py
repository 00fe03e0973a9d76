import pytest
from fuyez_scene import Scene

CORRIDOR = """
    .  .  │  .  .
    .  .  │  .  .
    .  ╶1 ┤0 .  .
"""


def test_a_turn_is_two_actions_and_the_same_may_be_done_twice():
    scene = Scene(CORRIDOR)
    assert scene.refusal(1, "draw") == "not-your-turn"
    scene.play(0, "move", "C1")
    assert scene.match.waiting == [0]
    scene.play(0, "move", "C2")
    assert (scene.pawns, scene.match.waiting, scene.view["actions"]) == (["C2", "B0"], [1], 2)


def test_a_drawn_terrain_card_is_laid_at_once_for_one_action():
    scene = Scene(CORRIDOR, deck=["bend"])
    scene.play(0, "draw")
    assert scene.refusal(0, "move", "C1") == "other-question"
    assert scene.refusal(0, "lay", "C3", paths="NS") == "not-your-card"
    scene.play(0, "lay", "C3", paths="ES")
    assert (scene.cards["C3"], scene.match.waiting, scene.view["actions"]) == ("ES", [0], 1)


def test_a_card_must_continue_an_open_path():
    scene = Scene(CORRIDOR, deck=["bend"])
    scene.play(0, "draw")
    assert scene.offered(0, "lay") == {"C3 ES", "C3 SW"}
    assert scene.refusal(0, "lay", "C3", paths="NE") == "continues-nothing"
    assert scene.refusal(0, "lay", "D1", paths="SW") == "continues-nothing"
    assert scene.refusal(0, "lay", "C1", paths="SW") == "cell-taken"


NOOK = """
    .  │  .  .  .
    .  └  ┘0 .  .
"""


def test_a_card_must_agree_with_every_terrain_card_that_it_touches():
    scene = Scene(NOOK, deck=["bend"])
    scene.play(0, "draw")
    assert scene.offered(0, "lay") == {"C1 ES", "B2 ES", "B2 SW"}
    assert scene.refusal(0, "lay", "C1", paths="SW") == "paths-disagree"


def test_a_card_may_not_close_a_second_path_that_leads_to_its_cell():
    scene = Scene(". ╶ . . .\n. . ╵0 . .", deck=["bend"])
    scene.play(0, "draw")
    assert scene.offered(0, "lay") == {"C1 SW"}


def test_loose_placement_asks_only_to_continue_a_path():
    scene = Scene(NOOK, deck=["bend"], placement="loose")
    scene.play(0, "draw")
    assert scene.offered(0, "lay") == {"C1 ES", "C1 SW", "B2 ES", "B2 SW"}


def test_a_path_may_face_the_edge_or_a_wall():
    scene = Scene(". # . . .\n╵0 . . . .", deck=["crossing"])
    scene.play(0, "draw")
    assert scene.offered(0, "lay") == {"A1 NESW"}


def test_a_card_that_fits_nowhere_goes_under_the_deck_and_play_goes_on():
    scene = Scene(". . ╷0 . .", deck=["bend"])
    scene.play(0, "draw")
    assert scene.told("fits-nowhere") == [{"card": "bend"}]
    assert (scene.deck[-1], scene.view["stage"], scene.view["actions"]) == ("bend", "act", 1)


def test_nothing_is_built_from_the_exit_or_beyond_it():
    scene = Scene(". │ . . .\n. │0 . . .", floor=3, distance=4)
    scene.play(0, "rotate", "B3", way="left")
    scene.play(0, "draw")
    assert scene.offered(0, "lay") == {"A3 EW", "C3 EW"}
    assert scene.refusal(0, "lay", "B5", paths="NS") == "no-ground"
    assert scene.refusal(0, "lay", "D4", paths="EW") == "continues-nothing"


def test_a_pawn_moves_one_card_along_a_path_open_on_both_sides():
    scene = Scene(". . │ . .\n. . │ . .\n. │ ┤0 ─ .")
    assert scene.offered(0, "move") == {"C1"}
    assert scene.refusal(0, "move", "B0") == scene.refusal(0, "move", "D0") == "no-path"
    assert scene.refusal(0, "move", "C2") == "one-card-at-a-time"


def test_a_card_holds_one_pawn():
    assert Scene(CORRIDOR).refusal(0, "move", "B0") == "card-occupied"


def test_a_path_off_one_edge_does_not_come_back_by_the_other():
    assert Scene("─ . . . .\n. . . . ─0").offered(0, "move") == set()


@pytest.mark.parametrize(("way", "paths"), [("right", "S"), ("left", "N")])
def test_any_terrain_card_turns_a_quarter_either_way_even_under_a_pawn(way, paths):
    scene = Scene(CORRIDOR)
    scene.play(0, "rotate", "B0", way=way)
    assert (scene.cards["B0"], scene.view["actions"]) == (paths, 1)


def test_a_grab_swaps_two_joined_pawns_for_two_actions():
    scene = Scene(CORRIDOR)
    scene.play(0, "grab", seat=1)
    assert (scene.pawns, scene.match.waiting) == (["B0", "C0"], [1])
    scene.play(1, "rotate", "C2", way="left")
    assert scene.refusal(1, "grab", seat=0) == "needs-two-actions"


@pytest.mark.parametrize("seat", [0, 1, 7, -1])
def test_only_a_pawn_joined_by_a_path_can_be_grabbed(seat):
    assert Scene(". │1 ┤0 . .").refusal(0, "grab", seat=seat) == "out-of-reach"


def test_a_removed_card_is_shuffled_into_the_deck_for_two_actions():
    scene = Scene(". . ┼ . .\n. │1 │0 . .")
    scene.play(0, "remove", "C1")
    assert ("C1" in scene.cards, scene.deck.count("crossing"), scene.match.waiting) == (False, 1, [1])


def test_occupied_cards_walls_and_the_exit_cannot_be_removed():
    scene = Scene(". # ┼0 ─ .", distance=4)
    assert scene.offered(0, "remove") == {"D0"}
    assert scene.refusal(0, "remove", "C0") == "card-occupied"
    assert scene.refusal(0, "remove", "B0") == scene.refusal(0, "remove", "C4") == "not-terrain"
    assert scene.refusal(0, "rotate", "B0", way="left") == "not-terrain"
    assert scene.refusal(0, "move", "B0") == "no-path"


def test_a_pass_gives_up_the_turn_or_what_is_left_of_it():
    scene = Scene(CORRIDOR)
    scene.play(0, "pass")
    scene.play(1, "rotate", "C2", way="left")
    scene.play(1, "pass")
    assert (scene.match.waiting, scene.told("passed"), scene.told("stopped")) == ([0], [{"seat": 0}], [{"seat": 1}])
