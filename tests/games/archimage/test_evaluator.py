import json
import pickle
from collections import Counter
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from archimage_literal import KINDS, literal_value
from archimage_scene import COLOURS, DECK, DONJON, EGGS, ELEMENTS, GRANGE, PRINCE, WEAPONS, WINDS, WONDERS

from tablee.games.archimage import evaluate

IDLE = WINDS[:3] + ELEMENTS[:3] + ["dagger-black"]


def hand(cards):
    """Filled up to seven with cards that make nothing."""
    return evaluate((cards.split() + IDLE)[:7])


def several(kind, count):
    return " ".join(f"{kind}-{colour}" for colour in COLOURS[:count])


def narrow_deck(rng):
    """Few kinds, or few colours, make the rare ranks common."""
    family = rng.choice([WONDERS, WEAPONS])
    kinds, colours = rng.choice(
        [
            (rng.sample(KINDS, 1), COLOURS),
            ([rng.choice(KINDS), "crown"], COLOURS),
            (rng.sample(KINDS, 2), COLOURS),
            (rng.sample(KINDS, 3), COLOURS),
            (family, rng.sample(COLOURS, 2)),
            (family, COLOURS),
            (KINDS, rng.sample(COLOURS, 3)),
        ]
    )
    plain = sorted({f"{kind}-{colour}" for kind in kinds for colour in colours})
    return rng.choice([[*plain, *EGGS, "crown-gold"]] * 4 + [[*plain, "crown-gold", *WINDS[:2]], DECK, DECK[48:]])


@pytest.fixture(scope="module")
def tableaux():
    """Sixty of each rank, with their literal values, strongest first."""
    rng = Random(3)
    drawn = {rank: [] for rank in range(1, 20)}
    for _ in range(30_000):
        cards = rng.sample(narrow_deck(rng), 7)
        drawn[evaluate(cards).rank].append(cards)
    return sorted((literal_value(cards), cards) for alike in drawn.values() for cards in alike[:60])


def test_every_rank_agrees_with_a_literal_reading_of_the_rules(tableaux):
    assert Counter(value[0] for value, _ in tableaux) == dict.fromkeys(range(1, 20), 60)
    assert [cards for value, cards in tableaux if evaluate(cards).rank != value[0]] == []


def test_hands_compare_as_the_literal_reading_does(tableaux):
    for (value, cards), (next_value, next_cards) in pairwise(tableaux):
        one, other = evaluate(cards), evaluate(next_cards)
        tied = value == next_value
        assert (one == other, one <= other, one != other) == (tied, tied, not tied), (cards, next_cards)
        assert (one > other, other < one, one >= other) == (not tied, not tied, True), (cards, next_cards)


def test_the_cards_used_make_the_hand_and_none_can_be_spared(tableaux):
    sizes = dict(zip(range(1, 20), [7, 7, 6, 6, 4, 7, 5, 6, 5, 6, 7, 4, 5, 4, 5, 4, 3, 4, 0], strict=True))
    for value, cards in tableaux[::3]:
        used = evaluate(cards).used
        assert len(used) == len(set(used) & set(cards)) == sizes[value[0]]
        assert literal_value(used) == value


def test_the_cards_that_the_eggs_stand_for_would_make_the_same_hand(tableaux):
    for value, cards in tableaux:
        found = evaluate(cards)
        if value[0] > 4:
            assert set(found.eggs) == set(found.used) & set(EGGS)
            replaced = literal_value([found.eggs.get(card, card) for card in found.used])
            assert replaced == ((4, *value[1:]) if value[0] == 8 else value), cards


def test_an_egg_stands_for_any_wonder_or_weapon():
    loyal = hand("sword-blue lance-blue ship-blue egg-dark")
    assert (loyal.rank, loyal.eggs) == (12, {"egg-dark": "horse-blue"})


def test_an_egg_is_never_a_wind_or_an_element():
    assert evaluate([*WINDS[:3], *ELEMENTS[:3], "egg-light"]).rank == 19


def test_the_golden_crown_is_a_sixth_crown_of_any_colour():
    assert hand("crown-gold sign-green tower-green gate-green").rank == 12
    assert hand(f"{several('crown', 5)} crown-gold").rank == 4


def test_each_card_serves_once():
    assert hand(several("crown", 3)).rank == 17
    assert hand(f"{several('sword', 3)} lance-red horse-black ship-green").rank == 17
    assert hand(f"{several('sword', 4)} lance-red horse-black ship-green").rank == 11


def test_a_crowned_quintessence_is_rank_4_without_an_egg_and_rank_8_with_one():
    assert hand(f"{several('ship', 5)} crown-red").rank == 4
    assert hand(f"{several('ship', 4)} egg-light crown-red").rank == 8


def test_within_a_rank_the_main_set_decides_and_then_its_ally():
    assert hand(f"{several('sign', 4)} {several('dagger', 3)}") > hand(f"{several('gate', 4)} {several('crown', 3)}")
    assert hand(f"{several('sign', 3)} {several('ship', 3)}") > hand(f"{several('sign', 3)} {several('dagger', 3)}")
    assert hand("sign-red tower-blue gate-red flower-red") > hand("sword-red lance-blue horse-red ship-red")
    assert evaluate(WINDS + ELEMENTS[:3]) > evaluate(ELEMENTS + WINDS[:3])


def test_colours_and_spare_cards_never_decide():
    one, other = hand(f"{several('ship', 3)} sign-red"), hand("ship-black ship-green ship-blue dagger-red")
    assert one == other
    assert len({one, other}) == 1


@pytest.mark.parametrize(
    ("cards", "fr", "en"),
    [
        (PRINCE, "un Prince", "a Prince"),
        (DONJON, "un Donjon", "a Keep"),
        (f"{several('gate', 3)} {several('dagger', 3)}", "un Larron allié à une Grange", "a Thief allied to a Barn"),
        (
            f"{several('gate', 3)} {several('ship', 4)}",
            "une Grange alliée à une Escadre",
            "a Barn allied to a Squadron",
        ),
        (
            f"{several('ship', 3)} sign-red tower-blue gate-red flower-red",
            "une Illusion alliée à un Convoi",
            "an Illusion allied to a Convoy",
        ),
        (f"{several('tower', 4)} crown-red", "une Citadelle royale", "a royal Citadel"),
        (f"{several('lance', 3)} crown-red", "une Sentinelle couronnée", "a crowned Sentry"),
        (f"{several('sign', 4)} egg-light", "un Archimage flamboyant", "a blazing Archmage"),
        (f"{several('sign', 5)} egg-dark", "un Archimage noir", "a black Archmage"),
        (f"{several('sign', 3)} egg-dark egg-light", "un Archimage de puissance", "an Archmage of power"),
        (f"{several('flower', 5)} egg-dark crown-red", "des Jardins royaux et noirs", "black royal Gardens"),
        (f"{several('sign', 3)} egg-dark", "une Enchanteresse", "an Enchantress"),
        ("sign-red tower-red gate-red flower-red", "une Illusion loyale", "a loyal Illusion"),
        (
            "sword-red lance-red horse-red ship-red egg-light",
            "un Ost mythique, loyal et flamboyant",
            "a blazing loyal mythic Ost",
        ),
        ("sign-red tower-blue gate-red flower-blue egg-dark", "une Illusion mythique noire", "a black mythic Illusion"),
        ("wind-west", "un Maître des Vents", "a Master of the Winds"),
        ("sword-red", "rien", "nothing"),
    ],
)
def test_a_hand_has_its_traditional_name_in_both_languages(cards, fr, en):
    assert hand(cards).name == {"fr": fr, "en": en}


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        (DECK[:6], "has 7 cards, not 6"),
        (DECK[:8], "has 7 cards, not 8"),
        ([], "not 0"),
        ([*DECK[:6], DECK[0]], "crown-white is given twice"),
        ([*DECK[:6], "towr-red"], "no card 'towr-red'. Did you mean tower-red"),
        ([*DECK[:6], 7], "no card 7"),
        ([*DECK[:6], ["egg-dark"]], r"no card \['egg-dark'\]"),
        (PRINCE, "as a list of ids"),
        (None, "not as None"),
    ],
)
def test_bad_cards_are_refused_with_the_cause(cards, cause):
    with pytest.raises(ValueError, match=cause):
        evaluate(cards)


@pytest.mark.parametrize("container", [tuple, set, iter, reversed])
def test_cards_come_in_any_container_and_order(container):
    found = evaluate(container(GRANGE.split()))
    assert (found.rank, sorted(found.cards)) == (17, sorted(GRANGE.split()))


def test_a_hand_crosses_processes_and_equals_only_a_hand():
    found = evaluate(GRANGE.split())
    assert pickle.loads(pickle.dumps(found)).cards == found.cards
    assert found != found.strength
    with pytest.raises(TypeError):
        _ = found < 3


def test_the_ladder_on_the_page_shows_a_true_example_of_each_rank():
    examples = json.loads((Path(__file__).parents[3] / "web/src/games/archimage/sheets/examples.json").read_text())
    assert [literal_value(example.split())[0] for example in examples] == list(range(1, 20))
