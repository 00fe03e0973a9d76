from dataclasses import replace

import pytest
from toy_games import GUESS

import tablee
from tablee.engine import Refusal


def test_options_not_given_take_their_defaults():
    match = tablee.new_match(GUESS, 2, options={"order": "together"})
    assert match.record()["options"] == {"highest": 3, "order": "together", "cooperative": False}
    assert match.waiting == [0, 1]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"highest": 10}, "The option highest cannot be 10. Expected: 2…9."),
        ({"highest": "3"}, "The option highest cannot be '3'. Expected: 2…9."),
        ({"highest": None}, "The option highest cannot be None. Expected: 2…9."),
        ({"order": "any"}, 'The option order cannot be \'any\'. Expected: "together" | "turns".'),
        ({"cooperative": 1}, "The option cooperative cannot be 1. Expected: true | false."),
        ({"top": 3}, "guess has no option 'top'. Its options: highest, order, cooperative."),
    ],
)
def test_a_bad_option_is_refused_with_what_was_expected(options, message):
    with pytest.raises(ValueError, match="option") as caught:
        tablee.new_match(GUESS, 2, options=options)
    assert str(caught.value) == message


def test_a_game_may_refuse_options_that_do_not_suit_its_players():
    def check_setup(players, options):
        return Refusal("too-high", highest=options["highest"]) if options["highest"] < players else None

    game = replace(GUESS, check_setup=check_setup)
    assert tablee.new_match(game, 2, options={"highest": 2}).players == 2
    with pytest.raises(ValueError, match=r"\b2\b"):
        tablee.new_match(game, 3, options={"highest": 2})
