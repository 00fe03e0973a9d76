import pytest
from dilemme_council import Council, blanks, story
from dilemme_packs import ability, arc, dilemma, ending, event, files, in_order, outcome, page, petition, side, words


def wealth_after(*amounts, **more):
    council = Council(story(*(dilemma(f"c{n}", [{"wealth": amount}]) for n, amount in enumerate(amounts)), **more))
    for _ in amounts:
        council.carry()
    track = council.track("wealth")
    return track["row"], track["up"], track["momentum"], council.stability


def with_ability(moment, *steps, cards=()):
    return Council(story(*cards, first=page("start", ability=ability(moment, *steps))))


def test_only_the_winning_side_is_resolved():
    council = Council(story(dilemma("c", [{"wealth": -1}], [{"morale": -2}])))
    council.carry("nay")
    assert (council.track("wealth")["row"], council.track("morale")["row"]) == (9, 7)
    assert council.view()["recent"][0]["outcome"]["en"] == "Back of c nay."


def test_a_move_the_way_of_the_marker_goes_1_further_and_gains_momentum():
    assert wealth_after(1) == (11, True, True, 11)


def test_with_momentum_it_goes_2_further():
    assert wealth_after(1, 1) == (14, True, True, 14)


def test_a_move_against_the_marker_flips_it_and_loses_momentum():
    assert wealth_after(1, -2) == (9, False, False, 9)
    assert wealth_after(-1, -1) == (6, False, True, 6)


def test_stability_moves_by_the_full_amount_even_if_the_resource_stops_at_its_end():
    council = Council(story(dilemma("c", [{"wealth": 3}])))
    council.state.rows = [9, 16, 9, 9, 9]
    council.carry()
    assert (council.track("wealth")["row"], council.stability) == (17, 13)


@pytest.mark.parametrize(
    ("steps", "row"), [([{"wealth": 7}, {"morale": -3}], 17), ([{"morale": -3}, {"wealth": 7}], 14)]
)
def test_a_back_resolves_left_to_right_and_stability_stays_at_an_end(steps, row):
    council = Council(story(dilemma("c", steps)))
    council.carry()
    assert (council.stability, council.track("morale")["row"]) == (row, 6)


def test_a_chronicle_takes_the_leftmost_free_slot_then_covers_the_oldest():
    def signing(*titles):
        return [{"chronicle": "+wealth", "title": words(title)} for title in titles]

    council = Council(
        story(dilemma("a", signing("A", "B")), dilemma("idle"), dilemma("b", signing("C", "D", "E", "F")))
    )
    council.carry(by=1)
    assert [one and (one["title"]["en"], one["seat"]) for one in council.track("wealth")["chronicles"]] == [
        ("A", 1),
        ("B", 1),
        None,
    ]
    council.next_reign()
    council.carry()
    assert [one["title"]["en"] for one in council.track("wealth")["chronicles"]] == ["F", "E", "C"]


def test_an_envelope_is_signed_by_the_leader_and_its_cards_are_shuffled_in():
    pack = files(
        dilemma("a", [{"open": "more"}]),
        *blanks(3, after=["a"]),
        dilemma("new", envelope="more"),
        envelopes=[page("more")],
    )
    drawn = set()
    for seed in range(30):
        council = Council(pack, seed=seed)
        council.carry(by=2)
        drawn.add(council.title)
    assert (council.view()["stories"][0]["seat"], drawn) == (2, {"new", "blank-0", "blank-1", "blank-2"})


def test_an_envelope_opens_once():
    cards = (dilemma(id, [{"open": "more"}]) for id in "ab")
    council = Council(story(*cards, envelopes=[page("more", steps=[{"coins": 1}])]))
    council.carry()
    council.carry()
    assert council.screens("coins")[0] == 11


def test_a_card_waits_for_its_conditions_and_one_that_lapses_goes_with_its_envelope():
    cards = [
        dilemma("fork", [{"open": "more"}], [{"open": "more"}]),
        dilemma("if-aye", when={"aye": "fork"}),
        dilemma("if-nay", when={"nay": "fork"}),
        dilemma("stale", after=["side"], lapses=True),
        dilemma("side", when={"opened": "more", "not": True}),
    ]
    seen = set()
    for seed in range(12):
        council, titles = (
            Council(files(*cards, dilemma("end-of-test", after=["if-nay"]), envelopes=[page("more")]), seed=seed),
            [],
        )
        while council.title != "last":
            titles.append(council.title)
            council.carry("nay")
        seen.add(tuple(titles[: titles.index("fork")]))
        assert titles[titles.index("fork") :] == ["fork", "if-nay", "end-of-test"]
    assert seen == {(), ("side",), ("side", "stale")}


def test_an_ending_rewards_all_who_signed_most_of_its_story_cards_itself_included():
    cards = [dilemma(f"c{n}", [{"open": id}]) for n, id in enumerate(["two", "three", "four", "close"])]
    pack = story(*cards, envelopes=[page("two"), page("three"), page("four"), ending("close", [{"crave": 2}])])
    pack["arc-z.toml"] = arc(
        dilemma("z", [{"open": "z-end"}], envelope="z-start"),
        id="z",
        first=page("z-start"),
        envelopes=[ending("z-end")],
        begins=[{"endings": 1}],
    )
    council = Council(pack)
    for seat in (1, 1, 2, 2):  # seat 0 signed the first
        council.carry(by=seat)
    assert council.houses("crave") == [0, 2, 2, 0]
    assert [top["ended"] for top in council.view()["stories"]] == [True, False]


def test_a_resolved_dilemma_is_gone_and_an_empty_deck_draws_the_petition_longest_unheard():
    pack = files(dilemma("a"), petitions=[petition(id) for id in "xyz"])
    pack["arc-tale.toml"]["dilemma"][-1]["when"] = {"nay": "a"}
    council, titles = Council(pack), []
    for _ in range(7):
        titles.append(council.title)
        council.carry()
    assert (titles[0], sorted(titles[1:4]), titles[4:]) == ("a", ["x", "y", "z"], titles[1:4])


def test_a_pack_may_shuffle_petitions_into_each_reign():
    pack = story(petitions=[petition(id) for id in "xyz"], realm={"petitions": 2})
    counts = set()
    for seed in range(20):
        council, titles = Council(pack, seed=seed), []
        while council.phase == "vote":
            titles.append(council.title)
            council.carry()
        counts.add(len([title for title in titles if title in "xyz"]))
    assert max(counts) == 2


# Time


def reign_length(skulls):
    council = Council(files(*in_order(*(dilemma(f"c{n}", skull=n in skulls) for n in range(1, 20)))))
    while council.phase == "vote":
        council.carry()
    return len(council.view()["time"]["skulls"]), council.view()["ending"]


def test_a_skull_kills_the_king_only_on_the_last_space():
    assert [reign_length(skulls) for skulls in ([1, 6, 7], [6, 9])] == [(7, "died"), (9, "died")]


def test_the_fifth_card_on_the_last_space_kills_him():
    assert reign_length([]) == (11, "died")


@pytest.mark.parametrize(("amount", "ending"), [(8, "top"), (-8, "bottom")])
def test_stability_at_an_end_makes_him_abdicate_rather_than_die(amount, ending):
    council = Council(story(dilemma("c", [{"stability": amount}], skull=True)))
    council.last_round()
    council.carry()
    assert (council.view()["ending"], council.told("king-dies")) == (ending, [])


# Events


def test_an_event_takes_no_space_and_another_card_is_drawn():
    council = Council(story(event("storm", steps=[{"wealth": -2}]), dilemma("next")))
    assert (council.track("wealth")["row"], council.title, council.view()["time"]["skulls"]) == (7, "next", [])


def test_an_event_can_make_the_king_abdicate():
    council = Council(story(event("riot", steps=[{"morale": -8}])))
    assert (council.view()["ending"], council.told("dilemma-begins")) == ("bottom", [])


def test_an_immediate_event_resolves_once_the_back_is_done_and_before_time_passes():
    now = event("now", "more", immediate=True, steps=[{"wealth": -8}])
    pack = story(dilemma("c", [{"open": "more"}, {"morale": -1}]), envelopes=[page("more")])
    pack["arc-tale.toml"]["event"].append(now)
    council = Council(pack)
    council.carry()
    assert [moved["resource"] for moved in council.told("resource-moved")] == ["morale", "wealth"]
    assert (council.view()["ending"], len(council.view()["time"]["skulls"])) == ("bottom", 1)


FUNERAL = event("funeral", chooser="richest", choice=[side("pay", [{"coins": -12}]), side("refuse", [{"crave": 1}])])


def test_an_event_may_ask_one_house_the_first_from_the_leader_on_a_tie():
    council = Council(story(dilemma("c"), FUNERAL))
    council.set(coins=[14, 14, 3, 3])
    council.vote("aye 1, aye 1, aye 2, pass, stay, stay")
    assert council.view()["card"]["choices"][0]["steps"] == [{"what": "coins", "amount": -12, "to": "signer"}]
    assert council.match.waiting == [0]
    council.play(0, "choose", option=1)
    assert council.screens("coins") == [2, 14, 3, 4]


def test_a_house_cannot_choose_what_it_cannot_pay_for():
    council = Council(story(FUNERAL))
    assert [council.refusal(0, "choose", option=n).code for n in (1, 3)] == ["cannot-pay", "no-such-choice"]
    council.play(0, "choose", option=2)
    assert council.houses("crave") == [1, 0, 0, 0]


def auction(bids):
    council = Council(story(event("sale", won=outcome("won", [{"power": 3}]), unsold=outcome("unsold", [{"pool": 2}]))))
    assert council.refusal(0, "bid", coins=11).code == "not-enough-coins"
    for seat in (3, 1, 0, 2):
        council.play(seat, "bid", coins=bids[seat])
    return council.screens("coins"), council.screens("power"), council.view()["pool"]


def test_in_a_sealed_bid_only_the_highest_pays_the_first_from_the_leader_on_a_tie():
    assert auction([2, 4, 1, 4]) == ([10, 6, 10, 10], [8, 11, 8, 8], 3)


def test_a_bid_of_nothing_buys_nothing():
    assert auction([0, 0, 0, 0]) == ([10] * 4, [8] * 4, 5)


# Abilities


def test_an_ability_may_pay_on_settling():
    council = with_ability(
        "settling", {"coins": 1, "to": "passers"}, {"power": 1, "to": "losers"}, {"crave": 1, "to": "winners"}
    )
    council.vote("aye 2, nay 1, pass, moderate")
    assert (council.screens("coins"), council.screens("power")) == ([10, 10, 12, 12], [6, 9, 11, 8])
    assert council.houses("crave") == [1, 0, 0, 0]


def test_a_steady_resource_takes_no_bonus_and_gains_no_momentum():
    assert wealth_after(1, 1, first=page("start", ability=ability("vote", {"steady": "wealth"}))) == (
        11,
        True,
        False,
        11,
    )


def test_an_abilitys_votes_count_and_the_moderator_leads_if_they_win_alone():
    council = with_ability("vote", {"votes": 2, "side": "nay"})
    council.vote("aye 1, pass, pass, pass")
    assert (council.told("vote-counted"), council.view()["leader"]) == ([{"aye": 1, "nay": 2}], 3)
    council.vote("pass, pass, pass, pass")
    assert council.phase == "tie"


def test_an_ability_ends_when_its_card_is_covered():
    first = page("start", ability=ability("settling", {"coins": 5}))
    council = Council(story(dilemma("c", [{"open": "more"}]), first=first, envelopes=[page("more")]))
    for _ in range(2):
        council.carry()
    assert council.screens("coins")[0] == 15


@pytest.mark.parametrize(
    ("to", "seats"),
    [
        ("signer", [1]), ("leader", [1]), ("moderator", [3]), ("each", [0, 1, 2, 3]), ("others", [0, 2, 3]),
        ("richest", [0, 2]), ("poorest", [1]), ("strongest", [3]), ("weakest", [1]),
        ("foremost", [2]), ("humblest", [0, 1]),
    ],
)  # fmt: skip
def test_a_step_reaches_its_targets(to, seats):
    council = Council(story(dilemma("c", [{"crave": 1, "to": to}])))
    council.set(coins=[12, 2, 12, 5], power=[5, 1, 5, 9], prestige=[0, 0, 3, 1])
    council.carry(by=1)
    assert [seat for seat, crave in enumerate(council.houses("crave")) if crave] == seats


@pytest.mark.parametrize(
    ("when", "craves"),
    [
        ({"count": "coins", "at_least": 11}, [0, 0, 1, 1]),
        ({"count": "power", "rank": "fewest"}, [1, 0, 0, 0]),
        ({"count": "votes-lost", "at_least": 1, "not": True}, [1, 0, 1, 1]),
        ([{"count": "highest-stake", "at_least": 1}, {"count": "highest-stake", "at_most": 2}], [0, 1, 0, 0]),
        ({"count": "votes-led", "at_least": 1}, [1, 0, 0, 0]),
        ({"count": "story-cards", "at_least": 1}, [1, 0, 0, 0]),
        ({"count": "deals-paid", "at_least": 1}, [0, 1, 0, 0]),
        ({"count": "deals-taken", "at_least": 1}, [0, 0, 1, 0]),
        ({"count": "morale", "rank": "fewest"}, [1, 1, 1, 1]),
        ({"count": "wealth", "rank": "fewest"}, [0, 0, 0, 0]),
        ({"count": "round", "at_least": 1, "at_most": 1}, [1, 1, 1, 1]),
        ({"aye": ["blank-0", "c"]}, [1, 1, 1, 1]),
    ],
)
def test_a_condition_is_tested_for_each_house(when, craves):
    council = Council(story(dilemma("c", [{"morale": -1}, {"crave": 1, "to": "each", "when": when}])))
    council.deal(1, 2, "pass")
    council.vote("aye 3, nay 2, pass, pass")
    assert council.houses("crave") == craves


def test_an_abilitys_votes_are_not_recorded_when_all_pass():
    council = with_ability("vote", {"votes": 2, "side": "aye"})
    council.vote("pass, pass, pass, pass")
    council.play(3, "decide", side="nay")
    assert [council.view()["recent"][0]["vote"][side] for side in ("aye", "nay")] == [0, 0]


def test_an_ended_arc_stays_ended():
    cards = (dilemma(id, [{"open": opened}]) for id, opened in (("a", "later"), ("b", "close"), ("c", "again")))
    pack = story(*cards, envelopes=[ending("close", [{"crave": 7}]), ending("again", [{"crave": 7}]), page("later")])
    never = dilemma("z", [{"open": "z-end"}], envelope="z-start", after=["blank-39"])
    pack["arc-z.toml"] = arc(never, id="z", first=page("z-start"), envelopes=[ending("z-end")])
    council = Council(pack)
    for _ in range(3):
        council.carry()
    assert council.houses("crave") == [7, 0, 0, 0]
    council.next_reign()
    assert council.view()["stories"][0]["title"]["en"] == "Title of close"
