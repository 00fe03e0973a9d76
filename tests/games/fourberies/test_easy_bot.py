import pytest
from fourberies_scene import Scene, tragedy, troupe

import tablee
from tablee.lab.simulation import Run, stream
from tablee.lab.summary import win_share


@pytest.mark.parametrize("players", [2, 4])
def test_easy_clearly_beats_random(players):
    wins = []
    for seat in range(players):
        bots = tuple("easy" if other == seat else "random" for other in range(players))
        played = list(stream(Run("fourberies", {}, None, bots, seed=seat), 100 // players, 1))
        wins += [win_share(match.result, seat) for match in played]
    # A bot no better than its rivals would be five standard errors short of this.
    assert sum(wins) / len(wins) > 1 / players + 0.25


def test_easy_reveals_the_request_that_pays():
    scene = Scene(troupe(requests="comedy tragedy"), needle=tragedy(2), season=2, before_show=True)
    assert tablee.new_bot("easy", 1).choose(scene.match, 0).args["request"] == "tragedy"


def test_easy_does_not_change_its_mind():
    assert tablee.new_bot("easy", 1).choose(Scene().play(0, "travel", city=1).match, 0) is None
