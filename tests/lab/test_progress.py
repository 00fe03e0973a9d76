"""Seeds, the journal and memory."""

import tracemalloc
from dataclasses import replace
from pathlib import Path

import pytest
from lab_bench import subject

from tablee.engine.values import win_share
from tablee.lab.batch import fingerprint
from tablee.lab.bench import Bench
from tablee.lab.crews import local_crew
from tablee.lab.journal import Journal
from tablee.lab.simulation import Run, stream
from tablee.lab.summary import summarise
from tablee.lab.watching import play_rows

pytestmark = pytest.mark.usefixtures("toys")


def play(folder, batch, count, stop_at=None):
    """The rows, and how many of them were found on disk."""

    def on_progress(played, planned):
        if stop_at is not None and played >= stop_at:
            raise KeyboardInterrupt

    bench = Bench(folder, lambda: local_crew(1), on_progress)
    try:
        return list(*bench.play([(batch, count)])), bench.resumed
    finally:
        bench.close(keep=True)


def test_each_match_has_a_seed_of_its_own_from_the_runs_and_its_index(lab):
    """Even across neighbouring runs, and however the matches are split into tasks."""
    one, other = (replace(subject("fourberies", 3, seed), bot="random").batch() for seed in (1, 2))
    rows = [row for sample in lab.play([(one, 5), (other, 5)]) for row in sample]
    assert len({tuple(row.scores) for row in rows}) == 10
    assert play_rows(one, range(3, 5)) == play_rows(one, range(5))[3:]


def test_a_study_plays_the_matches_of_simulate(lab):
    batch = subject().batch()
    simulated = [win_share(match.result, 0) for match in stream(batch.run, 50, 1)]
    assert [row.shares[0] for row in lab.play([(batch, 50)])[0]] == simulated


def test_an_interrupted_batch_goes_on_to_the_same_rows(tmp_path):
    batch = subject().batch()
    part, _ = play(tmp_path / "a", batch, 60, stop_at=5)
    whole, resumed = play(tmp_path / "a", batch, 60)
    assert 5 <= len(part) == resumed < 60
    assert whole == play(tmp_path / "b", batch, 60)[0]


@pytest.mark.parametrize(
    ("damage", "kept"),
    [
        (lambda lines: [*lines[:-1], lines[-1][:20]], 9),
        (lambda lines: [*lines[:-1], lines[-1][:-1]], 9),
        (lambda lines: [*lines[:4], b"\0" * 50 + b"\xff\n", *lines[5:]], 3),
        (lambda lines: [*lines[:4], *lines[3:]], 3),
        (lambda lines: [lines[0][:-1]], 0),
        (lambda lines: [], 0),
    ],
    ids=["torn", "no line end", "garbage", "a repeat", "torn header", "empty"],
)
def test_a_damaged_journal_keeps_its_sound_part(tmp_path, damage, kept):
    batch = subject().batch()
    rows, _ = play(tmp_path, batch, 10)
    (file,) = tmp_path.iterdir()
    file.write_bytes(b"".join(damage(file.read_bytes().splitlines(keepends=True))))
    assert play(tmp_path, batch, 10) == (rows, kept)


def test_a_journal_of_a_later_format_is_refused_and_left_alone(tmp_path):
    play(tmp_path, subject().batch(), 1)
    (file,) = tmp_path.iterdir()
    file.write_text('{"format": 2}\nsomething new\n')
    with pytest.raises(ValueError, match="format 2"):
        play(tmp_path, subject().batch(), 1)
    assert "something new" in file.read_text()


def test_other_terms_never_take_up_a_journal(tmp_path):
    play(tmp_path, subject().batch(), 3)
    for other in (subject(seed=2), subject(tilt=1), replace(subject(), bot="random")):
        assert play(tmp_path, other.batch(), 3)[1] == 0
    assert play(tmp_path, subject().batch(), 3)[1] == 3


def test_one_journal_has_one_writer(tmp_path):
    first = Journal(tmp_path, subject().batch())
    with pytest.raises(ValueError, match="already running"):
        Journal(tmp_path, subject().batch())
    first.close(keep=True)


@pytest.mark.parametrize("changed", ["batch.py", "guests.py", "playing.py", "simulation.py", "watching.py"])
def test_all_code_that_shapes_a_row_counts_as_the_version(monkeypatch, changed):
    before, read = fingerprint("fursas"), Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda file: read(file) + b"#" * (file.parts[-2:] == ("lab", changed)))
    assert fingerprint.__wrapped__("fursas") != before


def test_a_worker_with_other_rules_refuses_to_play():
    with pytest.raises(ValueError, match="another version"):
        play_rows(replace(subject().batch(), code="older"), range(1))


@pytest.mark.parametrize("kind", ["report", "simulate"])
def test_memory_does_not_grow_with_the_matches(lab, monkeypatch, kind):
    monkeypatch.setattr("tablee.lab.dispatch._MOST_MATCHES_A_TASK", 10)
    monkeypatch.setattr("tablee.lab.regression._MATCHES_A_BLOCK", 20)
    run = Run("tilt", {}, None, ("easy", "easy"), 1)

    def peak(games):
        tracemalloc.start()
        try:
            lab.report(subject(), games) if kind == "report" else summarise(run, stream(run, games, 1))
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(40)  # fills the caches
    assert peak(600) - peak(60) < 540 * 150  # a match that was kept would take several times as many bytes
