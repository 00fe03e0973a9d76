"""`tablee lab` gives the same figures on one core, on several, on a cluster, and after any interruption."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from lab_bench import toys_installed

# It plays at random. Told to, it gives one of its moves to say so and then never answers.
BOT = """
import os, random, threading

class Mine:
    moves = 0

    def choose(self, match, seat):
        Mine.moves += 1
        if Mine.moves == int(os.environ.get("STALL_AT", 0)):
            print("stalled", flush=True)
            threading.Event().wait(200)
        return random.choice(match.legal(seat))
"""
ARENA = ["lab", "arena", "tilt", "--bots", "mine.py:Mine,easy,random", "--option", "skill=30", "--games", "300"]
ARENA += ["--json", "figures.json", "--csv", "matches.csv"]


@pytest.fixture(scope="module", autouse=True)
def _toys(tmp_path_factory):
    with toys_installed(tmp_path_factory.mktemp("site")):
        yield


def results():
    return json.loads(Path("figures.json").read_text()), Path("matches.csv").read_bytes()


@pytest.fixture
def expected(command, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())
    Path("mine.py").write_text(BOT)
    assert command(*ARENA, "--jobs", 1).status == 0
    found = results()
    for file in ("figures.json", "matches.csv", "tilt-arena.html"):
        Path(file).unlink()
    return found


def stopped_by(sent, jobs):
    """As a terminal does it: to the whole group, which this test started."""
    with subprocess.Popen(
        [sys.executable, "-m", "tablee", *ARENA, "--jobs", str(jobs)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env={**os.environ, "STALL_AT": "150"},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stderr.readline().startswith("stalled")
        os.killpg(process.pid, sent)
        out, err = process.communicate()
    assert "Traceback" not in err
    return process.returncode, out


def test_ctrl_c_gives_a_partial_report_and_the_same_command_goes_on(command, expected):
    status, out = stopped_by(signal.SIGINT, jobs=2)
    assert (status, results()[0]["complete"]) == (130, False)
    assert "Partial: stopped after" in out
    assert "Partial: stopped after" in Path("tilt-arena.html").read_text("utf-8")
    played = sum(results()[0]["games"].values())
    assert command(*ARENA, "--jobs", 2).err == f"Went on from {played} already played.\n"
    assert results() == expected
    assert not Path("tilt-arena.html.progress").exists()


def test_a_killed_study_goes_on_too(command, expected):
    assert stopped_by(signal.SIGKILL, jobs=1) == (-signal.SIGKILL, "")
    assert command(*ARENA, "--jobs", 1).err.startswith("Went on from")
    assert results() == expected


def test_a_cluster_of_two_workers_gives_the_same_figures_and_names_a_bot_that_fails(command, expected):
    from distributed import Client, LocalCluster

    settings = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None, "worker_dashboard_address": None}
    settings["scheduler_kwargs"] = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=2, processes=True, **settings) as cluster:
        ran = command(*ARENA, "--cluster", cluster.scheduler_address)
        assert (ran.status, results()) == (0, expected)
        with Client(cluster) as client:
            tasks = client.run(lambda dask_worker: dask_worker.state.executed_count)
        assert [count > 0 for count in tasks.values()] == [True, True]

        Path("mine.py").write_text(BOT.replace("Mine.moves += 1", "1 / 0"))
        ran = command(*ARENA, "--cluster", cluster.scheduler_address)
        assert (ran.status, "The bot mine.py:Mine failed in seat" in ran.err) == (2, True)
