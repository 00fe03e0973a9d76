import pytest
from fourberies_scene import Scene, comedy, tragedy, troupe


def holding(acrobats, **scene):
    return Scene(troupe(acrobats=acrobats), **scene)


def test_seats_with_a_ready_acrobat_are_asked_one_after_another():
    scene = Scene(troupe(acrobats="fox"), troupe(), troupe(acrobats="monkey"))
    assert scene.asked == ("acrobats", [0])
    assert scene.play(0, "pass").asked == ("acrobats", [2])
    assert scene.play(2, "pass").asked == ("travel", [0, 1, 2])


@pytest.mark.parametrize("idle", [troupe(), troupe(used="fox"), troupe(acrobats="chameleon"), troupe(acrobats="cat")])
def test_a_seat_with_no_usable_acrobat_is_not_asked(idle):
    assert Scene(idle).asked == ("travel", [0, 1, 2])


def test_a_seat_may_use_several_acrobats_in_one_window():
    scene = holding("fox monkey").play(0, "fox")
    assert scene.offered(0) == {"monkey", "pass"}


def test_the_first_seat_rotates_each_round():
    scene = Scene(*[troupe(acrobats="fox")] * 3, deck="chameleon " * 24)
    for round_index, order in enumerate([(0, 1, 2), (1, 2, 0), (2, 0, 1), (0, 1, 2)]):
        for seat in order:
            assert scene.asked == ("acrobats", [seat])
            scene.play(seat, "pass")
        scene.travel(1 + round_index, 2 + round_index, 3 + round_index)


def test_an_acrobat_is_used_once_a_season():
    scene = holding("fox").play(0, "fox").travel(1, 2, 3)
    assert scene.asked == ("travel", [0, 1, 2])
    assert scene.each("used")[0] == ["fox"]


def test_no_acrobat_is_used_during_resolution():
    scene = holding("monkey", cities={1: "comedian-4"}).play(0, "pass").travel(1, 2, 3)
    assert scene.offered(0) == {"court", "pass"}


def test_the_window_opens_before_the_show_for_the_monkey_the_fox_and_the_cat():
    scene = Scene(troupe(acrobats="ox horse monkey fox magpie cat", actors="comedian-1"), before_show=True)
    assert scene.offered(0) == {"monkey", "fox", "cat", "pass"}


def test_the_window_before_the_show_starts_with_the_next_seat():
    scene = Scene(troupe(acrobats="fox"), troupe(acrobats="fox"), deck="")
    scene.play(0, "pass").play(1, "pass").travel(1, 2, 3)
    assert (scene.view["phase"], scene.match.waiting) == ("last-call", [1])


def test_the_ox_plays_its_travel_card_now_face_up():
    scene = holding("ox", cities={4: "purse-3"}).play(0, "ox", city=4)
    assert scene.view["ox"] == {"seat": 0, "city": 4}
    assert scene.asked == ("travel", [1, 2])
    scene.travel(None, 1, 2)
    assert (scene.each("ecus")[0], scene.each("spent")[0]) == (6, [4])


def test_nobody_else_may_choose_the_city_of_the_ox_that_round():
    scene = holding("ox").play(0, "ox", city=4)
    assert scene.offered(1, "city") == {1, 2, 3, 5, 6, 7, 8}
    assert 4 in scene.travel(None, 1, 2).offered(1, "city")


def test_a_friendly_troupe_at_the_city_of_the_ox_is_ignored():
    scene = holding("ox", players=2, friends=(4, 4), cities={4: "purse-3"}).play(0, "ox", city=4).travel(None, 1)
    assert scene.each("ecus") == [6, 3]


def test_the_horse_plays_two_travel_cards_that_round():
    scene = holding("horse", cities={2: "purse-1", 5: "purse-3"}).play(0, "horse").travel((5, 2), 3, 4)
    assert (scene.each("ecus")[0], scene.each("spent")[0]) == (7, [2, 5])
    assert scene.offered(0) == {"travel"}


def test_both_cities_of_the_horse_resolve_even_if_a_level_1_recalls_the_caravels():
    scene = holding("horse", cities={1: "comedian-1", 5: "purse-3"}).play(0, "horse").travel((1, 5), 3, 4)
    scene.play(0, "pass").play(0, "pass")
    assert (scene.each("ecus")[0], scene.each("spent")[0]) == (6, [])


def test_with_the_horse_the_court_is_offered_after_each_city_until_used():
    def after_the_first_city():
        return holding("horse", cities={1: "comedian-4", 5: "tragedian-4"}).play(0, "horse").travel((1, 5), 3, 4)

    assert after_the_first_city().offered(0, "card") == {"comedian-4"}
    assert after_the_first_city().play(0, "pass").offered(0, "card") == {"comedian-4", "tragedian-4"}
    assert after_the_first_city().play(0, "court", card="comedian-4").asked == ("travel", [0, 1, 2])


@pytest.mark.parametrize(("second_city", "rival"), [("purse-1", 5), ("", 3)], ids=["clash", "empty"])
def test_the_court_is_offered_after_the_second_city_even_if_it_gave_nothing(second_city, rival):
    scene = holding("horse", cities={1: "comedian-4", 5: second_city}).play(0, "horse").travel((1, 5), rival, 4)
    assert scene.play(0, "pass").asked == ("court", [0])
    assert scene.offered(0, "card") == {"comedian-4"}


def test_the_ox_and_the_horse_exclude_each_other_for_a_round():
    scene = Scene(troupe(acrobats="ox"), troupe(acrobats="horse fox")).play(0, "ox", city=1)
    assert scene.offered(1) == {"fox", "pass"}
    assert "horse" in scene.play(1, "pass").travel(None, 2, 3).offered(1)
    scene = Scene(troupe(acrobats="horse"), troupe(acrobats="ox fox")).play(0, "horse")
    assert scene.offered(1) == {"fox", "pass"}


def test_there_is_one_ox_a_round_and_one_horse_a_player():
    oxen = Scene(troupe(acrobats="ox ox"), troupe(acrobats="ox")).play(0, "ox", city=1)
    assert oxen.asked == ("travel", [1, 2])
    horses = Scene(troupe(acrobats="horse horse"), troupe(acrobats="horse")).play(0, "horse").play(1, "horse")
    assert horses.asked == ("travel", [0, 1, 2])


@pytest.mark.parametrize(
    ("toward", "steps", "end"),
    [("comedy", 1, comedy(2)), ("comedy", 2, comedy(3)), ("tragedy", 1, tragedy(1)), ("tragedy", 2, tragedy(2))],
)
def test_the_monkey_moves_the_needle_1_or_2_steps_either_way(toward, steps, end):
    assert holding("monkey", needle=comedy(1)).play(0, "monkey", toward=toward, steps=steps).needle == end


def test_the_fox_draws_a_secret_request():
    assert holding("fox", request_deck="stars pairs").play(0, "fox").private(0)["requests"] == ["stars"]


def test_the_window_goes_on_after_the_fox_forces_a_discard():
    scene = Scene(troupe(acrobats="fox monkey", requests="stars pairs few")).play(0, "fox")
    assert scene.asked == ("discard", [0])
    assert scene.play(0, "discard", request="few").offered(0) == {"monkey", "pass"}


def test_the_magpie_swaps_the_cards_of_two_cities():
    scene = holding("magpie", cities={1: "purse-1 comedian-5", 2: ""}).play(0, "magpie", cities=[2, 1])
    assert scene.view["cities"][:2] == [[], ["purse-1", "comedian-5"]]


def test_the_cat_dismisses_one_actor_and_the_needle_stays():
    scene = Scene(troupe(acrobats="cat", actors="tragedian-4 tragedian-4"), needle=comedy(1))
    scene.play(0, "cat", card="tragedian-4")
    assert (scene.each("actors")[0], scene.view["discards"], scene.needle) == (
        ["tragedian-4"],
        ["tragedian-4"],
        comedy(1),
    )
