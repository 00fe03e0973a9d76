from fuyez_scene import Scene

from tablee.catalog.games import find_game
from tablee.engine.inputs import checked_options

DOORSTEP = """
    .  ─1 .  ─2 .
    .  .  │0 .  .
    .  .  │3 .  .
"""
ONE_IS_LOST = """
    .  ─1 .  ─2 .
    .  .  │0 .  .
    .  .  ─3 .  .
"""


def near_the_exit(picture=DOORSTEP, **options):
    return Scene(picture, floor=2, distance=4, **options)


def outcome(scene):
    result = scene.match.result
    return result and (result.winners, result.scores)


def test_in_a_race_the_first_pawn_on_the_exit_wins():
    scene = near_the_exit()
    scene.play(0, "move", "C4")
    assert (outcome(scene), scene.match.result.cooperative) == (([0], [1, 0, 0, 0]), False)


def test_the_last_survivor_of_a_race_must_still_get_there():
    scene = Scene(". . ─0 . .\n. . ─1 . .")
    scene.end_phase()
    assert (scene.pawns, outcome(scene)) == (["C1", "fallen"], None)
    scene.end_phase()
    assert outcome(scene) == ([], [0, 0])


def test_the_first_team_with_all_its_pawns_out_wins_and_teams_alternate_by_default():
    scene = near_the_exit(mode="teams")
    for seat in range(3):
        assert outcome(scene) is None
        scene.play(seat, "move", "C4")
    assert outcome(scene) == ([0, 2], [1, 0, 1, 0])


def test_the_teams_option_lists_each_seats_team():
    scene = near_the_exit(mode="teams", teams=[3, 3, 0, 0])
    scene.play(0, "move", "C4")
    scene.play(1, "move", "C4")
    assert outcome(scene) == ([0, 1], [1, 1, 0, 0])


def test_a_team_that_has_lost_a_pawn_cannot_win():
    scene = near_the_exit(ONE_IS_LOST, mode="teams")
    scene.end_phase()
    scene.play(1, "move", "C4")
    assert (scene.pawns[1::2], outcome(scene)) == (["escaped", "fallen"], None)


def test_all_lose_when_every_team_has_lost_a_pawn():
    scene = Scene(". . ─2 . .\n. ─0 ─1 . .", mode="teams")
    scene.end_phase()
    assert outcome(scene) == ([], [0, 0, 0])


def test_in_coop_all_win_if_all_are_saved_and_who_is_out_takes_no_more_turns():
    scene = near_the_exit(mode="coop")
    for seat in range(3):
        scene.play(seat, "move", "C4")
    scene.play(3, "pass")
    scene.play(3, "move", "C3")
    scene.play(3, "move", "C4")
    assert (outcome(scene), scene.match.result.cooperative) == (([0, 1, 2, 3], [1] * 4), True)


def test_coop_goes_on_after_a_fall_and_ends_with_how_many_were_saved():
    scene = near_the_exit(ONE_IS_LOST, mode="coop")
    scene.end_phase()
    for seat in (1, 2, 0):
        scene.play(seat, "move", "C4")
    assert (outcome(scene), scene.told("some-saved")) == (([], [0] * 4), [{"saved": 3, "players": 4}])


def test_endless_has_no_exit_and_no_last_row():
    scene = Scene(". . │0 . .", floor=500, mode="endless")
    scene.play(0, "draw")
    scene.play(0, "lay", "C501", paths="NS")
    scene.play(0, "move", "C501")
    assert (scene.view["exit"], scene.pawns) == (None, ["C501"])


def test_in_endless_each_scores_the_phases_survived_and_nobody_beats_a_friend():
    scene = Scene(". . ─0 . .\n. . ─1 . .\n. . ─ . .\n. . ─2 . .", mode="endless")
    scene.wait(3600)
    assert outcome(scene) == ([0, 1, 2], [2, 1, 0])
    assert scene.match.result.cooperative


def test_an_endless_table_that_survives_no_phase_loses():
    scene = Scene(". ─0 ─1 . .", mode="endless")
    scene.wait(3600)
    assert outcome(scene) == ([], [0, 0])


def test_records_compare_only_like_endless_games():
    game = find_game("fuyez")

    def ranking(players=2, mode="endless", **options):
        return game.best_scores(players, checked_options(game, players, {"mode": mode, **options}))

    assert ranking(mode="coop") is None
    assert ranking() == ranking(phase_seconds=60, pace=2) == ranking(distance=30)
    assert len({ranking(), ranking(3), ranking(pace=2), ranking(level="hard"), ranking(placement="loose")}) == 5
