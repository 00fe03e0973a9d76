import json
import random
import re

import pytest
from dilemme_council import Council, story
from dilemme_packs import AGENDAS, CRESTS, achievement, dilemma, event, house, outcome, rich, words, write

import tablee


def given_to(match, seat):
    moves = [] if seat is None else [move.as_json() for move in match.legal(seat)]
    return json.dumps([match.view(seat), match.events(seat), match.chronicle(), moves])


def test_no_card_or_back_that_the_table_has_not_reached_is_given_to_anyone(tmp_path):
    campaign = tablee.new_campaign("dilemme", 3, seed=5, pack=write(tmp_path, rich()))
    bot, fronts, backs = tablee.new_bot("easy", 5), set(), set()
    while not campaign.over:
        match = campaign.next_match()
        while not match.over:
            match.play(match.waiting[0], bot.choose(match, match.waiting[0]))
            read = ("dilemma-read", "event-drawn", "envelope-opened", "arc-ended", "outcome-told", "event-told")
            for told in (one for one in match.events(None) if one["key"] in read):
                fronts.add(told["args"]["title_en"].removeprefix("Title of "))
                backs.update(re.findall(r"Back of ([\w -]+)\.", told["args"]["text_en"]))
            for seat in (None, 0):
                given = given_to(match, seat)
                assert set(re.findall(r"(?:Title|Front) of ([\w-]+)", given)) <= fronts
                assert set(re.findall(r"Back of ([\w -]+)\.", given)) <= backs
        campaign.finish(match)
    assert len(fronts & {"left", "right"}) == len(backs & {"fork aye", "fork nay"}) == 1


def test_a_houses_goals_are_shown_to_it_alone():
    council = Council(
        story(
            houses=[
                house(crest, [achievement(f"{crest} feat", {"count": "reign", "at_least": 1}, 2)]) for crest in CRESTS
            ]
        )
    )
    council.finish()
    goals = [set(re.findall(r"(\w+) (?:feat|story)", given_to(council.match, seat))) for seat in (0, 1, None)]
    assert goals == [{"owl"}, {"otter"}, set()]


def test_a_sealed_bid_is_shown_to_its_house_alone():
    pack = story(event("sale", won=outcome("won"), unsold=outcome("unsold")))
    low, high = Council(pack), Council(pack)
    low.play(0, "bid", coins=1)
    high.play(0, "bid", coins=9)
    assert given_to(low.match, 1) == given_to(high.match, 1)
    assert high.screens("bid") == [9, None, None, None]


def test_a_resample_keeps_what_a_house_learnt_from_the_draft():
    council = Council(until="agenda")  # seats pick from 3 down to 0
    council.match.play(3, council.match.legal(3)[0])
    handed = {move["agenda"] for move in council.moves(2, "agenda")}
    council.set_up()
    mine = council.screens("agenda")[2]
    twins = [council.state.resample(2, random.Random(seed)) for seed in range(60)]
    guessed = [{twin.view(seat)["you"]["agenda"] for twin in twins} for seat in range(4)]
    assert guessed == [handed - {mine}, handed - {mine}, {mine}, set(AGENDAS) - handed]


def test_a_resample_plays_the_hints_and_stand_ins_never_the_story():
    def played_out(hidden_steps, next_id):
        card = dilemma("c", {"hints": ["+wealth"], "steps": [{"wealth": 3}, *hidden_steps]}, skull=bool(hidden_steps))
        twin = Council(story(card, dilemma(next_id))).state.resample(0, random.Random(1))
        rng, views = random.Random(2), []
        twin.apply(0, twin.legal(0)[7])  # aye, with all its power
        while not twin.over:
            twin.apply(twin.waiting[0], rng.choice(twin.legal(twin.waiting[0])))
            views.append(twin.view(0))
        return json.dumps([views, twin.snapshot(), twin.chronicle()])

    plain = played_out([], "second")
    assert plain == played_out([{"morale": -5}, {"coins": 9}], "other")
    assert "Back of" not in plain
    assert '"resource": "wealth"' in plain


def guessed(state, seat, other, what):
    return {state.resample(seat, random.Random(seed)).view(other)["you"][what] for seed in range(60)}


def test_a_resample_counts_what_a_house_was_seen_to_gain_and_spend():
    council = Council()
    council.play(1, "give", seat=0, coins=4)
    council.vote("aye 6, nay 2, pass, pass")
    # Seat 0 spent 6 power and was given 4 coins. Seat 2 passed for a coin and half the pool. A bonus may add 2.
    assert (guessed(council.state, 3, 0, "power"), guessed(council.state, 3, 0, "coins")) == ({2, 3, 4}, {14, 15, 16})
    assert (guessed(council.state, 3, 2, "power"), guessed(council.state, 3, 2, "coins")) == ({9, 10, 11}, {11, 12, 13})


def with_a_bonus(*cards):
    """Seat 0 begins its second reign with 5 more coins, of which nobody else is told."""
    thrift = achievement("thrift", {"count": "reign", "at_least": 1}, bonus=[{"coins": 5}])
    houses = [house(crest, [thrift] if crest == "owl" else []) for crest in CRESTS]
    council = Council(story(dilemma("first"), *cards, houses=houses))
    council.next_reign()
    assert council.screens("coins")[0] == 15
    return council


def test_a_resample_knows_nothing_of_a_bonus_even_after_a_loss():
    council = with_a_bonus(dilemma("fine", [{"coins": -12, "to": "each"}]))
    assert guessed(council.state, 1, 0, "coins") == {10, 11, 12}
    council.carry()
    assert (council.screens("coins")[0] >= 3, guessed(council.state, 1, 0, "coins")) == (True, {0, 1, 2})


def test_a_position_saved_before_the_table_kept_count_still_hides_a_bonus():
    council = with_a_bonus()
    older = council.state.snapshot()
    for saved in older["position"]["houses"]:
        del saved["unseen"]
    assert council.terms.resume(older).state.snapshot() == council.state.snapshot()


@pytest.mark.parametrize("coins", [0, 1])
def test_a_resample_plays_only_what_the_front_of_an_event_shows(coins):
    def after_the_sale(resource):
        signed = [{"chronicle": f"+{resource}", "title": words("Signed")}]
        sale = event("sale", won=outcome("won", signed), unsold=outcome("unsold", [{resource: 2}]))
        twin = Council(story(sale)).state.resample(0, random.Random(1))
        for seat in range(4):
            twin.apply(seat, twin.legal(seat)[coins])
        return twin.view(0)["tracks"]

    assert after_the_sale("wealth") == after_the_sale("morale")


def test_a_house_cannot_be_taken_back_once_its_screen_is_seen():
    council = Council(until="house")
    council.play(0, "house", house="owl")
    with pytest.raises(ValueError, match="reveal"):
        council.match.undo(0)
