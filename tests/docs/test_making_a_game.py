"""Follows the guide as a reader would: each of its blocks is written or run, in order."""

import doctest
import json
import re
import shlex
from functools import partial
from pathlib import Path

import pytest
from command_line import command  # noqa: F401
from manual import ROOT
from outside_games import empty_site, run_tests_of

from tablee import bots, text
from tablee.bots.searching import SearchBot
from tablee.testing import ConformanceError

GUIDE = (ROOT / "docs" / "making-a-game.md").read_text("utf-8")
#: The last of two flags wins.
SHORTER = {"simulate": ["--games", "1", "--jobs", "1"], "lab": ["--games", "4", "--jobs", "1", "--think", "1"]}


class Reader:
    def __init__(self, run, site, monkeypatch):
        self.tablee, self.site, self.chdir = run, site, monkeypatch.chdir

    def follow(self, kind, block):
        if kind == "sh":
            for line in block.splitlines():
                self.run(shlex.split(line))
        elif kind == "text":
            line, said = block.strip().removeprefix("$ ").split("\n")
            with pytest.raises(ConformanceError, match=re.escape(said)):
                self.run(shlex.split(line))
        elif kind == "pycon":
            outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(block, {}, "guide", None, 0))
            assert outcome.attempted
            assert not outcome.failed
        else:
            self.write(kind, block)

    def write(self, kind, block):
        name, continued, content = re.fullmatch(r"# ([\w/.]+)(, continued)?\n(.*)", block, re.DOTALL).groups()
        file = Path(name)
        if kind == "diff":
            hunks, content = content.split("@@\n"), file.read_text("utf-8")
            for hunk in hunks:
                before = "".join(line[1:] for line in hunk.splitlines(True) if line[0] == " ")
                assert content.count(before) == 1
                content = content.replace(before, re.sub(r"(?m)^.", "", hunk))
        file.write_text(f"{file.read_text('utf-8')}\n{content}" if continued else content, "utf-8")
        self.site.forget()
        if kind == "ftl":
            for kept in (text._resource, text.keys, text.bundle):
                kept.cache_clear()

    def run(self, words):
        match words:
            case ["cd", folder]:
                self.chdir(folder)
            case ["rm", *patterns]:
                for pattern in patterns:
                    assert [file.unlink() for file in list(Path().glob(pattern))]
            case ["python", "-m", "pip", "install", *project, "pytest"]:
                self.site.install(*project)
            case ["python", "-m", "pytest"]:
                run_tests_of(Path.cwd())
            case ["tablee", name, *rest]:
                ran = self.tablee(name, *rest, *SHORTER.get(name, []))
                assert (ran.status, ran.err) == (0, ""), words
            case _:
                pytest.fail(f"no reader could run {words}")


def test_the_guide_leads_to_a_game_that_does_what_it_says(command, monkeypatch, tmp_path_factory):  # noqa: F811
    monkeypatch.setattr("tablee.lab.page.drawn", lambda plot: "")
    for level in ("normal", "hard"):
        monkeypatch.setitem(bots._BOTS, level, partial(SearchBot, milliseconds=1))
    with empty_site(tmp_path_factory.mktemp("site")) as site:
        reader = Reader(command, site, monkeypatch)
        for kind, block in re.findall(r"^```(\w*)\n(.*?)^```", GUIDE, re.DOTALL | re.MULTILINE):
            reader.follow(kind, block)

        ran = command(
            "simulate", "truffles", "--bots", "random,easy", "--games", 40, "--seed", 1, "--jobs", 1, "--json"
        )
        assert json.loads(ran.out)["seats"][1]["win_rate_interval"][0] > 0.5

        rules = Path("src/tablee_truffles/rules.py")
        rules.write_text(rules.read_text("utf-8").replace("to=[seat], ", ""), "utf-8")
        site.forget()
        with pytest.raises(ConformanceError, match=r"nothing leaks: an event tells .* a secret: smelt"):
            run_tests_of(Path.cwd())
