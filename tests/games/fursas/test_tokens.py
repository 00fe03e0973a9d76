from fursas_evening import ANA, BEN, GM, Evening


def test_everyone_starts_with_a_personal_fursa_and_both_pools_start_empty():
    evening = Evening()
    assert (evening.personal, evening.pools) == ([1, 1, 1], (0, 0))


def test_each_side_spends_only_its_own_reserves():
    evening = Evening(common=2)
    assert evening.refused(GM, "declare", pool=1) == "pool-short"
    assert evening.refused(GM, "disaster", seat=ANA, reserve="pool") == "pool-short"
    evening.roll(ANA, 5, personal=1, pool=1)
    evening.roll(BEN, 5, pool=1)
    assert (evening.personal, evening.pools) == ([1, 0, 1], (0, 0))
    assert evening.refused(ANA, "declare", personal=1) == "no-personal-fursa"


def test_each_failed_exploit_pays_the_other_side():
    evening = Evening()
    evening.roll(ANA, 2, exploits=2)
    assert evening.pools == (0, 2)
    evening.roll(GM, 2, exploits=3)
    assert evening.pools == (3, 2)


def test_three_exploits_fail_while_the_gms_pool_holds_4_so_2_are_lost():
    evening = Evening(gm=4)
    evening.roll(ANA, 2, exploits=3)
    assert evening.pools == (0, 5)
    assert evening.told("fursas-lost") == [{"reserve": "gm", "count": 2}]


def test_a_flaw_adds_one_to_the_common_pool_up_to_5_whatever_people_hold():
    evening = Evening()
    for _ in range(6):
        evening.play(GM, "reward", seat=ANA)
    assert (evening.pools, evening.personal) == ((5, 0), [1, 1, 1])
    assert evening.told("fursas-lost") == [{"reserve": "common", "count": 1}]


def test_of_two_players_who_take_the_last_common_fursa_the_second_is_told_before_rolling():
    evening = Evening(common=1)
    ana, ben = evening.declare(ANA), evening.declare(BEN)
    evening.play(ANA, "stake", test=ana, pool=1)
    assert str(evening.refusal(BEN, "stake", test=ben, pool=1)) == "There is no Fursa left in the common pool."
    assert [evening.pending(seat)["pool"] for seat in (ANA, BEN)] == [1, 0]


def test_staked_fursas_leave_at_once_and_return_within_the_limits_if_the_test_is_withdrawn():
    evening = Evening(common=5)
    test = evening.declare(ANA, personal=1, pool=2)
    assert (evening.pools, evening.personal) == ((3, 0), [1, 0, 1])
    evening.play(GM, "reward", seat=BEN)
    evening.play(ANA, "withdraw", test=test)
    assert (evening.pools, evening.personal) == ((5, 0), [1, 1, 1])
    assert evening.told("fursas-lost") == [{"reserve": "common", "count": 1}]


def test_a_new_test_may_stake_the_fursas_of_the_one_that_it_replaces():
    evening = Evening(common=2)
    evening.declare(ANA, personal=1, pool=2)
    evening.declare(ANA, personal=1, pool=1)
    assert (evening.pools, evening.personal) == ((1, 0), [1, 0, 1])


def test_a_player_with_no_personal_fursa_may_turn_one_successful_exploit_into_it():
    evening = Evening()
    test = evening.roll(ANA, 9, base=20, exploits=2, personal=1)["id"]
    assert evening.refused(BEN, "convert", test=test) == "not-your-test"
    evening.play(ANA, "convert", test=test)
    assert (evening.personal, evening.last_roll["special_effects"]) == ([1, 1, 1], 1)
    evening.play(ANA, "cancel", effect=evening.effect("ability"), reserve="personal")
    assert evening.refused(ANA, "convert", test=test) == "already-converted"


def test_conversion_needs_a_successful_exploit_and_an_empty_purse():
    evening = Evening()
    assert evening.refused(ANA, "convert", test=evening.roll(ANA, 9, base=20, exploits=1)["id"]) == "one-personal-fursa"
    assert evening.refused(ANA, "convert", test=evening.roll(ANA, 2, exploits=1, personal=1)["id"]) == "no-exploit-left"
    assert evening.refused(ANA, "convert", test=evening.declare(ANA, exploits=1)) == "test-not-rolled"


def test_the_gm_never_converts():
    evening = Evening()
    test = evening.roll(GM, 9, base=20, exploits=1, personal=1)["id"]
    assert evening.refused(GM, "convert", test=test) == "gm-never-converts"


def test_conversion_stays_open_until_that_player_takes_up_another_test_or_the_scene_ends():
    evening = Evening()
    test = evening.roll(ANA, 9, base=20, exploits=1, personal=1)["id"]
    for _ in range(5):
        evening.roll(BEN, 5)
    evening.play(GM, "call", seats=[ANA])
    assert {"type": "convert", "test": test} in [move.as_json() for move in evening.match.legal(ANA)]
    evening.play(ANA, "stake", test=evening.pending(ANA)["id"], exploits=1)
    assert evening.refused(ANA, "convert", test=test) == "conversion-over"

    test = evening.roll(BEN, 9, base=20, exploits=1, personal=1)["id"]
    evening.play(GM, "scene")
    assert evening.refused(BEN, "convert", test=test) == "test-gone"


def test_a_disaster_costs_the_gm_one_fursa_and_strikes_exactly_one_player():
    evening = Evening(gm=1, common=3)
    assert evening.refused(ANA, "disaster", seat=BEN) == "gm-only"
    assert evening.refused(GM, "disaster", seat=GM) == "players-only"
    assert evening.refused(GM, "disaster", seat=[ANA, BEN]) == "bad-argument"
    evening.play(GM, "disaster", seat=ANA)
    assert (evening.pools, evening.personal) == ((3, 0), [1, 1, 1])
    evening.play(GM, "disaster", seat=BEN)
    assert evening.personal == [0, 1, 1]
    assert evening.refused(GM, "disaster", seat=BEN) == "pool-short"


def test_a_new_scene_withdraws_pending_tests_and_empties_both_pools_but_no_purse():
    evening = Evening(common=3, gm=2)
    evening.roll(BEN, 5, personal=1)
    evening.declare(ANA, personal=1, pool=1)
    evening.play(GM, "scene")
    assert (evening.pools, evening.personal, evening.view()["pending"]) == ((0, 0), [1, 1, 0], [])
    assert evening.told("pool-emptied") == [{"reserve": "common", "count": 3}, {"reserve": "gm", "count": 2}]
