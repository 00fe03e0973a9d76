import pytest
from fursas_evening import ANA, BEN, GM, Evening

import tablee


def test_the_table_seats_a_gm_and_1_to_8_players():
    assert [tablee.new_match("fursas", players, 1).players for players in (2, 9)] == [2, 9]
    for players in (1, 10):
        with pytest.raises(ValueError, match="2 to 9"):
            tablee.new_match("fursas", players, 1)


def test_anyone_may_act_at_any_time_until_the_gm_ends_an_evening_that_nobody_wins():
    evening = Evening()
    assert evening.match.waiting == [GM]
    assert all(evening.match.legal(seat) for seat in range(3))
    evening.play(GM, "end")
    assert (evening.match.result.winners, evening.match.result.scores) == ([], [0, 0, 0])


def test_the_gm_may_act_for_any_player_with_that_players_fursas():
    evening = Evening(common=2, gm=3)
    evening.play(GM, "save", seat=ANA, what="Climb", base=12)
    evening.play(GM, "declare", seat=ANA, what="Climb", exploits=1, personal=1, pool=1)
    test = evening.pending(ANA)["id"]
    evening.play(GM, "cancel", seat=ANA, effect=evening.effect("situation", -5))
    evening.play(GM, "roll", test=test, faces=[2])
    assert (evening.last_roll["total"], evening.pools, evening.personal) == (24, (0, 3), [1, 0, 1])
    evening.play(GM, "convert", test=test)
    assert evening.personal == [1, 1, 1]


def test_a_latecomer_gets_a_personal_fursa():
    evening = Evening()
    seat = evening.match.add_seat()
    assert evening.roll(seat, 5, personal=1)["total"] == 18


def test_leaving_withdraws_your_test_and_coming_back_gives_no_new_fursa():
    evening = Evening(common=1)
    evening.roll(ANA, 5, personal=1)
    evening.declare(ANA, pool=1)
    evening.play(ANA, "leave")
    assert evening.pools == (1, 0)
    assert evening.refused(ANA, "declare") == evening.refused(GM, "call", seats=[ANA]) == "player-away"
    evening.play(ANA, "return")
    assert evening.personal == [1, 0, 1]


def test_a_campaign_keeps_characters_saved_tests_figures_notes_and_past_evenings():
    campaign = tablee.new_campaign("fursas", players=3, seed=1)
    first = Evening(campaign.next_match(), common=3)
    first.play(ANA, "character", name="Diego")
    first.play(ANA, "save", what="Sabre", base=11)
    first.play(ANA, "save", what="sabre", base=12, raises=1)
    first.play(ANA, "declare", what="Swim", base=3, save=True)
    first.play(ANA, "forget", what="Swim")
    first.play(GM, "save", figure="Guard", what="Watch", base=7)
    first.play(GM, "notes", text="Orsa lies")
    first.roll(BEN, 5, personal=1)
    first.play(GM, "end")
    campaign.finish(first.match)

    second = Evening(campaign.next_match())
    view = second.view()
    assert view["people"][ANA]["character"] == "Diego"
    assert view["people"][ANA]["saved"] == [{"figure": "", "what": "sabre", "base": 12, "raises": 1}]
    assert (view["people"][GM]["saved"][0]["figure"], view["notes"]) == ("Guard", "Orsa lies")
    assert (view["evening"], view["past"]) == (2, [{"scenes": 1, "tests": 1, "seats": [0, 1, 2]}])
    assert (second.personal, second.pools, campaign.over) == ([1, 1, 1], (0, 0), False)


def test_who_misses_an_evening_scores_none_and_who_turns_up_after_all_gets_a_fursa():
    campaign = tablee.new_campaign("fursas", players=3, seed=1)
    evening = Evening(campaign.next_match(seats=[GM, 3]))
    assert evening.personal == [1, 0, 0, 1]
    evening.play(BEN, "return")
    evening.play(GM, "end")
    assert (evening.personal, evening.match.result.scores) == ([1, 0, 1, 1], [0, None, 0, 0])


def test_a_position_from_a_newer_release_is_refused_by_its_format():
    state = Evening().match.state
    with pytest.raises(ValueError, match="format 2"):
        state.load({**state.save(), "format": 2})
