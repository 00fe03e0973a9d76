"""What a game is. The names below are all that a game's author needs."""

from tablee.engine.game import CampaignRules, Game, Option
from tablee.engine.guide import Guide
from tablee.engine.pack import PackEntry, PackReader, Text
from tablee.engine.plain_state import PlainState
from tablee.engine.rng import Rng
from tablee.engine.state import Setup, State
from tablee.engine.values import Json, Move, Refusal, Result

__all__ = [
    "CampaignRules",
    "Game",
    "Guide",
    "Json",
    "Move",
    "Option",
    "PackEntry",
    "PackReader",
    "PlainState",
    "Refusal",
    "Result",
    "Rng",
    "Setup",
    "State",
    "Text",
]
