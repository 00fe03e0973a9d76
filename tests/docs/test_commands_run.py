"""Each page's `tablee` commands really run, in its order and in an empty folder, with few matches and quick bots."""

import io
import json
import re
import sys
from functools import partial
from pathlib import Path

import club
import pytest
from command_line import command  # noqa: F401
from manual import PAGES, WALKTHROUGHS, commands_in, name_of, tablee_command

import tablee
from tablee import bots

#: These serve until they are stopped, need another server, or name a path of the reader's machine.
ONLY_PARSED = re.compile(r"^tablee serve|postgresql://|--cluster| [/~]")


def runs(one):
    if one.words[0] != "tablee" or ONLY_PARSED.search(" ".join(one.words)):
        return False
    found, arguments = tablee_command(one.words[1:])
    # In "see `tablee print`", the text only names a command.
    return bool(arguments) or not (hasattr(found, "commands") or any(param.required for param in found.params))


def smaller(words):
    """Flags to add. The last of a kind wins."""
    if words[0] == "replay":
        return ["--check"]
    if words[0] == "simulate" or words[0] == "lab":
        skill = ["--skill", "none"] if words[1] == "report" and "--skill" not in words else []
        return ["--games", "1", "--jobs", "1", *skill]
    return []


class Reader:
    """Has a club's database, and whatever file a page takes for granted."""

    def __init__(self, run, home, patch):
        self._run, self._home, self._patch = run, home, patch
        self._machines = 0
        self._table = club.saved_tables("0004", None)["dilemme"].id

    def follow(self, one):
        game = {"GAME": "fuyez"} if one.words[1] == "print" else {}
        new = {name: f"{name.lower()}-{self._machines}" for name in ("FILE", "FOLDER", "BEFORE", "AFTER", "NAME")}
        words = one.filled(TABLE=self._table, ID=self._table, **game, **new)[1:]
        self._machine(has_games=True)
        self._supply(words)
        self._patch.setattr(sys, "stdin", io.StringIO("q\n"))
        printed = self._ok(*words, *smaller(words))
        if one.output and not smaller(words):
            assert printed.split() == one.output.split(), one.text

    def _supply(self, words):
        match words:
            case ["pack", "check", *packs] | ["lab", "compare", _, *packs]:
                for pack in packs:
                    if not Path(pack).exists():
                        self._ok("pack", "copy", "fourberies", pack)
            case ["replay", file, *_] if not Path(file).exists():
                Path(file).write_text(json.dumps(tablee.new_match("fourberies", 3, seed=1).record()))
            case ["restore", file, *_]:
                if not Path(file).exists():
                    self._ok("backup", file)
                self._machine(has_games=False)
            case ["campaign", "import", file, *_]:
                if not Path(file).exists():
                    self._ok("campaign", "export", self._table, file)
                self._machine(has_games=False)

    def _machine(self, has_games):
        """A new data folder, so that the default database is never a real one."""
        self._machines += 1
        folder = self._home / f"data-{self._machines}"
        self._patch.setattr("platformdirs.user_data_path", lambda *_, **__: folder)
        if has_games:
            club.saved("database-0004", folder / "tablee.sqlite3")

    def _ok(self, *words):
        ran = self._run(*words)
        assert ran.status == 0, f"tablee {' '.join(words)}: {ran.err}"
        return ran.out


FOLLOWED = [page for page in PAGES if name_of(page) not in WALKTHROUGHS and any(map(runs, commands_in(page)))]


@pytest.mark.parametrize("page", FOLLOWED, ids=name_of)
def test_a_reader_can_follow_it(page, command, monkeypatch, tmp_path_factory):  # noqa: F811
    monkeypatch.setattr("tablee.lab.page.drawn", lambda plot: "")
    for level in bots.THINKING_MILLISECONDS:
        monkeypatch.setitem(bots._BOTS, level, partial(bots._BOTS[level], milliseconds=1))
    for name, code in re.findall(r"```python\n# (\w+\.py)\n(.*?)```", page.read_text("utf-8"), re.DOTALL):
        Path(name).write_text(code, "utf-8")
    reader = Reader(command, tmp_path_factory.mktemp("home"), monkeypatch)
    for one in filter(runs, commands_in(page)):
        reader.follow(one)
