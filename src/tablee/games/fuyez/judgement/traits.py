"""What the network is told of a race. Any change here needs it trained anew."""

from typing import Final, final

from mypy_extensions import i64

from tablee.games.fuyez.judgement.chances import runners, safety
from tablee.games.fuyez.judgement.costs import ACTION, NO_WAY, opening, turning
from tablee.games.fuyez.judgement.outlook import TURN_MS, lowest_row
from tablee.games.fuyez.judgement.routes import Routes
from tablee.games.fuyez.rules.cards import ALL_SIDES, EAST, NORTH, SHAPES, SOUTH, WEST, shape_of
from tablee.games.fuyez.rules.maze import EMPTY, EXIT, NOWHERE, WALL, WIDTH, Maze, beside, is_terrain
from tablee.games.fuyez.rules.stages import NOBODY
from tablee.games.fuyez.rules.state import Fuyez

_CARDS_AHEAD: Final = 6
_CARDS_IN_DETAIL: Final = 3
_SHAPE_NUMBERS: Final = [0] + [list(SHAPES.values()).index(shape_of(paths)) for paths in range(1, ALL_SIDES + 1)]
#: The lead that multiplies a runner's odds by e, before the network has its say: at the exit, and more for each cost.
_DOUBT: Final = 40.0
_DOUBT_A_COST: Final = 0.15


@final
class _Form:
    """Questions, each with a few possible answers. Every answer to every question is a trait, and has its number."""

    def __init__(self, first: i64) -> None:
        self.traits: list[int] = []
        self.size = first

    def note(self, answer: i64, answers: i64) -> None:
        self.traits.append(self.size + _within(answer, answers))
        self.size += answers

    def note_both(self, first: i64, firsts: i64, second: i64, seconds: i64) -> None:
        self.note(_within(first, firsts) * seconds + _within(second, seconds), firsts * seconds)


def _within(answer: i64, answers: i64) -> i64:
    return 0 if answer < 0 else answer if answer < answers else answers - 1


@final
class Runner:
    def __init__(self, seat: int, place: int, cell: i64, routes: Routes) -> None:
        self.seat = seat
        #: How many runners play before it.
        self.place = place
        self.cell = cell
        self.cost = routes.cost(cell)
        #: The cards of its cheapest way out, from its own, and then the cell that they come to.
        self.route = routes.cheapest(cell, _CARDS_AHEAD)


@final
class Field:
    """The pawns still running, in the order in which they will play."""

    def __init__(self, game: Fuyez, routes: Routes) -> None:
        routes.survey(game.maze, lowest_row(game) - 1)
        self._game = game
        self._routes = routes
        self.runners: list[Runner] = []
        for place in range(game.players):
            seat = (game.turn + place) % game.players
            if game.pawns[seat].running:
                self.runners.append(Runner(seat, len(self.runners), game.pawns[seat].cell, routes))

    def rival_of(self, runner: Runner) -> Runner:
        """The other with the cheapest way out. A last survivor is its own rival."""
        rival = runner
        for other in self.runners:
            if other is not runner and (rival is runner or other.cost < rival.cost):
                rival = other
        return rival

    def head_start(self, runner: Runner) -> float:
        """A first guess at the runner's score, to which the network adds."""
        rival = self.rival_of(runner)
        return int(rival.cost - runner.cost) / (_DOUBT + _DOUBT_A_COST * int(rival.cost + runner.cost) / 2)

    def traits(self, seat: int, drawing: bool) -> list[list[int]]:
        """By runner: its own, its rival's, and those of the pair. With `drawing`, a card is being drawn.

        `seat` is the one who judges, and so the only one known to play as the network does.
        """
        forms: list[_Form] = []
        for runner in self.runners:
            form = _Form(0)
            self._note_way(form, runner)
            self._note_surroundings(form, runner)
            self._note_time(form, runner, drawing)
            forms.append(form)
        found: list[list[int]] = []
        for runner in self.runners:
            rival, own = self.rival_of(runner), forms[runner.place]
            form = _Form(2 * own.size)
            form.traits = own.traits.copy()
            if rival is not runner:
                for trait in forms[rival.place].traits:
                    form.traits.append(own.size + trait)
            self._note_pair(form, runner, rival)
            form.note(0 if runner.seat == seat else 1 if rival.seat == seat else 2, 3)
            found.append(form.traits)
        return found

    def _note_way(self, form: _Form, runner: Runner) -> None:
        maze, route, cost = self._game.maze, runner.route, runner.cost
        form.note(cost // 5 if cost < 100 else 20 + (cost - 100) // 25, 30)
        form.note_both(maze.exit // WIDTH - runner.cell // WIDTH, 6, abs(runner.cell % WIDTH - WIDTH // 2), 3)
        for index in range(_CARDS_IN_DETAIL):
            form.note(_step(maze, route, index), 64)
        form.note_both(len(route) - 2, _CARDS_AHEAD, maze.at(route[-1]) == EXIT, 2)
        form.note(_gap(maze, route), 37)

    def _note_surroundings(self, form: _Form, runner: Runner) -> None:
        """The ways that it has if its route is spoilt."""
        game, cell = self._game, runner.cell
        inward = EAST if int(cell) % WIDTH < WIDTH // 2 else WEST
        if cell % WIDTH == WIDTH // 2 and self._routes.leaving(cell, EAST) < self._routes.leaving(cell, WEST):
            inward = EAST
        for side in (NORTH, inward, inward ^ 2):
            form.note(_neighbour(game, cell, side), 14)
        second: i64 = NO_WAY
        for side in range(4):
            if len(runner.route) < 2 or beside(cell, side) != runner.route[1]:
                second = min(second, self._routes.leaving(cell, side))
        form.note((second - runner.cost) // 7, 8)

    def _note_time(self, form: _Form, runner: Runner, drawing: bool) -> None:
        game = self._game
        pawn = game.pawns[runner.seat]
        if runner.seat == game.turn:
            form.note(_within(game.actions, 4) + (4 if drawing else 0), 14)
        else:
            form.note(8 + 2 * _within(runner.place - 1, 3) + (1 if pawn.next_actions < 2 else 0), 14)
        rounds = game.sand // (runners(game) * TURN_MS)
        form.note_both(runner.cell // WIDTH - game.maze.edge_after(game.phase) + 3, 6, rounds, 6)
        form.note(int(safety(game, pawn, self._routes) + 5), 12)

    def _note_pair(self, form: _Form, runner: Runner, rival: Runner) -> None:
        game = self._game
        form.note(len(self.runners) - 1, 5)
        form.note((rival.cost - runner.cost + 82) // 5, 33)
        rows, columns = rival.cell // WIDTH - runner.cell // WIDTH, abs(rival.cell % WIDTH - runner.cell % WIDTH)
        form.note_both(rows + 4, 9, columns, 4)
        ours, theirs = runner.route[-1], rival.route[-1]
        form.note_both(theirs // WIDTH - ours // WIDTH + 2, 5, abs(theirs % WIDTH - ours % WIDTH), 3)
        form.note_both(_meeting(runner, rival), 5, _meeting(rival, runner), 5)
        form.note(game.sand // 3000 + 1 if game.sand else 0, 12)
        form.note(len(game.deck.cards) - 1, 5)
        near = 0
        for other in self.runners:
            if other is not runner and other is not rival and other.cost < runner.cost + 3 * ACTION:
                near += 1
        form.note(near, 3)


def _toward(cell: int, neighbour: int) -> int:
    gap = neighbour - cell
    return NORTH if gap == WIDTH else SOUTH if gap == -WIDTH else EAST if gap == 1 else WEST


def _step(maze: Maze, route: list[int], index: int) -> int:
    """A cell of the route. For a card: its shape, the turns that it needs, if it lets one in, and if it leads north."""
    if index >= len(route) - 1:
        held = maze.at(route[-1])
        return 0 if index >= len(route) else 1 if held == EXIT else 2 if held == WALL else 3
    paths, way_out = maze.at(route[index]), _toward(route[index], route[index + 1])
    entry = _toward(route[index], route[index - 1]) if index else way_out
    turns = min(turning(paths, entry, way_out) // ACTION, 2)
    return 4 + ((_SHAPE_NUMBERS[paths] * 3 + turns) * 2 + (paths >> entry & 1)) * 2 + (1 if way_out == NORTH else 0)


def _gap(maze: Maze, route: list[int]) -> int:
    """What a card must agree with, on the first empty cell of the route: behind, ahead and on its flanks."""
    if len(route) < 2 or maze.at(route[-1]) != EMPTY:
        return 0
    entry = _toward(route[-1], route[-2])
    invited = maze.sides_invited(route[-1])
    closed = maze.sides_touched(route[-1]) & ~invited
    ahead, left, right = entry ^ 2, (entry + 1) % 4, (entry + 3) % 4
    facing = (invited >> ahead & 1) + 2 * (closed >> ahead & 1)
    open_flanks = (invited >> left & 1) + (invited >> right & 1)
    closed_flanks = (closed >> left & 1) + (closed >> right & 1)
    flanks = open_flanks + (0 if closed_flanks == 0 else 3 if closed_flanks == 1 else 5)
    return 1 + ((invited >> entry & 1) * 3 + facing) * 6 + flanks


def _neighbour(game: Fuyez, cell: int, side: int) -> int:
    """What lies on that side, and whether the pawn's own card is open toward it."""
    maze, near = game.maze, beside(cell, side)
    held = maze.at(near)
    if near == NOWHERE or held == WALL or not maze.is_ground(near):
        kind = 0
    elif is_terrain(held):
        kind = 3 + (1 if opening(held, side ^ 2) else 0) + (0 if game.standing_on(near) == NOBODY else 2)
    else:
        kind = 1 if held == EMPTY else 2
    return 2 * kind + (maze.at(cell) >> side & 1)


def _meeting(runner: Runner, rival: Runner) -> int:
    """After how many steps its route joins the rival's, or 0 if not within sight."""
    for steps in range(1, len(runner.route)):
        if runner.route[steps] in rival.route:
            return steps
    return 0
