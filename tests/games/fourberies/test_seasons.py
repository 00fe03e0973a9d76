import pytest
from fourberies_scene import Scene, comedy, tragedy, troupe
from playing import play_out

import tablee


def test_each_round_adds_one_card_to_every_city():
    scene = Scene(cities={8: "fox"}, deck="purse-1 " * 9).travel(1, 2, 3)
    assert [len(cards) for cards in scene.view["cities"]] == [1, 1, 1, 2, 2, 2, 2, 2]
    assert (scene.view["cities"][7], scene.view["deck"]) == (["fox", "purse-1"], 1)


def test_a_short_deal_goes_from_city_1_up_and_its_round_is_played():
    scene = Scene(deck="purse-1 purse-2").travel(1, 2, 3)
    assert scene.view["cities"][:3] == [["purse-1"], ["purse-2"], []]
    assert scene.asked == ("travel", [0, 1, 2])


@pytest.mark.parametrize(("cards", "to_come"), [(0, 0), (1, 1), (8, 1), (9, 2)])
def test_the_view_counts_a_short_deal_among_the_seasons_rounds(cards, to_come):
    view = Scene(deck="purse-1 " * cards).view
    assert view["rounds"] == view["round"] + to_come


def test_the_season_ends_when_a_round_leaves_the_deck_empty():
    assert Scene(deck="").travel(1, 2, 3).view["phase"] == "show"


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_season_1_has_6_rounds_and_the_game_two_seasons(players):
    match = play_out(tablee.new_match("fourberies", players, seed=players))
    rounds = [event["args"] for event in match.events(None) if event["key"] == "round-begins"]
    assert [told["round"] for told in rounds if told["season"] == 1] == [1, 2, 3, 4, 5, 6]
    assert (match.over, len(match.view(None)["shows"])) == (True, 2)


def test_between_seasons_actors_go_and_acrobats_requests_and_spent_cards_stay():
    scene = Scene(
        troupe(actors="comedian-4", acrobats="ox", used="fox", requests="few", spent=[2, 7]), before_show=True
    )
    scene.play(0, "show", comedians=0)
    kept = scene.view["troupes"][0]
    assert (kept["actors"], sorted(kept["ready"]), kept["used"], kept["spent"]) == ([], ["fox", "ox"], [], [2, 7])
    assert (scene.view["season"], scene.private(0)["requests"]) == (2, ["few"])


def test_between_seasons_the_discards_become_the_deck_and_each_city_gets_one_card():
    def season_2(seed):
        scene = Scene(
            troupe(actors="comedian-4"), cities={1: "purse-1 purse-2", 2: "purse-3", 3: "purse-3"}, deck="", seed=seed
        )
        return scene.travel(1, 2, 3).match.state.snapshot()["position"]

    position = season_2(0)
    assert ([len(cards) for cards in position["cities"]], position["discards"]) == ([1] * 8, [])
    cards = sorted(position["deck"] + [cards[0] for cards in position["cities"]])
    assert cards == ["chameleon"] * 5 + ["comedian-4", "purse-1", "purse-2", "purse-3", "purse-3"]
    assert position["cities"] != season_2(1)["cities"]


def test_between_seasons_a_coin_resets_the_needle_and_managers_go_home_only_if_it_changes_side():
    scenes = [Scene(troupe(managers=2), needle=comedy(4), before_show=True, seed=seed) for seed in range(20)]
    assert {(scene.needle, scene.each("on_stage")[0]) for scene in scenes} == {(comedy(1), 2), (tragedy(1), 0)}


def test_the_richest_after_the_second_show_wins():
    scene = Scene(troupe(ecus=13), troupe(ecus=3, actors="comedian-1"), troupe(ecus=0), season=2, before_show=True)
    assert (scene.match.result.winners, scene.match.result.scores) == ([1], [13, 14, 0])


def test_a_tie_is_a_shared_win():
    scene = Scene(troupe(ecus=9), troupe(ecus=8), troupe(ecus=9), season=2, before_show=True)
    assert scene.match.result.winners == [0, 2]
