"""A match's log as Markdown, for a group to keep."""

import re

from tablee import text
from tablee.engine import Game
from tablee.engine.values import Event

_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$@]|:(?=//)|(?<=www)\.|^[-+=]")


def _as_text(sentence: str) -> str:
    """One line in which nothing that a player typed can act as markup."""
    line = _MARKUP.sub(lambda mark: "\\" + mark[0], " ".join(sentence.split()))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", line)


def render(game: Game, number: int, events: list[Event], names: list[str], language: str) -> str:
    title = text.say("log-title", {"match": number}, language, game.locales)
    blocks = [f"# {_as_text(title)}\n"]
    for event in events:
        args = {name: names[value] if re.search("(^|_)seat$", name) else value for name, value in event.args.items()}
        sentence = _as_text(text.say(event.key, args, language, game.locales))
        if event.undone:
            blocks.append(f"- ~~{sentence}~~")
        else:
            blocks.append(f"\n## {sentence}\n" if event.key.endswith("-begins") else f"- {sentence}")
    return re.sub("\n{3,}", "\n\n", "\n".join(blocks)).rstrip() + "\n"
