"""The maze in numbers, seen from the seat's own pawn. docs/environments.md describes each segment."""

from typing import Final, final

from tablee.engine.encoding import Encoding, Features, Layout, squashed
from tablee.engine.state import Setup
from tablee.engine.values import Json, Move
from tablee.games.fuyez.rules.cards import PATHS_NAMED, SHAPES, Content, shape_of
from tablee.games.fuyez.rules.maze import WIDTH

#: Rows in sight behind the pawn, and as many ahead: all of a classic maze, wherever the pawn stands.
_REACH: Final = 12
_ROWS: Final = 2 * _REACH + 1
_WAYS_TO_LIE: Final = 15
_ENDLESS_STEPS: Final = 500  # `easy` lasts about 300

_MODES: Final = ["race", "teams", "coop", "endless"]
_STAGES: Final = ["stand", "act", "lay", "pick", "pull", "leap", "over"]
_FATES: Final = ["running", "escaped", "fallen"]
_SHAPES: Final = sorted(SHAPES.values())
_SIDES: Final = {name: ["NESW".index(side) for side in name] for name in PATHS_NAMED}
#: In rows and columns: north, east, south, west, and no step.
_STEPS: Final = {(1, 0): 0, (0, 1): 1, (-1, 0): 2, (0, -1): 3, (0, 0): 4}


@final
class Encoder(Encoding):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        content: Content = setup.content
        seats = setup.players
        self.version = 1
        self._effects = sorted([effect.id for effect in content.effects])
        self._cards = len(content.cards)
        self._endless: bool = setup.options["mode"] == "endless"
        if self._endless:
            self.reward, self.max_steps = "score", _ENDLESS_STEPS
        self.features = Layout(
            {
                "mode": (len(_MODES),),
                "stage": (len(_STAGES),),
                "picking": (2,),
                "actions": (),
                "acted": (),
                "hand": (len(_SHAPES),),
                "deck": (),
                "phase": (),
                "sand": (2,),
                "turn": (seats,),
                "fate": (seats, len(_FATES)),
                "friend": (seats,),
                "next_actions": (seats,),
                "ahead": (seats,),
                "to_exit": (seats,),
                "safety": (seats,),
                "around": (len(_STEPS), 4),
                "ground": (_ROWS,),
                "doomed": (_ROWS,),
                "exit": (_ROWS, WIDTH),
                "walls": (_ROWS, WIDTH),
                "paths": (_ROWS, WIDTH, 4),
                "pawns": (seats, _ROWS, WIDTH),
                "effect": (len(self._effects),),
                "played": (len(self._effects),),
            }
        )
        self.actions = Layout(
            {
                "draw": (),
                "pass": (),
                "move": (4,),
                "grab": (seats - 1,),
                "pull": (seats, 4),
                "stand": (_WAYS_TO_LIE,),
                "rotate": (_ROWS, WIDTH, 2),
                "remove": (_ROWS, WIDTH),
                "pick": (_ROWS, WIDTH),
                "lay": (_ROWS, WIDTH, _WAYS_TO_LIE),
                "out_of_sight": (),
            }
        )

    def observe(self, view: Json, seat: int, out: Features) -> None:
        out.mark("mode", _MODES.index(view["mode"]))
        out.mark("stage", _STAGES.index(view["stage"]))
        if view["picking"]:
            out.mark("picking", 0 if view["picking"] == "sink" else 1)
        out.put("actions", squashed(view["actions"], 2))
        if view["acted"]:
            out.mark("acted")
        for paths in view["hand"]:
            out.count("hand", _SHAPES.index(shape_of(PATHS_NAMED[paths])))
        out.put("deck", view["deck"] / self._cards)
        out.put("phase", squashed(view["phase"], 3))
        out.put("sand", min(1.0, view["sand"]["left"] / view["sand"]["full"]), 0)
        out.put("sand", squashed(view["sand"]["left"], 30_000), 1)
        if view["turn"] is not None:
            out.mark("turn", self.place(seat, view["turn"]))
        if view["effect"]:
            out.mark("effect", self._effects.index(view["effect"]))
        for effect in view["played"]:
            out.count("played", self._effects.index(effect))
        self._observe_pawns(view, seat, out)
        _observe_maze(view, view["pawns"][seat], out)

    def _observe_pawns(self, view: Json, seat: int, out: Features) -> None:
        own: Json = view["pawns"][seat]
        for other, pawn in enumerate(view["pawns"]):
            place, row = self.place(seat, other), _row_in_sight(own, pawn)
            out.mark("fate", place, _FATES.index(pawn["fate"]))
            if pawn["team"] == own["team"]:
                out.mark("friend", place)
            if pawn["fate"] != "running":
                continue
            out.put("next_actions", squashed(pawn["next_actions"], 2), place)
            out.put("ahead", squashed(pawn["row"] - own["row"], 3), place)
            out.put("safety", squashed(pawn["row"] - view["safe_row"], 3), place)
            if view["exit"]:
                out.put("to_exit", squashed(view["exit"]["row"] - pawn["row"], _REACH), place)
            if row >= 0:
                out.mark("pawns", place, row * WIDTH + pawn["column"])

    def action(self, view: Json, seat: int, move: Move) -> int | None:
        kind, args = move.type, move.args
        if kind == "draw" or kind == "pass":
            return self.actions.index(kind)
        if kind == "count":
            return None
        if kind == "stand":
            return self.actions.index(kind, PATHS_NAMED[args["paths"]] - 1)
        if kind == "grab":
            return self.actions.index(kind, self.place(seat, args["seat"]) - 1)
        pawns: list[Json] = view["pawns"]
        if kind == "move":
            return self.actions.index(kind, _step(pawns[seat], args))
        if kind == "pull":
            return self.actions.index(kind, self.place(seat, args["seat"]), _step(pawns[args["seat"]], args))
        row = _row_in_sight(pawns[seat], args)
        column: int = args["column"]
        if kind == "rotate":
            column = column * 2 + (1 if args["way"] == "right" else 0)
        elif kind == "lay":
            column = column * _WAYS_TO_LIE + PATHS_NAMED[args["paths"]] - 1
        return None if row < 0 else self.actions.index(kind, row, column)

    def moves(self, view: Json, seat: int, legal: list[Move]) -> dict[int, Move]:
        """A card to lay, or a cell to pick, may have no place in sight. One action then takes the nearest."""
        found = super().moves(view, seat, legal)
        if not found and legal and "row" in legal[0].args:
            distances = [abs(move.args["row"] - view["pawns"][seat]["row"]) for move in legal]
            found[self.actions.index("out_of_sight")] = legal[distances.index(min(distances))]
        return found

    def scores(self, view: Json) -> list[int]:
        return [pawn["phases"] if self._endless else 0 for pawn in view["pawns"]]


def _observe_maze(view: Json, own: Json, out: Features) -> None:
    lowest: int = own["row"] - _REACH
    end: int = min(lowest + _ROWS, view["exit"]["row"] + 1) if view["exit"] else lowest + _ROWS
    for row in range(max(lowest, view["floor"]), end):
        out.mark("ground", row - lowest)
        if row < view["safe_row"]:
            out.mark("doomed", row - lowest)
    for name, cells in (("exit", [view["exit"]] if view["exit"] else []), ("walls", view["walls"])):
        for cell in cells:
            if _row_in_sight(own, cell) >= 0:
                out.mark(name, _row_in_sight(own, cell), cell["column"])
    for card in view["cards"]:
        row, step = _row_in_sight(own, card), _step(own, card)
        for side in _SIDES[card["paths"]] if row >= 0 else []:
            out.mark("paths", row, card["column"] * 4 + side)
            if step >= 0:
                out.mark("around", step, side)


def _row_in_sight(own: Json, cell: Json) -> int:
    """-1 if it is out of sight."""
    ahead: int = cell["row"] - own["row"]
    return ahead + _REACH if abs(ahead) <= _REACH else -1


def _step(start: Json, cell: Json) -> int:
    """-1 if it is more than a step away."""
    return _STEPS.get((cell["row"] - start["row"], cell["column"] - start["column"]), -1)
