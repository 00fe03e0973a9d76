import random
from dataclasses import replace

import pytest
from dilemme_council import Council, story
from dilemme_packs import dilemma, files, rich, write

import tablee
from tablee.bots import THINKING_MILLISECONDS
from tablee.bots.searching import SearchBot
from tablee.engine import Rng
from tablee.engine.match import Match, seen_by, terms_of
from tablee.games.dilemme.judgement.counsellor import Counsellor
from tablee.games.dilemme.judgement.statesman import Statesman

WEALTH = dilemma("c", *({"hints": [f"{sign}wealth"], "steps": [{"wealth": n}]} for sign, n in (("+", 2), ("-", -2))))


either_guide = pytest.mark.parametrize("guide", [Counsellor, Statesman])


class Hurried:
    """The search with one guide, whatever its time."""

    def __init__(self, guide, seed, milliseconds):
        self._guide = guide
        self._bot = SearchBot(Rng.seeded(seed), milliseconds)

    def choose(self, match, seat):
        terms = terms_of(match)
        guided = replace(terms, game=replace(terms.game, guide=self._guide))
        return self._bot.choose(Match(guided, match.state, None), seat)


def choice(council, seat, guide):
    bot = tablee.new_bot("easy", 0) if guide == "easy" else Hurried(guide, 0, 10)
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


@either_guide
def test_it_spends_what_wins_the_last_vote_when_its_power_would_score_nothing(guide):
    # Aye is worth 14 points and nay 10. It is the richest, and third in power, whatever it does.
    council = last_vote("opulent", 3, power=[19, 40, 41, 20], coins=[0, 1, 2, 6])
    council.vote("nay 19, pass, pass")
    assert choice(council, 3, guide) == {"type": "vote", "side": "aye", "power": 20}
    assert choice(council, 3, "easy")["type"] == "pass"


@either_guide
def test_it_sells_its_vote_when_the_coins_are_worth_more(guide):
    # Three coins take it from third to first, which is worth 4 points more. It has too little power to turn the vote.
    council = last_vote("opulent", 3, power=[20, 20, 20, 2], coins=[8, 4, 3, 3])
    council.vote("nay 20")
    council.play(0, "offer", seat=3, coins=3, promise="nay", power=1)
    assert choice(council, 3, guide) == {"type": "accept", "offer": 1}
    assert choice(council, 3, "easy") == {"type": "decline", "offer": 1}


def test_hard_takes_the_moderators_token_when_a_pass_can_settle_the_last_vote():
    # Aye is worth 14 points and nay 10. A stake would cost it the coin that keeps it the richest, and 2 points with it.
    council = last_vote("opulent", 2, power=[0, 0, 8, 0], coins=[9, 9, 9, 9])
    council.state.pool = 0
    council.vote("pass, pass")
    assert choice(council, 2, Statesman) == {"type": "pass", "aim": "moderator"}


@pytest.mark.parametrize(("prestige", "crave", "side"), [(20, 0, "aye"), (0, 20, "nay")])
def test_after_the_first_reign_hard_ends_one_in_the_way_that_pays_the_honour_that_it_needs(prestige, crave, side):
    # It comes first either way. Aye lets the King die, for 2 prestige. Nay makes him abdicate, for 2 crave.
    council = Council(story(dilemma("first"), WEALTH), players=5)
    council.next_reign(seats=[0, 1, 2])
    seat = council.state.moderator
    give_agenda(council, seat, "opulent")
    council.last_round()
    council.state.rows, council.state.stability = [13, 15, 13, 13, 13], 2
    # Of the two absent houses, one is level with it. The other wins if the crown's fate doubles what it lacks.
    honours = {seat: (prestige, crave), 3: (prestige, crave), 4: (crave, prestige)}
    for other, house in enumerate(council.state.houses):
        house.prestige, house.crave = honours.get(other, (0, 0))
        house.coins = house.power = 20 if other == seat else 0
    council.vote("pass, pass, pass")
    assert council.title == "c"
    assert choice(council, seat, Statesman) == {"type": "decide", "side": side}


@either_guide
def test_it_declines_what_it_could_not_honour(guide):
    council = last_vote("opulent", 3)
    council.play(0, "offer", seat=3, coins=10, promise="aye", power=9)
    assert choice(council, 3, guide) == {"type": "decline", "offer": 1}


@either_guide
def test_it_settles_the_crown_so_as_to_win_the_campaign(guide):
    council = Council(files())
    council.carry()
    council.next_reign()
    for _ in range(5):
        council.carry()
    (moderator,) = council.match.waiting
    honours = {moderator: (10, 8), (moderator + 1) % 4: (13, 3)}  # 28 to 29 if it holds, 26 to 19 if it falls
    for seat, house in enumerate(council.state.houses):
        house.prestige, house.crave = honours.get(seat, (0, 6))
    assert choice(council, moderator, guide) == {"type": "crown", "fate": "falls"}
    assert choice(council, moderator, "easy") == {"type": "crown", "fate": "holds"}


@either_guide
def test_it_suspects_the_agenda_that_explains_a_vote(guide):
    def opulent_less_opportunist(side):
        council = last_vote("moderate", 3)  # seat 3 picked first, and handed both on
        if council.state.aside in ("opulent", "opportunist"):
            council.state.aside, council.state.hand = council.state.hand[0], [council.state.aside]
        council.vote(f"{side} 3")
        known, rng, held = council.state.resample(3, random.Random(0)), Rng.seeded(0), []
        guided = guide(known, 3)
        for _ in range(200):
            guided.imagine(world := known.clone(), rng)
            held.append(world.houses[0].agenda)
        return held.count("opulent") - held.count("opportunist")

    assert opulent_less_opportunist("aye") > 40
    assert opulent_less_opportunist("nay") < -40


def test_hard_alone_has_time_for_statecraft():
    guide = Counsellor(tablee.new_match("dilemme", 4, seed=1).state, 0)
    suited = {level: type(guide.suited_to(time)) for level, time in THINKING_MILLISECONDS.items()}
    assert suited == {"normal": Counsellor, "hard": Statesman}


@either_guide
def test_it_chooses_the_same_for_a_seed_whatever_it_cannot_know(guide):
    match, easy = tablee.new_match("dilemme", 4, seed=3), tablee.new_bot("easy", 3)
    for moves in (5, 14):
        for _ in range(moves):
            match.play(match.waiting[0], easy.choose(match, match.waiting[0]))
        seat = match.waiting[0]
        worlds = match, match, seen_by(match, seat, random.Random(1))
        first, again, blind = (Hurried(guide, 1, 5).choose(world, seat) for world in worlds)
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


@pytest.mark.parametrize(("guide", "players"), [(Statesman, 3), (Counsellor, 4), (Statesman, 5)])
def test_it_plays_a_whole_campaign_with_one_offer_a_round_at_most(guide, players, tmp_path):
    campaign = tablee.new_campaign("dilemme", players, seed=players, pack=write(tmp_path, rich()))
    bot, reigns = Hurried(guide, players, 1), 0
    while not campaign.over:
        match = campaign.next_match(seats=[0, 2, 3] if reigns == 1 and players > 3 else None)
        play_reign(match, bot)
        campaign.finish(match)
        reigns += 1
    assert match.view(None)["finale"]


@either_guide
def test_it_plays_our_story(guide):
    match = tablee.new_match("dilemme", 4, seed=1)
    play_reign(match, Hurried(guide, 1, 1))
    assert tablee.replay(match.record()).result == match.result
