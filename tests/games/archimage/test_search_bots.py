from random import Random

import pytest
from archimage_scene import DONJON, GRANGE, NOTHING, PRINCE, QUATER, Scene

import tablee
from tablee.bots.searching import SearchBot
from tablee.engine import Rng
from tablee.engine.match import seen_by
from tablee.games.archimage.judgement.glance import Glance
from tablee.games.archimage.judgement.standing import Standing


def choices(scene, level):
    seat = scene.match.waiting[0]
    return {tablee.new_bot(level, seed).choose(scene.match, seat).type for seed in range(3)}


def test_in_the_last_deal_it_calls_at_a_bad_price_when_to_fold_loses_the_match():
    scene = Scene(GRANGE, DONJON, limit="none", stake=10, deals=1).enter().play("lead 2, bet 190")
    assert (choices(scene, "easy"), choices(scene, "normal")) == ({"fold"}, {"call"})


def test_in_the_last_deal_it_folds_the_better_cards_when_to_fold_wins_the_match():
    pairs = "tower-white tower-red sword-blue", "gate-white gate-red horse-white"
    scene = Scene(*pairs, chips=[250, 150], limit="none", stake=10, deals=1).enter().play("lead 2, bet 140")
    assert (choices(scene, "easy"), choices(scene, "normal")) == ({"call"}, {"fold"})


def test_early_on_only_hard_without_its_networks_stakes_its_stack_on_an_even_chance():
    def facing_all_in(deals, **options):
        alike = "tower-white tower-red sword-blue", "gate-white gate-red horse-blue", NOTHING, ""
        return Scene(*alike, limit="none", deals=deals, **options).play(
            "open 2, match, sit-out, sit-out, lead 2, bet 198"
        )

    scene = facing_all_in(10)
    assert scene.view["odds"]["chances"][1] == pytest.approx(0.5, abs=0.07)
    assert (choices(scene, "normal"), choices(scene, "hard")) == ({"fold"}, {"fold"})
    untrained = facing_all_in(10, opening="chosen")
    assert (choices(untrained, "normal"), choices(untrained, "hard")) == ({"fold"}, {"call"})
    assert choices(facing_all_in(4), "normal") == {"call"}


@pytest.mark.parametrize("rebuys", [0, 3])
def test_the_prudent_want_63_chances_in_100_to_stake_a_whole_stack(rebuys):
    state = tablee.new_match("archimage", 2, 1, {"rebuy": True}).state
    state.seats[0].rebuys = rebuys
    standing = Standing(state, prudent=True)
    lost, kept, doubled = (standing.worth([chips - 200 * rebuys, 400 - chips], 0, 9, 0) for chips in (0, 200, 400))
    assert (kept - lost) / (doubled - lost) == pytest.approx(0.63, abs=0.005)


def test_it_sits_out_to_keep_a_lead_in_the_last_deal_and_not_in_the_first():
    def invited(deals):
        return Scene(QUATER, DONJON, chips=[199, 201], deals=deals).play("open 2")

    assert choices(invited(1), "easy") == choices(invited(10), "normal") == {"match"}
    assert choices(invited(1), "normal") == {"sit-out"}


def test_it_pays_nothing_to_see_a_showdown_that_is_lost():
    scene = Scene(NOTHING, QUATER).enter().to_round(4).play("check, bet 2")
    assert choices(scene, "normal") == {"fold"}


def test_it_makes_an_accusation_that_cannot_fail():
    scene = Scene(PRINCE, DONJON, NOTHING.replace("sign-blue", "crown-gold")).enter().idle()
    assert choices(scene, "normal") == {"accuse"}


def test_a_lead_is_worth_more_as_the_end_nears_and_all_chances_make_one():
    standing = Standing(tablee.new_match("archimage", 4, 1).state)
    scores = [310, 290, 200, 0]
    chances = [[standing.chance(scores, seat, left, 0) for seat in range(4)] for left in (1000, 9, 1, 0)]
    assert [sum(row) for row in chances] == pytest.approx([1] * 4)
    assert 310 / 800 < chances[0][0] < chances[1][0] < chances[2][0] < chances[3][0] == 1
    assert {row[3] for row in chances} == {0}


def test_between_two_players_a_lead_is_safe_if_it_outlasts_the_stakes_that_must_be_opened():
    standing = Standing(tablee.new_match("archimage", 2, 1).state)
    assert standing.chance([201, 199], 0, 1, opener=1) == standing.chance([203, 197], 0, 1, opener=0) == 1
    assert standing.chance([202, 198], 0, 1, opener=0) < 1


def test_a_glance_agrees_with_the_tables_odds():
    scene = Scene(GRANGE, "tower-white tower-red sword-blue egg-dark", NOTHING).enter().play("lead 3, check, check")
    glances = [Glance(Rng.seeded(seed)).chances(scene.match.state, 0) for seed in range(60)]
    means = [sum(chances) / len(glances) for chances in zip(*glances, strict=True)]
    assert means == pytest.approx(scene.view["odds"]["chances"], abs=0.04)


def test_normal_chooses_the_same_for_a_seed_whatever_lies_face_down():
    match, easy = tablee.new_match("archimage", 3, 5, {"deals": 2}), tablee.new_bot("easy", 5)
    departures = 0
    for step in range(14):
        seat = match.waiting[0]
        seen = [match, seen_by(match, seat, Random(step))]
        first, second = (tablee.new_bot("normal", step).choose(one, seat) for one in seen)
        assert first == second
        usual = easy.choose(match, seat)
        departures += first.type != usual.type
        match.play(seat, usual)
    assert departures


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {"deals": 6}),
        (2, {"limit": "none", "opening": "chosen", "rebuy": True, "stack": 10}),
        (3, {"stack": 3, "stake": 5, "rebuy": True}),
        (4, {"limit": "none", "stack": 1_000_000, "stake": 1, "opening": "chosen"}),
        (5, {"limit": "fixed", "stack": 15}),
        (6, {"stack": 1, "stake": 1_000_000}),
        (7, {"deals": 2}),
        (8, {"deck": 61, "deals": 2, "stack": 12, "rebuy": True}),
    ],
)
def test_small_searches_play_whole_legal_matches(players, options):
    match = tablee.new_match("archimage", players, players, {"deals": 3, **options})
    bots = [SearchBot(Rng.seeded(seat), 2) for seat in range(players - 1)] + [tablee.new_bot("random", 1)]
    while not match.over:
        seat = match.waiting[0]
        match.play(seat, bots[seat].choose(match, seat))
    assert sum(match.result.scores) == players * options.get("stack", 200)
