"""An hourglass whose sand and knocks take as long as a test likes. All score the sand left at the last knock."""

from dataclasses import replace

from tablee.engine import Option, Result
from toy_games.hourglass import HOURGLASS, Hourglass


class Sprint(Hourglass):
    def start(self):
        self.sand = self.setup.options["sand"]
        super().start()

    def duration(self, seat, move):
        return self.setup.options["knock"]

    def apply(self, seat, move):
        if self.answered(seat):
            self.finish(Result([seat], [self.sand] * self.players))


SPRINT = replace(
    HOURGLASS,
    id="sprint",
    state=Sprint,
    options={"sand": Option(int, 3_600_000), "knock": Option(int, 0)},
    turn_clock=False,
    best_scores=lambda players, options: f"{players} players",
)
