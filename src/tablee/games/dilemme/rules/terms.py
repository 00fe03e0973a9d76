"""The words that the rules share."""

from typing import Final

NOBODY: Final = -1

RESOURCES: Final = ["influence", "wealth", "morale", "welfare", "knowledge"]
TOP_ROW: Final = 17
MIDDLE_ROW: Final = 9

STARTING_POOL: Final = 3
STARTING_POWER: Final = 8
STARTING_COINS: Final = 10
FINALE_DILEMMAS: Final = 5
#: The king dies on this many cards on the last space, skull or not.
MOST_ON_LAST_SPACE: Final = 5

# A house's stance in a vote. A dilemma's outcomes are in the order of SIDES.
AYE: Final = "aye"
NAY: Final = "nay"
SIDES: Final = [AYE, NAY]
FOR_POWER: Final = "power"
FOR_MODERATOR: Final = "moderator"

# What a house may promise, besides a side.
PASS: Final = "pass"
HOLD: Final = "hold"
TIE_AYE: Final = "tie-aye"
TIE_NAY: Final = "tie-nay"
FAVOUR: Final = "favour"

# Phases: what the council is asking.
HOUSE: Final = "house"
DROP: Final = "drop"
AGENDA: Final = "agenda"
VOTE: Final = "vote"
TIE: Final = "tie"
LEADER: Final = "leader"
CHOICE: Final = "choice"
BID: Final = "bid"
NAMER: Final = "namer"
NAME: Final = "name"
CROWN: Final = "crown"
OVER: Final = "over"

# Kinds of card, besides CHOICE and BID.
DILEMMA: Final = "dilemma"
EVENT: Final = "event"

# How a reign ends: by death, or by abdication at one end of the stability track.
DIED: Final = "died"
TOP: Final = "top"
BOTTOM: Final = "bottom"

# What a house has done in this reign, as places in `House.tally`.
TALLIES: Final = [
    "votes-won",
    "votes-lost",
    "votes-led",
    "passes",
    "ties-broken",
    "highest-stake",
    "story-cards",
    "deals-paid",
    "deals-taken",
]
VOTES_WON: Final = 0
VOTES_LOST: Final = 1
VOTES_LED: Final = 2
PASSES: Final = 3
TIES_BROKEN: Final = 4
HIGHEST_STAKE: Final = 5
STORY_CARDS: Final = 6
DEALS_PAID: Final = 7
DEALS_TAKEN: Final = 8


def sign_name(sign: int) -> str:
    return "positive" if sign > 0 else "negative"
