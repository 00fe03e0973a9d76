"""A few useful moves for each seat. Texts and amounts are free, so no list could be whole."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Move
from tablee.games.fursas.rules import effects, refusals, tokens
from tablee.games.fursas.rules.pieces import GM, MOST_SEATS, Test, is_private

if TYPE_CHECKING:
    from tablee.games.fursas.rules.state import Fursas

_PLAIN_TESTS: Final = [Move("declare", base=8), Move("declare", base=12, exploits=1)]
_PLAYERS_ALWAYS: Final = [Move("leave")]
_GM_ALWAYS: Final = [Move("declare", base=8, exploits=1, private=True), Move("scene"), Move("end")]
_FATES: Final = [[Move("reward", seat=seat), Move("disaster", seat=seat)] for seat in range(MOST_SEATS)]


def legal(table: Fursas, seat: int) -> list[Move]:
    if table.over:
        return []
    if not table.people[seat].present:
        return [Move("return")]
    own = table.pending_of(seat)
    moves: list[Move] = []
    if tokens.held(table, seat, False):
        moves.append(Move("declare", base=8, exploits=2, pool=1))
    for test in table.pending:
        if seat == GM or seat == test.seat:
            moves += _answers(test)
    for test in table.rolls:
        if test.latest and test.seat == seat:
            moves.append(Move("convert", test=test.id))
    if tokens.held(table, seat, False) or tokens.held(table, seat, True):
        moves += _cancelling(table, seat)
    if seat == GM:
        moves += _directing(table)
    checked = [move for move in moves if refusals.in_position(table, seat, move) is None]
    plain = [] if own is not None and own.called else _PLAIN_TESTS
    return plain + checked + (_GM_ALWAYS if seat == GM else _PLAYERS_ALWAYS)


def _answers(test: Test) -> list[Move]:
    moves = [Move("roll", test=test.id), Move("withdraw", test=test.id)]
    moves += [Move("settle", test=test.id, success=success) for success in (True, False)]
    if test.base is None:
        moves.append(Move("amend", test=test.id, base=8))
    if not test.exploits:
        moves.append(Move("stake", test=test.id, exploits=1))
    if not test.personal:
        moves.append(Move("stake", test=test.id, personal=1))
    if not test.pool:
        moves.append(Move("stake", test=test.id, pool=1))
    return moves


def _cancelling(table: Fursas, seat: int) -> list[Move]:
    """Any effect in sight, and an Exploit of the other side's last roll."""
    moves = [Move("cancel", effect=effect.id) for effect in table.effects]
    for test in table.pending:
        if seat == GM or not is_private(test.id):
            moves += [Move("cancel", effect=one.id, test=test.id) for one in effects.bearing_on(table, test)]
    for test in reversed(table.rolls):
        if (test.seat == GM) != (seat == GM) and not is_private(test.id):
            return [*moves, Move("counter", test=test.id)]
    return moves


def _directing(table: Fursas) -> list[Move]:
    moves: list[Move] = []
    players = table.present_players()
    if players:
        moves += [Move("call", seats=players), Move("call", seats=players[:1], difficulty=20, hidden=True)]
    for player in players:
        moves += _FATES[player]
    if table.effects:
        moves.append(Move("lift", effect=table.effects[0].id))
    else:
        moves.append(Move("effect", name="−5", kind="situation", value=-5))
        moves.append(Move("effect", name="+5", kind="ability", value=1, on=GM))
    if table.rolls:
        moves.append(Move("correct-roll", test=table.rolls[-1].id, faces=[5]))
    return moves
