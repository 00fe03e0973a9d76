"""The steps from which a pack composes its effects. Each does as much as it can."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Move
from tablee.games.fuyez.rules import actions, clock, laying, moves
from tablee.games.fuyez.rules.cards import Step, shape_name
from tablee.games.fuyez.rules.maze import NOWHERE, WALL, beside, cell_at, is_terrain, label
from tablee.games.fuyez.rules.stages import LAY, NO_EFFECT, NOBODY, PICK, PULL

if TYPE_CHECKING:
    from tablee.games.fuyez.rules.state import Fuyez

_PARTS_OF_A_PHASE: Final = 6


def resolve(game: Fuyez) -> bool:
    """Go on with the effect in play, if there is one. True if it stops to ask its drawer something."""
    while game.effect != NO_EFFECT:
        steps = game.content.effect(game.effect).steps
        if game.step == len(steps) or not game.pawns[game.turn].running:
            game.effect = NO_EFFECT
        else:
            game.step += 1
            if _begin(game, steps[game.step - 1]):
                return True
    return False


def step_under_way(game: Fuyez) -> Step:
    return game.content.effect(game.effect).steps[game.step - 1]


def _begin(game: Fuyez, step: Step) -> bool:
    if step.do == "sand":
        clock.pour(game, step.amount * (game.phase_ms // _PARTS_OF_A_PHASE))
    elif step.do == "actions":
        game.actions = max(0, game.actions + step.amount)
    elif step.do == "end-turn":
        game.actions = 0
    elif step.do == "next-turn":
        game.pawns[game.turn].next_actions = step.amount
    elif step.do == "spin":
        for cell in _spun(game, step.which):
            actions.spin(game, cell, step.amount)
    elif step.do == "lay":
        return _deal(game, step.amount)
    else:
        return _offer(game, step)
    return False


def _spun(game: Fuyez, which: str) -> list[int]:
    under = game.pawns[game.turn].cell
    if which == "beside":
        return [beside(under, side) for side in range(4) if is_terrain(game.maze.at(beside(under, side)))]
    return [under] if which == "under" else game.maze.terrain()


def _deal(game: Fuyez, count: int) -> bool:
    cards: list[int] = []
    while len(cards) < count and game.deck.has_terrain():
        cards.append(game.deck.next_terrain())
        game.tell("drew-terrain", reveals=True, seat=game.turn, card=shape_name(cards[-1]))
    laying.take(game, cards)
    if game.hand:
        game.put(LAY, game.turn)
    return bool(game.hand)


def _offer(game: Fuyez, step: Step) -> bool:
    """A lone cell is no tie to break. A pawn is always moved by hand, since that may end the game."""
    offered = choices(game)
    if len(offered) == 1 and step.do != "pull":
        choose(game, offered[0])
    elif offered:
        game.put(PULL if step.do == "pull" else PICK, game.turn)
        return True
    return False


def choices(game: Fuyez) -> list[Move]:
    step, maze = step_under_way(game), game.maze
    if step.do == "pull":
        return [moves.at(cell).pull[seat] for seat in _pulled(game, step) for cell in actions.destinations(game, seat)]
    if step.do == "sink":
        cells = [cell for cell in maze.terrain() if game.standing_on(cell) == NOBODY]
    elif game.deck.has_terrain():
        cells = [cell for cell in maze.border() if maze.exit == NOWHERE or maze.steps_to_exit(cell) > 1]
    else:
        cells = []
    if not cells:
        return []
    steps = [maze.steps_to_exit(cell) for cell in cells]
    wanted = max(steps) if step.which == "farthest" else min(steps)
    return [moves.at(cell).pick for cell in cells if maze.steps_to_exit(cell) == wanted]


def _pulled(game: Fuyez, step: Step) -> list[int]:
    seats = [seat for seat, pawn in enumerate(game.pawns) if pawn.running]
    return [seat for seat in seats if step.which == "any" or (seat == game.turn) == (step.which == "own")]


def choose(game: Fuyez, move: Move) -> None:
    cell, do = cell_at(move.args), step_under_way(game).do
    if do == "pull":
        actions.walk(game, move.args["seat"], cell, "pulled")
    elif do == "sink":
        actions.sink(game, cell)
        game.tell("sank", cell=label(cell))
    else:
        game.walls[cell] = game.deck.next_terrain()
        game.maze.put(cell, WALL)
        game.tell("wall-rose", cell=label(cell))
