from typing import Final, final

from tablee.games.fuyez.rules.stages import ACTIONS_A_TURN

RUNNING: Final = "running"
ESCAPED: Final = "escaped"
FALLEN: Final = "fallen"


@final
class Pawn:
    def __init__(self, cell: int, team: int) -> None:
        #: Where it stands, or last stood.
        self.cell = cell
        self.team = team
        self.fate = RUNNING
        self.next_actions = ACTIONS_A_TURN
        self.phases = 0  # survived
        # The time that this player took over their turns, and what a bot would have taken over the same moves.
        self.spent_ms = 0
        self.usual_ms = 0

    @property
    def running(self) -> bool:
        return self.fate == RUNNING

    def clone(self) -> "Pawn":
        twin = Pawn(self.cell, self.team)
        twin.fate = self.fate
        twin.next_actions = self.next_actions
        twin.phases = self.phases
        twin.spent_ms = self.spent_ms
        twin.usual_ms = self.usual_ms
        return twin
