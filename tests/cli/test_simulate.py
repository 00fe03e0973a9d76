"""`tablee simulate`."""

import json
import os
import pty
import re
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

SIMULATE = ["simulate", "fourberies", "--games", "12", "--jobs", "1"]


def test_the_json_is_the_contracts(command):
    ran = command(*SIMULATE, "--players", 3, "--bots", "easy,random,easy", "--seed", 1, "--json")
    report = json.loads(ran.out)
    assert (ran.status, ran.err, report["games"]) == (0, "", 12)
    assert [seat["bot"] for seat in report["seats"]] == ["easy", "random", "easy"]
    assert sum(seat["win_rate"] for seat in report["seats"]) == pytest.approx(1)


def test_one_bot_fills_all_seats(command):
    report = json.loads(command(*SIMULATE, "--players", 5, "--bots", "random", "--json").out)
    assert [seat["bot"] for seat in report["seats"]] == ["random"] * 5


def test_the_seed_alone_decides_whatever_the_jobs(command):
    def seats(*flags):
        return json.loads(command(*SIMULATE, "--bots", "random", "--json", *flags).out)["seats"]

    assert seats("--seed", 1) == seats("--seed", 1, "--jobs", 1000) != seats("--seed", 2)


def test_a_run_without_a_seed_prints_one_that_repeats_it(command):
    first = command(*SIMULATE, "--bots", "random,random").out
    assert "Wins" in first
    assert command(*SIMULATE, "--bots", "random,random", "--seed", first.splitlines()[0].split()[-1]).out == first


def test_on_a_terminal_a_bar_shows_progress_and_ctrl_c_is_quiet():
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [sys.executable, "-m", "tablee", "simulate", "fourberies", "--games", "50000", "--jobs", "1", "--json"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm", "COLUMNS": "120"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(terminal)
        shown = b""
        while not re.search(rb" [1-9]\d*/50000", shown):
            shown += os.read(screen, 4096)
        process.send_signal(signal.SIGINT)
        with suppress(OSError):  # how Linux says that the terminal has closed
            while more := os.read(screen, 4096):
                shown += more
        assert (process.wait(), process.stdout.read()) == (130, b"")
    os.close(screen)
    assert b"Traceback" not in shown


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--players 9", "2 to 5"),
        ("--players two", "--players"),
        ("--players 3 --bots easy,easy", "2 bots for 3 players"),
        ("--bots easy,genius", "genius"),
        ("--bots easy,", "There is no bot"),
        ("--games 0", "--games"),
        (f"--games {10**15}", "--games"),
        ("--jobs 0", "--jobs"),
        ("--seed x", "--seed"),
        (f"--seed {'9' * 101}", "100 digits"),
        ("--option colour", "KEY=VALUE"),
        ("--option =1", "KEY=VALUE"),
        ("--option colour=red", "colour"),
        ("--option a=1 --option a=2", "twice"),
        (f"--option a={'[' * 20_000}", "no option"),
        ("--pack nowhere", "no such folder"),
        ("--colour", "--colour"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_is_named(command, flags, cause):
    ran = command(*SIMULATE, *flags.split())
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


def test_an_unknown_game_lists_those_installed(command):
    ran = command("simulate", "chess")
    assert ran.status == 2
    assert "fourberies" in ran.err
