from archimage_scene import DONJON, GRANGE, Scene

NO_FLOWER_YET = "gate-white gate-red gate-blue horse-white horse-red"


def at_last_card(scene):
    return scene.enter().idle(lambda scene: scene.asked[0] == "last-card")


def test_at_any_of_their_decisions_a_player_may_swap_a_flower_for_the_top_of_the_stock():
    scene = Scene(DONJON, "flower-red flower-blue", stock="egg-dark egg-light").enter()
    assert scene.play("sacrifice flower-red").asked == ("lead", 1)
    assert scene.play("lead 1, sacrifice flower-blue").asked == ("bet", 1)
    assert scene.each("cards")[1] == ["egg-dark", "egg-light"]
    assert (scene.view["discards"], scene.view["stock"]) == (["flower-red", "flower-blue"], 37)


def test_only_ones_own_face_up_flower_may_go():
    scene = Scene("flower-blue", "gate-red flower-red").enter()
    for card in ("flower-blue", "flower-red", "gate-red", "tulip"):
        assert scene.refusal(f"sacrifice {card}") == "not-your-flower"
    assert scene.refusal("sacrifice flower-blue", seat=0) == "not-your-turn"


def test_play_pauses_before_the_seventh_card_when_a_flower_shows():
    scene = at_last_card(Scene(DONJON, f"{NO_FLOWER_YET} flower-red"))
    assert (scene.asked, scene.shown()) == (("last-card", 1), [7, 6])
    assert (scene.play("turn").asked, scene.shown()) == (("bet", 1), [7, 7])


def test_it_pauses_even_if_the_seventh_is_the_only_card_turned():
    scene = Scene(DONJON, "flower-red").enter().play("lead 3").idle(lambda scene: scene.view["round"] == 4)
    assert (scene.play("check").asked, scene.shown()) == (("last-card", 1), [7, 6])


def test_a_flower_so_drawn_may_go_too():
    scene = at_last_card(Scene(DONJON, f"{NO_FLOWER_YET} flower-red", stock="flower-blue egg-dark"))
    assert scene.play("sacrifice flower-red").legal() == ["turn", "sacrifice flower-blue"]
    assert (scene.play("sacrifice flower-blue").asked, scene.shown()) == (("bet", 1), [7, 7])


def test_no_flower_goes_once_the_last_card_is_turned():
    scene = Scene(DONJON, f"{NO_FLOWER_YET} ship-red flower-red").enter().to_round(4).play("check")
    assert scene.refusal("sacrifice flower-red") == "last-card-turned"


def test_no_flower_goes_with_an_empty_stock():
    scene = Scene(GRANGE, "flower-red", *[""] * 5, stock="flower-blue flower-green flower-white flower-black").enter()
    scene.play("sacrifice flower-red, sacrifice flower-blue, sacrifice flower-green, sacrifice flower-white")
    assert scene.refusal("sacrifice flower-black") == "stock-empty"
    assert scene.idle(lambda scene: scene.asked[0] == "last-card").told("showdown")
