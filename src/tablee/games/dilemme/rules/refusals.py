"""Why a move is refused. A reason speaks only of what its seat may know."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Move, Refusal
from tablee.games.dilemme.rules import deals, flow, vote
from tablee.games.dilemme.rules.pieces import House
from tablee.games.dilemme.rules.terms import (
    AGENDA,
    BID,
    CHOICE,
    CROWN,
    DROP,
    FAVOUR,
    HOLD,
    HOUSE,
    LEADER,
    NAME,
    NAMER,
    PASS,
    TIE,
    VOTE,
)
from tablee.text.typed import appearance, is_printable, tidy

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme

LONGEST_KING_NAME: Final = 24

_DEALINGS: Final = ["give", "offer", "accept", "decline", "withdraw"]
_ANSWERS: Final = {
    HOUSE: ["house"],
    DROP: ["drop"],
    AGENDA: ["agenda"],
    VOTE: ["vote", "pass", "raise", "stay"],
    TIE: ["decide"],
    LEADER: ["pick"],
    CHOICE: ["choose"],
    BID: ["bid"],
    NAMER: ["pick"],
    NAME: ["name"],
    CROWN: ["crown"],
}


def refusal(game: Dilemme, seat: int, move: Move) -> Refusal | None:
    if not game.houses[seat].present:
        return Refusal("house-absent")
    if move.type in _DEALINGS:
        return deals.refusal(game, seat, move)
    if not game.waits_for(seat):
        return Refusal("not-your-turn")
    if move.type not in _ANSWERS[game.phase]:
        return Refusal("wrong-question")
    if game.phase == NAME:
        return None if is_king_name(move.args["king"]) else Refusal("bad-king-name", most=LONGEST_KING_NAME)
    return None if move in flow.answers(game, seat) else _explain(game, game.houses[seat], move)


def is_king_name(typed: str) -> bool:
    name = tidy(typed)
    return is_printable(name) and appearance(name) != "" and len(name) <= LONGEST_KING_NAME


def _explain(game: Dilemme, house: House, move: Move) -> Refusal:
    phase = game.phase
    if phase == VOTE:
        return _explain_vote(house, move)
    if phase == TIE:
        return _broken(f"tie-{house.sworn_tie}", 0)
    if phase == LEADER and move.args["seat"] in vote.highest_winners(game):
        return _broken(FAVOUR, 0)
    if phase in (LEADER, NAMER):
        return Refusal("not-a-candidate")
    if phase == CHOICE:
        assert game.card is not None
        return Refusal("cannot-pay" if move.args["option"] <= len(game.card.outcomes) else "no-such-choice")
    if phase == BID:
        return Refusal("not-enough-coins", coins=house.coins)
    if phase == HOUSE:
        return Refusal("house-taken" if move.args["house"] in game.content.banners else "no-such-house")
    return Refusal("open-agenda-not-held" if phase == DROP else "agenda-not-offered")


def _explain_vote(house: House, move: Move) -> Refusal:
    if house.voted != (move.type in ("raise", "stay")):
        return Refusal("already-voted" if house.voted else "not-voted-yet")
    power: int = move.args.get("power", 0)
    if house.sworn_to_hold:
        return _broken(HOLD, 0)
    stance = house.stance if house.voted else move.args.get("side", PASS)
    if house.sworn_stance and (stance != house.sworn_stance or house.stake + power < house.sworn_stake):
        return _broken(house.sworn_stance, house.sworn_stake)
    return Refusal("not-enough-power", power=house.power) if power > house.power else Refusal("moderator-claimed")


def _broken(promise: str, power: int) -> Refusal:
    return Refusal("promise-broken", promise=promise, power=power)
