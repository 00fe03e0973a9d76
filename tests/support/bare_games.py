"""Two games with no message and no drawing, for the board that any game gets."""

import json
from pathlib import Path
from typing import Any

from tablee.engine import Game, Move, Option, PlainState, Result

SIDE = 4
CELLS = [(row, column) for row in range(SIDE) for column in range(SIDE)]


class Rows(PlainState):
    """Each seat places three stones, then slides them to a free neighbour. Three in a row, across or down, win."""

    board: list[list[int | None]]
    turn: int

    def start(self):
        self.board = [[None] * SIDE for _ in range(SIDE)]
        self.turn = 1
        self.ask([0])

    def stones(self, seat):
        return [(row, column) for row, column in CELLS if self.board[row][column] == seat]

    def legal(self, seat):
        if not self.waits_for(seat):
            return []
        if len(self.stones(seat)) < 3:
            return [Move("place", row=row, column=column) for row, column in self.stones(None)]
        return [
            Move("slide", from_cell=list(stone), to_cell=list(free))
            for stone in self.stones(seat)
            for free in self.stones(None)
            if max(abs(stone[0] - free[0]), abs(stone[1] - free[1])) == 1
        ] + [Move("pass")]

    def apply(self, seat, move):
        args = move.args
        if move.type == "slide":
            self.board[args["from_cell"][0]][args["from_cell"][1]] = None
        if args:
            row, column = args.get("to_cell") or (args["row"], args["column"])
            self.board[row][column] = seat
            self.tell("stone-set", seat=seat, row=row + 1, column=column + 1)
        mine = self.stones(seat)
        lines = [[(r + down * n, c + (1 - down) * n) for n in range(3)] for r, c in mine for down in (0, 1)]
        if mine in lines or self.turn == self.setup.options["turns"]:
            winners = [seat] if mine in lines else []
            self.finish(Result(winners, [int(one in winners) for one in self.seats]))
        else:
            self.turn += 1
            self.ask([1 - seat])

    def view(self, seat):
        return {
            "board": [list(row) for row in self.board],
            "turn": self.turn,
            "turns": self.setup.options["turns"],
            "stones_by_seat": [3 - len(self.stones(one)) for one in self.seats],
        }


class Mirror(PlainState):
    """Shows the view and lists the moves that its option gives as JSON, and tells each move that is played."""

    def start(self):
        self.ask([0])

    def legal(self, seat):
        return [Move(**move) for move in json.loads(self.setup.options["moves"])] if seat == 0 else []

    def apply(self, seat, move):
        self.tell("played", seat=seat, move=json.dumps(move.as_json(), sort_keys=True))
        self.ask([0])

    def view(self, seat):
        return json.loads(self.setup.options["view"])


_FOLDER = Path(__file__).parent / "bare_games"
_ARGUMENTS = ("card", "cards", "target_seat", "column", "dice", "amount", "colour", "market_index", "heap")
_ANYTHING = dict.fromkeys(_ARGUMENTS, Any | None)

ROWS = Game(
    id="three-rows",
    folder=_FOLDER,
    players=range(2, 3),
    state=Rows,
    moves={"place": {"row": int, "column": int}, "slide": {"from_cell": list[int], "to_cell": list[int]}, "pass": {}},
    options={"turns": Option(int, 30)},
    undo=True,
    secrets_kept_by="nobody",
)
MIRROR = Game(
    id="mirror",
    folder=_FOLDER,
    players=range(1, 9),
    state=Mirror,
    moves=dict.fromkeys(("play", "discard", "attack", "drop", "reroll", "offer", "take", "pass"), _ANYTHING),
    options={"view": Option(str, "{}"), "moves": Option(str, "[]")},
    guide=None,
)
