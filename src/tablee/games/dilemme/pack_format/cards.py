"""Reads dilemmas, events and envelopes."""

from dataclasses import replace

from tablee.games.dilemme.pack_format import entries, vocabulary
from tablee.games.dilemme.pack_format.place import Place
from tablee.games.dilemme.pack_format.vocabulary import FACTS, STORY, Setting
from tablee.games.dilemme.rules.content import (
    BLANK,
    Card,
    Condition,
    Effect,
    Envelope,
    Hint,
    Outcome,
    Page,
    Passage,
)
from tablee.games.dilemme.rules.terms import BID, CHOICE, DILEMMA, EVENT

_UNSIGNED, _SIGNED = "king", "king house"


def passage(place: Place, part: entries.PageEntry | entries.OutcomePart | entries.EpilogueEntry, names: str) -> Passage:
    recalls = []
    for number, recall in enumerate(part.recall, 1):
        when = vocabulary.conditions(place.at(f"recall {number}"), recall.when, FACTS)
        if not recall.when:
            place.at(f"recall {number}").problem("say `when` it is told")
        recalls.append((when, place.at(f"recall {number}").told_when(when).text("text", recall.text, names)))
    return Passage(place.text("text", part.text, names), recalls)


def _page(place: Place, entry: entries.PageEntry, arc: str, names: str) -> tuple[Place, Page]:
    place = replace(place, page=place.define("page", entry.id))
    title = place.text("title", entry.title, names)
    return place, Page(place.page, arc, title, passage(place, entry, names), entry.figure, entry.scene)


def _card(place: Place, entry: entries.CardEntry, page: Page, kind: str, outcomes: list[Outcome]) -> Card:
    card = Card(page, kind, outcomes)
    earlier = [place.at("after").refer("card", card_id) for card_id in entry.after]
    card.when = [Condition("decided", [card_id], False, None, None, "") for card_id in earlier]
    card.when += vocabulary.conditions(place, entry.when, FACTS)
    if isinstance(entry, (entries.DilemmaEntry, entries.EventEntry)):
        card.envelope = place.at("envelope").refer("envelope", entry.envelope)
        card.lapses = entry.lapses
    return card


def _outcome(place: Place, part: entries.OutcomePart, setting: Setting) -> Outcome:
    label = place.text("label", part.label, _UNSIGNED) if isinstance(part, entries.ChoicePart) else BLANK
    written = part.hints if isinstance(part, entries.SidePart) else []
    hints = [Hint(hint[1:], 1 if hint[0] == "+" else -1) for hint in dict.fromkeys(written)]
    return Outcome(label, hints, passage(place, part, _SIGNED), vocabulary.steps(place, part.steps, setting))


def dilemma(place: Place, entry: entries.PetitionEntry, arc: str) -> Card:
    place, page = _page(place, entry, arc, _UNSIGNED)
    outside = vocabulary.FINALE if isinstance(entry, entries.FinaleEntry) else vocabulary.PETITION
    setting = vocabulary.BACK if arc else outside
    sides = [_outcome(place.at("aye"), entry.aye, setting), _outcome(place.at("nay"), entry.nay, setting)]
    card = _card(place, entry, page, DILEMMA, sides)
    card.speaker = place.text("speaker", entry.speaker, _UNSIGNED)
    card.question = place.text("question", entry.question, _UNSIGNED)
    card.skull = entry.skull
    return card


def event(place: Place, entry: entries.EventEntry, arc: str) -> Card:
    place, page = _page(place, entry, arc, _UNSIGNED)
    shapes = [bool(entry.steps), bool(entry.choice or entry.chooser), bool(entry.won or entry.unsold)]
    if shapes.count(True) != 1:
        place.problem("an event has either `steps`, or a `chooser` with choices, or `won` with `unsold`")
    if shapes[1]:
        card = _card(place, entry, page, CHOICE, _choices(place, entry))
        card.chooser = entry.chooser or ""
    elif shapes[2]:
        parts = {"won": entry.won, "unsold": entry.unsold}
        if None in parts.values():
            place.problem("a bid needs both `won` and `unsold`")
        outcomes = [_outcome(place.at(name), part, STORY) for name, part in parts.items() if part]
        card = _card(place, entry, page, BID, outcomes)
    else:
        happens = Outcome(BLANK, [], Passage(BLANK, []), vocabulary.steps(place, entry.steps, STORY))
        card = _card(place, entry, page, EVENT, [happens])
    card.immediate = entry.immediate
    return card


def _choices(place: Place, entry: entries.EventEntry) -> list[Outcome]:
    outcomes = [_outcome(place.at(f"choice {number}"), part, STORY) for number, part in enumerate(entry.choice, 1)]
    if entry.chooser is None or len(outcomes) < 2:
        place.problem("a choice needs a `chooser`, and two or three [[event.choice]]")
    elif entry.chooser in ("signer", "others"):
        place.problem("chooser: nobody has signed this card yet")
    elif all(outcome.price("coins") > 0 or outcome.price("power") > 0 for outcome in outcomes):
        place.problem("every choice has a price, so a house with nothing could pick none")
    vocabulary.check_target(place.at("chooser"), entry.chooser or "", STORY)
    return outcomes


def envelope(place: Place, entry: entries.EnvelopeEntry, arc: str, number: int) -> Envelope:
    place, page = _page(place, entry, arc, _SIGNED)
    ability = None
    if entry.ability is not None:
        within, moment = place.at("ability"), entry.ability.moment
        steps = vocabulary.steps(within, entry.ability.steps, vocabulary.MOMENTS[moment])
        ability = Effect(within.text("text", entry.ability.text, _SIGNED), moment, steps)
    read = Envelope(page, number, vocabulary.steps(place, entry.steps, STORY), ability, entry.ending)
    read.reward = vocabulary.steps(place, entry.reward, vocabulary.REWARD, "reward")
    if entry.ending != bool(entry.reward):
        place.problem("`ending = true` and `reward` go together")
    return read
