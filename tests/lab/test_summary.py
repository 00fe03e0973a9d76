import pytest

from tablee.engine import Result
from tablee.lab.moments import wilson_interval
from tablee.lab.simulation import Played, Run
from tablee.lab.summary import summarise

RUN = Run("guess", {}, None, ("easy", "random", "random"), seed=2**100)


def column(name, *results):
    return [seat[name] for seat in summarise(RUN, list(map(Played, results)))["seats"]]


def test_a_win_shared_by_k_rivals_counts_1_over_k():
    assert column("win_rate", Result([0, 1], [1, 1, 0]), Result([0], [1, 0, 0])) == [0.75, 0.25, 0]


def test_a_cooperative_win_counts_1_for_each():
    assert column("win_rate", Result([0, 1, 2], [1, 0, 0], True), Result([], [0, 0, 0], True)) == [0.5] * 3


def test_an_absent_seat_has_no_score_to_count():
    assert column("mean_score", Result([0], [4, 2, None]), Result([0], [2, None, None])) == [3, 2, None]


def test_a_summary_names_its_run():
    summary = summarise(RUN, [Played(Result([0], [1, 0, 0]))])
    assert (summary["games"], summary["seed"]) == (1, str(2**100))
    assert [seat["bot"] for seat in summary["seats"]] == ["easy", "random", "random"]


@pytest.mark.parametrize(("wins", "trials"), [(0, 10), (1, 29), (81, 263), (20, 20)])
def test_each_end_of_the_interval_is_1_96_standard_errors_from_the_rate(wins, trials):
    low, high = wilson_interval(wins / trials, trials)
    assert low < high
    for end in (low, high):
        assert (wins / trials - end) ** 2 == pytest.approx(1.959964**2 * end * (1 - end) / trials, rel=1e-5, abs=1e-12)
