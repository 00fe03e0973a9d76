"""`tablee games` and `tablee pack`."""

import io
import json
import sys
from pathlib import Path

import pytest

from tablee.cli.option_flags import parse_options


def test_games_are_listed_for_programs_and_for_people(command):
    listed = {game["id"]: game for game in json.loads(command("games", "--json").out)}
    assert (listed["fourberies"]["min_players"], listed["fourberies"]["max_players"]) == (2, 5)
    assert "fourberies Fourberies 2 to 5" in " ".join(command("games").out.split())


def test_an_options_value_is_json_where_it_can_be():
    assert parse_options(["a=1", "b=True", "c = pot", "d=x=y"]) == {"a": 1, "b": True, "c": "pot", "d": "x=y"}


def test_a_copied_pack_is_sound_and_plays(command):
    assert command("pack", "copy", "fourberies", "my pack").status == 0
    assert command("pack", "check", "my pack").status == 0
    run = ["simulate", "fourberies", "--games", 2, "--jobs", 1, "--seed", 1]
    assert command(*run, "--pack", "my pack") == command(*run)


def test_a_broken_pack_is_named_by_file_wherever_it_is_given(command):
    command("pack", "copy", "fourberies", "mine")
    Path("mine/board.toml").write_text("needle = ")
    checked = command("pack", "check", "mine")
    assert (checked.status, "board.toml" in checked.err) == (1, True)
    assert "board.toml" in command("simulate", "fourberies", "--pack", "mine").err


def test_a_copy_never_overwrites(command):
    command("pack", "copy", "fourberies", "mine")
    Path("mine/board.toml").write_text("# My work")
    assert command("pack", "copy", "fourberies", "mine").status == 2
    assert Path("mine/board.toml").read_text() == "# My work"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("copy chess mine", "chess"),
        ("copy fourberies file", "already exists"),
        ("copy fourberies file/mine", "file/mine"),
        (f"copy fourberies {'x' * 300}", "too long"),
        ("check nowhere", "no such folder"),
        ("check file", "this is a file"),
        ("check .", "pack.toml"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_input_is_named(command, arguments, cause):
    Path("file").touch()
    ran = command("pack", *arguments.split())
    assert ran.status in (1, 2)
    assert cause in ran.err


def test_a_console_that_cannot_show_a_name_does_not_fail_the_command(command, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), "cp1252")
    monkeypatch.setattr(sys, "stdout", console)
    assert command("pack", "copy", "fourberies", "劇").status == 0
    assert console.buffer.getvalue().startswith(b"Copied")
