import random

from dilemme_council import Council

import tablee


def tokens(council):
    return council.view()["leader"], council.view()["moderator"]


def test_the_vote_goes_clockwise_from_the_leader_past_absent_houses():
    council = Council(players=5, seats=[0, 2, 4])
    council.vote("aye 1, aye 1, aye 1")
    assert [voted["seat"] for voted in council.told("voted")] == [0, 2, 4]
    assert council.refusal(1, "pass", aim="power").code == "house-absent"


def test_a_vote_takes_at_least_1_power_and_no_more_than_the_house_has():
    council = Council()
    assert council.refusal(0, "vote", side="aye", power=0).code == "bad-argument"
    assert "only 8 power" in str(council.refusal(0, "vote", side="aye", power=9))
    assert council.refusal(0, "stay").code == "not-voted-yet"
    assert council.refusal(1, "vote", side="aye", power=1).code == "not-your-turn"
    assert council.refusal(0, "bid", coins=1).code == "wrong-question"
    assert len(council.moves(0, "vote")) == 16


def test_a_voter_adds_power_or_stays_and_never_changes_side():
    council = Council()
    council.vote("aye 1, nay 2, pass, pass")
    assert council.refusal(0, "vote", side="nay", power=1).code == "already-voted"
    assert council.refusal(0, "pass", aim="power").code == "already-voted"
    council.vote("+2")
    assert (council.houses("stake"), council.screens("power")) == ([3, 2, 0, 0], [5, 6, 8, 8])


def test_passers_are_out():
    council = Council()
    council.vote("pass, aye 1, nay 2, pass")
    assert council.match.waiting == [1]


def test_one_house_a_vote_may_pass_to_become_moderator_at_once():
    council = Council()
    council.vote("moderate")
    assert tokens(council) == (0, 0)
    assert council.refusal(1, "pass", aim="moderator").code == "moderator-claimed"
    council.vote("aye 1, pass, pass")
    council.vote("moderate")
    assert tokens(council) == (1, 1)


def test_only_a_strictly_highest_stake_takes_the_leader_token():
    council = Council()
    council.vote("aye 2, nay 2")
    assert tokens(council)[0] == 0
    council.vote("nay 3")
    assert tokens(council)[0] == 2


def test_the_vote_ends_after_the_house_to_the_right_of_the_leader_who_gets_no_reply():
    council = Council()
    council.vote("aye 1, nay 1, aye 4, nay 1, stay, +3")  # seat 1 draws level with the Leader, seat 2
    assert council.told("vote-counted") == [{"aye": 5, "nay": 5}]


def test_the_vote_ends_where_that_turn_would_be_if_the_house_has_passed():
    council = Council()
    council.vote("aye 1, pass, nay 2, pass, stay")
    assert council.told("vote-counted") == [{"aye": 1, "nay": 2}]


def test_the_moderator_breaks_a_tie():
    council = Council()
    council.vote("aye 2, nay 2, pass, pass")
    assert council.match.waiting == [3]
    council.play(3, "decide", side="nay")
    assert (council.told("vote-won"), tokens(council)) == ([{"side": "nay"}], (1, 3))


def test_if_everyone_passes_the_moderator_picks_the_side_and_becomes_leader():
    council = Council()
    council.vote("pass, pass, pass, pass")
    council.play(3, "decide", side="aye")
    assert (council.told("vote-won"), tokens(council)) == ([{"side": "aye"}], (3, 3))


def test_a_leader_on_the_losing_side_hands_the_token_to_the_highest_winner():
    council = Council()
    council.vote("aye 4, nay 2, nay 3, pass")
    assert tokens(council)[0] == 2


def test_the_moderator_picks_among_equal_winners():
    council = Council()
    council.vote("aye 4, nay 2, nay 2, nay 1")
    assert council.moves(3, "pick") == [{"type": "pick", "seat": 1}, {"type": "pick", "seat": 2}]
    assert council.refusal(3, "pick", seat=3).code == "not-a-candidate"
    council.play(3, "pick", seat=2)
    assert council.view()["recent"][0]["seat"] == 2


def test_passers_are_paid_and_share_the_pool_before_the_winners_stakes_join_it():
    council = Council(players=5)
    council.vote("aye 4, nay 3, pass, moderate, pass")
    assert council.screens("coins") == [10, 10, 11, 11, 11]
    assert (council.screens("power"), council.view()["pool"]) == ([4, 8, 9, 8, 9], 1 + 4)


def test_a_house_with_no_power_still_chooses_how_to_pass_and_nothing_tells_why():
    broke, thrifty = Council(), Council()
    broke.set(power=[0])
    assert broke.moves(0, "vote", "pass") == [{"type": "pass", "aim": "power"}, {"type": "pass", "aim": "moderator"}]
    assert broke.view(1) == thrifty.view(1)
    for council in (broke, thrifty):
        council.vote("pass")
    assert (broke.view(1), broke.match.events(1)) == (thrifty.view(1), thrifty.match.events(1))


def test_a_voter_with_nothing_left_is_still_asked():
    council = Council()
    council.set(power=[2])
    council.vote("aye 2, nay 3, pass, pass")
    assert council.moves(0, "raise", "stay") == [{"type": "stay"}]


def test_power_is_conserved_and_coins_come_only_from_passing():
    council, bot, rng = Council(players=5), tablee.new_bot("random", 1), random.Random(1)
    while not council.state.scores:
        seat = council.match.waiting[0] if rng.random() < 0.6 else rng.randrange(5)
        legal = council.match.legal(seat)
        if legal:
            council.match.play(seat, bot.choose(council.match, seat) or rng.choice(legal))
        assert sum(council.screens("power")) + sum(council.houses("stake")) + council.view()["pool"] == 5 * 8 + 3
        assert sum(council.screens("coins")) == 5 * 10 + len(council.told("passer-paid"))
    assert council.told("offer-accepted")
