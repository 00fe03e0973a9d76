from itertools import permutations
from random import Random

import pytest
from archimage_literal import literal_value
from archimage_scene import DECK, DONJON, GRANGE, NOTHING, PRINCE, Scene

from tablee.games.archimage import evaluate
from tablee.games.archimage.rules.cards import card_numbers, card_set
from tablee.games.archimage.rules.odds import TABLE_EFFORT, odds_of


def odds(tableaux, unseen, effort=TABLE_EFFORT):
    return odds_of(tuple(card_set(card_numbers(cards)) for cards in tableaux), card_set(card_numbers(unseen)), effort)


def chances_over(tableaux, draws, value):
    wins = [0.0] * len(tableaux)
    for draw in draws:
        cards = iter(draw)
        values = [value(shown + [next(cards) for _ in range(7 - len(shown))]) for shown in tableaux]
        for place, own in enumerate(values):
            wins[place] += (own == min(values)) / values.count(min(values))
    return [won / len(draws) for won in wins]


def test_exact_odds_are_those_of_every_ending_with_ties_shared():
    tableaux = [NOTHING.split()[:5], ["sword-red", "sword-blue", "lance-red", "gate-red", "gate-blue", "sign-red"]]
    tableaux.append(
        ["dagger-red", "dagger-blue", "flower-red", "flower-blue", "lance-blue", "lance-green", "gate-black"]
    )
    unseen = ["crown-gold", "tower-red", "sword-black", "horse-black", "wind-east", "wind-west", "ship-red"]
    found = odds(tableaux, unseen)
    assert (found.exact, found.error) == (True, 0)
    assert found.chances == pytest.approx(chances_over(tableaux, list(permutations(unseen, 3)), literal_value))
    assert min(found.chances) > 0


def test_sampled_odds_agree_with_plain_shuffles():
    tableaux = [["egg-dark"], ["tower-red", "tower-blue", "crown-red"], []]
    unseen = [card for card in DECK[:53] if not any(card in cards for cards in tableaux)]
    rng = Random(1)
    draws = [rng.sample(unseen, 17) for _ in range(10_000)]
    found = odds(tableaux, unseen)
    assert not found.exact
    assert found.chances == pytest.approx(
        chances_over(tableaux, draws, lambda cards: -evaluate(cards).strength), abs=0.025
    )


def test_the_stated_error_holds_19_times_in_20():
    rng = Random(2)
    inside = 0
    for _ in range(100):
        deck = rng.sample(DECK, 35)
        tableaux, unseen = [deck[:5], deck[5:11]], deck[11:]
        exact, sampled = odds(tableaux, unseen), odds(tableaux, unseen, effort=250)
        assert (exact.exact, sampled.exact) == (True, False)
        inside += abs(exact.chances[0] - sampled.chances[0]) <= sampled.error
    assert inside >= 95


def test_the_table_shows_odds_for_those_still_in_unless_the_option_is_off():
    scenes = [Scene(PRINCE, DONJON, GRANGE, odds=shown).play("open 2, sit-out, match") for shown in (True, False)]
    first, absent, last = scenes[0].view["odds"]["chances"]
    assert (absent, first + last) == (None, pytest.approx(1))
    assert scenes[1].view["odds"] is None


def test_the_odds_keep_every_flower_and_leave_out_the_cards_already_seen():
    scene = Scene(DONJON, "flower-red gate-red gate-blue sword-red sword-white horse-red", "gate-white").enter()
    scene.play("lead 1, bet 2, fold, call").idle(lambda scene: scene.asked[0] == "last-card")
    seen = [card for cards in scene.each("cards") for card in cards]
    draws = [[card] for card in DECK[:53] if card not in seen]
    expected = chances_over(scene.each("cards")[:2], draws, literal_value)
    assert scene.view["odds"]["exact"]
    assert scene.view["odds"]["chances"][:2] == pytest.approx(expected, abs=1e-6)


def test_the_odds_are_worked_out_once_for_each_arrangement_of_cards():
    scene = Scene(DONJON, GRANGE).enter().play("lead 1, check")
    computed = odds_of.cache_info().misses
    scene.play("bet 2, raise 4")
    assert scene.match.view(0)["odds"] == scene.match.view(1)["odds"]
    assert odds_of.cache_info().misses == computed
