import json
from random import Random

import pytest
from archimage_scene import DONJON, GRANGE, Scene

import tablee


@pytest.mark.parametrize("players", [2, 8])
def test_no_face_down_card_is_ever_shown_even_to_its_owner(players):
    match = tablee.new_match("archimage", players, 5, {"deck": 61, "deals": 1, "odds": False})
    bot = tablee.new_bot("random", 5)
    while not match.over:
        seat = match.waiting[0]
        match.play(seat, bot.choose(match, seat))
        position = match.state.snapshot()["position"]
        hidden = position["stock"] + [card for player in position["seats"] for card in player["down"]]
        view, events = match.view(seat), match.events(seat)
        assert (view, events) == (match.view(None), match.events(None))
        told = [f"{event['args'].get('kind')}-{event['args'].get('colour')}" for event in events]
        assert [card for card in hidden if card in json.dumps([view, events, told])] == []


def test_the_view_and_its_odds_depend_on_face_up_cards_alone():
    scene = Scene("tower-red tower-blue egg-dark", GRANGE).enter().play("lead 2, check")
    twin = scene.match.state.resample(0, Random(1))
    assert twin.snapshot()["position"]["stock"] != scene.match.state.snapshot()["position"]["stock"]
    assert twin.view(0) == scene.view
    assert scene.view["seats"][0]["hope"]["name"]["fr"] == "une Citadelle"


def test_looking_at_the_odds_leaves_the_match_as_it_was():
    state = Scene(DONJON, GRANGE).enter().match.state
    before = state.snapshot()
    assert state.view(0)["odds"]
    assert state.snapshot() == before
