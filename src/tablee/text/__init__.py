"""Turns a message key and its arguments into a sentence, in French or English."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Final

from fluent.runtime import FluentBundle, FluentResource

LANGUAGES: Final = ("en", "fr")
SHARED_LOCALES: Final = Path(__file__).parent / "locales"


def source(language: str, locales: Path) -> str:
    """All the Fluent text of one language in a folder: `fr.ftl`, then any `fr.TOPIC.ftl`."""
    files = [locales / f"{language}.ftl", *sorted(locales.glob(f"{language}.*.ftl"))]
    return "\n".join(file.read_text(encoding="utf-8-sig") for file in files if file.is_file())


@cache
def bundle(language: str, locales: Path | None = None) -> FluentBundle:
    """The shared messages, with a game's own on top."""
    messages = FluentBundle([language], use_isolating=False)
    for folder in filter(None, (SHARED_LOCALES, locales)):
        messages.add_resource(FluentResource(source(language, folder)), allow_overrides=True)
    return messages


def say(key: str, args: Mapping[str, str | float], language: str = "en", locales: Path | None = None) -> str:
    """The sentence for `key`, or the key itself if nobody wrote one."""
    messages = bundle(language, locales)
    pattern = messages.get_message(key).value if messages.has_message(key) else None
    if pattern is None:
        return key
    return str(messages.format_pattern(pattern, dict(args))[0])
