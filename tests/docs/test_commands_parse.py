"""Every shell command of the manual is put to its own program's parser. One with no known program fails."""

import argparse
import json
import os
import re
import runpy
import shutil
import subprocess
import sys
import tomllib
from functools import cache
from importlib import import_module
from pathlib import Path
from unittest.mock import MagicMock, patch

import pytest
import typer
from manual import PAGES, ROOT, WALKTHROUGHS, commands_in, name_of, tablee_command

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
#: Only the benchmarks need these, so they may not be installed.
PEERS = ("pyspiel", "pettingzoo.classic")
COMMANDS = {
    command.text: (command, name_of(page))
    for page in PAGES
    for command in commands_in(page)
    if not (name_of(page) in WALKTHROUGHS and command.words[0] in ("cd", "rm", "mkdir", "cp"))
}


def tablee(*words):
    """With no arguments, the text may only be naming the command."""
    command, arguments = tablee_command(words)
    if arguments and arguments != ["--version"]:
        assert arguments[0].startswith("-") or not hasattr(command, "commands"), f"there is no command {arguments[0]}"
        command.make_context("tablee", arguments)


class Parsed(BaseException):
    """Stops a script once it has read its arguments."""


def python(script, *words):
    if script == "-m":
        parse(words)
        return
    path, parse_args = ROOT / script, argparse.ArgumentParser.parse_args
    file = path / "__main__.py" if path.is_dir() else path
    if "parse_args()" not in file.read_text("utf-8"):  # nothing would stop it
        assert not words, f"{script} has no parser for its arguments"
        return

    def parse_and_stop(parser):
        parse_args(parser, words)
        raise Parsed

    with (
        patch.object(sys, "path", [str(file.parent), *sys.path]),
        patch.object(argparse.ArgumentParser, "parse_args", parse_and_stop),
        pytest.MonkeyPatch.context() as modules,
    ):
        before = set(sys.modules)
        for peer in PEERS:
            modules.setitem(sys.modules, peer, MagicMock())
        try:
            with pytest.raises(Parsed):
                runpy.run_path(str(file), run_name="__main__")
        finally:  # a script's neighbours have short names, which another's may have too
            for name in set(sys.modules) - before - set(PEERS):
                if Path(getattr(sys.modules[name], "__file__", None) or "").parent == file.parent:
                    del sys.modules[name]


def answer_of(program, *words):
    found = shutil.which(program, path=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    if found is None:
        pytest.skip(f"{program} is not installed")
    ran = subprocess.run([found, *words], capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


help_of = cache(lambda *command: answer_of(*command, "--help"))


def reads_up_to_help(program):
    """For a parser that reads in order, and so refuses a wrong word before it comes to --help."""
    return lambda *words: help_of(program, *words)


def lists_its_flags(program, subcommands=0):
    """For one that would print its help whatever came before."""

    def check(*words):
        for flag in (word.partition("=")[0] for word in words if word.startswith("-")):
            assert re.search(rf"(?<![\w-]){flag}(?![\w-])", help_of(program, *words[:subcommands]))

    return check


def installer(program):
    def check(*words):
        lists_its_flags(program, 2 if words[0] == "pip" else 1)(*words)
        extras = {extra for word in words for named in re.findall(r"^\.\[(.*)]", word) for extra in named.split(",")}
        assert extras <= PROJECT["project"]["optional-dependencies"].keys()
        groups = {words[at + 1] for at, word in enumerate(words) if word == "--group"}
        assert groups <= PROJECT["dependency-groups"].keys()
        assert words[0] in ("install", "wheel", "venv", "pip")

    return check


def tests(*words):
    lists_its_flags("pytest")(*words)
    assert [word for word in words if word.startswith("tests") and not (ROOT / word).exists()] == []


def deno(*words):
    if words[0] == "task":
        assert words[1] in json.loads((ROOT / "web" / "package.json").read_text("utf-8"))["scripts"]
    else:
        assert f"deno {words[0]}" in help_of("deno", *words)


def dask(command, *words):
    import_module(f"distributed.cli.dask_{command}").main.make_context(command, list(words))


def play(*words):
    assert os.access(ROOT / "scripts" / "play", os.X_OK)
    tablee("serve", *words)


def py(script, *words):
    assert (script, (ROOT / script).is_file()) == ("scripts/play.py", True)
    tablee("serve", *words)


def cd(folder):
    assert (ROOT / folder).is_dir()


def source(file):
    assert file == ".venv/bin/activate"


PARSERS = {
    "tablee": tablee,
    "python": python,
    "py": py,
    "scripts/play": play,
    "scripts/test": tests,
    "pytest": tests,
    "pip": installer("pip"),
    "uv": installer("uv"),
    "deno": deno,
    "dask": dask,
    "cd": cd,
    ".": source,
    "ruff": reads_up_to_help("ruff"),
    "systemctl": reads_up_to_help("systemctl"),
    "mypy": lists_its_flags("mypy"),
    "lint-imports": reads_up_to_help("lint-imports"),
    "createdb": lists_its_flags("createdb"),
    "ssh": lambda *words: answer_of(
        "ssh", "-G", "-F", "none", *words
    ),  # -G prints the settings, and connects to nothing
}


@cache
def variables_read():
    files = [file for folder in ("src", "scripts", "tests") for file in (ROOT / folder).rglob("*.py")]
    return {name for file in files for name in re.findall(r'"(TABLEE_\w+)"', file.read_text("utf-8"))}


def parse(words):
    program, *arguments = words
    program = program.rpartition("/bin/")[2]
    assert program in PARSERS, f"{program} is no program that this test knows. Write the command whole, or add it here"
    PARSERS[program](*arguments)


def check(command):
    assert set(command.variables) <= variables_read()
    parse(command.filled())


@pytest.mark.parametrize("command", [pytest.param(one, id=f"{page}: {one.text}") for one, page in COMMANDS.values()])
def test_its_program_takes_it(command):
    check(command)


@pytest.mark.parametrize(
    "markdown",
    [
        "```sh\nfrobnicate the table\n```",
        "```text\n$ tablee serve --prot 80\n```",
        "```text\n0 4 * * * tablee bakcup x\n```",
        "Run `frobnicate --hard`.",
        "| a |\n|---|\n| `tablee simulate GAME --games none` |",
        "Run `tablee lab\nreprot fuyez`.",
        "Run `cd web && deno task bulid`.",
        "Run `pip install '.[labs]'`.",
        "Run `TABLEE_FUZ=3 pytest tests/fuzz`.",
        "Run `pytest tests/fuz`.",
        "Run `python benchmarks/deadlines.py --table-count 3`.",
        "Run `python benchmarks/gone.py`.",
    ],
)
def test_a_wrong_command_is_found_and_refused(markdown, tmp_path):
    page = tmp_path / "page.md"
    page.write_text(markdown)
    *_, wrong = commands_in(page)
    with pytest.raises((AssertionError, FileNotFoundError, SystemExit, typer.BadParameter.__base__)):
        check(wrong)
