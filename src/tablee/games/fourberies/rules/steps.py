"""The phases of a season, and the questions that a seat can be asked in them."""

from typing import Final

NOBODY: Final = -1

# Phases. The first, second and fifth also name their question.
ACROBATS: Final = "acrobats"
TRAVEL: Final = "travel"
RESOLUTION: Final = "resolution"
LAST_CALL: Final = "last-call"  # the acrobats' window before the show
SHOW: Final = "show"
OVER: Final = "over"

# Questions that interrupt a phase.
STEAL: Final = "steal"
COURT: Final = "court"
DISCARD: Final = "discard"
