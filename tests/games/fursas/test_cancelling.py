import pytest
from fursas_evening import ANA, BEN, GM, Evening

DIEGO = ANA


def test_diego_cancels_his_opponents_free_raise_for_one_action_but_not_his_extra_health():
    evening = Evening(common=2)
    free_raise = evening.effect("ability", 1, name="Born fighter", on=GM, figure="Duellist")
    health = evening.effect("constant", name="Extra health levels", on=GM, figure="Duellist")

    evening.play(DIEGO, "cancel", effect=free_raise)
    refusal = evening.refusal(DIEGO, "cancel", effect=health)
    assert str(refusal) == "A Fursa cannot cancel that: that ability is constant."
    assert evening.pools == (1, 0)

    assert evening.roll(GM, 5, figure="Bystander")["total"] == 13
    assert [evening.roll(GM, 5, figure="Duellist")["total"] for _ in range(2)] == [13, 18]
    assert evening.roll(DIEGO, 5, pool=1)["total"] == 18


@pytest.mark.parametrize("size", [-1, -20])
def test_one_fursa_cancels_a_situation_modifier_of_any_size_for_one_action_of_one_player(size):
    evening = Evening(common=2)
    darkness = evening.effect("situation", size)
    evening.play(ANA, "cancel", effect=darkness)
    assert evening.refused(ANA, "cancel", effect=darkness) == "already-cancelled"
    assert [evening.roll(seat, 5)["total"] for seat in (BEN, GM, ANA, ANA)] == [13 + size, 13, 13, 13 + size]
    assert evening.pools == (1, 0)


@pytest.mark.parametrize(("kind", "value"), [("range", -5), ("constant", 1), ("material", 1)])
def test_range_modifiers_and_constant_or_material_abilities_cannot_be_cancelled(kind, value):
    evening = Evening(common=1)
    refusal = evening.refusal(ANA, "cancel", effect=evening.effect(kind, value))
    assert (refusal.code, refusal.details) == ("cannot-cancel", {"kind": kind})


def test_one_fursa_cancels_one_free_raise_of_a_declared_test():
    evening = Evening(gm=1)
    evening.declare(ANA, raises=2)
    evening.play(GM, "cancel", effect=evening.pending(ANA)["effects"][0]["id"])
    assert (evening.finish(ANA, 5)["total"], evening.pools) == (18, (0, 0))


def test_one_fursa_cancels_the_special_effect_of_one_exploit():
    evening = Evening(common=2)
    test = evening.roll(GM, 9, base=20, exploits=1)["id"]
    evening.play(ANA, "counter", test=test)
    assert (evening.pools, evening.last_roll["success"], evening.last_roll["special_effects"]) == ((1, 0), True, 0)
    assert evening.refused(BEN, "counter", test=test) == "no-exploit-left"


def test_an_exploit_whose_effect_was_cancelled_cannot_become_a_fursa():
    evening = Evening()
    test = evening.roll(ANA, 9, base=20, exploits=1, personal=1)["id"]
    evening.play(GM, "counter", test=test)
    assert evening.refused(ANA, "convert", test=test) == "no-exploit-left"


def test_an_ability_with_no_figure_can_be_cancelled_for_each_new_action():
    evening = Evening(common=1)
    fear = evening.effect("ability", name="Fear")
    for _ in range(2):
        evening.play(ANA, "cancel", effect=fear)
    assert (evening.pools, evening.personal) == ((0, 0), [1, 0, 1])
    assert evening.refused(ANA, "cancel", effect=fear) == "pool-short"


def test_cancellations_are_outside_the_five():
    evening = Evening(common=5)
    cold = evening.effect("situation", -5)
    evening.play(ANA, "cancel", effect=cold, test=evening.declare(ANA, pool=5), reserve="personal")
    assert evening.finish(ANA, 2)["total"] == 8 + 2 + 25


def test_a_cancellation_names_an_effect_that_bears_on_its_test():
    evening = Evening(gm=1, common=1)
    cold = evening.effect("situation", -5)
    assert evening.refused(ANA, "cancel", effect=cold, test=evening.declare(GM)) == "effect-elsewhere"
    assert evening.refused(GM, "cancel", effect=cold) == "cancel-for-whom"
    assert evening.refused(ANA, "cancel", effect=999) == "effect-gone"
    evening.play(ANA, "cancel", effect=cold, test=evening.declare(BEN))
    assert evening.finish(BEN, 5)["total"] == 13


@pytest.mark.parametrize("how", ["withdrawn", "lifted", "waived", "new scene"])
def test_a_cancellation_that_serves_nothing_is_paid_back(how):
    evening = Evening()
    cold, test = evening.effect("situation", -5), evening.declare(ANA)
    evening.play(ANA, "cancel", effect=cold)
    assert evening.personal[ANA] == 0
    if how == "withdrawn":
        evening.play(ANA, "withdraw", test=test)
    elif how == "lifted":
        evening.play(GM, "lift", effect=cold)
    elif how == "waived":
        evening.play(GM, "amend", test=test, waived=[cold])
        assert evening.finish(ANA, 5)["total"] == 13
    else:
        evening.play(GM, "scene")
    assert evening.personal[ANA] == 1


def test_effects_last_the_scene_unless_the_gm_keeps_them():
    evening = Evening()
    evening.effect("situation", -5, on=ANA)
    evening.play(GM, "scene", keep_effects=True)
    assert [evening.roll(seat, 5)["total"] for seat in (ANA, BEN)] == [8, 13]
    evening.play(GM, "scene")
    assert evening.roll(ANA, 5)["total"] == 13


def test_a_player_may_put_a_modifier_on_their_own_test_and_take_it_off():
    evening = Evening()
    test = evening.declare(ANA)
    evening.play(ANA, "effect", kind="range", value=-3, test=test)
    mistyped = evening.pending(ANA)["effects"][0]["id"]
    evening.play(ANA, "effect", kind="range", value=-2, test=test)
    assert evening.refused(BEN, "lift", effect=mistyped) == "gm-only"
    evening.play(ANA, "lift", effect=mistyped)
    assert evening.finish(ANA, 5)["total"] == 11
