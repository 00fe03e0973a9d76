"""Which moves each phase takes, and where each leads."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Move
from tablee.games.dilemme.rules import deals, moves, rounds, setting_up, succession, vote
from tablee.games.dilemme.rules.menu import Menu, add_answers, approaches, coins_listed
from tablee.games.dilemme.rules.terms import AGENDA, BID, CHOICE, DROP, HOUSE, LEADER, NAME, NAMER, TIE, VOTE

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme


def legal(game: Dilemme, seat: int) -> list[Move]:
    house = game.houses[seat]
    coins, menu = coins_listed(house), game.menu
    if menu is None or menu.seat != seat or menu.coins != coins:
        waited = game.waits_for(seat)
        found = answers(game, seat) if waited else []
        if not (deals.are_open(game) and house.present):
            return found
        for deal in game.deals:
            add_answers(deal, seat, found)
        menu = Menu(seat, coins, found, approaches(game, seat, coins))
        if waited:
            game.menu = menu
    return menu.answers + menu.approaches


def answers(game: Dilemme, seat: int) -> list[Move]:
    """To the question that a seat is asked."""
    phase = game.phase
    if phase == VOTE:
        return vote.choices(game, seat)
    if phase == TIE:
        return vote.tie_choices(game, seat)
    if phase == LEADER:
        return vote.leader_choices(game, seat)
    if phase == CHOICE:
        return rounds.event_choices(game, seat)
    if phase == BID:
        return moves.BIDS.between(0, game.houses[seat].coins)
    if phase == HOUSE:
        return [moves.HOUSES.named(banner.id) for banner in setting_up.free_banners(game)]
    if phase == DROP:
        return setting_up.drops(game, seat)
    if phase == AGENDA:
        return [moves.AGENDAS.named(agenda) for agenda in game.hand]
    if phase == NAMER:
        return [moves.PICKS.at(winner) for winner in succession.winners(game)]
    if phase == NAME:
        return succession.suggested_names(game)
    return [Move("crown", fate="holds"), Move("crown", fate="falls")]


def apply(game: Dilemme, seat: int, move: Move) -> None:
    kind, menu = move.type, game.menu
    if kind == "offer":
        deal = deals.offer(game, seat, move)
        if menu is not None:
            add_answers(deal, menu.seat, menu.answers)
    elif kind == "give":
        deals.give(game, seat, move.args["seat"], move.args["coins"])
    elif kind == "withdraw" and menu is not None and menu.seat == seat:
        deals.answer(game, move)
        menu.strike(moves.WITHDRAWALS.at(move.args["offer"]))
    else:
        game.menu = None
        _answer(game, seat, move)


def _answer(game: Dilemme, seat: int, move: Move) -> None:
    phase, kind, args = game.phase, move.type, move.args
    if kind in ("accept", "decline", "withdraw"):
        deals.answer(game, move)
    elif phase == VOTE:
        if vote.take_turn(game, seat, move):
            rounds.close_vote(game)
    elif phase == TIE:
        if vote.break_tie(game, seat, args["side"]):
            rounds.close_vote(game)
    elif phase == LEADER:
        vote.lead(game, args["seat"])
        rounds.close_vote(game)
    elif phase == CHOICE:
        rounds.choose(game, seat, args["option"])
    elif phase == BID:
        rounds.bid(game, seat, args["coins"])
    elif phase == HOUSE:
        setting_up.pick_house(game, seat, args["house"])
    elif phase == DROP:
        setting_up.drop(game, seat, args["resource"], args["sign"])
    elif phase == AGENDA:
        if setting_up.pick_agenda(game, seat, args["agenda"]):
            rounds.go_on(game)
    elif phase == NAMER:
        succession.pick_namer(game, args["seat"])
    elif phase == NAME:
        succession.name_king(game, seat, args["king"])
    else:
        succession.settle_crown(game, args["fate"])
