"""What the game may be asking, and the other constants that its rules share."""

from typing import Final

STAND: Final = "stand"  # everyone turns their first card
ACT: Final = "act"
LAY: Final = "lay"
PICK: Final = "pick"  # break an effect's tie between cells
PULL: Final = "pull"
LEAP: Final = "leap"  # the free move off a falling row
OVER: Final = "over"

NOBODY: Final = -1
NO_EFFECT: Final = -1
ACTIONS_A_TURN: Final = 2

PATIENCE_MS: Final = 5000
COUNT_MS: Final = 5000
