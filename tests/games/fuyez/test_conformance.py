from random import Random

import pytest
from fuyez_scene import Scene

from tablee.testing import check_game


@pytest.mark.parametrize(
    ("players", "options"),
    [
        ([1, 2, 5], {}),
        ([2, 4], {"mode": "teams", "distance": 4}),
        ([1, 3], {"mode": "coop", "distance": 4, "placement": "loose"}),
        ([1, 4], {"mode": "endless", "phase_seconds": 300}),
    ],
)
def test_the_game_passes_the_kit(players, options):
    check_game("fuyez", players=players, options=options, matches=2, depth=0.1)


def test_only_the_order_of_the_deck_and_the_faces_of_walls_are_secret():
    scene = Scene("# . ╷0 . .", deck=["crossing", "sprint", "junction"])
    scene.play(0, "draw")
    twins = [scene.match.state.resample(0, Random(seed)) for seed in range(60)]
    saved = [twin.snapshot()["position"] for twin in twins]
    assert all(twin.view(0) == scene.view for twin in twins)
    assert {position["walls"][0][2] for position in saved} == {"bend", "junction", "straight"}
    assert {position["deck"][-1] for position in saved} == {"bend", "junction", "straight", "sprint"}
    # Everyone saw the crossing go under the deck.
    assert {position["deck"][0] for position in saved} == {"crossing"}
