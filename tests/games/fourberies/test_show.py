import pytest
from fourberies_scene import Scene, comedy, tragedy, troupe


def show(*troupes, **scene):
    return Scene(*troupes, before_show=True, **scene)


def casts(*actors, **scene):
    return show(*[troupe(actors=cast) for cast in actors], **scene)


@pytest.mark.parametrize(("season", "takings"), [(1, [4, 8, 0]), (2, [6, 12, 0])])
def test_the_worked_example(season, takings):
    scene = casts("comedian-2", "comedian-5 comedian-4 tragedian-2", needle=comedy(1), season=season)
    assert [ecus - 3 for ecus in scene.each("ecus")] == takings


def test_each_actor_of_the_wanted_kind_earns_1_ecu():
    assert casts("tragedian-1 tragedian-1 comedian-5", "comedian-1", needle=tragedy(3)).paid("actors") == [2, 0, 0]


@pytest.mark.parametrize(("season", "prize"), [(1, 3), (2, 5)])
def test_a_balance_above_0_earns_3_then_5_ecus(season, prize):
    scene = casts("tragedian-3 comedian-2", "tragedian-2 comedian-2", "comedian-1", needle=tragedy(1), season=season)
    assert scene.paid("balance") == [prize, 0, 0]


def test_all_who_tie_for_the_highest_balance_earn_the_prize_again():
    assert casts("comedian-4", "comedian-3", "comedian-5 tragedian-1").paid("best") == [3, 0, 3]


def test_the_highest_balance_earns_nothing_unless_it_is_above_0():
    assert casts("", "tragedian-1", "tragedian-2").each("ecus") == [3, 3, 3]


@pytest.mark.parametrize(("comedians", "prize"), [(2, 3), (1, 0), (0, 0)])
def test_chameleons_count_as_level_1_in_the_balance_but_earn_no_ecu_as_actors(comedians, prize):
    scene = show(troupe(acrobats="chameleon chameleon"), needle=comedy(1)).play(0, "show", comedians=comedians)
    assert (scene.paid("actors")[0], scene.paid("balance")[0]) == (0, prize)


@pytest.mark.parametrize(
    ("revealed", "ecus"), [("acrobats", 2), ("level-1", 3), ("tragedians", 2), ("comedians", 0), ("flop", 8)]
)
def test_for_requests_a_chameleon_is_both_an_acrobat_and_a_level_1_actor(revealed, ecus):
    scene = show(troupe(acrobats="chameleon", requests=revealed), needle=comedy(1))
    assert scene.play(0, "show", comedians=0, request=revealed).paid("request")[0] == ecus


def test_a_player_reveals_at_most_one_request_and_only_that_one_pays():
    def choosing(**choice):
        return show(troupe(requests="comedy few"), needle=comedy(1)).play(0, "show", comedians=0, **choice)

    assert (choosing(request="comedy").each("ecus")[0], choosing(request="comedy").private(0)["requests"]) == (
        10,
        ["few"],
    )
    assert (choosing().each("ecus")[0], choosing().each("revealed")[0]) == (3, [])


def test_show_choices_are_made_at_once_and_may_change_until_the_last_has_chosen():
    scene = show(troupe(requests="comedy tragedy"), troupe(requests="few"))
    scene.play(0, "show", comedians=0, request="tragedy").play(0, "show", comedians=0, request="comedy")
    assert scene.each("ecus") == [3, 3, 3]
    assert scene.play(1, "show", comedians=0).each("revealed") == [["comedy"], [], []]


def test_a_seat_with_nothing_to_choose_at_the_show_is_not_asked():
    assert show(troupe(acrobats="chameleon"), troupe(actors="comedian-1"), troupe(requests="few")).asked == (
        "show",
        [0, 2],
    )


def test_the_request_revealed_in_season_1_stays_and_pays_again():
    scene = show(
        troupe(requests="few poorest"), troupe(ecus=50), troupe(ecus=50), cities=dict.fromkeys(range(1, 9), "ox")
    )
    scene.play(0, "show", comedians=0, request="few")
    assert scene.paid("request")[0] == 8
    scene.travel(1, 2, 3).play(0, "show", comedians=0, request="poorest")
    assert scene.paid("request")[0] == 8 + 10


def test_requests_are_judged_before_any_payment():
    scene = show(troupe(ecus=2, actors="comedian-5", revealed="poorest"), season=2)
    assert scene.each("ecus") == [2 + 1 + 5 + 5 + 10, 3, 3]


def test_spent_cards_are_counted_after_the_last_refill():
    scene = Scene(
        troupe(spent=[3, 4, 5, 6, 7, 8], revealed="voyages"), cities=dict.fromkeys([1, 2, 3], "purse-1"), deck=""
    )
    assert scene.travel(1, 2, 3).paid("request")[0] == 0


def test_a_player_is_shown_what_each_request_and_choice_would_pay():
    scene = show(troupe(actors="comedian-2", requests="secrets comedians tragedy", revealed="level-2"), season=2)
    assert scene.private(0)["worth"] == {"secrets": 6, "comedians": 2, "tragedy": 0, "level-2": 3}
    previews = {
        one["move"].get("request"): sum(line["ecus"] for line in one["payments"])
        for one in scene.private(0)["previews"]
    }
    assert previews == {None: 14, "secrets": 20, "comedians": 16, "tragedy": 14}
