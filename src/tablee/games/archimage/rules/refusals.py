"""Whether a move may be played, with any amount and not only those listed, and if not, why."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Move, Refusal
from tablee.games.archimage.rules import betting, flow, questions, tableaux
from tablee.games.archimage.rules.cards import card_ids

if TYPE_CHECKING:
    from tablee.games.archimage.rules.state import Archimage


def refusal(game: Archimage, seat: int, move: Move) -> Refusal | None:
    if not game.waits_for(seat):
        return Refusal("not-your-turn")
    if move.type == "sacrifice" and game.asking != questions.REBUYING:
        return _sacrifice(game, seat, move.args["card"])
    if move.type not in questions.ANSWERS[game.asking]:
        return Refusal("other-question", asking=game.asking)
    if move.type == "open":
        return _outside(move.args["amount"], flow.opening_bounds(game))
    if move.type == "lead" and move.args["cards"] not in flow.lead_choices(game):
        return Refusal("too-many-cards", most=flow.lead_choices(game)[-1])
    return _bet(game, seat, move) if game.asking == questions.BETTING else None


def _sacrifice(game: Archimage, seat: int, card_id: str) -> Refusal | None:
    if card_id in card_ids(tableaux.may_sacrifice(game, seat)):
        return None
    if card_id not in card_ids(game.seats[seat].flowers()):
        return Refusal("not-your-flower")
    return Refusal("stock-empty" if game.seats[seat].down else "last-card-turned")


def _bet(game: Archimage, seat: int, move: Move) -> Refusal | None:
    owed = betting.to_call(game, seat)
    if move.type in ("check", "bet") and owed:
        return Refusal("facing-a-bet", amount=owed)
    if move.type in ("call", "raise", "fold") and not owed:
        return Refusal("no-bet-to-face")
    if "amount" not in move.args:
        return None
    barred = betting.raise_barred(game, seat)
    return Refusal(barred) if barred else _outside(move.args["amount"], betting.bounds(game, seat))


def _outside(amount: int, bounds: tuple[int, int]) -> Refusal | None:
    least, most = bounds
    if least <= amount <= most:
        return None
    return Refusal("amount-is-set", amount=least) if least == most else Refusal("bad-amount", least=least, most=most)
