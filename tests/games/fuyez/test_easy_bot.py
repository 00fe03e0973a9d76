from statistics import fmean

import pytest
from fuyez_scene import Scene, name_of

import tablee
from tablee.catalog.terms import terms_from_folder
from tablee.lab.simulation import Run, stream


def choices(scene, seat=0):
    """All that the bot may do here, over many throws of its dice."""
    moves = [tablee.as_json(tablee.new_bot("easy", seed).choose(scene.match, seat)) for seed in range(30)]
    return {" ".join([move["type"], *([name_of(move)] if "row" in move else [])]) for move in moves}


def actions_to_escape(scene):
    bot = tablee.new_bot("easy", 1)
    for actions in range(30):
        if scene.match.over:
            return actions
        scene.match.play(0, bot.choose(scene.match, 0))
    return None


def played(bots, games, **options):
    terms = terms_from_folder("fuyez", len(bots), options, None)
    return list(stream(Run("fuyez", terms.options, None, tuple(bots), 1), games, 1))


def test_the_bot_backs_out_of_a_blind_alley_by_the_shortest_way():
    alley = """
        .  #  .  ┐  .
        .  #  #  │  .
        #  ╷0 #  │  .
        #  └  ─  ┘  .
    """
    assert actions_to_escape(Scene(alley, floor=1, distance=4)) == 7


def test_the_bot_leaves_a_dead_end_by_turning_it():
    assert actions_to_escape(Scene(". # ╷0 # .", floor=3, distance=4)) == 3


def test_a_bot_stuck_behind_a_friend_builds_ahead_for_both():
    scene = Scene(". # │1 # .\n. # │0 # .", mode="coop")
    assert choices(scene) == {"draw"}
    scene.play(0, "draw")
    assert choices(scene) == {"lay C2"}


def test_a_bot_stuck_behind_a_friend_turns_a_card_for_both():
    assert choices(Scene(". # ─ # .\n. # │1 # .\n. # │0 # .", mode="coop")) == {"rotate C2"}


RIVAL_AT_THE_DOOR = """
    .  .  │  .  .
    .  │  │1 .  .
    .  │0 .  .  .
"""


def test_the_bot_hinders_a_rival_who_is_about_to_win_but_never_a_friend():
    spite = {"rotate C3", "rotate C2", "remove C3"}
    position = {"sand": 300_000}
    race, coop = (Scene(RIVAL_AT_THE_DOOR, floor=1, distance=4, position=position, mode=m) for m in ("race", "coop"))
    assert choices(race) & spite
    assert not choices(coop) & spite


def test_the_bot_ropes_its_own_pawn_in_a_race_and_not_a_rivals():
    scene = Scene(RIVAL_AT_THE_DOOR, deck=["rope"], floor=1, distance=4)
    scene.play(0, "draw")
    assert choices(scene) == {"pull B2"}


def test_the_bot_never_ropes_a_rival_onto_the_exit():
    scene = Scene(". │0 │1 . .\n. │ . . .", deck=["rope"], floor=2, distance=4)
    scene.play(0, "draw")
    assert choices(scene) == {"pull B2"}


def test_a_bot_counts_a_rival_out_sooner_than_a_friend():
    delays = []
    for mode in ("race", "coop"):
        scene = Scene(RIVAL_AT_THE_DOOR, mode=mode)
        assert tablee.new_bot("easy", 1).choose(scene.match, 1) is None
        scene.wait(5)
        assert choices(scene, 1) == {"count"}
        delays.append(scene.match.state.duration(1, scene.match.legal(1)[0]))
    assert delays == [2000, 12000]


def test_rival_bots_do_not_hinder_each_other_to_death():
    assert fmean(bool(game.result.winners) for game in played(["easy"] * 2, 20)) >= 0.9


@pytest.mark.parametrize("players", range(1, 6))
def test_the_levels_keep_their_order_and_their_ten_minutes(players):
    """A coarse guard: benchmarks/fuyez_difficulty.py measures the rates."""
    easy, hard = (played(["easy"] * players, 16, mode="coop", level=level) for level in ("easy", "hard"))
    assert fmean(bool(game.result.winners) for game in easy) > 0.55 > fmean(bool(game.result.winners) for game in hard)
    assert 8 < fmean(game.figures["seconds"] for game in easy + hard) / 60 < 12


def test_a_bot_in_a_queue_does_not_back_onto_a_falling_row():
    scene = Scene("# # │ . .\n├0 ┐1 ┼ . .\n└ ─ ┘ . .", mode="coop")
    assert "move A0" not in choices(scene)
