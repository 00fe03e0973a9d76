import random

import pytest
from dilemme_council import Council, story
from dilemme_packs import dilemma, files, rich, write

import tablee
from tablee.bots.searching import SearchBot
from tablee.engine import Rng
from tablee.engine.match import seen_by
from tablee.games.dilemme.judgement.guide import Counsellor

WEALTH = dilemma("c", *({"hints": [f"{sign}wealth"], "steps": [{"wealth": n}]} for sign, n in (("+", 2), ("-", -2))))


def choice(council, seat, level):
    bot = tablee.new_bot("easy", 0) if level == "easy" else SearchBot(Rng.seeded(0), 10)
    move = bot.choose(council.match, seat)
    return move and move.as_json()


def give_agenda(council, seat, agenda):
    """By a swap, so that each agenda is still somewhere."""
    state = council.state

    def swap(held):
        return {agenda: own, own: agenda}.get(held, held)

    own = state.houses[seat].agenda
    council.set(agenda=[swap(house.agenda) for house in state.houses])
    state.aside, state.hand = swap(state.aside), [swap(held) for held in state.hand]


def last_vote(agenda, seat, **screens):
    """Three markers are well above the middle, one is below, and wealth goes to the side that the vote picks."""
    council = Council(story(WEALTH))
    give_agenda(council, seat, agenda)
    council.last_round()
    council.state.rows = [12, 9, 12, 12, 6]
    council.set(**screens)
    return council


def test_it_spends_what_wins_the_last_vote_when_its_power_would_score_nothing():
    # Aye is worth 14 points and nay 10. It is the richest, and third in power, whatever it does.
    council = last_vote("opulent", 3, power=[19, 40, 41, 20], coins=[0, 1, 2, 6])
    council.vote("nay 19, pass, pass")
    assert choice(council, 3, "search") == {"type": "vote", "side": "aye", "power": 20}
    assert choice(council, 3, "easy")["type"] == "pass"


def test_it_sells_its_vote_when_the_coins_are_worth_more():
    # Three coins take it from third to first, which is worth 4 points more. It has too little power to turn the vote.
    council = last_vote("opulent", 3, power=[20, 20, 20, 2], coins=[8, 4, 3, 3])
    council.vote("nay 20")
    council.play(0, "offer", seat=3, coins=3, promise="nay", power=1)
    assert choice(council, 3, "search") == {"type": "accept", "offer": 1}
    assert choice(council, 3, "easy") == {"type": "decline", "offer": 1}


def test_it_declines_what_it_could_not_honour():
    council = last_vote("opulent", 3)
    council.play(0, "offer", seat=3, coins=10, promise="aye", power=9)
    assert choice(council, 3, "search") == {"type": "decline", "offer": 1}


def test_it_settles_the_crown_so_as_to_win_the_campaign():
    council = Council(files())
    council.carry()
    council.next_reign()
    for _ in range(5):
        council.carry()
    (moderator,) = council.match.waiting
    honours = {moderator: (10, 8), (moderator + 1) % 4: (13, 3)}  # 28 to 29 if it holds, 26 to 19 if it falls
    for seat, house in enumerate(council.state.houses):
        house.prestige, house.crave = honours.get(seat, (0, 6))
    assert choice(council, moderator, "search") == {"type": "crown", "fate": "falls"}
    assert choice(council, moderator, "easy") == {"type": "crown", "fate": "holds"}


def test_it_suspects_the_agenda_that_explains_a_vote():
    def opulent_less_opportunist(side):
        council = last_vote("moderate", 3)  # seat 3 picked first, and handed both on
        if council.state.aside in ("opulent", "opportunist"):
            council.state.aside, council.state.hand = council.state.hand[0], [council.state.aside]
        council.vote(f"{side} 3")
        known, rng, held = council.state.resample(3, random.Random(0)), Rng.seeded(0), []
        guide = Counsellor(known, 3)
        for _ in range(200):
            guide.imagine(world := known.clone(), rng)
            held.append(world.houses[0].agenda)
        return held.count("opulent") - held.count("opportunist")

    assert opulent_less_opportunist("aye") > 40
    assert opulent_less_opportunist("nay") < -40


def test_normal_chooses_the_same_for_a_seed_whatever_it_cannot_know():
    match, easy = tablee.new_match("dilemme", 4, seed=3), tablee.new_bot("easy", 3)
    for moves in (5, 14):
        for _ in range(moves):
            match.play(match.waiting[0], easy.choose(match, match.waiting[0]))
        seat = match.waiting[0]
        worlds = match, match, seen_by(match, seat, random.Random(1))
        first, again, blind = (tablee.new_bot("normal", 1).choose(world, seat) for world in worlds)
        assert first == again == blind


def play_reign(match, bot):
    """Every move is checked, and every seat may speak before the one that is waited for."""
    while not match.over:
        waited = match.waiting[0]
        for seat in [*(other for other in range(match.players) if other != waited), waited]:
            move = bot.choose(match, seat)
            if move is not None:
                assert move.type != "offer" or seat == waited or match.state.phase == "tie"
                match.play(seat, move)
                break
        else:
            pytest.fail("the bot that is waited for made no move")
        assert all(house.dealings <= 1 for house in match.state.houses)


@pytest.mark.parametrize("players", [3, 4, 5])
def test_it_plays_a_whole_campaign_with_one_offer_a_round_at_most(players, tmp_path):
    campaign = tablee.new_campaign("dilemme", players, seed=players, pack=write(tmp_path, rich()))
    bot, reigns = SearchBot(Rng.seeded(players), 1), 0
    while not campaign.over:
        match = campaign.next_match(seats=[0, 2, 3] if reigns == 1 and players > 3 else None)
        play_reign(match, bot)
        campaign.finish(match)
        reigns += 1
    assert match.view(None)["finale"]


def test_it_plays_our_story():
    match = tablee.new_match("dilemme", 4, seed=1)
    play_reign(match, SearchBot(Rng.seeded(1), 1))
    assert tablee.replay(match.record()).result == match.result
