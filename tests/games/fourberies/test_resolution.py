import pytest
from fourberies_scene import Scene, comedy, tragedy, troupe


def alone_with(cards, *troupes, **scene):
    return Scene(*troupes, cities={1: cards}, **scene).travel(1, 2, 3)


def test_cities_resolve_from_1_to_8():
    assert [(told["city"], told["seat"]) for told in Scene().travel(8, 2, 5).told("alone")] == [(2, 1), (5, 2), (8, 0)]


def test_cards_resolve_last_laid_first():
    assert [told["ecus"] for told in alone_with("purse-1 purse-3 purse-2").told("purse-taken")] == [2, 3, 1]


@pytest.mark.parametrize("ecus", [1, 2, 3])
def test_a_purse_gives_its_ecus_and_is_discarded(ecus):
    scene = alone_with(f"purse-{ecus}")
    assert (scene.each("ecus"), scene.view["discards"]) == ([3 + ecus, 3, 3], [f"purse-{ecus}"])


def test_an_acrobat_is_kept_and_usable_from_the_next_window():
    scene = alone_with("fox")
    assert (scene.view["round"], scene.offered(0)) == (2, {"fox", "pass"})


def test_a_level_1_takes_back_all_travel_cards_this_rounds_too():
    assert alone_with("tragedian-1", troupe(spent=[4, 5])).play(0, "pass").each("spent") == [[], [2], [3]]


def test_a_level_2_steals_1_ecu_from_a_chosen_opponent_who_has_one():
    scene = Scene(troupe(), troupe(ecus=0), players=4, cities={1: "comedian-2"}).travel(1, 2, 3, 4)
    assert scene.offered(0, "seat") == {2, 3}
    assert scene.play(0, "steal", seat=3).each("ecus") == [4, 0, 3, 2]


def test_a_theft_with_one_possible_victim_is_automatic():
    scene = alone_with("comedian-2", troupe(), troupe(ecus=0))
    assert (scene.each("ecus"), scene.asked) == ([4, 0, 2], ("court", [0]))


def test_a_level_2_asks_nothing_when_no_opponent_has_an_ecu():
    scene = alone_with("comedian-2", troupe(), troupe(ecus=0), troupe(ecus=0))
    assert (scene.each("ecus"), scene.asked) == ([3, 0, 0], ("court", [0]))


def test_the_cards_under_a_level_2_wait_for_its_theft():
    scene = alone_with("comedian-5 comedian-2", troupe(ecus=0)).play(0, "steal", seat=1)
    assert (scene.each("ecus"), scene.each("actors")[0]) == ([0, 2, 3], ["comedian-2", "comedian-5"])


def test_a_level_3_places_a_manager_then_takes_1_ecu_per_manager_of_any_colour():
    scene = alone_with("comedian-3", troupe(), troupe(managers=2))
    assert (scene.each("on_stage"), scene.each("ecus")) == ([1, 2, 0], [6, 3, 3])


def test_a_level_3_with_no_manager_left_still_takes_the_ecus():
    scene = alone_with("comedian-3", troupe(managers=3), troupe(managers=1))
    assert (scene.each("on_stage"), scene.each("ecus")) == ([3, 1, 0], [7, 3, 3])


def test_a_level_4_does_nothing():
    scene = alone_with("tragedian-4").play(0, "pass")
    assert (scene.each("ecus"), scene.each("on_stage"), scene.each("spent")[0]) == ([3, 3, 3], [0, 0, 0], [1])


def test_a_level_5_must_be_paid_1_ecu():
    scene = alone_with("comedian-5", troupe(ecus=1))
    assert (scene.each("ecus"), scene.each("actors")[0]) == ([0, 3, 3], ["comedian-5"])


def test_an_unpaid_level_5_is_discarded_and_moves_nothing():
    scene = alone_with("tragedian-5", troupe(ecus=0), needle=comedy(1))
    assert (scene.each("actors")[0], scene.view["discards"], scene.needle) == ([], ["tragedian-5"], comedy(1))
    assert scene.asked == ("travel", [0, 1, 2])


def test_with_no_ecu_the_order_of_a_purse_and_a_level_5_decides_whether_the_actor_stays():
    purse_on_top = alone_with("comedian-5 purse-2", troupe(ecus=0))
    assert (purse_on_top.each("actors")[0], purse_on_top.each("ecus")[0]) == (["comedian-5"], 1)
    actor_on_top = alone_with("purse-2 comedian-5", troupe(ecus=0))
    assert (actor_on_top.each("actors")[0], actor_on_top.each("ecus")[0]) == ([], 2)


def test_one_actor_may_go_to_court_and_move_the_needle_by_its_level():
    scene = alone_with("comedian-1 tragedian-4", needle=comedy(5)).play(0, "court", card="tragedian-4")
    assert (scene.needle, scene.view["discards"], scene.each("actors")[0]) == (
        comedy(1),
        ["tragedian-4"],
        ["comedian-1"],
    )
    assert scene.asked == ("travel", [0, 1, 2])


def test_actors_who_do_not_go_to_court_join_the_troupe():
    scene = alone_with("tragedian-4", needle=comedy(1)).play(0, "pass")
    assert (scene.each("actors")[0], scene.needle) == (["tragedian-4"], comedy(1))


def test_only_an_actor_gained_this_round_may_go_to_court():
    scene = Scene(cities={1: "tragedian-4", 4: "comedian-4"}).travel(1, 2, 3).play(0, "pass").travel(4, 5, 6)
    assert scene.offered(0, "card") == {"comedian-4"}


def test_the_court_is_offered_again_the_next_round():
    scene = Scene(cities={1: "tragedian-4", 4: "comedian-4"}).travel(1, 2, 3).play(0, "court", card="tragedian-4")
    assert scene.travel(4, 5, 6).asked == ("court", [0])


def test_an_actor_sent_to_court_has_had_its_effect():
    scene = alone_with("tragedian-3", needle=comedy(1)).play(0, "court", card="tragedian-3")
    assert (scene.each("ecus")[0], scene.each("on_stage")[0]) == (4, 0)


def test_a_clash_discards_all_cards_and_each_player_there_draws_a_request():
    scene = Scene(cities={1: "purse-3 fox"}).travel(1, 2, 1)
    assert sorted(scene.view["discards"]) == ["fox", "purse-3"]
    assert (scene.each("ecus"), scene.each("secret_requests")) == ([3, 3, 3], [1, 0, 1])


@pytest.mark.parametrize("cards", ["comedian-5 tragedian-2 purse-3", "purse-3 tragedian-2 comedian-5"])
@pytest.mark.parametrize(("start", "end"), [(comedy(4), comedy(5)), (tragedy(5), tragedy(2)), (tragedy(1), comedy(3))])
def test_a_clash_moves_the_needle_once_by_the_net_of_its_levels(cards, start, end):
    assert Scene(cities={1: cards}, needle=start).travel(1, 1, 1).needle == end


@pytest.mark.parametrize("needle", [comedy(1), tragedy(1)])
def test_an_even_clash_leaves_the_needle_and_the_managers(needle):
    scene = Scene(troupe(managers=2), cities={1: "comedian-3 tragedian-3"}, needle=needle).travel(1, 1, 2)
    assert (scene.needle, scene.each("on_stage")) == (needle, [2, 0, 0])


def test_in_an_empty_city_each_player_draws_a_request():
    assert Scene(cities={1: "", 2: ""}).travel(1, 2, 2).each("secret_requests") == [1, 1, 1]
