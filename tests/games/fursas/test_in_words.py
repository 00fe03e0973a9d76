"""The game master's finer moves, which the rules do not list, are made through the choices in words."""

from fursas_evening import ANA, BEN, GM, Evening

import tablee
from tablee.games.fursas import GAME
from tablee.games.fursas.words import Words


def choose(evening, text, **filled):
    words = Words(GAME.locales, "en", ["Maud", "Ana", "Ben"], GM, evening.view())
    (choice,) = [one for one in words.choices(list(map(tablee.as_json, evening.match.legal(GM)))) if one.text == text]
    defaults = {blank.name: blank.default for blank in choice.blanks}
    assert set(filled) <= set(defaults)
    given = {name: value for name, value in (defaults | filled).items() if value is not None}
    evening.match.play(GM, choice.move | given)


def test_any_roll_of_the_scene_is_corrected():
    evening = Evening()
    evening.roll(ANA, 4, what="Climb")
    evening.play(BEN, "settle", test=evening.declare(BEN, what="Swim", exploits=2), success=False)
    choose(evening, "Climb (Ana)", faces=[9])
    choose(evening, "Swim (Ben)", success=True)
    rolls = [(roll["total"], roll["success"], roll["won"]) for roll in evening.view()["rolls"]]
    assert rolls == [(8 + 9, True, 0), (None, True, 2)]


def test_an_effect_is_waived_for_one_test_and_counted_again():
    evening = Evening()
    fog, wind = evening.effect("situation", -3, name="Fog"), evening.effect("situation", -1, name="Wind")
    evening.declare(ANA)
    choose(evening, "Leave Fog (−3) out of this Test")
    choose(evening, "Leave Wind (−1) out of this Test")
    assert evening.pending(ANA)["waived"] == [fog, wind]
    choose(evening, "Count Wind (−1) in this Test again")
    assert evening.finish(ANA, 5)["total"] == 8 + 5 - 1


def test_an_effect_is_aimed_at_one_figure():
    evening = Evening()
    for figure in ("Orsa", "Spy"):
        evening.play(GM, "save", figure=figure, what="Duel", base=8)
    choose(evening, "Put an effect on one figure", name="Limp", value=-2, figure="Spy")
    assert [evening.roll(GM, 5, figure=figure)["total"] for figure in ("Orsa", "Spy")] == [13, 11]
