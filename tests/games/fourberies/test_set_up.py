import pytest
from fourberies_scene import comedy, tragedy

import tablee


@pytest.mark.parametrize("players", [1, 6])
def test_the_game_is_for_2_to_5_players(players):
    with pytest.raises(ValueError, match="2 to 5 players"):
        tablee.new_match("fourberies", players)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_each_player_starts_with_8_travel_cards_and_3_ecus(players):
    match = tablee.new_match("fourberies", players, seed=1)
    assert match.waiting == list(range(players))
    for seat in range(players):
        assert [tablee.as_json(move) for move in match.legal(seat)] == [
            {"type": "travel", "city": city} for city in range(1, 9)
        ]
        seen = match.view(seat)["troupes"][seat]
        assert (seen["ecus"], seen["on_stage"], seen["actors"], seen["secret_requests"]) == (3, 0, [], 0)


def test_one_card_goes_face_up_under_each_of_8_cities():
    view = tablee.new_match("fourberies", 3, seed=1).view(None)
    assert [len(cards) for cards in view["cities"]] == [1] * 8
    assert view["deck"] == 40


def test_a_coin_puts_the_needle_on_comedy_1_or_tragedy_1():
    needles = {tablee.new_match("fourberies", 3, seed).view(None)["needle"] for seed in range(20)}
    assert needles == {comedy(1), tragedy(1)}


def test_the_default_pack_has_these_48_encounters_and_22_requests():
    position = tablee.new_match("fourberies", 3, seed=1).state.snapshot()["position"]
    levels = [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5]
    expected = [f"{kind}-{level}" for kind in ("comedian", "tragedian") for level in levels]
    expected += [f"purse-{ecus}" for ecus in (1, 1, 1, 2, 2, 2, 3, 3)]
    expected += ["chameleon", "chameleon", "ox", "horse", "monkey", "fox", "magpie", "cat"]
    assert sorted(position["deck"] + [cards[0] for cards in position["cities"]]) == sorted(expected)
    assert len(set(position["request_deck"])) == len(position["request_deck"]) == 22
