"""Each game's measures against what its matches tell, and each kind of game in a study."""

from collections import Counter
from dataclasses import replace
from statistics import fmean

import pytest
from lab_bench import figure, flagged, subject

import tablee
from tablee.engine.match import told
from tablee.lab import plans, studies
from tablee.lab.batch import Row
from tablee.lab.topics.shape import Scores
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
    draws = [event.args for event in told(match) if event.key in ("drew-terrain", "drew-effect")]
    # A torch shows two more cards, which cost no draw.
    shown = {at + after for at, draw in enumerate(draws) if draw["card"] == "torch" for after in (1, 2)}
    for seat, held in enumerate(row.held):
        assert held["card"] == Counter(
            draw["card"] for at, draw in enumerate(draws) if draw["seat"] == seat and at not in shown
        )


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


def test_a_game_for_a_high_score_weighs_skill_by_score_and_a_lone_seat_has_no_gap(lab):
    """Alone in an endless maze, whoever outlasts one phase has won."""
    endless = subject("fuyez", 1, mode="endless", phase_seconds=40)
    study = lab.report(endless, 30, ["random", "easy"])
    lasted = fmean(row.scores[0] for row in study.samples["skill: easy"])
    assert figure(study, "skill", "easy/score")["value"] == pytest.approx(lasted)
    assert ("skill", "easy/score") in flagged(study)
    assert not any("ahead of the last" in topic.headline() for topic in study.topics)


def rows_of(*results):
    """Matches that ended with these winners and scores."""
    return [
        Row(0, [], [float(seat == winner) for seat in range(len(scores))], scores, False, 1, {}, [], None, [])
        for winner, scores in results
    ]


@pytest.mark.parametrize(("winner", "margin"), [(0, 2), (2, 10)])
def test_the_winners_margin_is_to_the_second_whether_high_or_low_scores_win(toys, winner, margin):
    assert Scores(subject(), rows_of((winner, [3, 5, 15]))).figures[-1].value == margin


def test_an_arena_parts_tables_that_win_as_often_by_their_scores(toys):
    tables = plans.tables_of(subject("guess", cooperative=True), ["random", "easy"])
    played = [Listed(rows_of((0, [2]), (0, [4]))), Listed(rows_of((0, [7]), (0, [9])))]
    summary = studies.side_by_side("arena", tables, played, set(), []).summary
    assert summary == "Of the tables that win 100.0%, none scores more than that of easy: 8."


class Listed(list):
    """Stands for a `Sample`."""

    def first(self, count):
        return self[:count]
