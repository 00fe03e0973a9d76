import pytest
from archimage_scene import DONJON, GRANGE, NOTHING, QUATER, Scene


def first_bet(*chips, **options):
    """Seat 1 is to speak, and each has that many chips left after the stake of 2."""
    tableaux = [DONJON, GRANGE, QUATER, NOTHING][: len(chips)]
    return Scene(*tableaux, chips=[left + 2 for left in chips], **options).enter().play("lead 1")


def bounds(scene):
    return scene.view["wager"]["least"], scene.view["wager"]["most"]


def test_a_round_ends_when_each_has_acted_and_matched_the_highest_bet():
    scene = first_bet(50, 50, 50).play("check, bet 2, call, raise 6, call")
    assert scene.asked == ("bet", 0)
    assert (scene.play("call").view["round"], scene.view["pot"]) == (2, 24)


def test_fold_only_when_facing_a_bet():
    scene = first_bet(50, 50)
    assert [scene.refusal(move) for move in ("fold", "call", "raise 4")] == ["no-bet-to-face"] * 3
    scene.play("bet 2")
    assert [scene.refusal(move) for move in ("check", "bet 4")] == ["facing-a-bet"] * 2


def test_a_bet_is_at_least_the_opening_stake_and_a_raise_at_least_the_last_full_raise():
    scene = first_bet(99, 99, 99, limit="none")
    assert [scene.refusal(f"bet {amount}") for amount in (-2, 0, 1, 10**30)] == ["bad-amount"] * 4
    assert scene.play("bet 5, raise 12").refusal("raise 18") == "bad-amount"
    assert scene.play("raise 19").each("bet") == [19, 5, 12]


def test_at_pot_limit_one_may_call_and_then_raise_by_the_pot():
    scene = first_bet(99, 99, 99)
    assert (bounds(scene), scene.legal()) == ((2, 6), ["check", "bet 2", "bet 3", "bet 6"])
    assert bounds(scene.play("bet 6")) == (12, 24)
    assert scene.refusal("raise 25") == "bad-amount"
    assert bounds(scene.play("raise 24, fold")) == (42, 78)


def test_with_no_limit_one_may_bet_the_whole_stack():
    scene = first_bet(99, 70, limit="none")
    assert (bounds(scene), scene.legal()[-1]) == ((2, 70), "bet 70")


@pytest.mark.parametrize(("round_number", "amount"), [(1, 2), (2, 2), (3, 4), (4, 4)])
def test_a_fixed_bet_is_one_stake_in_rounds_1_and_2_and_two_after(round_number, amount):
    scene = first_bet(99, 99, limit="fixed").to_round(round_number)
    assert scene.legal() == ["check", f"bet {amount}"]
    assert scene.play(f"bet {amount}").legal() == ["fold", "call", f"raise {2 * amount}"]


def test_the_fixed_limit_allows_three_raises_a_round():
    scene = first_bet(99, 99, limit="fixed").play("bet 2, raise 4, raise 6, raise 8")
    assert (scene.legal(), scene.refusal("raise 10")) == (["fold", "call"], "raises-capped")
    assert "raise 4" in scene.play("call, lead 1, bet 2").legal()


def test_a_short_all_in_is_not_one_of_the_three_raises():
    scene = first_bet(99, 99, 3, 99, limit="fixed").play("bet 2, raise 3, raise 5, raise 7")
    assert scene.legal() == ["fold", "call", "raise 9"]


def test_an_all_in_for_less_than_a_raise_does_not_reopen_the_betting():
    scene = first_bet(99, 99, 99, 19, limit="none").play("check, check, check, bet 8, raise 16, call, raise 19")
    assert "raise 27" in scene.legal()  # seat 0 has yet to answer the raise to 16
    for _ in "AB":
        scene.play("call")
        assert (scene.legal(), scene.refusal("raise 40")) == (["fold", "call"], "betting-not-reopened")


def test_short_all_ins_that_add_up_to_a_full_raise_reopen_it():
    scene = first_bet(99, 99, 14, 20, limit="none").play("bet 10, raise 14, raise 20, call")
    assert (scene.asked, bounds(scene)) == (("bet", 1), (30, 99))


@pytest.mark.parametrize("limit", ["pot", "none", "fixed"])
def test_a_stack_that_covers_the_call_but_not_a_full_raise_may_go_all_in(limit):
    scene = first_bet(3, 99, limit=limit).play("bet 2")
    assert scene.legal() == ["fold", "call", "raise 3"]
    assert scene.play("raise 3").chips[0] == 0


def test_a_stack_short_of_the_bet_calls_all_in_and_uncalled_chips_go_back():
    scene = first_bet(7, 99, limit="none").play("bet 50")
    assert scene.refusal("raise 100") == "too-short-to-raise"
    assert (scene.play("call").chips, scene.view["pot"]) == ([0, 92], 18)


def test_nobody_raises_when_all_the_others_are_all_in():
    scene = first_bet(99, 9, limit="none").play("bet 9")
    assert (scene.legal(), scene.refusal("raise 18")) == (["fold", "call"], "nobody-to-raise")


def test_with_nothing_to_call_and_one_player_holding_chips_nobody_bets():
    scene = first_bet(99, 0)
    assert (scene.asked, scene.shown()) == (("lead", 0), [2, 2])


def test_when_all_are_all_in_cards_are_still_turned_round_by_round_and_flowers_offered():
    scene = Scene(DONJON, "flower-red", stack=2).enter()
    for leader, shown in [(1, 1), (0, 2), (1, 3)]:
        assert (scene.asked, scene.shown()) == (("lead", leader), [shown] * 2)
        scene.play("lead 1")
    assert (scene.asked, scene.legal()) == (("last-card", 1), ["turn", "sacrifice flower-red"])


TWIN_OF_NOTHING = "sign-black crown-green crown-black gate-green lance-black sword-black wind-north"


def test_three_pots_with_a_tie_for_one_are_each_settled_among_those_who_paid():
    tableaux = [QUATER, GRANGE, NOTHING, TWIN_OF_NOTHING]
    scene = Scene(*tableaux, chips=[10, 30, 100, 100], limit="none", deck=61).enter()
    scene.play("lead 1, bet 28, raise 60, call, call").idle()
    assert scene.view["last_deal"]["pots"] == [
        {"amount": 40, "seats": [0, 1, 2, 3], "winners": [0], "shares": [40]},
        {"amount": 60, "seats": [1, 2, 3], "winners": [1], "shares": [60]},
        {"amount": 64, "seats": [2, 3], "winners": [2, 3], "shares": [32, 32]},
    ]
    assert scene.chips == [40, 60, 70, 70]


def test_who_folds_leaves_their_chips_in_the_pots_and_wins_none():
    scene = Scene(QUATER, DONJON, GRANGE, chips=[50, 5, 50], limit="none").enter()
    scene.play("lead 1, bet 3, raise 10, call, lead 1, bet 20, fold").idle()
    assert scene.chips == [38, 15, 52]


def test_a_tie_splits_evenly_with_odd_chips_from_the_dealers_left():
    scene = Scene(GRANGE, NOTHING, TWIN_OF_NOTHING, stake=3, deck=61).enter()
    assert scene.play("lead 1, bet 3, call, fold").idle().chips == [197, 202, 201]
