import pytest
from fourberies_scene import Scene, comedy, tragedy, troupe


def sent_to_court(actor, needle):
    scene = Scene(troupe(), troupe(managers=2), troupe(managers=1), needle=needle, cities={1: actor})
    return scene.travel(1, 2, 3).play(0, "court", card=actor)


@pytest.mark.parametrize(
    ("start", "actor", "end"),
    [
        (comedy(1), "tragedian-1", tragedy(1)),
        (tragedy(1), "comedian-1", comedy(1)),
        (comedy(2), "tragedian-4", tragedy(3)),
        (tragedy(5), "comedian-5", comedy(1)),
        (tragedy(5), "comedian-4", tragedy(1)),
    ],
)
def test_the_needle_has_no_neutral_space(start, actor, end):
    assert sent_to_court(actor, start).needle == end


def test_the_needle_stops_at_the_ends():
    assert sent_to_court("comedian-4", comedy(3)).needle == comedy(5)
    assert sent_to_court("tragedian-1", tragedy(5)).needle == tragedy(5)


def test_when_the_needle_changes_side_every_manager_goes_home():
    assert sent_to_court("tragedian-1", comedy(1)).each("on_stage") == [0, 0, 0]


def test_managers_stay_while_the_needle_keeps_its_side():
    assert sent_to_court("tragedian-1", comedy(2)).each("on_stage") == [0, 2, 1]
