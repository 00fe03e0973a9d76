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
#: How much of an even chance it wants before it enters a deal.
_CHEAP_ENTRY: Final = 0.7
_ALL_IN_ENTRY: Final = 0.9
#: Edges run from 0, an even chance, to 1, a sure win.
_EDGE_TO_BET: Final = 0.3
_EDGE_TO_RAISE: Final = 0.55
#: The share of the pot that it bets for each point of edge. Larger bets only drive the others out.
_SIZING: Final = 0.5


def rule_of_thumb(game: Archimage, seat: int, rng: Rng) -> Move:
    if game.asking == questions.BETTING:
        move = _bet(game, seat, rng)
        return best_sacrifice_or(game, seat, move) if move is questions.FOLD else move
    if game.asking == questions.OPENING:
        usual: int = game.setup.options["stake"]
        return questions.with_amount("open", min(usual, flow.opening_bounds(game)[1]))
    if game.asking == questions.MATCHING:
        return questions.MATCH if _worth_entering(game, seat) else questions.SIT_OUT
    if game.asking == questions.LEADING:
        # Whoever is ahead keeps the others waiting for their cards, and paying.
        return questions.LEAD[1 if _edge(game, seat) > 0 else flow.lead_choices(game)[-1]]
    if game.asking == questions.LAST_CARD:
        return best_sacrifice_or(game, seat, questions.TURN)
    if game.asking == questions.ACCUSING:
        expected = privilege.chance(game) * settling.prize(game, seat)
        return questions.ACCUSE if expected > privilege.fee(game, seat) else questions.PASS
    return questions.REBUY


def chance_among(game: Archimage, seat: int, among: list[int], given_up: int = 0, effort: int = _EFFORT) -> float:
    """Against those seats, once the set of cards `given_up` is replaced from the stock."""
    if all_turned(game):
        return _chance_at_showdown(game, seat, Pot(0, among))
    rivals = [card_set(game.seats[other].up) for other in among if other != seat]
    own = card_set(game.seats[seat].up) & ~given_up
    chance: float = odds_of((own, *rivals), tableaux.unseen(game), effort).chances[0]
    return chance


def all_turned(game: Archimage) -> bool:
    return not any(game.seats[seat].down for seat in game.still_in())


def _chance_at_showdown(game: Archimage, seat: int, pot: Pot) -> float:
    """Only an accusation can still change who wins."""
    accuser = (privilege.accusers(game) or [privilege.NOBODY])[0]
    upheld = privilege.chance(game)
    chance = 0.0
    for vindicated, weight in ((privilege.NOBODY, 1 - upheld), (accuser, upheld)):
        winners = privilege.winners(game, pot, vindicated)
        chance += weight / len(winners) if seat in winners else 0.0
    return chance


def _edge(game: Archimage, seat: int) -> float:
    among = game.still_in()
    even = 1 / len(among)
    return (chance_among(game, seat, among) - even) / (1 - even)


def _worth_entering(game: Archimage, seat: int) -> bool:
    entered = game.still_in()
    return chance_among(game, seat, entered) * (len(entered) + 1) >= entry_wanted(game, seat)


def entry_wanted(game: Archimage, seat: int) -> float:
    at_risk = min(1.0, game.stake / game.seats[seat].chips)
    return _CHEAP_ENTRY + at_risk * (_ALL_IN_ENTRY - _CHEAP_ENTRY)


def best_sacrifice_or(game: Archimage, seat: int, otherwise: Move, effort: int = _EFFORT) -> Move:
    among = game.still_in()
    move, best = otherwise, chance_among(game, seat, among, 0, effort)
    for flower in tableaux.may_sacrifice(game, seat):
        chance = chance_among(game, seat, among, 1 << flower, effort)
        if chance > best:
            move, best = questions.SACRIFICE[flower], chance
    return move


def _bet(game: Archimage, seat: int, rng: Rng) -> Move:
    owed = betting.to_call(game, seat)
    # Once every card is turned, only a mistake would call a bet, and the table would miss its showdown.
    if not all_turned(game) and not betting.raise_barred(game, seat):
        wager = wager_on(game, seat, _edge(game, seat), rng)
        if wager is not None:
            return wager
    if not owed:
        return questions.CHECK
    return questions.CALL if _expected_from_call(game, seat, owed) >= owed else questions.FOLD


def wager_on(game: Archimage, seat: int, edge: float, rng: Rng) -> Move | None:
    """The bet or the raise that such an edge is worth, if any."""
    if edge <= (_EDGE_TO_RAISE if betting.to_call(game, seat) else _EDGE_TO_BET):
        return None
    return answers.wager(game, allowed_share(game, seat, edge * _SIZING + rng.below(20) / 100))


def allowed_share(game: Archimage, seat: int, share: float) -> int:
    """The allowed amount that is nearest to a raise by that share of the pot."""
    least, most = betting.bounds(game, seat)
    return max(least, min(betting.share_of_pot(game, seat, share), most))


def _expected_from_call(game: Archimage, seat: int, owed: int) -> float:
    """Pot by pot, since a rival who is all in for less threatens only part of the chips."""
    totals = [player.paid + player.bet for player in game.seats]
    totals[seat] += owed
    still_in = game.still_in()
    caps = {totals[other] for other in still_in if not game.seats[other].chips and totals[other] < totals[seat]}
    expected, floor = 0.0, 0
    for cap in [*sorted(caps), totals[seat]]:
        among = [other for other in still_in if game.seats[other].chips or totals[other] >= cap]
        expected += chance_among(game, seat, among) * sum(min(total, cap) - min(total, floor) for total in totals)
        floor = cap
    return expected
