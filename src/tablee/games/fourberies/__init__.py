"""Fourberies, by Bruno Cathala and Christian Martinez: rival theatre troupes court a moody King."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from tablee.engine import Game
from tablee.games.fourberies.judgement.guide import FourberiesGuide
from tablee.games.fourberies.judgement.rule_of_thumb import rule_of_thumb
from tablee.games.fourberies.pack_format import read_pack
from tablee.games.fourberies.rules.state import Fourberies

__all__ = ["GAME"]

_City = Annotated[int, Meta(ge=1, le=8)]
_TwoCities = Annotated[frozenset[_City], Meta(min_length=2, max_length=2)]

GAME = Game(
    id="fourberies",
    folder=Path(__file__).parent,
    players=range(2, 6),
    state=Fourberies,
    read_pack=read_pack,
    rule_of_thumb=rule_of_thumb,
    guide=FourberiesGuide,
    undo=True,
    secret_moves=frozenset({"travel", "gallop", "show", "discard"}),
    moves={
        "travel": {"city": _City},
        "gallop": {"cities": _TwoCities},
        "steal": {"seat": int},
        "court": {"card": str},
        "discard": {"request": str},
        "show": {"comedians": int, "request": str | None},
        "pass": {},
        "ox": {"city": _City},
        "horse": {},
        "monkey": {"toward": Literal["comedy", "tragedy"], "steps": Literal[1, 2]},
        "fox": {},
        "magpie": {"cities": _TwoCities},
        "cat": {"card": str},
    },
)
