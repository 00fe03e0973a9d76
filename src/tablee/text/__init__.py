"""Turns a message key and its arguments into a sentence, in French or English."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Final

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Message, Resource

LANGUAGES: Final = ("en", "fr")
SHARED_LOCALES: Final = Path(__file__).parent / "locales"


def source(language: str, locales: Path) -> str:
    """All the Fluent text of one language in a folder: `fr.ftl`, then any `fr.TOPIC.ftl`."""
    files = [locales / f"{language}.ftl", *sorted(locales.glob(f"{language}.*.ftl"))]
    return "\n".join(_read(file) for file in files if file.is_file())


def _read(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError(f"{file} is not UTF-8; save it as UTF-8") from None


@cache
def _resource(language: str, locales: Path) -> Resource:
    return FluentResource(source(language, locales))


@cache
def keys(language: str, locales: Path) -> frozenset[str]:
    """Of one folder's own messages."""
    return frozenset(entry.id.name for entry in _resource(language, locales).body if isinstance(entry, Message))


@cache
def bundle(language: str, locales: Path | None = None) -> FluentBundle:
    """The shared messages, with a game's own on top."""
    messages = FluentBundle([language], use_isolating=False)
    for folder in filter(None, (SHARED_LOCALES, locales)):
        messages.add_resource(_resource(language, folder), allow_overrides=True)
    return messages


def say(key: str, args: Mapping[str, str | float], language: str = "en", locales: Path | None = None) -> str:
    """The sentence for `key`, or the key itself if nobody wrote one."""
    messages = bundle(language, locales)
    pattern = messages.get_message(key).value if messages.has_message(key) else None
    if pattern is None:
        return key
    return str(messages.format_pattern(pattern, dict(args))[0])


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]
