"""A pack's texts as a table reads them: with their recalls, and the names of kings and houses."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Final, final

from tablee.engine.values import Json
from tablee.games.dilemme.rules import facts
from tablee.games.dilemme.rules.content import BLANK, Card, Envelope, Page, Passage
from tablee.games.dilemme.rules.pieces import Entry

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme

NAMES: Final = re.compile(r"\{(king|house)(?::([^{}]+))?\}")
_LANGUAGES: Final = ("fr", "en")


@final
class Reader:
    """Reads as of one moment, so that an old card says today what it said then."""

    def __init__(self, game: Dilemme, tale: Entry | None, reign: int, signer: int) -> None:
        self._game = game
        self._tale = tale
        self._reign = reign
        self._signer = signer

    def text(self, text: Json) -> Json:
        return {"fr": self._with_names(text["fr"], "fr"), "en": self._with_names(text["en"], "en")}

    def passage(self, passage: Passage) -> Json:
        texts = [passage.text] + [text for when, text in passage.recalls if facts.all_hold(when, self._tale)]
        return self.text({language: "\n\n".join([text[language] for text in texts]) for language in _LANGUAGES})

    def picture(self, page: Page) -> Json:
        title, text = self.text(page.title), self.passage(page.passage)
        return {"title": title, "text": text, "figure": page.figure, "scene": page.scene}

    def _with_names(self, text: str, language: str) -> str:
        return self._fill_in(text, language) if "{" in text else text

    def _fill_in(self, text: str, language: str) -> str:
        # One pass, so that braces in a king's name stay as they were typed.
        return NAMES.sub(lambda found: self._name(found[1], found[2], language), text)

    def _name(self, what: str, page_id: str | None, language: str) -> str:
        reign, signer = self._reign, self._signer
        if page_id is not None:
            entry = facts.latest(self._tale, page_id)
            if entry is None:  # a corrected pack may count on something that this table did otherwise
                return "…"
            reign, signer = entry.reign, entry.signer
        if what == "king":
            return self._game.king_of(reign)
        banner = self._game.houses[signer].banner
        return "…" if banner is None else str(banner.name[language])


def now(game: Dilemme, signer: int) -> Reader:
    return Reader(game, game.tale, game.reign, signer)


def as_of(game: Dilemme, entry: Entry) -> Reader:
    return Reader(game, entry.before, entry.reign, entry.signer)


def outcome_of(game: Dilemme, entry: Entry, card: Card) -> Json:
    return BLANK.copy() if entry.guessed else as_of(game, entry).passage(card.outcomes[entry.outcome].passage)


def ability_of(game: Dilemme, entry: Entry) -> Json | None:
    page = entry.page
    ability = page.ability if isinstance(page, Envelope) else None
    return None if ability is None else as_of(game, entry).text(ability.text)


def arc_title(game: Dilemme, page: Page) -> Json | None:
    return game.content.arcs[page.arc].title.copy() if page.arc else None


def flat(parts: Json) -> Json:
    """For an event, whose arguments are strings and numbers: a text named `title` becomes `title_fr` and `title_en`."""
    args: Json = {}
    for name, value in parts.items():
        if isinstance(value, dict):
            for language in _LANGUAGES:
                args[f"{name}_{language}"] = value[language]
        else:
            args[name] = value
    return args
