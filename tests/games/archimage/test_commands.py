import json
from math import comb

import pytest
from archimage_scene import DONJON, GRANGE
from typer.testing import CliRunner

from tablee.games.archimage.commands import app

# From an enumeration of all tableaux, one by one, made apart from this code.
COUNTS = [15, 380, 3_735, 2_340, 0, 38_250, 294_470, 42_480, 182_220, 1_257_180, 2_026_270, 5_580_040, 912_600]
COUNTS += [2_183_000, 9_615_320, 14_671_680, 21_681_840, 40_408_760, 55_242_500]


def run(*words):
    return CliRunner().invoke(app, list(words), catch_exceptions=False).output


def test_the_census_of_53_cards_gives_the_known_counts():
    lines = run("census").splitlines()
    assert [line.split()[0] for line in lines[1:20]] == [str(rank) for rank in range(1, 20)]
    assert all(f" {count:,} " in line for count, line in zip(COUNTS, lines[1:20], strict=True))
    assert f"{comb(53, 7):,}" in lines[20]


def test_the_census_of_61_cards_counts_every_tableau_once():
    census = json.loads(run("census", "--deck", "61", "--json"))
    counts = {row["rank"]: row["count"] for row in census["ranks"]}
    assert census["total"] == sum(counts.values()) == comb(61, 7)
    assert counts[5] == 2 * comb(57, 3)
    # These ranks use all seven cards, so winds and elements add none.
    assert [counts[rank] for rank in (1, 2, 6, 11)] == [COUNTS[rank - 1] for rank in (1, 2, 6, 11)]


def test_odds_are_printed_with_their_error_and_what_they_assume():
    printed = run("odds", "Tower-Red, tower-blue", "none", "--samples", "400")
    assert "Sampled from 400 endings: within 4.9 points" in printed
    assert "every flower is kept" in printed


def test_odds_come_as_json_and_leave_out_the_cards_seen():
    six = GRANGE.rsplit(" ", 1)[0]
    answer = json.loads(run("odds", DONJON, six, "--seen", "egg-dark", "--seen", "egg-light,gate-black", "--json"))
    assert (answer["exact"], answer["endings"]) == (True, 37)
    # Six crowns, one gate and three horses beat the towers.
    assert [row["chance"] for row in answer["tableaux"]] == pytest.approx([27 / 37, 10 / 37])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["census", "--deck", "52"], "53 or 61, not 52"),
        (["odds", "tower-red"], "2 to 7 tableaux, not 1"),
        (["odds", *["none"] * 8], "2 to 7 tableaux, not 8"),
        (["odds", "tower-red", "tower-red"], "tower-red is given twice"),
        (["odds", "tower-red", "none", "--seen", "tower-red"], "tower-red is given twice"),
        (["odds", "tour-red", "none"], "Did you mean tower-red"),
        (["odds", "wind-east", "none"], "Add --deck 61"),
        (["odds", f"{DONJON} egg-dark", "none"], "Tableau 1 has 8 cards"),
        (["odds", *["none"] * 7, "--seen", DONJON], "too few are left"),
    ],
)
def test_bad_input_names_its_cause(words, cause):
    with pytest.raises(ValueError, match=cause):
        run(*words)
