"""The README and the pages under docs/, and the shell commands that they give."""

import re
import shlex
from dataclasses import dataclass
from functools import cache
from itertools import groupby, takewhile
from pathlib import Path

import typer.main
from markdown_it import MarkdownIt

from tablee.cli.app import app_for

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
#: Their commands depend on files that the reader writes between them, so each has a test of its own that follows it.
WALKTHROUGHS = {"docs/making-a-game.md"}

#: Within a sentence, a command begins with a usual program, or is a script with arguments, or anything with a flag.
_LIKE_A_COMMAND = re.compile(
    r"""([A-Z_]+=\S+\ )*(
        (\S*/)?(tablee|python3?|py|pip|uvx?|pytest|ruff|mypy|deno|dask|cd)\ [^=]
        | (node|np[mx]|git|sh|sudo|apt|curl|docker|make|ssh|systemctl|createdb)\ [^=]
        | (lint-imports|scripts/(play|test))(\ |$)
        | \S+\.(py|sh)\ [^=]
        | [a-z.][\w./-]*(\ [^=\s]+)*\ --?\w
    )""",
    re.VERBOSE,
)
#: These look like commands, and the text only speaks of them.
_ONLY_NAMED = {"kill -9"}
_PLACEHOLDERS = {"GAME": "fourberies", "N": "2", "S": "1", "J": "1", "BOT": "easy", "RIVALS": "random"}
#: In a crontab, or a unit of systemd.
_SCHEDULED = re.compile(r"^(?:(?:[\d*/,-]+ ){5}|ExecStart=)(?=[a-z/])(.*)", re.MULTILINE)


def name_of(page):
    return page.relative_to(ROOT).as_posix()


@dataclass(frozen=True)
class Command:
    """One shell command of a page."""

    text: str
    #: The names of the variables that it sets, as in `NAME=1 pytest`.
    variables: tuple[str, ...]
    words: tuple[str, ...]
    #: What the page shows it printing, if anything.
    output: str = ""

    def filled(self, **more):
        """Its words, with a value for each placeholder."""
        values = _PLACEHOLDERS | more
        return [
            re.sub(r"(?<![\w=-])[A-Z][A-Z_]*$", lambda name: values.get(name[0], name[0]), word) for word in self.words
        ]


def tokens_of(page):
    return MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8"))


def commands_in(page):
    """In the order of the page, whether in a block or within a sentence."""
    found = []
    for token in tokens_of(page):
        if token.type == "fence":
            found += _in_block(token.info, token.content.replace("\\\n", " "))
        for part in token.children or []:
            if part.type == "code_inline" and _LIKE_A_COMMAND.match(part.content) and part.content not in _ONLY_NAMED:
                found += _in_line(re.sub(r"\[(--[^]]*)]", r"\1", part.content))  # optional flags are tried too
    return found


def _in_block(language, block):
    if language in ("", "sh", "bash", "shell") and not re.search(r"^\$ ", block, re.MULTILINE):
        return [command for line in block.splitlines() for command in _in_line(line)]
    _, *sessions = re.split(r"^\$ ", block, flags=re.MULTILINE)
    typed = [session.partition("\n")[::2] for session in sessions]
    typed += [(line, "") for line in _SCHEDULED.findall(block)]
    return [command for line, output in typed for command in _in_line(line, output)]


def _in_line(line, output=""):
    words = shlex.split(re.sub(r"\$\(.*?\)", "x", line).replace("\\", "/"), comments=True)
    commands = []
    for is_separator, group in groupby(words, lambda word: word in ("&&", "||", ";", "|", "&")):
        if not is_separator:
            one = list(group)
            settings = list(takewhile(re.compile(r"[A-Z_]+=").match, one))
            variables = tuple(setting.partition("=")[0] for setting in settings)
            commands.append(Command(" ".join(one), variables, tuple(one[len(settings) :]), output))
    return commands


def tablee_command(words):
    """The command or group that the first words name, and the words that are left."""
    command, left = _all_commands(), list(words)
    while left and left[0] in getattr(command, "commands", ()):
        command = command.commands[left.pop(0)]
    return command, left


@cache
def _all_commands():
    return typer.main.get_command(app_for(""))
