from random import Random

import pytest
from archimage_scene import DONJON, GRANGE, NOTHING, PRINCE, QUATER, Scene

import tablee
from tablee.bots.search import Search
from tablee.engine import Rng
from tablee.engine.match import seen_by
from tablee.games.archimage.judgement.guide import ArchimageGuide
from tablee.games.archimage.judgement.network import Network
from tablee.games.archimage.judgement.trained_guide import TrainedGuide


def hard(scene):
    return tablee.new_bot("hard", 1).choose(scene.match, scene.match.waiting[0]).type


def test_a_network_keeps_negative_inputs_and_drops_negative_sums():
    hidden = [[1.0, -1.0], [-2.0, 3.0], [0.5, 0.0]]  # for (1, -1): 3.5 and -4
    assert Network([hidden, [[2.0], [10.0], [-8.0]]]).answer([1.0, -1.0]) == [-1.0]


@pytest.mark.parametrize(
    ("milliseconds", "options", "trained"),
    [
        (1000, {}, True),
        (50, {}, False),
        (1000, {"limit": "none"}, True),
        (1000, {"limit": "fixed"}, False),
        (1000, {"rebuy": True}, False),
        (1000, {"opening": "chosen"}, False),
        (1000, {"stake": 20}, False),
    ],
)
def test_only_hard_uses_the_networks_and_only_at_tables_like_those_of_their_training(milliseconds, options, trained):
    guide = ArchimageGuide(tablee.new_match("archimage", 4, 1, options).state, 0)
    assert isinstance(guide.suited_to(milliseconds), TrainedGuide) == trained


@pytest.mark.parametrize(("bet", "trained"), [(6, True), (7, False)])
def test_with_no_limit_the_networks_answer_no_bet_above_the_pot(bet, trained):
    scene = Scene(NOTHING, QUATER, DONJON, limit="none").enter().play(f"lead 3, bet {bet}")  # three stakes of 2
    guide = ArchimageGuide(scene.match.state, scene.match.waiting[0])
    assert isinstance(guide.suited_to(1000), TrainedGuide) == trained


def test_it_bets_far_ahead_and_folds_far_behind():
    scene = Scene(NOTHING, QUATER, GRANGE.replace("gate-blue", "lance-black")).enter().play("lead 3")
    assert hard(scene) == "bet"
    assert hard(scene.play("bet 6")) == "fold"


def test_it_sits_out_to_keep_a_lead_in_the_last_deal_and_not_in_the_first():
    def invited(deals):
        return Scene(QUATER, DONJON, GRANGE, chips=[100, 400, 100], deals=deals).play("open 2")

    assert (hard(invited(10)), hard(invited(1))) == ("match", "sit-out")


def test_it_makes_an_accusation_that_cannot_fail():
    state = Scene(PRINCE, DONJON, NOTHING.replace("sign-blue", "crown-gold"), deals=1).enter().idle().match.state
    accuse, decline = state.legal(1)
    assert Search(TrainedGuide(state, 1), Rng.seeded(1)).best(decline, 100) == accuse


def test_hard_chooses_the_same_whatever_lies_face_down():
    scene = Scene(GRANGE, DONJON, NOTHING).enter().play("lead 2, bet 6")
    twins = [seen_by(scene.match, 2, Random(seed)) for seed in range(2)]
    assert len({tablee.new_bot("hard", 1).choose(match, 2) for match in [scene.match, *twins]}) == 1


@pytest.mark.parametrize(
    ("chips", "script"), [([184, 16], "bet 4, raise 16"), ([14] + [112] * 7, "bet 16" + ", call" * 6)]
)
def test_a_big_pot_is_searched_at_any_table_even_when_it_may_ruin_the_seat(chips, script):
    scene = Scene(*[""] * len(chips), chips=chips, stack=100, deck=61).enter().play(f"lead 1, {script}")
    state, seat = scene.match.state, scene.match.waiting[0]
    searches = [Search(TrainedGuide(state, seat), Rng.seeded(1)) for _ in range(2)]
    for search, favourite in zip(searches, state.legal(seat)[:2], strict=True):
        assert search.best(favourite, 60) in state.legal(seat)
    assert any(search.simulations for search in searches)
