import random

import pytest
from dilemme_council import Council

TURN = ("vote", "pass", "raise", "stay")


def test_a_house_may_give_coins_at_any_time_in_a_vote():
    council = Council()
    council.play(2, "give", seat=3, coins=7)
    assert (council.screens("coins"), council.match.waiting) == ([10, 10, 3, 17], [0])
    assert council.refusal(2, "give", seat=3, coins=4).code == "not-enough-coins"


@pytest.mark.parametrize("partner", [0, 1, 4])
def test_a_deal_needs_another_house_that_sits(partner):
    council = Council(seats=[0, 2, 3])
    assert council.refusal(0, "give", seat=partner, coins=1).code == "no-such-partner"


def test_there_are_no_deals_outside_a_vote():
    council = Council(until="agenda")
    assert council.refusal(0, "give", seat=1, coins=1).code == "no-deals-now"
    assert council.match.legal(0) == []


def test_an_accepted_offer_moves_the_coins_and_is_public():
    council = Council()
    council.play(0, "offer", seat=1, coins=3, promise="pass")
    assert council.screens("coins") == [10] * 4
    assert council.refusal(2, "accept", offer=1).code == "offer-not-yours"
    council.play(1, "accept", offer=1)
    assert council.screens("coins") == [7, 13, 10, 10]
    bound = {"id": 1, "seat": 0, "to_seat": 1, "coins": 3, "promise": "pass", "power": 0, "status": "bound"}
    assert council.view()["deals"] == [bound]
    assert council.refusal(1, "accept", offer=1).code == "offer-closed"


@pytest.mark.parametrize(
    "move",
    [
        {"type": "vote", "side": "nay", "power": 3},
        {"type": "pass", "aim": "power"},
        {"type": "vote", "side": "aye", "power": 2},
    ],
)
def test_a_broken_promise_is_refused_by_name_and_a_legal_move_remains(move):
    council = Council()
    council.deal(1, 0, "aye", power=3)
    refused = council.refusal(0, **move)
    assert str(refused) == "You promised to vote Aye with at least 3 power, and were paid for it."
    assert "Oui-Da avec au moins 3 Pouvoir" in refused.message("fr")
    assert council.moves(0, *TURN) == [{"type": "vote", "side": "aye", "power": power} for power in range(3, 9)]


def test_a_voter_who_promises_more_must_raise_to_it():
    council = Council()
    council.vote("aye 1, nay 2")
    council.deal(2, 0, "aye", power=4)
    council.vote("pass, pass")
    assert council.refusal(0, "stay").code == council.refusal(0, "raise", power=2).code == "promise-broken"
    assert council.moves(0, *TURN)[0] == {"type": "raise", "power": 3}


def test_a_promise_to_pass_leaves_both_ways_of_passing():
    council = Council()
    council.deal(1, 0, "pass")
    assert [move["aim"] for move in council.moves(0, *TURN)] == ["power", "moderator"]
    assert "to pass" in str(council.refusal(0, "vote", side="aye", power=1))


def test_a_promise_to_add_no_more_leaves_only_staying():
    council = Council()
    council.vote("aye 1, nay 2, pass, pass")
    council.deal(1, 0, "hold")
    assert council.moves(0, *TURN) == [{"type": "stay"}]
    assert "add no more" in str(council.refusal(0, "raise", power=1))


def test_the_moderator_can_be_paid_to_break_a_tie():
    council = Council()
    council.vote("aye 2, nay 2, pass, pass")
    council.deal(1, 3, "tie-nay")
    assert "tie for Nay" in str(council.refusal(3, "decide", side="aye"))
    assert council.moves(3, "decide") == [{"type": "decide", "side": "nay"}]


def test_the_moderator_can_be_paid_to_pick_the_payer_as_leader():
    council = Council()
    council.vote("aye 3, nay 2, nay 2, pass")
    council.deal(2, 3, "favour")
    assert council.refusal(3, "pick", seat=1).code == "promise-broken"
    assert council.moves(3, "pick") == [{"type": "pick", "seat": 2}]


def test_the_same_coins_offered_twice_pay_the_first_and_the_second_falls_through():
    council = Council()
    for seat in (1, 2):
        council.play(0, "offer", seat=seat, coins=8, promise="pass")
    council.play(2, "accept", offer=2)
    council.play(1, "accept", offer=1)
    assert [deal["status"] for deal in council.view()["deals"]] == ["fell-through", "bound"]
    assert council.screens("coins") == [2, 10, 18, 10]
    assert [council.told("offer-fault", seat) for seat in (0, 1, None)] == [[{"why": "coins"}], [], []]


def test_an_offer_cannot_probe_a_screen_and_only_the_house_at_fault_is_told_why():
    council = Council()
    assert council.deal(0, 1, "aye", power=9) == "fell-through"
    assert (council.screens("coins"), len(council.told("offer-fell-through"))) == ([10] * 4, 1)
    assert [council.told("offer-fault", seat) for seat in (0, 1, None)] == [[], [{"why": "power"}], []]


@pytest.mark.parametrize(
    ("first", "second"),
    [("aye", "nay"), ("aye", "pass"), ("pass", "nay"), ("tie-aye", "tie-nay"), ("favour", "favour")],
)
def test_a_deal_falls_through_against_an_earlier_promise(first, second):
    council = Council()
    assert [council.deal(0, 3, first), council.deal(1, 3, second)] == ["bound", "fell-through"]
    assert council.told("offer-fault", 3) == [{"why": "promise"}]


@pytest.mark.parametrize("promises", [("hold", "aye"), ("aye", "hold")])
def test_nobody_is_bound_both_to_raise_and_not_to(promises):
    council = Council()
    council.vote("aye 1")
    made = [council.deal(1, 0, promise, **({"power": 3} if promise == "aye" else {})) for promise in promises]
    assert made == ["bound", "fell-through"]


def test_an_offer_that_the_vote_has_overtaken_falls_through():
    council = Council()
    council.play(1, "offer", seat=0, coins=1, promise="nay")
    council.vote("aye 1")
    assert council.refusal(2, "offer", seat=0, coins=1, promise="nay").code == "promise-too-late"
    council.play(0, "accept", offer=1)
    assert (council.told("offer-fault", 0), council.screens("coins")) == ([{"why": "late"}], [10] * 4)


def test_a_promise_binds_only_decisions_that_the_house_gets_with_no_refund():
    council = Council()
    council.vote("aye 2")
    council.deal(1, 0, "aye", power=6)
    council.vote("pass, pass, pass")
    assert (council.told("vote-counted"), council.screens("coins")[0]) == ([{"aye": 2, "nay": 0}], 12)


def test_deals_lapse_with_the_round_and_an_unanswered_offer_holds_nothing_up():
    council = Council()
    council.deal(0, 3, "tie-nay")
    council.play(0, "offer", seat=1, coins=1, promise="pass")
    council.carry()
    assert (council.view()["deals"], council.refusal(1, "accept", offer=2).code) == ([], "offer-closed")
    council.vote("pass, pass, pass, pass")
    assert len(council.moves(3, "decide")) == 2


def test_an_offer_may_be_declined_or_withdrawn():
    council = Council()
    for _ in range(2):
        council.play(0, "offer", seat=1, coins=1, promise="pass")
    assert council.refusal(1, "withdraw", offer=1).code == "offer-not-yours"
    council.play(1, "decline", offer=1)
    council.play(0, "withdraw", offer=2)
    assert [deal["status"] for deal in council.view()["deals"]] == ["declined", "withdrawn"]
    assert council.moves(1, "accept") == []


def test_only_a_side_comes_with_power():
    assert Council().refusal(0, "offer", seat=1, coins=1, promise="pass", power=2).code == "power-needs-a-side"


def test_a_house_makes_at_most_20_offers_and_gifts_a_round():
    council = Council()
    for _ in range(20):
        council.play(1, "offer", seat=2, coins=1, promise="pass")
    assert council.refusal(1, "give", seat=2, coins=1).code == "too-many-deals"
    council.carry()
    council.play(1, "give", seat=2, coins=1)
    assert council.view()["gifts"] == [{"seat": 1, "to_seat": 2, "coins": 1}]


def test_others_turns_and_deals_leave_a_seats_question_open_but_its_own_turn_and_a_new_card_do_not():
    council = Council()
    before = [council.state.question(seat) for seat in range(4)]
    council.deal(2, 1, "pass")
    council.vote("aye 1")
    assert [council.state.question(seat) == before[seat] for seat in range(4)] == [False, True, True, True]
    during = [council.state.question(seat) for seat in range(4)]
    council.vote("pass, pass, pass")
    assert all(council.state.question(seat) not in (before[seat], during[seat]) for seat in range(4))


@pytest.mark.parametrize(
    ("promise", "turns"), [("tie-aye", "nay 1"), ("favour", "pass"), ("hold", "nay 2, pass, pass")]
)
def test_nobody_is_paid_for_a_decision_that_can_no_longer_come(promise, turns):
    council = Council()
    council.vote("aye 2")
    promiser = 0 if promise == "hold" else 1
    council.play(2, "offer", seat=promiser, coins=2, promise=promise)
    council.vote(turns)
    council.play(promiser, "accept", offer=1)
    assert (council.told("offer-fault", promiser), council.screens("coins")) == ([{"why": "late"}], [10] * 4)


def test_the_moves_that_are_kept_between_offers_are_those_of_a_fresh_copy():
    state, rng = Council().state, random.Random(0)
    for _ in range(400):
        seat = rng.choice([state.waiting[0], rng.randrange(4)])
        assert state.legal(state.waiting[0]) == state.clone().legal(state.waiting[0])
        if legal := state.legal(seat):
            state.apply(seat, rng.choice(legal))
        if state.over:
            break
