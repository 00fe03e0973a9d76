from fourberies_scene import Scene, troupe

import tablee


def who_can_tell(first, second):
    """The seats, and None for a spectator, to whom two scenes look different."""

    def seen(scene, seat):
        return scene.match.view(seat), scene.match.events(seat)

    return [seat for seat in [*range(first.match.players), None] if seen(first, seat) != seen(second, seat)]


def test_a_player_sees_their_choice_and_others_only_that_they_have_chosen():
    changed = Scene().play(0, "travel", city=1).play(0, "travel", city=6)
    assert changed.private(0)["route"] == [6]
    assert changed.each("chosen") == [True, False, False]
    assert who_can_tell(changed, Scene().play(0, "travel", city=2)) == [0]


def test_a_show_choice_is_secret_until_all_have_chosen():
    def choosing(**choice):
        mine = troupe(acrobats="chameleon", requests="comedy")
        return Scene(mine, troupe(actors="comedian-1", requests="crowd"), before_show=True).play(0, "show", **choice)

    assert choosing(comedians=1, request="comedy").private(0)["programme"] == {"comedians": 1, "request": "comedy"}
    assert who_can_tell(choosing(comedians=1, request="comedy"), choosing(comedians=0)) == [0]


def test_the_order_of_the_decks_is_secret():
    assert (
        who_can_tell(Scene(deck="ox cat", request_deck="few even"), Scene(deck="cat ox", request_deck="even few")) == []
    )


def test_requests_in_hand_are_secret():
    assert who_can_tell(*[Scene(request_deck=top, cities={2: ""}).travel(1, 2, 3) for top in ("few", "even")]) == [1]


def test_discarded_requests_are_secret():
    def discarding(request_id):
        return (
            Scene(troupe(acrobats="fox", requests="few even flop"))
            .play(0, "fox")
            .play(0, "discard", request=request_id)
        )

    assert who_can_tell(discarding("few"), discarding("even")) == [0]


def test_the_card_of_a_friendly_troupe_is_secret_but_to_its_owner():
    assert who_can_tell(Scene(players=2, friends=(1, 2)), Scene(players=2, friends=(1, 3))) == [1]
    match = tablee.new_match("fourberies", 2, seed=1)
    told = [
        [event["args"]["seat"] for event in match.events(seat) if event["key"] == "friend-drawn"]
        for seat in (0, 1, None)
    ]
    assert told == [[0], [1], []]


def test_ecus_and_troupes_are_public():
    assert who_can_tell(Scene(troupe(ecus=4)), Scene()) == [0, 1, 2, None]
    assert who_can_tell(Scene(troupe(actors="comedian-1")), Scene()) == [0, 1, 2, None]
