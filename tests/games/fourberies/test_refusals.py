import pytest
from fourberies_scene import Scene, troupe


def window(acrobats, **mine):
    return Scene(troupe(acrobats=acrobats, **mine))


def ox_at_4():
    return Scene(troupe(acrobats="ox")).play(0, "ox", city=4)


def galloping():
    return window("horse", spent=[2]).play(0, "horse")


def alone_with(cards):
    return Scene(troupe(actors="tragedian-1"), troupe(ecus=0), players=4, cities={1: cards}).travel(1, 2, 3, 4)


def discarding():
    return window("fox", requests="few even flop").play(0, "fox")


def at_the_show():
    return Scene(troupe(acrobats="chameleon", requests="few"), before_show=True)


@pytest.mark.parametrize(
    ("scene", "seat", "move", "code", "details"),
    [
        (lambda: window("fox"), 1, {"type": "pass"}, "not-your-turn", {}),
        (at_the_show, 1, {"type": "show", "comedians": 0}, "not-your-turn", {}),
        (Scene, 0, {"type": "pass"}, "other-question", {"asking": "travel"}),
        (lambda: window("fox"), 0, {"type": "travel", "city": 1}, "other-question", {"asking": "acrobats"}),
        (lambda: alone_with("comedian-2"), 0, {"type": "pass"}, "other-question", {"asking": "steal"}),
        (discarding, 0, {"type": "pass"}, "other-question", {"asking": "discard"}),
        (ox_at_4, 0, {"type": "travel", "city": 1}, "ox-has-left", {}),
        (ox_at_4, 1, {"type": "travel", "city": 4}, "city-barred", {"city": 4}),
        (lambda: window("", spent=[2]), 0, {"type": "travel", "city": 2}, "card-spent", {"city": 2}),
        (lambda: window("ox", spent=[2]), 0, {"type": "ox", "city": 2}, "card-spent", {"city": 2}),
        (galloping, 0, {"type": "gallop", "cities": [1, 2]}, "card-spent", {"city": 2}),
        (galloping, 0, {"type": "travel", "city": 1}, "two-cities-needed", {}),
        (Scene, 0, {"type": "gallop", "cities": [1, 2]}, "one-city-only", {}),
        *[
            (lambda: alone_with("comedian-2"), 0, {"type": "steal", "seat": seat}, "cannot-steal", {})
            for seat in (-1, 0, 1, 4)
        ],
        (lambda: alone_with("comedian-4"), 0, {"type": "court", "card": "tragedian-1"}, "not-hired-this-round", {}),
        (discarding, 0, {"type": "discard", "request": "unheard-of"}, "request-not-held", {}),
        (at_the_show, 0, {"type": "show", "comedians": 0, "request": "even"}, "request-not-held", {}),
        (at_the_show, 0, {"type": "show", "comedians": 2}, "too-many-chameleons", {"chameleons": 1}),
        (at_the_show, 0, {"type": "show", "comedians": -1}, "too-many-chameleons", {"chameleons": 1}),
        (lambda: window("ox", used="fox"), 0, {"type": "fox"}, "acrobat-tired", {}),
        (lambda: window("ox"), 0, {"type": "fox"}, "acrobat-not-held", {}),
        (lambda: window("cat", actors="comedian-1"), 0, {"type": "cat", "card": "comedian-2"}, "actor-not-held", {}),
        (
            lambda: Scene(troupe(acrobats="fox horse"), before_show=True),
            0,
            {"type": "horse"},
            "not-before-the-show",
            {},
        ),
        (lambda: window("fox ox horse").play(0, "horse"), 0, {"type": "ox", "city": 1}, "ox-or-horse", {}),
    ],
)
def test_a_refused_move_gives_its_reason(scene, seat, move, code, details):
    args = {name: value for name, value in move.items() if name != "type"}
    refused = scene().refusal(seat, move["type"], **args)
    assert (refused.code, refused.details) == (code, details)
    assert len({code, refused.message("en"), refused.message("fr")}) == 3


@pytest.mark.parametrize("cities", [[3, 3], [3], [1, 3, 4], [0, 1]])
def test_the_horse_and_the_magpie_need_two_different_cities(cities):
    for refused in (
        galloping().refusal(0, "gallop", cities=cities),
        window("magpie").refusal(0, "magpie", cities=cities),
    ):
        assert (refused.code, refused.details["expected"]) == ("bad-argument", "[1…8, 1…8] (≠)")
