"""A game with a clock: everyone knocks before ten seconds of sand run out. A bell rings halfway."""

from pathlib import Path

from tablee.engine import Game, Move, Result, State

SAND, BELL = 10_000, 5_000


class Hourglass(State):
    def __init__(self, setup):
        super().__init__(setup)
        self.sand = SAND

    def start(self):
        self.ask(list(range(self.setup.players)))

    def legal(self, seat):
        return [Move("knock")] if self.waits_for(seat) else []

    def apply(self, seat, move):
        self.answered(seat)

    def wake_in(self):
        return self.sand - BELL if self.sand > BELL else self.sand

    def elapse(self, milliseconds):
        before, self.sand = self.sand, max(0, self.sand - milliseconds)
        if before > BELL >= self.sand:
            self.ring()
        if self.sand == 0:
            scores = [int(not self.waits_for(seat)) for seat in range(self.setup.players)]
            self.finish(Result([seat for seat, score in enumerate(scores) if score], scores))

    def ring(self):
        self.tell("bell")

    def view(self, seat):
        return {"sand": self.sand}

    def clone(self):
        twin = type(self)(self.setup)
        twin.copy_base(self)
        twin.sand = self.sand
        return twin

    def save(self):
        return {"sand": self.sand}

    def load(self, data):
        self.sand = data["sand"]


HOURGLASS = Game(
    id="hourglass", folder=Path(__file__).parent, players=range(1, 3), state=Hourglass, moves={"knock": {}}
)
