"""The lab on a toy game whose biases are known by arithmetic: see tilt_game."""

import re
from math import log10

import pytest
from lab_bench import figure, flagged, subject

from tablee.lab.exports import as_json
from tablee.lab.variants import swept

SEEDS = [1, 2, 3]


def near(found, truth, low="low", high="high", value="value"):
    """Within 3.3 standard errors, as a right estimate is 999 times in 1000."""
    return abs(found[value] - truth) <= (found[high] - found[low]) / 2 * 3.3 / 1.96


def lucky_clover(bonus, **settings):
    variants, _ = swept(subject(**settings), f"charms.toml:charm.clover.bonus=0,{bonus}")
    return variants


@pytest.mark.parametrize("seed", SEEDS)
def test_a_tilted_seat_is_found_at_its_size_and_no_charm_is_blamed(lab, seed):
    study = lab.report(subject(seed=seed, tilt=10), 1200)
    seat = figure(study, "seats", "seat-0")
    assert near(seat, 0.6)
    assert seat["high"] - seat["low"] == pytest.approx(2 * 1.96 * (0.6 * 0.4 / 1200) ** 0.5, rel=0.03)
    assert flagged(study) == {("seats", "seat-0"), ("seats", "seat-1")}
    assert "Seat 0 is favoured" in study.topics[0].headline()
    assert study.summary == "Worth a look: seat advantage."
    # The lead passes to seat 1, and comes back if seat 0 wins.
    assert figure(study, "lead", "lead-changes")["value"] == pytest.approx(1 + seat["value"])
    assert figure(study, "lead", "leader-25")["value"] == seat["value"]
    assert figure(study, "lead", "leader-75")["value"] == pytest.approx(1 - seat["value"])


@pytest.mark.parametrize("seed", SEEDS)
def test_a_lucky_charm_is_found_at_its_size_and_no_seat_is_blamed(lab, seed):
    study = lab.report(lucky_clover(15, seed=seed)["bonus = 15"], 1200)
    assert near(figure(study, "worth-charm", "clover"), 0.15)
    assert near(figure(study, "worth-charm", "clover/score"), 1.5)
    assert near(figure(study, "worth-charm", "bell"), -0.15 / 4)  # in its place, one in four would be a clover
    assert ("worth-charm", "clover") in flagged(study)
    assert {topic for topic, _ in flagged(study)} == {"worth-charm"}
    assert study.topics[-1].headline().startswith("Stronger: Clover (+1")


def test_a_fair_game_raises_few_alarms_and_its_intervals_hold_the_truth(lab):
    """Holding more charms does help here, which a lab that did not count them would credit to each one."""
    studies = [lab.report(subject(seed=seed, hoard=20), 150) for seed in range(40)]
    assert sum(bool(flagged(study)) for study in studies) <= 4  # 1 in 20 is allowed
    worths = [one for study in studies for one in study.topics[-1].wins]
    assert len(worths) == 200
    assert 0.91 <= sum(one.interval[0] <= 0 <= one.interval[1] for one in worths) / 200 <= 0.99
    assert sum(any(one.p < 0.05 for one in study.topics[-1].wins) for study in studies) > 4  # without the correction


@pytest.mark.parametrize("seed", SEEDS)
def test_a_fair_game_is_called_fair(lab, seed):
    study = lab.report(subject(seed=seed), 600, ["random", "easy"])
    assert (flagged(study), study.summary) == (set(), "No imbalance shows.")
    assert study.topics[1].headline().startswith("Skill does not show")


def test_skill_is_found_at_its_size_whatever_the_seats(lab):
    study = lab.report(subject(skill=40, tilt=10), 2500, ["random", "easy"])
    wins = figure(study, "skill", "easy/random")
    assert wins["stands_out"]
    assert near(wins, 0.5 + 0.4 / 2)  # `random` idles half of the time
    assert near(figure(study, "skill", "easy/random/weight"), 0.4)


def test_pairing_on_seeds_finds_a_change_that_two_separate_runs_would_miss(lab):
    variants, _ = swept(subject(), "tilt=0,4")
    study = lab.side_by_side(variants, 600)
    before, after = (figure(study, "wins", "seat-0", variant) for variant in variants)
    assert after["low"] < before["high"]
    assert after["stands_out"]
    assert near(after, 0.04, "change_low", "change_high", "change")


def test_a_sweep_of_a_packs_figure_shows_the_charm_only_where_it_is_lucky(lab):
    study = lab.side_by_side(lucky_clover(15), 800, touched=["clover"])
    assert not figure(study, "worth-charm", "clover", "bonus = 0")["stands_out"]
    assert figure(study, "worth-charm", "clover", "bonus = 15")["stands_out"]
    verdict = as_json(study)["verdict"]
    worths = [figure(study, "worth-charm", "clover", f"bonus = {bonus}")["value"] for bonus in (0, 15)]
    told = re.search(r"Clover: (\S+) \(.*?\), then (\S+) \(", verdict["worth-charm"].replace("−", "-"))
    assert [float(one) / 100 for one in told.groups()] == pytest.approx(worths, abs=0.001)
    assert "could still hide" in verdict["seats"]
    assert "could still hide" in verdict["wins"]


def test_a_sweep_names_the_favoured_seat_only_where_it_is_favoured(lab):
    verdict = as_json(lab.side_by_side(swept(subject(), "tilt=0,30")[0], 200))["verdict"]["seats"]
    assert re.match(r"With tilt = 30, seat 0 wins [78]\d.*seat 1 only [12]\d.*stands out with tilt = 0\.", verdict)


def test_a_change_that_changes_nothing_is_said_to(lab):
    variants, _ = swept(subject(), "skill=0,30")  # both seats strive
    study = lab.side_by_side(variants, 40)
    assert study.topics[0].headline().startswith("Nothing changed at all")


def test_ratings_are_the_elo_of_the_known_odds_whatever_the_seats(lab):
    study = lab.arena(subject(skill=40, tilt=10), ["random", "easy", "normal"], 500)
    assert near(figure(study, "ratings", "random"), 1000 - 400 * log10(0.7 / 0.3))
    assert near(figure(study, "ratings", "normal"), 1000)  # with no guide, it plays as `easy` does
    assert {frozenset(id.split("/")) for _, id in flagged(study)} == {
        frozenset({"easy", "random"}),
        frozenset({"normal", "random"}),
    }
    assert "not proven" in study.summary
    for sample in study.samples.values():
        assert sum(row.bots[0] == sample.batch.run.bots[0] for row in sample) == 250


def test_a_seat_that_always_wins_stands_out_though_nothing_varies(lab):
    study = lab.report(subject(tilt=50), 40)
    assert flagged(study) == {("seats", "seat-0"), ("seats", "seat-1")}
    assert "no worth can be told" in lab.report(subject(tilt=50), 150).topics[-1].headline()
    assert flagged(lab.report(subject(tilt=50), 3)) == set()
