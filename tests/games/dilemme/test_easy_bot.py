import random

import pytest
from dilemme_council import Council, story
from dilemme_packs import CRESTS, achievement, dilemma, files, house, stirring

import tablee
from tablee.engine.match import seen_by
from tablee.lab.playing import play_out

UP_OR_DOWN = dilemma(
    "c",
    *(
        {"hints": [f"{sign}wealth", f"{sign}morale"], "steps": [{"wealth": n}, {"morale": n}]}
        for sign, n in (("+", 1), ("-", -1))
    ),
)


def choice(council, seat):
    move = tablee.new_bot("easy", 0).choose(seen_by(council.match, seat, random.Random(0)), seat)
    return move and move.as_json()


def facing(card, agenda, seat=0, coins=0, **pack):
    council = Council(story(card, **pack))
    council.state.houses[seat].agenda, council.state.houses[seat].coins = agenda, coins
    return council


@pytest.mark.parametrize(("agenda", "side"), [("opulent", "aye"), ("opportunist", "nay")])
def test_it_votes_for_its_secret_agenda(agenda, side):
    assert choice(facing(UP_OR_DOWN, agenda), 0)["side"] == side


SYMMETRIC = dilemma("c", *({"hints": [f"+{name}"], "steps": [{name: 1}]} for name in ("wealth", "morale")))


@pytest.mark.parametrize(("resource", "side"), [(1, "aye"), (2, "nay")])
def test_it_votes_for_its_open_agendas(resource, side):
    council = facing(SYMMETRIC, "moderate")
    council.set(open_agendas=[[(resource, 1)]])
    assert choice(council, 0)["side"] == side


@pytest.mark.parametrize(("bound", "side"), [("at_least", "nay"), ("at_most", "aye")])
def test_it_breaks_a_tie_for_its_house(bound, side):
    goal = achievement("cheer", {"count": "morale", bound: 9})
    council = facing(SYMMETRIC, "moderate", 3, houses=[house(crest, [goal]) for crest in CRESTS])
    council.vote("pass, pass, pass, pass")
    assert choice(council, 3)["side"] == side


def test_it_saves_its_power_when_it_does_not_care_or_cannot_win():
    assert choice(facing(dilemma("c"), "opulent"), 0)["type"] == "pass"
    council = facing(UP_OR_DOWN, "opulent", 2)
    council.vote("nay 8, nay 8")
    assert choice(council, 2)["type"] == "pass"


def test_it_never_stakes_all_its_power_early_in_a_reign():
    council = facing(UP_OR_DOWN, "opulent", 1)
    council.vote("nay 7")
    assert choice(council, 1)["type"] == "pass"
    council.state.skulls = [False] * 6
    assert choice(council, 1) == {"type": "vote", "side": "aye", "power": 8}


def test_it_makes_one_offer_when_much_hangs_on_the_vote():
    council = facing(UP_OR_DOWN, "opulent", 2, coins=12)
    offer = choice(council, 2)
    assert (offer["type"], offer["promise"]) == ("offer", "aye")
    council.match.play(2, offer)
    assert choice(council, 2) is None


@pytest.mark.parametrize(
    ("promise", "coins", "answer"), [("aye", 1, "accept"), ("nay", 1, "decline"), ("nay", 10, "accept")]
)
def test_it_weighs_an_offer_against_what_it_wants(promise, coins, answer):
    council = facing(UP_OR_DOWN, "opulent", 2)
    council.play(1, "offer", seat=2, coins=coins, promise=promise)
    assert choice(council, 2) == {"type": answer, "offer": 1}


def test_it_beats_random_play():
    terms, wins = Council(files(*stirring(14))).terms, 0
    for seed in range(60):
        bots = [tablee.new_bot("easy" if seat == seed % 4 else "random", seed * 4 + seat) for seat in range(4)]
        match = terms.start(seed)
        play_out(match, bots, random.Random(seed))
        wins += seed % 4 in match.result.winners
    assert wins >= 27  # a fair share is 15, give or take 3.4


def test_it_leaves_its_offer_to_the_moderator_open():
    council = facing(UP_OR_DOWN, "opulent", coins=12)
    council.vote("aye 2, nay 2, pass, pass")
    offer = choice(council, 0)
    council.match.play(0, offer)
    assert (offer["promise"], choice(council, 0)) == ("tie-aye", None)
