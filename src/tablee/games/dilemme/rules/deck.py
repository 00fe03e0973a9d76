"""Which card comes next. The deck is never saved between reigns: it follows from the story so far."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.games.dilemme.rules import facts
from tablee.games.dilemme.rules.content import Card, Envelope
from tablee.games.dilemme.rules.pieces import in_order
from tablee.games.dilemme.rules.stand_ins import STAND_INS
from tablee.games.dilemme.rules.terms import DILEMMA

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme


def gather(game: Dilemme) -> None:
    """Stack each arc's story cards by number, with any ending on top, and shuffle what their envelopes still hold."""
    entries = in_order(game.tale)
    decided = {entry.page.id for entry in entries}
    numbers: dict[str, int] = {}
    for entry in entries:
        page = entry.page
        if isinstance(page, Envelope):
            game.deck += [card for card in page.cards if not card.immediate and card.id not in decided]
            number = len(game.content.envelopes) if page.ending else page.number
            if number > numbers.get(page.arc, -1):
                numbers[page.arc] = number
                game.tops[page.arc] = entry
    game.deck += _freshest_petitions(game)[: game.content.petitions_a_reign]
    game.rng.shuffle(game.deck)


def _freshest_petitions(game: Dilemme) -> list[Card]:
    """Those that may be drawn: first the ones never heard, in a random order, then the longest unheard."""
    heard = {entry.page.id: place for place, entry in enumerate(in_order(game.tale))}
    petitions = [card for card in game.content.petitions if may_draw(game, card)]
    game.rng.shuffle(petitions)
    unheard = [card for card in petitions if card.id not in heard]
    return unheard + sorted([card for card in petitions if card.id in heard], key=lambda card: heard[card.id])


def may_draw(game: Dilemme, card: Card) -> bool:
    if card.lapses and game.tops[card.arc].page.id != card.envelope:
        return False
    return facts.all_hold(card.when, game.tale)


def draw(game: Dilemme) -> Card:
    if game.blind:
        return game.rng.pick(STAND_INS)
    if game.finale:
        return next(card for card in game.content.finale[len(game.skulls)] if may_draw(game, card))
    for place in range(len(game.deck) - 1, -1, -1):
        if may_draw(game, game.deck[place]):
            return game.deck.pop(place)
    return _freshest_petitions(game)[0]


def due_envelope(game: Dilemme) -> Envelope | None:
    """The first envelope of an arc whose time has come."""
    if game.blind or game.finale:
        return None
    for arc in game.content.arcs.values():
        if arc.id not in game.tops and facts.all_hold(arc.begins, game.tale):
            return arc.envelopes[0]
    return None


def all_arcs_ended(game: Dilemme) -> bool:
    return not game.blind and len(facts.ended_arcs(game.tale)) == len(game.content.arcs)


def story_is_over(game: Dilemme) -> bool:
    """The last arc has ended, or nothing that could carry the story on can be drawn."""
    if game.blind:
        return False
    if all_arcs_ended(game):
        return True
    if due_envelope(game) is not None:
        return False
    cards = [card for card in game.deck if card.arc]
    if any(_carries_on(card) and may_draw(game, card) for card in cards):
        return False
    waiting = [fact for card in cards for fact in card.when]
    waiting += [fact for arc in game.content.arcs.values() if arc.id not in game.tops for fact in arc.begins]
    awaited = {word for fact in waiting if not fact.negated for word in fact.words}
    cards += [card for card in game.content.petitions if facts.latest(game.tale, card.id) is None]
    return not any((card.id in awaited or _carries_on(card)) and may_draw(game, card) for card in cards)


def _carries_on(card: Card) -> bool:
    if card.kind == DILEMMA:
        return card.arc != ""
    return any(step.kind == "open" for outcome in card.outcomes for step in outcome.steps)
