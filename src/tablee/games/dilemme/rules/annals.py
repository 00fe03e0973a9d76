"""The story so far, as anyone may read it: the chronicle, the recap, and what has just happened."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Json, copy_json
from tablee.games.dilemme.rules import inheritance, reports, telling
from tablee.games.dilemme.rules.content import Card
from tablee.games.dilemme.rules.pieces import Entry, in_order
from tablee.games.dilemme.rules.terms import BID, CHOICE, DILEMMA, SIDES

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme


def chronicle(game: Dilemme) -> Json:
    reigns: list[Json] = [{**reign, "entries": []} for reign in [*copy_json(game.reigns), inheritance.summary(game)]]
    for entry in in_order(game.tale):
        reigns[entry.reign - 1]["entries"].append(_told(game, entry))
    content = game.content
    return {
        "realm": content.name.copy(),
        "prologue": _prologue(game),
        "reigns": reigns,
        "epilogue": copy_json(game.epilogue),
    }


def _prologue(game: Dilemme) -> Json:
    return telling.Reader(game, None, 1, 0).text(game.content.prologue)


def _told(game: Dilemme, entry: Entry) -> Json:
    page, reader = entry.page, telling.as_of(game, entry)
    told = reader.picture(page)
    told.update(kind="ending" if entry.is_ending else "envelope", vote=None, label=None, outcome=None)
    told.update(arc=telling.arc_title(game, page), seat=entry.signer, ability=telling.ability_of(game, entry))
    told["effects"] = reports.as_json(entry.effects)
    if isinstance(page, Card):
        told["kind"] = "dilemma" if page.kind == DILEMMA else "event"
        if page.kind in (DILEMMA, CHOICE):
            told["label"] = reader.text(page.outcomes[entry.outcome].label)
        if page.kind in (DILEMMA, CHOICE, BID):
            told["outcome"] = telling.outcome_of(game, entry, page)
        if page.kind == DILEMMA:
            told["vote"] = {"side": SIDES[entry.outcome], "aye": entry.ayes, "nay": entry.nays}
            told["vote"].update(speaker=reader.text(page.speaker), question=reader.text(page.question))
    return told


def recent(game: Dilemme) -> list[Json]:
    entries: list[Json] = []
    entry = game.tale
    while entry is not None and entry.reign == game.reign:
        entries.insert(0, _told(game, entry))
        entry = None if entry.is_dilemma else entry.before
    return entries


def recap(game: Dilemme) -> Json | None:
    if game.skulls:
        return None
    decisions = []
    for entry in in_order(game.tale):
        page = entry.page
        if entry.reign == game.reign - 1 and isinstance(page, Card) and page.kind == DILEMMA:
            reader = telling.as_of(game, entry)
            title, label = reader.text(page.title), reader.text(page.outcomes[entry.outcome].label)
            decisions.append({"title": title, "label": label, "side": SIDES[entry.outcome], "seat": entry.signer})
    return {
        "prologue": None if game.reigns else _prologue(game),
        "last": copy_json(game.reigns[-1]) if game.reigns else None,
        "decisions": decisions,
        "legacy": reports.as_json(game.legacy),
    }


def stories(game: Dilemme) -> list[Json]:
    return [
        {
            **telling.as_of(game, entry).picture(entry.page),
            "arc": telling.arc_title(game, entry.page),
            "seat": entry.signer,
            "ended": entry.is_ending,
            "ability": telling.ability_of(game, entry),
        }
        for entry in game.tops.values()
    ]
