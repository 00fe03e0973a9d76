"""From one vote to the next: the back of the card, events, time, and the next draw."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Move
from tablee.games.dilemme.rules import conditions, deck, stand_ins, steps, succession, telling, tracks, vote
from tablee.games.dilemme.rules.content import BLANK, Card, Outcome
from tablee.games.dilemme.rules.pieces import Entry
from tablee.games.dilemme.rules.telling import flat
from tablee.games.dilemme.rules.terms import (
    AYE,
    BID,
    CHOICE,
    DIED,
    DILEMMA,
    EVENT,
    FINALE_DILEMMAS,
    MOST_ON_LAST_SPACE,
    NAY,
    SIDES,
    VOTE,
)

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme


def go_on(game: Dilemme) -> None:
    """Play all that needs no decision, until a house is asked something or the reign ends."""
    while True:
        if _next_thing(game):
            return


def _next_thing(game: Dilemme) -> bool:
    """True if it asks something, or ends the reign."""
    if game.immediates:
        card = game.immediates.pop(0)
        return deck.may_draw(game, card) and _lay(game, card)
    last_round = game.time_due and _pass_time(game)
    ending = tracks.abdication(game) or (DIED if last_round else "")
    if ending:
        if game.heard:
            game.tell("king-dies" if ending == DIED and _dies(game) else "reign-ended", king=game.king, ending=ending)
        succession.end_reign(game, ending)
        return True
    envelope = deck.due_envelope(game)
    if envelope is None:
        return _lay(game, deck.draw(game))
    steps.open_envelope(game, envelope)
    return False


def last_card(game: Dilemme) -> int:
    return FINALE_DILEMMAS if game.finale else game.content.time_spaces + MOST_ON_LAST_SPACE - 1


def _pass_time(game: Dilemme) -> bool:
    """True if this round was the reign's last, whatever stability says."""
    game.time_due = False
    if game.heard:
        game.tell("time-passes", reveals=True, round=len(game.skulls), skull=int(game.skulls[-1]))
    if game.finale:
        return len(game.skulls) == FINALE_DILEMMAS
    return _dies(game) or deck.all_arcs_ended(game)


def _dies(game: Dilemme) -> bool:
    played = len(game.skulls)
    on_last_space = played >= game.content.time_spaces
    return not game.finale and on_last_space and (game.skulls[-1] or played == last_card(game))


def _lay(game: Dilemme, card: Card) -> bool:
    """True if it asks something. An event with no decision is resolved at once."""
    if game.heard:
        _read_front(game, card)
    game.card = card
    if card.kind == DILEMMA:
        steps.apply_abilities(game, "vote")
        game.put(VOTE, [game.leader])
    elif card.kind == CHOICE:
        game.put(CHOICE, [_first_from_leader(game, conditions.targets(game, card.chooser, game.leader, card.arc))])
    elif card.kind == BID:
        game.put(BID, game.sitting.copy())
    else:
        _resolve(game, card, game.enter(card, game.leader, 0))
    return card.kind != EVENT


def _read_front(game: Dilemme, card: Card) -> None:
    reader = telling.now(game, game.leader)
    args = reader.picture(card)
    if card.kind != DILEMMA:
        game.reveal("event-drawn", flat(args))
        return
    game.reveal("dilemma-begins", flat({"round": len(game.skulls) + 1, "title": args["title"]}))
    args.update(speaker=reader.text(card.speaker), question=reader.text(card.question))
    args["arc"] = telling.arc_title(game, card) or BLANK
    for place, side in enumerate(SIDES):
        outcome = card.outcomes[place]
        args[side] = reader.text(outcome.label)
        args[f"{side}_hints"] = " ".join([("+" if hint.sign > 0 else "-") + hint.what for hint in outcome.hints])
    game.reveal("dilemma-read", flat(args))


def _first_from_leader(game: Dilemme, seats: list[int]) -> int:
    seat = game.leader
    while seat not in seats:
        seat = game.left_of(seat)
    return seat


def _resolve(game: Dilemme, card: Card, entry: Entry) -> None:
    outcome = card.outcomes[entry.outcome]
    entry.guessed = game.blind
    if game.heard and card.kind != EVENT:
        reader = telling.as_of(game, entry)
        args = {**reader.picture(card), "text": telling.outcome_of(game, entry, card), "seat": entry.signer}
        if card.kind == DILEMMA:
            args.update(side=game.verdict, label=reader.text(outcome.label))
        game.reveal("outcome-told" if card.kind == DILEMMA else "event-told", flat(args))
    back = stand_ins.guess_back(card, outcome, game.rng) if game.blind else outcome.steps
    steps.apply_all(game, back, steps.Source(entry.signer, card.arc, entry.effects))
    game.card = None


def close_vote(game: Dilemme) -> None:
    card = game.card
    assert card is not None
    counted = any(house.voted for house in game.houses)
    ayes, nays = (vote.total(game, AYE), vote.total(game, NAY)) if counted else (0, 0)
    vote.settle(game)
    steps.apply_abilities(game, "settling")
    entry = game.enter(card, game.leader, 0 if game.verdict == AYE else 1)
    entry.ayes, entry.nays = ayes, nays
    _resolve(game, card, entry)
    game.skulls.append(stand_ins.guess_skull(game.rng) if game.blind else card.skull)
    game.time_due = True
    game.clear_round()
    go_on(game)


# Events that ask something


def can_pay(game: Dilemme, seat: int, outcome: Outcome) -> bool:
    house = game.houses[seat]
    return outcome.price("coins") <= house.coins and outcome.price("power") <= house.power


def event_choices(game: Dilemme, seat: int) -> list[Move]:
    assert game.card is not None
    outcomes = game.card.outcomes
    return [Move("choose", option=place + 1) for place in range(len(outcomes)) if can_pay(game, seat, outcomes[place])]


def choose(game: Dilemme, seat: int, option: int) -> None:
    card = game.card
    assert card is not None
    if game.heard:
        label = telling.now(game, seat).text(card.outcomes[option - 1].label)
        game.tell("event-chosen", **flat({"seat": seat, "label": label}))
    _resolve(game, card, game.enter(card, seat, option - 1))
    go_on(game)


def bid(game: Dilemme, seat: int, coins: int) -> None:
    game.houses[seat].bid = coins
    game.tell("bid-sealed", seat=seat)
    if game.answered(seat):
        _open_bids(game)


def _open_bids(game: Dilemme) -> None:
    card = game.card
    assert card is not None
    bids = {seat: game.houses[seat].bid or 0 for seat in game.sitting}
    highest = max(bids.values())
    winner = _first_from_leader(game, [seat for seat in game.sitting if bids[seat] == highest])
    entry = game.enter(card, winner, 0 if highest else 1)
    for seat in game.sitting:
        game.houses[seat].bid = None
        game.report("bid-shown", {"seat": seat, "coins": bids[seat]}, entry.effects)
    if highest:
        game.houses[winner].coins -= highest
        game.report("bid-won", {"seat": winner, "coins": highest}, entry.effects)
    _resolve(game, card, entry)
    go_on(game)
