"""Each formula against an independent one."""

import statistics
from itertools import product
from random import Random

import numpy as np
import pytest
from scipy import stats

from tablee.lab.batch import Row
from tablee.lab.figures import Figure, Wins, change_figure, control_false_alarms, mean_figure, written
from tablee.lab.moments import Moments
from tablee.lab.regression import effects


def test_holm_on_a_worked_example():
    figures = [Figure("", "", "share", 0, None, 100, p=p) for p in (0.01, 0.04, 0.03, 0.005, None)]
    assert control_false_alarms(figures) == 4
    assert [figure.adjusted_p for figure in figures[:4]] == pytest.approx([0.03, 0.06, 0.06, 0.02])
    assert [figure.stands_out for figure in figures] == [True, False, False, True, False]


def test_a_means_interval_is_students_even_far_from_zero():
    values, moments = [1e9 + value for value in (3, 1, 4, 1, 5, 9)], Moments()
    for value in values:
        moments.add(value)
    expected = stats.t.interval(0.95, 5, statistics.mean(values), statistics.stdev(values) / 6**0.5)
    assert mean_figure("", "", moments).interval == pytest.approx(expected, abs=1e-4, rel=0)


@pytest.mark.parametrize(("won", "players"), [(62, 2), (36, 4)])
def test_a_seats_test_is_close_to_the_exact_binomial(won, players):
    wins = Wins()
    for match in range(100):
        wins.add([float(seat == (match >= won)) for seat in range(players)], [0])
    exact = 2 * stats.binom.sf(won - 1, 100, 1 / players)
    assert wins.figure("", "").p == pytest.approx(exact, rel=0.2)


@pytest.mark.parametrize(("gained", "lost"), [(4, 0), (5, 0), (8, 0), (9, 2), (3, 12), (60, 40)])
def test_a_change_in_wins_is_never_surer_than_the_exact_sign_test_says(gained, lost):
    differences = Moments()
    for value in [1] * gained + [-1] * lost + [0] * 500:
        differences.add(value)
    exact = stats.binomtest(gained, gained + lost).pvalue
    assert exact <= change_figure(Figure("won", "Won", "share", 0.5, None, 500), differences).p < exact + 0.015


def test_a_worth_is_the_coefficient_of_a_whole_least_squares_fit():
    chance, rows = Random(1), []
    for index in range(700):  # more than one block
        held = [{"card": {card: chance.randrange(3) for card in "abc"}} for _ in range(3)]
        scores = [2 * one["card"]["a"] + chance.gauss(seat, 1 + one["card"]["a"]) for seat, one in enumerate(held)]
        rows.append(
            Row(index, [], [float(score == max(scores)) for score in scores], scores, False, 0, {}, held, 0, [])
        )
    cells = [(row, seat, row.held[seat]["card"]) for row, seat in product(rows, range(3))]
    design = np.array([[cards["a"], sum(cards.values()), *np.eye(3)[seat]] for _, seat, cards in cells])
    scores = np.array([row.scores[seat] for row, seat, _ in cells])
    fit = np.linalg.lstsq(design, scores)[0]
    bread, residuals = np.linalg.inv(design.T @ design), scores - design @ fit
    by_match = (design * residuals[:, None]).reshape(700, 3, -1).sum(axis=1)
    clustered = (bread @ by_match.T @ by_match @ bread)[0, 0] ** 0.5
    plain = (residuals @ residuals / (2100 - 5) * bread[0, 0]) ** 0.5
    found = effects(rows, "card", together=False)[0]
    assert (found.sizes[1], found.errors[1]) == pytest.approx((fit[0], max(clustered, plain)))


def test_what_goes_with_the_seat_has_no_worth_of_its_own():
    held = [{"card": {"crown": 1}}, {"card": {"cap": 1}}]
    rows = [Row(index, [], [1.0, 0.0], [1, 0], False, 0, {}, held, 0, []) for index in range(50)]
    assert [effect.sizes for effect in effects(rows, "card", together=False)] == [None, None]


@pytest.mark.parametrize(
    ("value", "unit", "words"),
    [(0.25, "share", "25.0%"), (-0.0001, "edge", "0.0"), (-0.05, "edge", "−5.0"), (1234.5678, "number", "1,235")],
)
def test_how_a_figure_is_written(value, unit, words):
    assert written(value, unit) == words
