import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from toy_games import HOURGLASS

import tablee
from tablee.engine.match import terms_of
from tablee.engine.record import replay_record


def test_the_deadline_counts_down_to_what_happens_by_itself():
    match = tablee.new_match(HOURGLASS, 2)
    match.advance(1.5)
    assert (match.deadline, match.events(None)) == (3.5, [])
    match.advance(3.5)
    assert (match.deadline, [event["key"] for event in match.events(None)]) == (5, ["bell"])
    match.play(1, {"type": "knock"})
    match.advance(60)
    assert (match.deadline, match.result.winners) == (None, [1])


def test_time_is_recorded_in_whole_milliseconds_until_the_end():
    match = tablee.new_match(HOURGLASS, 1)
    for seconds in (0, 0.0004, 0.0016, 20, 1):
        match.advance(seconds)
    assert match.record()["inputs"] == [{"milliseconds": 2}, {"milliseconds": 20_000}]


@pytest.mark.parametrize("seconds", [-1, math.nan, math.inf, "1", None, True, 1e300, pytest.param(10**400, id="huge")])
def test_time_that_cannot_pass_is_refused(seconds):
    match = tablee.new_match(HOURGLASS, 1)
    with pytest.raises(ValueError, match="number of seconds"):
        match.advance(seconds)
    assert (match.deadline, match.record()["inputs"]) == (5, [])


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.lists(st.floats(0, 4) | st.floats(0, 1e12), max_size=6))
def test_a_timed_match_replays_exactly(waits):
    match = tablee.new_match(HOURGLASS, 1, seed=1)
    for seconds in waits:
        match.advance(seconds)
    again = replay_record(match.record(), lambda _: terms_of(match))
    assert (again.record(), again.events(0)) == (match.record(), match.events(0))
