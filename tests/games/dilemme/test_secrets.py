import json
import random
import re

import pytest
from dilemme_council import Council, story
from dilemme_packs import AGENDAS, CRESTS, achievement, dilemma, event, house, outcome, rich, write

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


def test_a_house_cannot_be_taken_back_once_its_screen_is_seen():
    council = Council(until="house")
    council.play(0, "house", house="owl")
    with pytest.raises(ValueError, match="reveal"):
        council.match.undo(0)
