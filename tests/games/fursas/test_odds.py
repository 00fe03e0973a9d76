import doctest
import json
from fractions import Fraction
from itertools import product
from pathlib import Path

import icepool
import pytest
from fursas_evening import ANA, Evening
from typer.testing import CliRunner

from tablee.games.fursas import odds
from tablee.games.fursas.commands import app

d10 = icepool.d10
DICE = {"plain": d10, "open": d10.map({10: 10 + d10, 1: 1 - d10})}


def at_least(die, least):
    return Fraction(sum(ways for value, ways in DICE[die].items() if value >= least), DICE[die].denominator())


@pytest.mark.parametrize(("die", "rule", "step"), list(product(DICE, ["all", "each"], [1, 3, 5, 20])))
def test_odds_agree_with_icepool_for_every_option(die, rule, step):
    options = {"die": die, "exploit_rule": rule, "exploit_step": step}
    for difficulty, exploits, fursas in product([0, 11, 12, 13, 14, 15, 30], range(6), range(6)):
        bare = difficulty - 8 - 5 * fursas
        raised = bare + step * exploits
        test = {"base": 8, "difficulty": difficulty, "exploits": exploits, "fursas": fursas, **options}
        assert odds(**test) == at_least(die, raised if rule == "all" else bare)
        assert odds(**test, every_exploit=True) == at_least(die, raised)


def test_the_open_die_spans_minus_9_to_20_has_mean_5_and_a_half_and_reaches_11_one_time_in_10():
    assert (odds(0, -9), odds(0, -8), odds(0, 20), odds(0, 21)) == (1, Fraction(99, 100), Fraction(1, 100), 0)
    assert -10 + sum(odds(0, least) for least in range(-9, 21)) == Fraction(11, 2)
    assert odds(0, 11) == Fraction(1, 10)


@pytest.mark.parametrize("rule", ["all", "each"])
def test_the_chances_in_the_view_count_modifiers_free_raises_and_cancellations(rule):
    evening = Evening(exploit_rule=rule)
    evening.play(ANA, "cancel", effect=evening.effect("situation", -7))
    evening.declare(ANA, base=6, difficulty=20, raises=1, modifiers=[{"value": -2}])
    shown = evening.pending(ANA, viewer=ANA)["odds"]
    for exploits, fursas in product(range(6), range(6)):
        bare = 20 - (6 + 5 - 2) - 5 * fursas
        assert shown["every_exploit"][exploits][fursas] == 100 * at_least("open", bare + 5 * exploits)
        assert shown["success"][exploits][fursas] == 100 * at_least("open", bare + 5 * exploits * (rule == "all"))


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"exploits": 6}, "exploits"),
        ({"fursas": -1}, "fursas"),
        ({"difficulty": 1.5}, "difficulty"),
        ({"die": "d6"}, "die"),
        ({"dice": "open"}, "dice"),
    ],
)
def test_odds_name_the_cause_of_bad_input(wrong, cause):
    with pytest.raises(ValueError, match=cause):
        odds(base=8, **wrong)


def test_the_command_prints_exploits_against_fursas():
    def run(*flags):
        return CliRunner().invoke(app, ["--base", "9", "--modifiers", "-4", "--raises", "1", *flags]).output

    assert [line.split() for line in run("--die", "plain").splitlines()[5:7]] == [
        ["0", "60%", *["100%"] * 5],
        ["1", "10%", "60%", *["100%"] * 4],
    ]
    table = json.loads(run("--exploit-rule", "each", "--json"))
    assert (table["success"][2][0], table["every_exploit"][2][0]) == (0.6, 0.06)


def test_the_manuals_example_holds():
    manual = (Path(__file__).parents[3] / "docs" / "rules" / "fursas.md").read_text("utf-8")
    example = doctest.DocTestParser().get_doctest(manual.replace("```", ""), {}, "fursas.md", None, 0)
    assert doctest.DocTestRunner().run(example)[:2] == (0, 2)
