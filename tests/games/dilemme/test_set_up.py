import pytest
from dilemme_council import Council, story
from dilemme_packs import AGENDAS, CRESTS, ability, achievement, dilemma, house, page, words

import tablee
from tablee.engine.match import Heritage


def chronicle(signed):
    return {"chronicle": signed, "title": words(signed)}


def after_signing(*signed, seats=None, until="vote"):
    """The second reign, when in the first each (seat, "+wealth") has signed a chronicle."""
    council = Council(story(*(dilemma(f"c{n}", [chronicle(what)]) for n, (_, what) in enumerate(signed))))
    for seat, _ in signed:
        council.carry(by=seat)
    council.next_reign(seats, until)
    return council


def held(council, seat):
    return [(one["resource"], one["sign"]) for one in council.houses("open_agendas")[seat]]


@pytest.mark.parametrize("players", [2, 6])
def test_the_game_is_for_3_to_5_houses(players):
    with pytest.raises(ValueError, match="3 to 5"):
        tablee.new_match("dilemme", players)


def test_a_reign_starts_in_the_middle_with_8_power_and_10_coins_each():
    council = Council()
    view = council.view()
    assert ([track["row"] for track in view["tracks"]], council.stability, view["pool"]) == ([9] * 5, 9, 3)
    assert (council.screens("power"), council.screens("coins")) == ([8] * 4, [10] * 4)


def test_each_marker_shows_white_or_black_at_random():
    terms = Council().terms
    sides = {tuple(track["up"] for track in terms.start(seed).view(None)["tracks"]) for seed in range(300)}
    assert len(sides) == 2**5


def test_each_seat_picks_a_free_house_once():
    council = Council(until="house")
    council.play(0, "house", house="bee")
    assert council.refusal(1, "house", house="bee").code == "house-taken"
    assert council.refusal(1, "house", house="unicorn").code == "no-such-house"
    assert [move["house"] for move in council.moves(1, "house")] == ["heron", "boar", "stag", "otter", "owl"]
    council.set_up()
    council.next_reign()
    assert (council.told("house-chosen"), council.houses("banner")[0]["id"]) == ([], "bee")


def test_one_agenda_is_set_aside_and_the_rest_are_passed_on():
    council = Council(players=5, until="agenda")
    hands = []
    while council.phase == "agenda":
        (seat,) = council.match.waiting
        hands.append([move["agenda"] for move in council.moves(seat, "agenda")])
        unseen = next(agenda for agenda in AGENDAS if agenda not in hands[-1])
        assert council.refusal(seat, "agenda", agenda=unseen).code == "agenda-not-offered"
        council.play(seat, "agenda", agenda=hands[-1][0])
    assert hands == [hands[0][n:] for n in range(5)]
    assert len(hands[0]) == 5


def test_prestige_orders_the_draft_and_the_tokens_and_the_higher_house_number_breaks_a_tie():
    council = Council()
    council.finish()
    council.set(prestige=[1, 5, 1, 5])  # house numbers fall from seat 0 to seat 3
    council.next_reign()
    assert [picked["seat"] for picked in council.told("agenda-picked")] == [2, 0, 3, 1]
    assert (council.view()["leader"], council.view()["moderator"], council.match.waiting) == (1, 2, [1])


def test_chronicles_shift_their_resource_but_not_stability():
    council = after_signing((0, "+wealth"), (1, "+wealth"), (1, "-wealth"), (2, "-morale"), (2, "-morale"))
    assert [council.track(name)["row"] for name in ("wealth", "morale", "welfare")] == [10, 7, 9]
    assert (council.stability, council.track("morale")["momentum"]) == (9, False)


def test_a_shift_leaves_the_side_of_its_marker():
    council = Council(story(dilemma("c", [chronicle("-wealth")])))
    council.finish()
    heritage = Heritage(council.state.bequeath({}), [0, 1, 2, 3])
    markers = [council.terms.start(seed, heritage).view(None)["tracks"][1] for seed in range(20)]
    assert {(marker["row"], marker["up"]) for marker in markers} == {(8, True), (8, False)}


def test_a_signer_gains_or_loses_1_power_a_chronicle():
    council = after_signing((0, "+wealth"), (1, "+morale"), (1, "-wealth"), (2, "-morale"), (2, "-welfare"))
    assert council.screens("power") == [9, 8, 6, 8]


def test_chronicles_never_take_a_house_below_0_power():
    nine = [chronicle(f"-{name}") for name in ("wealth", "morale", "welfare") for _ in range(3)]
    council = Council(story(dilemma("ruin", nine)))
    council.carry(by=0)
    council.next_reign()
    assert council.screens("power") == [0, 8, 8, 8]


def test_a_chronicle_acts_only_from_the_next_reign_and_then_ages():
    council = Council(story(dilemma("c", [chronicle("+wealth")])))
    council.carry(by=1)
    assert (council.track("wealth")["row"], held(council, 1)) == (9, [])
    ages = [council.track("wealth")["chronicles"][0]["age"]]
    for _ in range(2):
        council.next_reign()
        ages.append(council.track("wealth")["chronicles"][0]["age"])
    assert ages == [0, 1, 2]


def test_the_youngest_chronicle_of_each_sign_gives_the_open_agenda_the_rightmost_on_a_tie():
    council = after_signing((0, "+wealth"), (1, "+wealth"), (2, "-wealth"))
    assert [held(council, seat) for seat in range(3)] == [[], [("wealth", "positive")], [("wealth", "negative")]]


def test_a_younger_chronicle_beats_one_further_right():
    council = Council(
        story(dilemma("old", [chronicle("+wealth")] * 3), dilemma("idle"), dilemma("new", [chronicle("+wealth")]))
    )
    council.carry(by=0)
    council.next_reign()
    council.carry(by=2)  # over the leftmost
    council.next_reign()
    assert (held(council, 0), held(council, 2)) == ([], [("wealth", "positive")])


def test_nobody_takes_the_open_agenda_of_an_absent_house_whose_chronicles_stay():
    council = after_signing((0, "+wealth"), (1, "+wealth"), seats=[0, 2, 3])
    assert council.houses("open_agendas") == [[], [], [], []]
    assert council.track("wealth")["row"] == 11


def test_a_house_keeps_at_most_2_open_agendas_of_each_sign_and_chooses_which():
    council = after_signing((1, "+wealth"), (1, "+morale"), (1, "+welfare"), (1, "-wealth"), until="drop")
    assert (council.match.waiting, len(council.moves(1, "drop"))) == ([1], 3)
    assert council.refusal(1, "drop", resource="wealth", sign="negative").code == "open-agenda-not-held"
    council.play(1, "drop", resource="morale", sign="positive")
    assert held(council, 1) == [("wealth", "positive"), ("wealth", "negative"), ("welfare", "positive")]
    assert council.phase == "agenda"


def test_a_succession_effect_applies_once_at_the_next_set_up():
    left = {"id": "grief", "text": words("Grief"), "steps": [{"morale": -2}, {"coins": 3}]}
    council = Council(story(dilemma("c", [{"succession": "grief"}]), successions=[left]))
    council.carry(by=2)
    assert (council.track("morale")["row"], council.view()["successions"][0]["en"]) == (9, "Grief")
    council.next_reign()
    assert (council.track("morale")["row"], council.stability, council.screens("coins")) == (7, 9, [10, 10, 13, 10])
    council.next_reign()
    assert (council.track("morale")["row"], council.screens("coins")) == (9, [10] * 4)


def test_set_up_never_takes_stability_to_an_end():
    council = Council(story(first=page("start", ability=ability("set-up", {"stability": 20}))))
    council.next_reign()
    assert (council.stability, council.phase) == (16, "vote")


def test_a_completed_achievement_adds_its_bonus_at_every_set_up():
    thrift = achievement("thrift", {"count": "reign", "at_least": 1}, bonus=[{"coins": 2}, {"power": 1}])
    council = Council(story(houses=[house(crest, [thrift] if crest == "owl" else []) for crest in CRESTS]))
    for _ in range(2):
        council.next_reign()
        assert (council.screens("coins"), council.screens("power")) == ([12, 10, 10, 10], [9, 8, 8, 8])


def test_an_envelope_tops_its_arc_but_each_reign_stacks_them_by_number():
    rich, strong = (ability("set-up", {what: 5, "to": "each"}) for what in ("coins", "power"))
    cards = dilemma("a", [{"open": "third"}]), dilemma("b", [{"open": "second"}])
    council = Council(story(*cards, envelopes=[page("second", ability=rich), page("third", ability=strong)]))
    council.carry()
    council.carry()
    assert [top["title"]["en"] for top in council.view()["stories"]] == ["Title of second"]
    council.next_reign()
    assert (council.screens("coins")[0], council.screens("power")[0]) == (10, 13)


def test_the_first_reign_opens_the_first_envelope_and_later_ones_go_on_with_its_deck():
    council = Council(story(dilemma("a"), dilemma("b")))
    assert ([opened["seat"] for opened in council.told("envelope-opened")], council.title) == ([0], "a")
    council.next_reign()
    assert (council.told("envelope-opened"), council.title) == ([], "b")
