"""The position. The rules that move it are in the files beside this one."""

from typing import final

from tablee.engine.state import Setup, State
from tablee.engine.values import Json, Move, Refusal
from tablee.games.fuyez.rules import clock, flow, hidden, invariants, pacing, refusals, saving, set_up, view
from tablee.games.fuyez.rules.cards import Content
from tablee.games.fuyez.rules.deck import Deck
from tablee.games.fuyez.rules.maze import NOWHERE, Maze
from tablee.games.fuyez.rules.pawn import Pawn
from tablee.games.fuyez.rules.stages import COUNT_MS, LEAP, NO_EFFECT, NOBODY, STAND


@final
class Fuyez(State):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.content: Content = setup.content
        self.mode: str = setup.options["mode"]
        self.strict: bool = setup.options["placement"] == "strict"
        self.maze = Maze(NOWHERE, [], 0, 0)
        self.deck = Deck([], 0)
        self.pawns: list[Pawn] = []
        self.walls: dict[int, int] = {}  # by cell, the card that lies face down there
        self.played: list[int] = []  # effects, out until the phase ends

        # The turn.
        self.stage = STAND
        self.first = 0  # the seat from which turn order counts
        self.turn = NOBODY
        self.asked = NOBODY  # the seat in turn, except during free moves
        self.actions = 0
        self.acted = False
        self.hand: list[int] = []
        self.effect = NO_EFFECT
        self.step = 0  # of that effect

        # The clock, in milliseconds.
        self.phase = 1
        self.phase_ms = 0
        self.sand = 0
        self.idle = 0
        self.count = 0  # what is left of it; 0 if none runs
        self.counter = NOBODY  # who started it

        # A collapse under way.
        self.edge = 0  # the lowest row that stays
        self.ends_phase = False

    def clone(self) -> "Fuyez":
        twin = Fuyez(self.setup)
        twin.copy_base(self)
        twin.maze = self.maze.clone()
        twin.deck = self.deck.clone()
        twin.pawns = [pawn.clone() for pawn in self.pawns]
        twin.walls = self.walls.copy()
        twin.played = self.played.copy()
        twin.stage = self.stage
        twin.first = self.first
        twin.turn = self.turn
        twin.asked = self.asked
        twin.actions = self.actions
        twin.acted = self.acted
        twin.hand = self.hand.copy()
        twin.effect = self.effect
        twin.step = self.step
        twin.phase = self.phase
        twin.phase_ms = self.phase_ms
        twin.sand = self.sand
        twin.idle = self.idle
        twin.count = self.count
        twin.counter = self.counter
        twin.edge = self.edge
        twin.ends_phase = self.ends_phase
        return twin

    def put(self, stage: str, seat: int) -> None:
        """Ask a new question. That stops a count, but a free move or an empty hourglass starts one by itself."""
        self.stage = stage
        self.asked = seat
        self.idle = 0
        self.count = COUNT_MS if stage == LEAP or self.sand == 0 else 0
        self.counter = NOBODY
        self.ask([seat])

    def standing_on(self, cell: int) -> int:
        """The seat whose pawn blocks this cell, or NOBODY."""
        for seat, pawn in enumerate(self.pawns):
            if pawn.cell == cell and pawn.running:
                return seat
        return NOBODY

    def start(self) -> None:
        set_up.lay_the_table(self)

    def legal(self, seat: int) -> list[Move]:
        return flow.legal(self, seat)

    def apply(self, seat: int, move: Move) -> None:
        flow.apply(self, seat, move)

    def refusal(self, seat: int, move: Move) -> Refusal | None:
        return None if move in self.legal(seat) else refusals.explain(self, seat, move)

    def wake_in(self) -> int | None:
        return clock.wake_in(self)

    def elapse(self, milliseconds: int) -> None:
        flow.elapse(self, milliseconds)

    def duration(self, seat: int, move: Move) -> int:
        return pacing.duration(self, seat, move)

    def view(self, seat: int | None) -> Json:
        return view.build(self)

    def own_view(self, seat: int | None) -> Json:
        return {}

    def redeal(self, seat: int | None) -> None:
        hidden.redeal(self)

    def secrets(self, seat: int | None) -> Json:
        return hidden.secrets(self)

    def check_invariants(self) -> None:
        invariants.check(self)

    def save(self) -> Json:
        return saving.save(self)

    def load(self, data: Json) -> None:
        saving.load(self, data)
