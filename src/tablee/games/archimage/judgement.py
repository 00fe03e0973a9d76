"""The `easy` bot. It weighs its chance to win against the price, and never bluffs: there is nothing to hide."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.rng import Rng
from tablee.engine.values import Move
from tablee.games.archimage.rules import answers, betting, flow, privilege, questions, settling, tableaux
from tablee.games.archimage.rules.cards import card_set
from tablee.games.archimage.rules.odds import odds_of
from tablee.games.archimage.rules.pots import Pot

if TYPE_CHECKING:
    from tablee.games.archimage.rules.state import Archimage


_EFFORT: Final = 800
#: It enters a deal with at least this much of an even chance, since later rounds let it leave cheaply.
_ENTRY: Final = 0.7
#: Edges run from 0, an even chance, to 1, a sure win.
_EDGE_TO_BET: Final = 0.3
_EDGE_TO_RAISE: Final = 0.55
#: The share of the pot that it bets for each point of edge. Larger bets only drive the others out.
_SIZING: Final = 0.5


def rule_of_thumb(game: Archimage, seat: int, rng: Rng) -> Move:
    if game.asking == questions.BETTING:
        move = _bet(game, seat, rng)
        return _sacrifice_or(game, seat, move) if move is questions.FOLD else move
    if game.asking == questions.OPENING:
        usual: int = game.setup.options["stake"]
        return Move("open", amount=min(usual, flow.opening_bounds(game)[1]))
    if game.asking == questions.MATCHING:
        return questions.MATCH if _worth_entering(game, seat) else questions.SIT_OUT
    if game.asking == questions.LEADING:
        # Whoever is ahead keeps the others waiting for their cards, and paying.
        return questions.LEAD[1 if _edge(game, _chance(game, seat, 0)) > 0 else flow.lead_choices(game)[-1]]
    if game.asking == questions.LAST_CARD:
        return _sacrifice_or(game, seat, questions.TURN)
    if game.asking == questions.ACCUSING:
        expected = privilege.chance(game) * settling.prize(game, seat)
        return questions.ACCUSE if expected > privilege.fee(game, seat) else questions.PASS
    return questions.REBUY


def _chance(game: Archimage, seat: int, given_up: int) -> float:
    """Against those who are in, once the set of cards `given_up` is replaced from the stock."""
    rivals = [card_set(game.seats[other].up) for other in game.still_in() if other != seat]
    own = card_set(game.seats[seat].up) & ~given_up
    chance: float = odds_of((own, *rivals), tableaux.unseen(game), _EFFORT).chances[0]
    return chance


def _chance_at_showdown(game: Archimage, seat: int) -> float:
    """With every card turned, only an accusation can still change who wins."""
    everyone = Pot(0, game.still_in())
    accusers = privilege.accusers(game)
    upheld = privilege.chance(game) if accusers else 0.0
    chance = 0.0
    for vindicated, weight in ((privilege.NOBODY, 1 - upheld), (accusers[0] if accusers else privilege.NOBODY, upheld)):
        winners = privilege.winners(game, everyone, vindicated)
        chance += weight / len(winners) if seat in winners else 0.0
    return chance


def _edge(game: Archimage, chance: float) -> float:
    even = 1 / len(game.still_in())
    return (chance - even) / (1 - even)


def _worth_entering(game: Archimage, seat: int) -> bool:
    at_risk = min(1.0, game.stake / game.seats[seat].chips)
    return _chance(game, seat, 0) * (len(game.still_in()) + 1) >= _ENTRY + at_risk * (0.9 - _ENTRY)


def _sacrifice_or(game: Archimage, seat: int, otherwise: Move) -> Move:
    move, best = otherwise, _chance(game, seat, 0)
    for flower in tableaux.may_sacrifice(game, seat):
        chance = _chance(game, seat, 1 << flower)
        if chance > best:
            move, best = questions.SACRIFICE[flower], chance
    return move


def _bet(game: Archimage, seat: int, rng: Rng) -> Move:
    all_turned = not any(game.seats[other].down for other in game.still_in())
    chance = _chance_at_showdown(game, seat) if all_turned else _chance(game, seat, 0)
    owed = betting.to_call(game, seat)
    if all_turned and not owed:
        return questions.CHECK  # only a mistake would call now, and the table would miss its showdown
    edge = _edge(game, chance)
    if edge > (_EDGE_TO_RAISE if owed else _EDGE_TO_BET) and not betting.raise_barred(game, seat):
        least, most = betting.bounds(game, seat)
        wanted = betting.share_of_pot(game, seat, edge * _SIZING + rng.below(20) / 100)
        return answers.wager(game, max(least, min(wanted, most)))
    if not owed:
        return questions.CHECK
    player = game.seats[seat]
    reach = player.paid + player.bet + owed
    winnable = owed + sum(min(other.paid + other.bet, reach) for other in game.seats)
    return questions.CALL if chance >= owed / winnable else questions.FOLD
