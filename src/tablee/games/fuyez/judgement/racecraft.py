"""How `hard` plays a race: it tries each move, and asks the network who would then win."""

from math import exp
from typing import Final, final

from tablee.engine.values import Move
from tablee.games.fuyez.judgement.costs import ACTION, UNBUILT
from tablee.games.fuyez.judgement.network import Network
from tablee.games.fuyez.judgement.outlook import lowest_row
from tablee.games.fuyez.judgement.routes import Routes
from tablee.games.fuyez.judgement.rule_of_thumb import worth_laying
from tablee.games.fuyez.judgement.spite import tamperings
from tablee.games.fuyez.judgement.traits import Field
from tablee.games.fuyez.rules import actions, clock, moves
from tablee.games.fuyez.rules.maze import WIDTH, is_terrain
from tablee.games.fuyez.rules.pawn import ESCAPED
from tablee.games.fuyez.rules.stages import ACT, LAY, LEAP
from tablee.games.fuyez.rules.state import Fuyez

#: In a race it is actions that count, and not the time to lay a card.
_LAYING: Final = 17
#: The chance to win that an action's progress is worth by itself, so that a bot runs on when the race is settled.
_EAGERNESS: Final = 0.002
#: So that the most hopeless race is better than one that is lost.
_LOST: Final = 15 * ACTION
_CARDS_IN_PLAY: Final = 3
_SUREST: Final = 50.0  # in log-odds


@final
class Racecraft:
    def __init__(self, game: Fuyez, network: Network) -> None:
        self._network = network
        self._routes = Routes(game.maze, lowest_row(game) - 1, _LAYING)

    def field(self, game: Fuyez) -> Field:
        return Field(game, self._routes)

    def chances(self, field: Field, seat: int, drawing: bool) -> list[float]:
        """Each runner's to win, as `seat` sees them. What they leave of 1 is the chance that all fall."""
        traits = field.traits(seat, drawing)
        odds: list[float] = []
        total = 1.0
        for place, runner in enumerate(field.runners):
            odds.append(exp(min(field.head_start(runner) + self._network.score(traits[place]), _SUREST)))
            total += odds[-1]
        return [one / total for one in odds]

    def worth(self, game: Fuyez, seat: int, drawing: bool = False) -> float:
        pawn = game.pawns[seat]
        if pawn.fate == ESCAPED:
            return 1.0
        if game.result is not None or not pawn.running:
            return -_EAGERNESS / ACTION * (UNBUILT * game.maze.steps_to_exit(pawn.cell) + _LOST)
        field = self.field(game)
        chances = self.chances(field, seat, drawing)
        for place, runner in enumerate(field.runners):
            if runner.seat == seat:
                return chances[place] - _EAGERNESS / ACTION * int(runner.cost)
        raise AssertionError("a running pawn is in the field")

    def worth_after(self, game: Fuyez, seat: int, move: Move) -> float:
        """A draw is judged before its card is seen."""
        return self.worth(game, seat, True) if move is moves.DRAW else self.worth(after(game, seat, move), seat)

    def best(self, game: Fuyez, seat: int) -> Move:
        options = self.plausible(game, seat)
        best, most = options[0], -1e9
        if len(options) > 1:
            for move in options:
                worth = self.worth_after(game, seat, move)
                if worth > most:
                    best, most = move, worth
        return best

    def plausible(self, game: Fuyez, seat: int) -> list[Move]:
        """Of the cards to turn or remove, only those just ahead of the pawn and of its rival, and those under pawns."""
        if game.stage != ACT:
            return every_choice(game, seat)
        field = self.field(game)
        own = field.runners[0]
        cells: list[int] = []
        for runner in field.runners:
            for cell in runner.route[: _CARDS_IN_PLAY if runner is own or runner is field.rival_of(own) else 1]:
                if cell not in cells and is_terrain(game.maze.at(cell)):
                    cells.append(cell)
        return _actions(game, seat, cells)


def every_choice(game: Fuyez, seat: int) -> list[Move]:
    """The legal moves, less those that repeat another or only change cards far behind every pawn."""
    if game.stage == ACT:
        first = (lowest_row(game) - 1) * WIDTH
        return _actions(game, seat, [cell for cell in game.maze.terrain() if cell >= first])
    return worth_laying(game, game.legal(seat)) if game.stage == LAY else game.legal(seat)


def _actions(game: Fuyez, seat: int, tampered: list[int]) -> list[Move]:
    found = actions.of_the_pawn(game, seat)
    found.append(moves.DRAW)
    for cell in tampered:
        found += tamperings(game, cell, turns=True)
    found.append(moves.PASS)
    return found


def after(game: Fuyez, seat: int, move: Move) -> Fuyez:
    """Once the move has used its sand, and any free moves are made."""
    world = game.clone()
    if clock.is_playing(world):
        clock.pour(world, -game.duration(seat, move))
    world.apply(seat, move)
    while world.stage == LEAP:
        world.apply(world.asked, world.legal(world.asked)[0])
    return world
