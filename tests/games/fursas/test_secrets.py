import json
from random import Random

import pytest
from fursas_evening import ANA, GM, Evening


def given_to(evening, seat):
    legal = [] if seat is None else evening.match.legal(seat)
    return evening.view(seat), evening.match.events(seat), legal


@pytest.mark.parametrize("seat", [ANA, None])
def test_a_private_roll_that_moves_no_token_leaves_no_trace_for_the_players(seat):
    quiet, busy = Evening(), Evening()
    busy.roll(GM, 7, private=True, figure="Spy", what="Listen", raises=2)
    busy.declare(GM, private=True)
    for evening in (quiet, busy):
        evening.roll(ANA, 5)
    assert given_to(busy, seat) == given_to(quiet, seat)
    assert busy.told("test-rolled", GM)[0]["die"] == 7


def test_of_a_private_roll_the_players_see_only_the_tokens_that_it_moves():
    evenings = [Evening(gm=2), Evening(gm=2)]
    for evening, face in zip(evenings, (2, 7), strict=True):
        evening.roll(GM, face, private=True, what=f"Secret {face}", base=face, exploits=2, pool=1)
    assert given_to(evenings[0], ANA) == given_to(evenings[1], ANA)
    assert [event["key"] for event in evenings[0].match.events(ANA)[-2:]] == ["fursas-taken-unseen", "fursas-gained"]
    assert evenings[0].pools == (2, 1)


def test_naming_a_private_test_is_refused_like_naming_none():
    evening = Evening()
    test = evening.declare(GM, private=True, raises=1)
    assert evening.refused(ANA, "roll", test=test) == "test-gone"
    assert evening.refused(ANA, "cancel", effect=evening.pending(GM)["effects"][0]["id"]) == "effect-gone"


def test_a_hidden_difficulty_and_its_odds_reach_the_gm_alone_even_after_the_roll():
    evenings = [Evening(), Evening()]
    for evening, difficulty in zip(evenings, (20, 25), strict=True):
        evening.play(GM, "call", seats=[ANA], difficulty=difficulty, hidden=True)
        evening.play(ANA, "amend", test=evening.pending(ANA)["id"], base=8)
    assert given_to(evenings[0], ANA) == given_to(evenings[1], ANA)
    assert evenings[0].pending(ANA, viewer=ANA)["odds"] is None
    assert evenings[0].pending(ANA)["odds"]["success"][0][0] == 9
    assert [evening.finish(ANA, 5)["needed"] for evening in evenings] == [20, 25]
    assert given_to(evenings[0], ANA) == given_to(evenings[1], ANA)


def test_the_gms_notes_and_figures_are_shown_to_nobody_else_and_blanked_for_bots():
    evening = Evening()
    evening.play(GM, "notes", text="The butler\ndid it")
    evening.play(GM, "save", figure="The butler", what="Lie", base=14)
    assert "butler" not in json.dumps(evening.match.state.resample(ANA, Random(0)).snapshot())
    evening.play(GM, "end")
    assert "butler" not in str(given_to(evening, ANA)) + str(given_to(evening, None))
    assert evening.told("notes-kept", GM) == [{"notes": "The butler\ndid it"}]
