"""The steps of a pack's vocabulary. Opening an envelope is one, and has steps of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from tablee.games.dilemme.rules import conditions, facts, telling, tracks
from tablee.games.dilemme.rules.content import BLANK, Envelope, Step
from tablee.games.dilemme.rules.pieces import Chronicle, Entry
from tablee.games.dilemme.rules.reports import HouseGains, Report, change
from tablee.games.dilemme.rules.telling import flat
from tablee.games.dilemme.rules.terms import AYE, STORY_CARDS, sign_name

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme


@final
class Source:
    """Where steps come from: who signed the card, its arc, and the list that keeps their effects."""

    def __init__(self, signer: int, arc: str, effects: list[Report], at_set_up: bool = False) -> None:
        self.signer = signer
        self.arc = arc
        self.effects = effects
        self.at_set_up = at_set_up


def apply_all(game: Dilemme, steps: list[Step], source: Source) -> None:
    for step in steps:
        if step.kind in ("coins", "power", "prestige", "crave"):
            for seat in houses_of(game, step, source):
                gain(game, seat, step.kind, step.amount, source.effects)
        elif conditions.all_hold(game, step.when, source.signer):
            _apply_to_realm(game, step, source)


def houses_of(game: Dilemme, step: Step, source: Source) -> list[int]:
    """An absent house has no screen to put things behind, but its honours are kept."""
    honour = step.kind in ("prestige", "crave")
    return [
        seat
        for seat in conditions.targets(game, step.to, source.signer, source.arc)
        if (honour or game.houses[seat].present) and conditions.all_hold(game, step.when, seat)
    ]


def gain(game: Dilemme, seat: int, what: str, amount: int, effects: list[Report]) -> None:
    """The table is told the full amount, so that it does not learn whether the house had enough."""
    house = game.houses[seat]
    if what == "coins":
        counted = _recount(house.coins - house.unseen_coins, amount)
        house.coins = max(0, house.coins + amount)
        house.unseen_coins = house.coins - counted
    elif what == "power":
        counted = _recount(house.power - house.unseen_power, amount)
        house.power = max(0, house.power + amount)
        house.unseen_power = house.power - counted
    elif what == "prestige":
        house.prestige = max(0, house.prestige + amount)
    else:
        house.crave = max(0, house.crave + amount)
    game.keep(HouseGains(seat, what, amount), effects)


def _recount(counted: int, amount: int) -> int:
    """The table's count is below 0 once a house has spent its bonus. A loss takes it no lower than that, or than 0."""
    return max(min(0, counted), counted + amount)


def _apply_to_realm(game: Dilemme, step: Step, source: Source) -> None:
    kind, effects = step.kind, source.effects
    if kind == "resource":
        if source.at_set_up:
            tracks.shift(game, step.resource, step.amount, effects)
        else:
            tracks.move(game, step.resource, step.amount, effects)
    elif kind == "stability":
        if source.at_set_up:
            tracks.shift_stability(game, step.amount)
        else:
            tracks.move_stability(game, step.amount)
        game.report("stability-moved", {**change(step.amount), "row": game.stability}, effects)
    elif kind == "pool":
        game.pool = max(0, game.pool + step.amount)
        game.report("pool-changed", {**change(step.amount), "pool": game.pool}, effects)
    elif kind == "steady":
        game.steady[step.resource] = True
    elif kind == "votes":
        game.extra[0 if step.word == AYE else 1] += step.amount
    elif kind == "chronicle":
        _sign_chronicle(game, step, source)
    elif kind == "open":
        open_envelope(game, game.content.envelopes[step.word])
    elif kind == "succession":
        game.successions = [*game.successions, (step.word, source.signer)]
        text = telling.now(game, source.signer).text(game.content.successions[step.word].text)
        game.report("succession-left", flat({"text": text}), effects)
    elif kind == "key":
        _turn_key(game, step.word, effects)


def _sign_chronicle(game: Dilemme, step: Step, source: Source) -> None:
    title = telling.now(game, source.signer).text(step.title)
    slot = tracks.place_chronicle(game, step.resource, Chronicle(step.amount, source.signer, game.reign, title))
    args = {"seat": source.signer, "resource": step.word, "sign": sign_name(step.amount), "slot": slot, "title": title}
    game.report("chronicle-signed", flat(args), source.effects)


def _turn_key(game: Dilemme, house_id: str, effects: list[Report]) -> None:
    """It stays turned for a house that joins later."""
    if house_id in game.keys:
        return
    game.keys = [*game.keys, house_id]
    for seat, house in enumerate(game.houses):
        if house.banner is not None and house.banner.id == house_id:
            game.report("key-turned", {"seat": seat}, effects)


def open_envelope(game: Dilemme, envelope: Envelope) -> None:
    """An envelope opens once, and none opens in an arc that has ended."""
    if facts.latest(game.tale, envelope.id) is not None or envelope.arc in facts.ended_arcs(game.tale):
        return
    entry = game.enter(envelope, game.leader, 0)
    game.houses[game.leader].tally[STORY_CARDS] += 1
    game.tops = {**game.tops, envelope.arc: entry}
    if game.heard:
        _tell_envelope(game, envelope, entry)
    for card in envelope.cards:
        if card.immediate:
            game.immediates.append(card)
        else:
            game.deck.insert(game.rng.below(len(game.deck) + 1), card)
    source = Source(entry.signer, envelope.arc, entry.effects)
    apply_all(game, envelope.steps, source)
    apply_all(game, envelope.reward, source)


def _tell_envelope(game: Dilemme, envelope: Envelope, entry: Entry) -> None:
    args = telling.as_of(game, entry).picture(envelope)
    args.update(seat=entry.signer, arc=telling.arc_title(game, envelope))
    args["ability"] = telling.ability_of(game, entry) or BLANK
    game.reveal("arc-ended" if envelope.ending else "envelope-opened", flat(args))


def active_abilities(game: Dilemme, moment: str) -> list[tuple[Entry, list[Step]]]:
    found = []
    for entry in game.tops.values():
        page = entry.page
        if isinstance(page, Envelope) and page.ability is not None and page.ability.moment == moment:
            found.append((entry, page.ability.steps))
    return found


def apply_abilities(game: Dilemme, moment: str) -> None:
    at_set_up = moment == "set-up"
    for entry, steps in active_abilities(game, moment):
        effects = game.legacy if at_set_up else []
        if at_set_up:  # the others would be told at every round; the board shows them instead
            title = telling.as_of(game, entry).text(entry.page.title)
            game.report("ability-applies", flat({"title": title, "text": telling.ability_of(game, entry)}), effects)
        apply_all(game, steps, Source(entry.signer, entry.page.arc, effects, at_set_up))
