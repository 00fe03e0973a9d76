from random import Random

import pytest
from fursas_evening import ANA, BEN, GM, Evening

from tablee.engine import Move


def test_the_total_adds_trait_and_talent_the_die_modifiers_and_5_for_each_fursa_and_free_raise():
    roll = Evening(common=1).roll(ANA, 7, base=9, modifiers=[{"value": -3}], raises=2, personal=1, pool=1)
    assert roll["total"] == 9 + 7 - 3 + 5 * (2 + 2)


@pytest.mark.parametrize(("face", "success"), [(6, False), (7, True)])
def test_a_test_succeeds_when_it_reaches_the_difficulty_which_is_15_unless_said(face, success):
    assert Evening().roll(ANA, face, base=8)["success"] is success


@pytest.mark.parametrize(("step", "base"), [(5, 18), (3, 14)])
def test_each_exploit_raises_the_difficulty_by_one_step(step, base):
    evening = Evening(exploit_step=step)
    assert [evening.roll(ANA, face, base=base, exploits=2)["won"] for face in (6, 7)] == [0, 2]


def test_missing_the_raised_difficulty_fails_the_action_and_every_exploit():
    evening = Evening()
    roll = evening.roll(ANA, 9, base=15, exploits=2)
    assert (roll["success"], roll["won"], evening.pools) == (False, 0, (0, 2))


@pytest.mark.parametrize(("base", "outcome"), [(9, (False, 0)), (10, (True, 0)), (19, (True, 1)), (40, (True, 3))])
def test_one_by_one_the_bare_difficulty_is_enough_and_each_full_step_wins_an_exploit(base, outcome):
    evening = Evening(exploit_rule="each")
    roll = evening.roll(ANA, 5, base=base, exploits=3)
    assert (roll["success"], roll["won"]) == outcome
    assert evening.pools == (0, 3 - outcome[1])


@pytest.mark.parametrize(("faces", "die"), [((10, 10), 20), ((1, 1), 0), ((1, 10), -9), ((10, 1), 11), ((2,), 2)])
def test_a_10_adds_a_second_die_and_a_1_subtracts_one_with_no_chaining(faces, die):
    assert Evening().roll(ANA, *faces)["die"] == die


@pytest.mark.parametrize(("die", "values"), [("open", {*range(-9, 21)} - {1, 10}), ("plain", {*range(1, 11)})])
def test_the_tables_die_gives_every_value_that_it_should_and_no_other(die, values):
    evening, rolls = Evening(die=die), 1500
    for _ in range(rolls):
        evening.match.play(ANA, {"type": "declare", "base": 8})
        evening.match.play(ANA, {"type": "roll", "test": evening.match.state.pending[0].id})
    seen = [args["die"] for args in evening.told("test-rolled")]
    assert set(seen) == values
    assert sum(seen) / rolls == pytest.approx(5.5, abs=0.5)


def test_a_test_takes_at_most_5_exploits_and_5_fursas_personal_and_pool_together():
    evening = Evening(common=5)
    assert evening.refused(ANA, "declare", exploits=6) == "bad-argument"
    assert evening.refused(ANA, "declare", personal=1, pool=5) == "too-many-fursas"
    test = evening.declare(ANA, pool=5)
    assert evening.refused(ANA, "stake", test=test, personal=1) == "too-many-fursas"
    assert evening.finish(ANA, 2)["total"] == 8 + 2 + 25


def test_free_raises_are_never_spent_and_stand_outside_the_limit_of_5():
    evening = Evening(common=5)
    evening.play(ANA, "save", what="Sabre", base=8, raises=2)
    assert evening.roll(ANA, 2, what="Sabre", pool=5)["total"] == 10 + 35
    assert evening.roll(ANA, 2, what="Sabre")["total"] == 10 + 10


def test_fursas_buy_no_special_effect():
    assert Evening(common=5).roll(ANA, 9, pool=5)["special_effects"] == 0


def test_real_dice_must_show_as_many_faces_as_the_rule_rolls():
    evening, plain = Evening(), Evening(die="plain")
    test = evening.declare(ANA)
    assert evening.refused(ANA, "roll", test=test, faces=[10]) == "second-face-needed"
    assert evening.refused(ANA, "roll", test=test, faces=[4, 4]) == "one-face-only"
    assert evening.refused(ANA, "roll", test=test, faces=[11]) == "bad-argument"
    assert plain.refused(ANA, "roll", test=plain.declare(ANA), faces=[10, 3]) == "one-face-only"
    assert plain.finish(ANA, 10)["die"] == 10


def test_with_the_tokens_alone_the_group_says_how_many_exploits_succeeded():
    evening = Evening()
    test = evening.declare(ANA, base=None, exploits=3, personal=1)
    assert evening.refused(ANA, "roll", test=test) == "base-needed"
    assert evening.refused(ANA, "settle", test=test, success=True, won=4) == "more-won-than-declared"
    assert evening.refused(ANA, "settle", test=test, success=False, won=1) == "won-but-failed"
    evening.play(ANA, "settle", test=test, success=True, won=1)
    assert (evening.pools, evening.last_roll["convertible"]) == ((0, 2), True)


def test_a_call_takes_trait_and_talent_from_a_saved_test_of_that_name():
    evening = Evening()
    evening.play(ANA, "save", what="Climb", base=11, raises=1)
    evening.play(GM, "call", seats=[ANA, BEN], what="climb", difficulty=20, modifiers=[{"value": -2, "kind": "range"}])
    assert evening.pending(BEN)["base"] is None
    roll = evening.finish(ANA, 6)
    assert (roll["total"], roll["needed"], roll["success"]) == (20, 20, True)


def test_a_player_may_decline_a_call_but_not_change_its_terms():
    evening = Evening()
    evening.play(GM, "call", seats=[ANA], modifiers=[{"value": -2}])
    test = evening.pending(ANA)
    assert evening.refused(ANA, "amend", test=test["id"], difficulty=5) == "difficulty-imposed"
    assert evening.refused(ANA, "lift", effect=test["effects"][0]["id"]) == "gm-only"
    assert evening.refused(ANA, "declare") == "answer-the-call"
    evening.play(ANA, "withdraw", test=test["id"])
    assert evening.told("test-withdrawn") == [{"seat": ANA}]


def test_an_answer_to_a_test_that_was_replaced_or_rolled_is_refused():
    evening = Evening()
    replaced = evening.declare(ANA, personal=1)
    evening.play(GM, "call", seats=[ANA])
    assert evening.personal[ANA] == 1
    assert evening.refused(ANA, "roll", test=replaced) == "test-gone"
    assert evening.refused(BEN, "roll", test=evening.roll(BEN, 5)["id"]) == "test-already-rolled"


def test_moves_that_call_nobody_replace_nobodys_question():
    evening = Evening()
    questions = [evening.match.state.question(seat) for seat in range(3)]
    evening.roll(ANA, 2, exploits=1)
    evening.play(GM, "scene")
    evening.match.add_seat()
    assert [evening.match.state.question(seat) for seat in range(3)] == questions


def test_a_call_is_a_question_to_that_player_alone_until_it_is_answered_or_replaced():
    evening = Evening(common=1)
    asked = []

    def whose_changed():
        asked.append([evening.match.state.question(seat) for seat in range(3)])
        return [seat for seat in range(3) if asked[-1][seat] != asked[-2][seat]] if asked[1:] else []

    whose_changed()
    for _ in range(2):
        evening.play(GM, "call", seats=[ANA])
        assert whose_changed() == [ANA]
    evening.play(ANA, "amend", test=evening.pending(ANA)["id"], base=8)
    evening.play(ANA, "stake", test=evening.pending(ANA)["id"], pool=1)
    evening.roll(BEN, 5)
    assert whose_changed() == []
    evening.finish(ANA, 5)
    assert whose_changed() == [ANA]


@pytest.mark.parametrize(
    ("mover", "kind", "args"),
    [(ANA, "convert", {}), (GM, "counter", {}), (GM, "correct-roll", {"faces": [2]}), (ANA, "declare", None)],
)
def test_what_follows_a_roll_in_a_copy_leaves_the_original_alone(mover, kind, args):
    evening = Evening()
    evening.play(GM, "call", seats=[ANA], difficulty=5, hidden=True)
    test = evening.pending(ANA)["id"]
    evening.play(ANA, "amend", test=test, base=30)
    evening.play(ANA, "stake", test=test, exploits=5, personal=1)
    evening.finish(ANA, 5)
    state = evening.match.state
    before = state.snapshot()
    for twin in (state.clone(), state.resample(BEN, Random(1))):
        twin.apply(mover, Move(kind) if args is None else Move(kind, test=test, **args))
        assert twin.snapshot()["position"]["rolls"] != before["position"]["rolls"]
    assert state.snapshot() == before
