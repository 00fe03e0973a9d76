"""Each game's measures against what its matches tell, and each kind of game in a study."""

from collections import Counter
from dataclasses import replace

import pytest
from lab_bench import figure, subject

import tablee
from tablee.engine.match import told
from tablee.lab import plans
from tablee.lab.watching import play_row, record_of


def watched(game, bot="easy", **options):
    """A row, and the same match played again from its record."""
    studied = replace(subject(game, 3, **options), bot=bot)
    batch = studied.batch()
    row = play_row(batch, studied.terms, 0, keep_inputs=True)
    match = tablee.replay(record_of(batch, row))
    assert match.result.scores == row.scores
    assert row.lead_changes is not None
    for held in row.held:
        assert set(held) <= {family.id for family in studied.measures.families}
        names = [studied.measures.name(family, thing) for family in held for thing in held[family]]
        assert all(name[0].isupper() for name in names)
    return row, match


def tells(match, seat, argument, *keys):
    return Counter(event.args[argument] for event in told(match) if event.key in keys and event.args["seat"] == seat)


def test_fourberies_counts_the_requests_and_acrobats_that_its_log_tells_of():
    row, match = watched("fourberies")
    for seat, held in enumerate(row.held):
        assert set(held.get("request", ())) == set(tells(match, seat, "request", "your-request"))
        assert held.get("acrobat", {}) == tells(match, seat, "card", "acrobat-joins")
    assert all(any(family in held for held in row.held) for family in ("request", "actor", "acrobat"))


def test_fuyez_counts_the_cards_that_its_log_tells_of():
    row, match = watched("fuyez")
    for seat, held in enumerate(row.held):
        assert held["card"] == tells(match, seat, "card", "drew-terrain", "drew-effect")


def test_archimage_counts_a_hand_of_seven_cards_a_deal():
    row, _ = watched("archimage", "random", deals=2, limit="fixed")
    assert [(sum(held["hand"].values()), sum(held["card"].values())) for held in row.held] == [(2, 14)] * 3


def test_dilemme_counts_the_agenda_and_house_that_each_seat_picked():
    row, _ = watched("dilemme")
    for family in ("agenda", "house"):
        picked = {given["seat"]: given["move"][family] for given in row.inputs if family in given.get("move", {})}
        assert [held[family] for held in row.held] == [{picked[seat]: 1} for seat in range(3)]


def test_a_campaign_counts_one_house_and_an_agenda_a_reign(lab):
    (row,) = lab.report(replace(subject("dilemme", 3, campaigns=True), bot="random"), 1).samples["main"]
    assert row.figures["matches"] > 3
    for held in row.held:
        assert (sum(held["house"].values()), sum(held["agenda"].values())) == (1, row.figures["matches"])


def topics(study):
    return [topic.id for topic in study.topics]


def test_a_game_with_no_measures_counts_its_moves_and_says_that_it_names_no_leader(lab):
    study = lab.report(subject("guess"), 300)
    assert topics(study) == ["seats", "length", "scores", "worth-move"]
    assert "association" in study.topics[-1].method
    assert "never said who was leading" in study.notes[0]


def test_a_table_that_plays_together_has_a_difficulty_and_no_seat_advantage(lab):
    study = lab.report(subject("guess", cooperative=True), 600, ["random", "easy"])
    assert "seats" not in topics(study)
    assert figure(study, "success", "won")["value"] == pytest.approx(1 - (3 / 4) ** 2, abs=0.06)  # 1 guess in 4 hits


def test_a_game_that_nobody_wins_has_only_its_length_and_its_own_figures(lab):
    assert topics(lab.report(subject("fursas"), 2, ["random", "easy"])) == ["length", "figures"]


def test_bots_that_search_get_only_the_matches_that_their_time_buys(toys):
    """A match of tilt is one move a seat, and `hard` thinks a second."""
    orders = plans.report_orders(subject(), ["random", "easy", "hard"], plans.Budget(games=1000, think=30))
    assert {levels: count for levels, (_, count) in orders.items()} == {
        (): 1000,
        ("random", "easy"): 200,
        ("easy", "hard"): 30,
    }


def test_a_slow_bot_only_meets_random_when_no_other_links_them(toys):
    def pairs(bots, games=None):
        return list(plans.duel_orders(subject(), bots, plans.Budget(games, think=30)))

    assert pairs(["random", "easy", "hard"]) == [("random", "easy"), ("easy", "hard")]
    assert len(pairs(["random", "normal", "hard"])) == len(pairs(["random", "easy", "hard"], games=10)) == 3
