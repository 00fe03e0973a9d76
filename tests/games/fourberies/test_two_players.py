import pytest
from fourberies_scene import Scene, comedy, tragedy
from playing import play_out

import tablee


def duel(friends, cards, *troupes):
    return Scene(*troupes, players=2, friends=friends, cities={1: cards}, needle=comedy(1))


def test_only_two_players_run_friendly_troupes():
    assert [len(tablee.new_match("fourberies", players, 1).view(None)["friends"]) for players in (2, 3, 4, 5)] == [
        2,
        0,
        0,
        0,
    ]


def test_a_player_sees_the_card_of_their_friendly_troupe_before_choosing():
    scene = duel((4, 6), "")
    assert [scene.private(seat)["friend"] for seat in (0, 1)] == [4, 6]
    assert [friend["spent"] for friend in scene.travel(2, 3).view["friends"]] == [[4], [6]]


def test_the_card_of_a_friendly_troupe_is_drawn_before_the_window():
    scene = duel((4, 6), "ox").travel(1, 2)
    assert scene.asked == ("acrobats", [0])
    assert scene.private(0)["friend"] in {1, 2, 3, 5, 6, 7, 8}


def test_a_friendly_troupe_alone_discards_the_cards_with_no_effect():
    scene = duel((1, 8), "tragedian-4 purse-3").travel(2, 3)
    assert {"tragedian-4", "purse-3"} <= set(scene.view["discards"])
    assert (scene.needle, scene.each("ecus"), scene.each("secret_requests")) == (comedy(1), [3, 3], [0, 0])


@pytest.mark.parametrize(
    ("friends", "cities", "requests"),
    [((1, 8), (1, 2), [1, 0]), ((1, 8), (2, 1), [0, 1]), ((1, 1), (2, 3), [0, 0])],
    ids=["its owner", "the rival", "the other friend"],
)
def test_a_friendly_troupe_that_meets_any_other_makes_a_clash(friends, cities, requests):
    scene = duel(friends, "tragedian-4").travel(*cities)
    assert (scene.needle, scene.each("actors"), scene.each("secret_requests")) == (tragedy(4), [[], []], requests)


def test_with_one_card_left_a_friendly_deck_is_reshuffled_whole():
    events = play_out(tablee.new_match("fourberies", 2, seed=3)).events(None)
    story = [
        event
        for event in events
        if event["key"] in ("friend-sailed", "friend-reshuffled") and event["args"]["seat"] == 0
    ]
    assert [event["key"] for event in story[:9]] == ["friend-sailed"] * 7 + ["friend-reshuffled", "friend-sailed"]
    first, second = ([event["args"]["city"] for event in part] for part in (story[:7], story[8:]))
    assert len(set(first)) == 7
    assert len(set(second)) == len(second) > 1
