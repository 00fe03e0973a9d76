"""The moves that a seat has, and what each sets going."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Move
from tablee.games.archimage.rules import betting, flow, privilege, questions, tableaux
from tablee.games.archimage.rules.cards import NUMBERS

if TYPE_CHECKING:
    from tablee.games.archimage.rules.state import Archimage


def legal(game: Archimage, seat: int) -> list[Move]:
    if not game.waits_for(seat):
        return []
    if game.asking == questions.REBUYING:
        return [questions.REBUY, questions.PASS]
    moves = _answers(game, seat)
    for flower in tableaux.may_sacrifice(game, seat):
        moves.append(questions.SACRIFICE[flower])
    return moves


def _answers(game: Archimage, seat: int) -> list[Move]:
    if game.asking == questions.BETTING:
        moves = [questions.FOLD, questions.CALL] if betting.to_call(game, seat) else [questions.CHECK]
        if not betting.raise_barred(game, seat):
            for amount in betting.useful_amounts(game, seat):
                moves.append(wager(game, amount))
        return moves
    if game.asking == questions.OPENING:
        least, most = flow.opening_bounds(game)
        amounts = [least] if least == most else list(opening_presets(game))
        return [questions.with_amount("open", amount) for amount in amounts]
    if game.asking == questions.MATCHING:
        return [questions.MATCH, questions.SIT_OUT]
    if game.asking == questions.LEADING:
        return [questions.LEAD[cards] for cards in flow.lead_choices(game)]
    return [questions.TURN] if game.asking == questions.LAST_CARD else [questions.ACCUSE, questions.PASS]


def wager(game: Archimage, amount: int) -> Move:
    return questions.with_amount("raise" if game.highest else "bet", amount)


def opening_presets(game: Archimage) -> dict[int, str]:
    least, most = flow.opening_bounds(game)
    usual: int = game.setup.options["stake"]
    named = {1: "least", usual: "usual", usual * 5: "high", game.seats[game.turn].chips: "all-in"}
    return {amount: named[amount] for amount in sorted(named) if least <= amount <= most}


def apply(game: Archimage, seat: int, move: Move) -> None:
    if move.type == "sacrifice":
        tableaux.sacrifice(game, seat, NUMBERS[move.args["card"]])
        if game.asking == questions.LAST_CARD:
            flow.play_round(game, seat)
        else:
            game.put(game.asking, seat)
    elif game.asking == questions.BETTING:
        _bet(game, seat, move)
        flow.play_round(game, seat + 1)
    elif move.type == "open":
        game.stake = move.args["amount"]
        flow.enter(game, seat, "opened")
    elif move.type == "match":
        flow.enter(game, seat, "matched")
    elif move.type == "sit-out":
        flow.sit_out(game, seat)
    elif move.type == "lead":
        flow.lead(game, move.args["cards"], "led")
    elif move.type == "turn":
        tableaux.turn_card(game, seat)
        flow.play_round(game, seat)
    elif move.type == "accuse":
        flow.end_deal(game, privilege.accuse(game, seat))
    elif game.asking == questions.ACCUSING:
        game.tell("accusation-declined", seat=seat)
        flow.ask_next_accuser(game)
    else:
        _answer_rebuy(game, seat, move.type == "rebuy")


def _bet(game: Archimage, seat: int, move: Move) -> None:
    if move.type == "check":
        betting.check(game, seat)
    elif move.type == "call":
        betting.call(game, seat)
    elif move.type == "fold":
        betting.fold(game, seat)
    else:
        betting.raise_to(game, seat, move.args["amount"])


def _answer_rebuy(game: Archimage, seat: int, wanted: bool) -> None:
    player = game.seats[seat]
    if wanted:
        player.chips = game.setup.options["stack"]
        player.rebuys += 1
        game.tell("rebought", seat=seat, amount=player.chips)
    else:
        game.tell("rebuy-declined", seat=seat)
    if game.answered(seat):
        flow.deal_again_or_finish(game)
