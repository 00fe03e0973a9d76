"""What a table keeps of its latest moves, so that they can be taken back."""

from typing import Final

import msgspec

from tablee.engine import Json

_LONGEST: Final = 100


class Step(msgspec.Struct, frozen=True, array_like=True):
    #: The version that the move led to. The snapshot before it is the position to go back to.
    version: int
    seat: int
    #: Whether it is a person's secret choice, which nobody else may take back.
    secret: bool


class Request(msgspec.Struct, frozen=True):
    seat: int
    move: int
    #: What the move told, secret events included.
    events: list[Json]
    #: The people who have yet to agree.
    waiting: list[int]


class Trail(msgspec.Struct, frozen=True, omit_defaults=True):
    #: The moves made since something was last revealed.
    steps: list[Step] = []
    #: The seats that had moved before that.
    sealed: list[int] = []
    request: Request | None = None
    #: How many undos this match has had.
    count: int = 0

    def after(self, step: Step) -> "Trail":
        """A move lets any request lapse."""
        return Trail([*self.steps, step][-_LONGEST:], self.sealed, None, self.count)

    def closed(self) -> "Trail":
        return Trail([], sorted({*self.sealed, *(step.seat for step in self.steps)}), None, self.count)

    def since_last_move_of(self, seat: int) -> list[Step]:
        """That move comes first. Empty if the seat has none left."""
        own = [place for place, step in enumerate(self.steps) if step.seat == seat]
        return self.steps[own[-1] :] if own else []
