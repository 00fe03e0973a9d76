import pytest
from fourberies_scene import Scene, troupe

FULL = "stars pairs few"


@pytest.mark.parametrize("discard", ["stars", "pairs", "few", "flop"])
def test_on_drawing_a_fourth_request_a_player_discards_any_of_the_four(discard):
    scene = Scene(troupe(requests=FULL), cities={1: ""}, request_deck="flop").travel(1, 2, 3)
    scene.play(0, "discard", request=discard)
    assert set(scene.private(0)["requests"]) == {"stars", "pairs", "few", "flop"} - {discard}


def test_a_revealed_request_does_not_count_toward_the_limit():
    scene = Scene(troupe(requests="stars pairs", revealed="few"), cities={1: ""}, season=2).travel(1, 2, 3)
    assert (scene.each("secret_requests")[0], scene.asked[0]) == (3, "travel")


def test_players_draw_in_seat_order_each_discarding_before_the_next_draws():
    scene = Scene(troupe(requests=FULL), request_deck="flop").travel(1, 1, 2)
    assert (scene.asked, scene.each("secret_requests")) == (("discard", [0]), [4, 0, 0])
    assert scene.play(0, "discard", request="pairs").private(1)["requests"] == ["pairs"]


def test_an_empty_request_deck_is_remade_from_its_discards():
    def drawn(seed):
        scene = Scene(
            troupe(discarded="flop"), troupe(discarded="even few"), request_deck="", cities={3: ""}, seed=seed
        )
        assert scene.travel(1, 2, 3).view["request_deck"] == 2
        return scene.private(2)["requests"][0]

    assert {drawn(seed) for seed in range(20)} == {"flop", "even", "few"}


def test_with_no_request_left_anywhere_nothing_is_drawn():
    scene = Scene(request_deck="flop").travel(1, 1, 1)
    assert (scene.each("secret_requests"), scene.view["round"]) == ([1, 0, 0], 2)
