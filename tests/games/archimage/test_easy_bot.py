from archimage_scene import DONJON, GRANGE, NOTHING, PRINCE, QUATER, Scene

import tablee

GOLD_AND_NOTHING = NOTHING.replace("sign-blue", "crown-gold")


def choice(scene):
    return tablee.new_bot("easy", 1).choose(scene.match, scene.match.waiting[0]).as_json()


def test_it_takes_the_chips_of_a_random_player():
    won = 0
    for seed in range(30):
        match = tablee.new_match("archimage", 2, seed)
        bots = [tablee.new_bot("easy", seed), tablee.new_bot("random", seed)]
        while not match.over:
            seat = match.waiting[0]
            match.play(seat, bots[seat].choose(match, seat))
        assert sum(match.result.scores) == 400
        won += match.result.winners == [0]
    assert won >= 24


def test_it_bets_when_well_ahead_and_checks_then_folds_when_beaten():
    scene = Scene(NOTHING, QUATER).enter().play("lead 3")
    assert choice(scene)["type"] == "bet"
    assert choice(scene.play("check")) == {"type": "check"}
    assert choice(scene.play("check").to_round(4).play("check, bet 2")) == {"type": "fold"}


def test_once_every_card_is_turned_it_lets_the_showdown_come():
    assert choice(Scene(NOTHING, QUATER).enter().to_round(4).play("check")) == {"type": "check"}


def test_it_calls_the_crowns_when_the_golden_crown_makes_its_accusation_sure():
    def facing_a_prince(third):
        scene = Scene(PRINCE, DONJON, third).enter().play("lead 1, bet 2, fold, call")
        return scene.to_round(4).play("bet 4")

    assert [choice(facing_a_prince(third))["type"] for third in (GOLD_AND_NOTHING, NOTHING)] == ["call", "fold"]


def test_it_calls_for_a_side_pot_that_it_wins_when_the_main_pot_is_lost():
    scene = Scene(NOTHING, DONJON, QUATER, chips=[200, 200, 2]).enter().play("lead 1, bet 6, call").to_round(4)
    assert choice(scene.play("check, bet 10")) == {"type": "call"}


def test_with_the_same_chances_it_calls_a_small_bet_and_folds_to_a_large_one():
    def facing(amount):
        return Scene(GRANGE, DONJON, limit="none", stake=10).enter().play(f"lead 2, bet {amount}")

    assert [choice(facing(amount))["type"] for amount in (10, 190)] == ["call", "fold"]


def test_it_sacrifices_an_idle_flower_and_keeps_a_trio_of_them():
    def before_last_card(cards):
        return Scene(GRANGE, cards).enter().idle(lambda scene: scene.asked[0] == "last-card")

    idle = before_last_card("flower-red tower-red tower-blue sword-red sword-blue lance-red")
    trio = before_last_card("flower-red flower-blue flower-green crown-red sword-blue lance-red")
    assert (choice(idle), choice(trio)) == ({"type": "sacrifice", "card": "flower-red"}, {"type": "turn"})


def test_it_accuses_when_the_prize_is_worth_the_fee():
    sure = Scene(PRINCE, DONJON, GOLD_AND_NOTHING).enter().idle()
    long_shot = Scene(PRINCE, DONJON).enter().idle()
    cheap_long_shot = Scene(PRINCE, DONJON, limit="none").enter().play("lead 1, bet 99, call").idle()
    for_nothing = Scene(PRINCE, DONJON, GOLD_AND_NOTHING, QUATER).enter().idle()
    scenes = [sure, long_shot, cheap_long_shot, for_nothing]
    assert [choice(scene)["type"] for scene in scenes] == ["accuse", "pass", "accuse", "pass"]
