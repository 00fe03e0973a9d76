import pytest
from archimage_scene import DECK, DONJON, GRANGE, NOTHING, PRINCE, QUATER, Scene

import tablee


@pytest.mark.parametrize(("players", "deck"), [(2, 53), (7, 53), (2, 61), (8, 61)])
def test_seven_cards_each_face_down_and_the_rest_is_the_stock(players, deck):
    match = tablee.new_match("archimage", players, 1, {"deck": deck})
    view, position = match.view(0), match.state.snapshot()["position"]
    assert [(seat["cards"], seat["face_down"], seat["chips"]) for seat in view["seats"]] == [([], 7, 200)] * players
    assert view["stock"] == deck - 7 * players
    assert {*position["stock"], *(card for seat in position["seats"] for card in seat["down"])} == set(DECK[:deck])


def test_eight_players_need_the_61_card_deck():
    with pytest.raises(ValueError, match=r"seats 7 players at most.*deck to 61") as refused:
        tablee.new_match("archimage", 8, 1)
    assert "53 cartes" in refused.value.message("fr")


@pytest.mark.parametrize("options", [{"deck": 52}, {"limit": "half"}, {"deals": 0}, {"stack": 0}, {"stake": -1}])
def test_a_bad_option_is_named(options):
    with pytest.raises(ValueError, match=f"option {next(iter(options))} cannot be"):
        tablee.new_match("archimage", 2, 1, options)


def test_the_first_dealer_is_drawn_by_lot_and_the_next_player_opens():
    matches = [tablee.new_match("archimage", 3, seed) for seed in range(20)]
    assert {(match.view(None)["dealer"], *match.waiting) for match in matches} == {(0, 1), (1, 2), (2, 0)}


def test_each_in_turn_matches_the_stake_and_turns_a_card_or_sits_out():
    scene = Scene(DONJON, GRANGE, QUATER).play("open 2")
    assert (scene.asked, scene.legal()) == (("match", 1), ["match", "sit-out"])
    scene.play("sit-out, match")
    assert (scene.chips, scene.each("cards")) == ([198, 200, 198], [["tower-white"], [], ["dagger-white"]])


def test_a_fixed_opening_is_the_stake_option():
    scene = Scene("", "", stake=5)
    assert (scene.legal(), scene.refusal("open 2")) == (["open 5"], "amount-is-set")


def test_a_chosen_opening_is_from_1_to_the_openers_stack():
    scene = Scene("", "", opening="chosen")
    assert [scene.refusal("open 0"), scene.refusal("open 201")] == ["bad-amount"] * 2
    assert scene.play("open 37, match, lead 1").chips == [163, 163]
    assert scene.view["wager"]["least"] == 37


@pytest.mark.parametrize("chips", [[3, 50, 50], [50, 3, 50]])
def test_a_short_stack_enters_all_in(chips):
    scene = Scene("", "", "", chips=chips, stake=10).enter()
    assert (sorted(scene.chips), [pot["amount"] for pot in scene.view["pots"]]) == ([0, 40, 40], [9, 14])


def test_if_nobody_matches_the_stake_goes_back_and_the_deal_counts():
    scene = Scene("", "", "").play("open 2, sit-out, sit-out")
    assert (scene.chips, scene.view["deal"]) == ([200] * 3, 2)


def test_the_dealer_moves_left_after_each_deal():
    scene = Scene("", "", "").play("open 2, sit-out, sit-out")
    assert (scene.view["dealer"], scene.asked) == (0, ("open", 1))


def test_a_seat_with_no_chips_is_skipped():
    scene = Scene(NOTHING, GRANGE, QUATER, chips=[2, 50, 50]).enter().idle()
    assert (scene.each("face_down"), scene.view["dealer"], scene.asked) == ([0, 7, 7], 1, ("open", 2))
    assert scene.play("open 2").asked == ("match", 1)


def test_each_round_is_led_by_the_next_player_to_the_left():
    scene = Scene(DONJON, GRANGE, QUATER).enter().idle()
    assert [told["leader_seat"] for told in scene.told("round-begins")] == [1, 2, 0, 1]


def test_when_the_player_due_to_lead_has_folded_the_next_one_still_in_leads():
    assert Scene(DONJON, GRANGE, QUATER).enter().play("lead 1, bet 2, fold, call").asked == ("lead", 0)


@pytest.mark.parametrize(
    ("led", "turned"),
    [([3], [3, 1, 1, 1]), ([2, 2], [2, 2, 1, 1]), ([1, 2, 1], [1, 2, 1, 2]), ([1, 1, 1], [1, 1, 1, 3])],
)
def test_the_four_rounds_turn_exactly_six_cards_and_at_least_one_each(led, turned):
    scene = Scene(DONJON, GRANGE).enter()
    for cards in led:
        scene.play(f"lead {cards}, check, check")
    scene.idle()
    assert [told["cards"] for told in scene.told("led") + scene.told("lead-forced")] == turned


def test_the_leader_must_leave_a_card_for_each_later_round():
    scene = Scene(DONJON, GRANGE).enter().play("lead 2, check, check")
    assert (scene.legal(), scene.refusal("lead 3")) == (["lead 1", "lead 2"], "too-many-cards")


def test_a_player_turns_cards_on_their_first_turn_of_a_round_and_then_bets():
    scene = Scene(DONJON, GRANGE, QUATER).enter().play("lead 2")
    assert (scene.asked, scene.shown()) == (("bet", 1), [1, 3, 1])
    assert (scene.play("check, check, bet 2").asked, scene.shown()) == (("bet", 1), [3, 3, 3])


def test_the_last_player_left_wins_at_once():
    scene = Scene(QUATER, NOTHING).enter().play("lead 1, bet 4, fold")
    assert (scene.chips, scene.view["deal"], scene.told("showdown")) == ([198, 202], 2, [])


def test_otherwise_the_strongest_tableau_of_seven_wins():
    assert Scene(PRINCE, QUATER, NOTHING).enter().idle().chips == [198, 204, 198]


def test_a_match_is_so_many_deals_and_the_richest_wins():
    scene = Scene(DONJON, GRANGE, deals=2).enter().idle().play("open 2, sit-out")
    assert (scene.match.result.winners, scene.match.result.scores) == ([0], [202, 198])


def test_the_equally_rich_share_the_win():
    assert Scene("", "", deals=1).play("open 2, sit-out").match.result.winners == [0, 1]


def test_a_match_ends_when_one_player_has_all_the_chips():
    assert Scene(DONJON, GRANGE, stack=2).enter().idle().match.result.scores == [4, 0]


def test_with_rebuy_a_ruined_player_may_take_a_new_stack_which_their_score_repays():
    scene = Scene(DONJON, GRANGE, stack=2, rebuy=True, deals=2).enter().idle()
    assert scene.asked == ("rebuy", 1)
    assert scene.play("rebuy").chips == [4, 2]
    assert scene.play("open 2, sit-out").match.result.scores == [4, 0]


def test_a_player_who_declined_a_rebuy_is_asked_again_after_each_deal_but_the_last():
    scene = Scene(NOTHING, GRANGE, QUATER, chips=[2, 50, 50], rebuy=True, deals=3).enter().idle()
    assert scene.play("pass, open 2, sit-out").asked == ("rebuy", 0)
    assert scene.play("pass, open 2, sit-out").match.over


def test_a_move_out_of_turn_or_for_another_question_is_refused():
    scene = Scene("", "")
    assert (scene.refusal("open 2", seat=1), scene.refusal("check")) == ("not-your-turn", "other-question")
