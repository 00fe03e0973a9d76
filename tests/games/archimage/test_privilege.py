import pytest
from archimage_scene import DONJON, GRANGE, NOTHING, PRINCE, QUATER, Scene

GOLD_AND_NOTHING = NOTHING.replace("sign-blue", "crown-gold")
OTHER_PRINCE = "crown-green crown-black egg-dark wind-north wind-south element-air element-fire"


def showdown(*tableaux, stock="crown-gold", **settings):
    return Scene(*tableaux, stock=stock, **settings).enter().idle()


def test_a_tableau_of_the_same_rank_may_accuse_the_crowns_that_beat_it():
    scene = showdown(PRINCE, DONJON)
    assert (scene.asked, scene.legal()) == (("accuse", 1), ["accuse", "pass"])
    assert scene.play("pass").chips == [202, 198]


@pytest.mark.parametrize(
    "tableaux",
    [
        pytest.param([PRINCE, NOTHING], id="a lower rank"),
        pytest.param([PRINCE, QUATER], id="a higher rank"),
        pytest.param([PRINCE, OTHER_PRINCE], id="a tie"),
        pytest.param([DONJON, GRANGE], id="no crowns"),
        pytest.param([PRINCE.replace("crown-red", "crown-gold"), DONJON], id="the golden crown is theirs"),
        pytest.param(
            [
                "crown-red sign-blue tower-red gate-red wind-north wind-south wind-east",
                "sword-red lance-blue horse-red ship-red element-air element-fire element-water",
            ],
            id="a crown in an illusion",
        ),
    ],
)
def test_nobody_else_is_asked(tableaux):
    assert showdown(*tableaux, stock="", deck=61).view["deal"] == 2


def test_each_is_asked_strongest_first_until_one_accuses():
    scene = showdown(GRANGE, PRINCE, DONJON)
    assert [scene.asked, scene.play("pass").asked] == [("accuse", 2), ("accuse", 0)]
    assert scene.play("accuse").chips == [204, 198, 198]


def test_there_is_one_accusation_a_deal():
    scene = showdown(GRANGE, PRINCE, DONJON, stock="egg-dark").play("accuse")
    assert (scene.view["deal"], scene.chips) == (2, [198, 205, 197])


def test_it_is_made_against_every_such_tableau():
    scene = showdown(PRINCE, OTHER_PRINCE, DONJON, deck=61).play("accuse")
    assert (scene.view["last_deal"]["accusation"]["accused"], scene.chips) == ([0, 1], [198, 198, 204])


@pytest.mark.parametrize(
    ("chips", "last_round", "fee"),
    [
        (200, "bet 7, call", 4),
        (200, "check, check", 2),
        (200, "bet 3, raise 10, call", 5),
        (12, "bet 8, call", 1),
        (11, "bet 8, call", 0),
    ],
)
def test_the_accuser_pays_half_the_last_call_rounded_up_or_half_the_stake_or_all_they_have(chips, last_round, fee):
    scene = Scene(PRINCE, DONJON, chips=[200, chips], stock="egg-dark", stake=3, limit="none").enter().to_round(4)
    before = scene.play(last_round).chips
    pot = scene.view["pot"]
    assert scene.play("accuse").chips == [before[0] + pot + fee, before[1] - fee]


def test_the_golden_crown_on_top_of_the_stock_upholds_it():
    scene = showdown(PRINCE, DONJON).play("accuse")
    assert (scene.view["last_deal"]["accusation"]["card"], scene.chips) == ("crown-gold", [198, 202])


def test_so_does_the_golden_crown_face_up_on_the_table_even_folded():
    scene = Scene(PRINCE, DONJON, GOLD_AND_NOTHING, stock="egg-dark").enter().play("lead 1, bet 2, fold, call").idle()
    assert scene.play("accuse").chips == [196, 206, 198]


def test_a_golden_crown_that_lies_face_down_does_not():
    scene = Scene(PRINCE, DONJON, GOLD_AND_NOTHING, stock="egg-dark").play("open 2, match, sit-out").idle()
    assert scene.play("accuse").chips == [203, 197, 200]


def test_with_an_empty_stock_no_card_is_turned():
    others = ["flower-red", GOLD_AND_NOTHING, "", "", ""]
    scene = Scene(PRINCE, DONJON, *others, stock="flower-blue flower-green flower-white flower-black")
    scene.play("open 2, match, match, match, sit-out, sit-out, sit-out, lead 1, bet 2")
    scene.play("sacrifice flower-red, sacrifice flower-blue, sacrifice flower-green, sacrifice flower-white")
    scene.play("fold, fold, call").idle().play("accuse")
    assert scene.view["last_deal"]["accusation"] == {"seat": 1, "accused": [0], "fee": 1, "card": None, "upheld": True}


def test_a_higher_rank_still_beats_both():
    scene = showdown(PRINCE, DONJON, QUATER)
    assert scene.view["accusation"]["prize"] == 0
    assert scene.play("accuse").chips == [198, 197, 205]


def test_an_accuser_all_in_for_less_wins_only_the_pots_they_are_in():
    scene = Scene(PRINCE, DONJON, NOTHING, chips=[50, 2, 50], stock="crown-gold").enter()
    assert scene.play("lead 1, bet 6, call").idle().play("accuse").chips == [54, 6, 42]


def test_in_a_pot_without_the_accused_the_accuser_keeps_their_own_rank():
    scene = Scene(PRINCE, GRANGE, DONJON, chips=[2, 50, 50], stock="crown-gold").enter()
    assert scene.play("lead 1, bet 6, call").idle().play("pass, accuse").chips == [0, 48, 54]
