"""The order of play: turns, and what follows each move or deadline."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Move
from tablee.games.fuyez.rules import actions, clock, collapse, effects, ending, laying, moves, pacing
from tablee.games.fuyez.rules.cards import PATHS_NAMED, WAYS
from tablee.games.fuyez.rules.maze import cell_at
from tablee.games.fuyez.rules.stages import ACT, ACTIONS_A_TURN, LAY, LEAP, NO_EFFECT, STAND

if TYPE_CHECKING:
    from tablee.games.fuyez.rules.state import Fuyez


def legal(game: Fuyez, seat: int) -> list[Move]:
    if not game.waits_for(seat):
        return [moves.COUNT] if clock.may_count(game) else []
    if game.stage == ACT:
        return actions.legal(game, seat)
    if game.stage == LAY:
        return laying.legal(game)
    if game.stage == LEAP:
        return [moves.at(collapse.refuge(game, seat)).move]
    if game.stage == STAND:
        return [moves.STAND_ON[paths] for paths in WAYS[game.maze.at(game.pawns[seat].cell)]]
    return effects.choices(game)


def apply(game: Fuyez, seat: int, move: Move) -> None:
    if move.type == "count":
        clock.start_count(game, seat)
    elif game.stage == STAND:
        _stand(game, seat, PATHS_NAMED[move.args["paths"]])
    elif game.stage == LEAP:
        _leap(game, seat)
    else:
        game.pawns[seat].usual_ms += pacing.duration(game, seat, move)
        if game.stage == ACT:
            actions.apply(game, seat, move)
        elif game.stage == LAY:
            laying.lay(game, cell_at(move.args), PATHS_NAMED[move.args["paths"]])
        else:
            effects.choose(game, move)
        _go_on(game)


def elapse(game: Fuyez, milliseconds: int) -> None:
    """Stop at each deadline in turn, so that one long wait is the same as many short ones."""
    while milliseconds > 0:
        deadline = clock.wake_in(game)
        if deadline is None:
            return
        passed = min(milliseconds, deadline)
        milliseconds -= passed
        if clock.tick(game, passed):
            _count_out(game)


def _stand(game: Fuyez, seat: int, paths: int) -> None:
    game.maze.put(game.pawns[seat].cell, paths)
    game.tell("stood", seat=seat)
    if game.answered(seat):
        game.tell("phase-begins", phase=game.phase)
        _begin_turn(game, game.first)


def _count_out(game: Fuyez) -> None:
    if game.stage == LEAP:
        _leap(game, game.asked)
        return
    game.tell("counted-out", seat=game.turn)
    game.pawns[game.turn].usual_ms += pacing.ACTION_MS
    laying.put_hand_under(game, "put-under")
    game.effect = NO_EFFECT
    game.actions = 0
    _go_on(game)


def _leap(game: Fuyez, seat: int) -> None:
    actions.walk(game, seat, collapse.refuge(game, seat), "leapt")
    if not ending.settle(game):
        _go_on_falling(game)


def _go_on(game: Fuyez) -> None:
    """Do all that needs no decision, up to the next question."""
    if game.hand:
        game.put(LAY, game.turn)
    elif ending.settle(game) or effects.resolve(game):
        return
    elif not game.deck.cards:
        collapse.begin(game, ends_phase=False)
        _go_on_falling(game)
    elif game.actions > 0 and game.pawns[game.turn].running:
        game.put(ACT, game.turn)
    elif game.sand == 0:
        game.actions = 0
        collapse.begin(game, ends_phase=True)
        _go_on_falling(game)
    else:
        _next_turn(game)


def _go_on_falling(game: Fuyez) -> None:
    if collapse.ask_for_leap(game):
        return
    collapse.drop(game)
    if ending.settle(game):
        return
    if game.ends_phase:
        game.phase += 1
        game.sand = game.phase_ms
        game.tell("phase-begins", phase=game.phase)
    _go_on(game)


def _next_turn(game: Fuyez) -> None:
    seat = (game.turn + 1) % game.players
    while not game.pawns[seat].running:
        seat = (seat + 1) % game.players
    _begin_turn(game, seat)


def _begin_turn(game: Fuyez, seat: int) -> None:
    game.turn, pawn = seat, game.pawns[seat]
    game.actions, pawn.next_actions = pawn.next_actions, ACTIONS_A_TURN
    game.acted = False
    game.put(ACT, seat)
