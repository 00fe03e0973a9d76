from fourberies_scene import Scene, troupe


def test_all_choose_at_once_and_cards_are_revealed_when_the_last_has_chosen():
    scene = Scene().play(2, "travel", city=5).play(0, "travel", city=1)
    assert (scene.match.waiting, scene.each("spent")) == ([1], [[], [], []])
    assert scene.play(1, "travel", city=3).each("spent") == [[1], [3], [5]]


def test_a_choice_may_be_changed_until_the_last_has_chosen():
    scene = Scene()
    question = scene.match.state.question(1)
    scene.play(0, "travel", city=1).play(0, "travel", city=6)
    assert (scene.match.waiting, scene.match.state.question(1)) == ([1, 2], question)
    assert scene.travel(None, 2, 3).each("spent")[0] == [6]
    assert scene.match.state.question(1) != question


def test_travel_cards_stay_spent():
    assert Scene().travel(1, 2, 3).travel(4, 5, 6).offered(0, "city") == {2, 3, 5, 6, 7, 8}


def test_a_player_with_one_travel_card_left_takes_all_back():
    scene = Scene(troupe(spent=[3, 4, 5, 6, 7, 8]), troupe(spent=[4, 5, 6, 7, 8])).travel(1, 2, 3)
    assert scene.each("spent") == [[], [2, 4, 5, 6, 7, 8], [3]]


def test_a_player_with_no_travel_card_left_takes_all_back():
    scene = Scene(troupe(spent=[3, 4, 5, 6, 7, 8], acrobats="horse")).play(0, "horse").travel((1, 2), 3, 4)
    assert scene.each("spent")[0] == []
