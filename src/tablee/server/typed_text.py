"""Names and chat lines, as people type them."""

from collections.abc import Iterable
from itertools import count
from typing import Final

from tablee.engine.errors import BadInput
from tablee.text.typed import appearance, is_printable, tidy

LONGEST_NAME: Final = 24
LONGEST_CHAT_LINE: Final = 500


def _tidy(text: str) -> str:
    tidied = tidy(text)
    if not is_printable(tidied):
        raise BadInput("text-unprintable")
    return tidied


def clean_name(typed: str, taken: Iterable[str] = ()) -> str:
    """The name to show. One that is already at the table gets a number."""
    name = _tidy(typed)
    if not appearance(name):
        raise BadInput("name-empty")
    if len(name) > LONGEST_NAME:
        raise BadInput("name-too-long", most=LONGEST_NAME)
    seen = {appearance(other) for other in taken}
    suffixes = (f" {number}" if number > 1 else "" for number in count(1))
    candidates = (name[: LONGEST_NAME - len(suffix)].rstrip() + suffix for suffix in suffixes)
    return next(candidate for candidate in candidates if appearance(candidate) not in seen)


def clean_chat_line(typed: str) -> str:
    line = _tidy(typed)
    if not appearance(line):
        raise BadInput("chat-empty")
    if len(line) > LONGEST_CHAT_LINE:
        raise BadInput("chat-too-long", most=LONGEST_CHAT_LINE)
    return line
