from fursas_evening import ANA, GM, Evening


def test_the_gm_sets_any_reserve_right_and_the_log_says_so():
    evening = Evening()
    evening.play(GM, "correct", reserve="common", count=3)
    evening.play(GM, "correct", reserve="personal", seat=ANA, count=0)
    assert (evening.pools, evening.personal) == ((3, 0), [1, 0, 1])
    assert evening.told("pool-corrected") == [{"reserve": "common", "before": 0, "count": 3}]
    assert evening.told("personal-corrected") == [{"seat": ANA, "count": 0}]
    assert evening.refused(GM, "correct", reserve="personal", seat=ANA, count=2) == "one-personal-fursa"


def test_a_mistyped_roll_is_judged_again_and_takes_back_only_what_it_paid():
    evening = Evening(gm=4)
    test = evening.roll(ANA, 2, base=21, exploits=3)["id"]
    assert evening.pools == (0, 5)
    evening.play(GM, "correct-roll", test=test, faces=[9])
    assert (evening.last_roll["won"], evening.pools) == (3, (0, 4))
    assert evening.told("roll-corrected") == [{"seat": ANA}]
    assert evening.view()["people"][ANA]["tally"] == {
        "tests": 1,
        "successes": 1,
        "exploits": 3,
        "flaws": 0,
        "disasters": 0,
    }


def test_a_success_corrected_to_a_failure_pays_its_exploits_and_undoes_its_conversion():
    evening = Evening()
    test = evening.roll(ANA, 9, base=12, exploits=2, personal=1)["id"]
    evening.play(ANA, "convert", test=test)
    evening.play(GM, "correct-roll", test=test, base=2)
    assert (evening.last_roll["total"], evening.pools, evening.personal) == (16, (0, 2), [1, 0, 1])


def test_a_correction_takes_back_no_fursa_that_is_already_spent():
    evening = Evening()
    test = evening.roll(ANA, 2, exploits=1)["id"]
    evening.play(GM, "disaster", seat=ANA)
    evening.play(GM, "correct-roll", test=test, difficulty=5)
    assert (evening.last_roll["won"], evening.pools, evening.personal) == (1, (0, 0), [1, 1, 1])


def test_an_outcome_that_was_only_said_is_corrected_by_saying_another():
    evening = Evening()
    test = evening.declare(ANA, base=None, exploits=2)
    evening.play(ANA, "settle", test=test, success=False)
    assert evening.refused(GM, "correct-roll", test=test, difficulty=5) == "faces-or-outcome"
    assert evening.refused(GM, "correct-roll", test=test, faces=[5]) == "base-needed"
    evening.play(GM, "correct-roll", test=test, success=True, won=1)
    assert evening.pools == (0, 1)
