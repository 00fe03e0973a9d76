"""FUYEZ: lay a maze toward the exit, against the clock, while the floor behind you falls."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from tablee.engine import Game, Option
from tablee.games.fuyez.judgement.guide import FuyezGuide
from tablee.games.fuyez.judgement.rule_of_thumb import rule_of_thumb
from tablee.games.fuyez.options import LEVELS, best_scores, check_setup
from tablee.games.fuyez.pack_format import read_pack
from tablee.games.fuyez.rules.ending import figures
from tablee.games.fuyez.rules.state import Fuyez

__all__ = ["GAME"]

_CELL = {"row": Annotated[int, Meta(ge=0, le=9999)], "column": Annotated[int, Meta(ge=0, le=4)]}
_Paths = Literal["N", "E", "S", "W", "NS", "EW", "NE", "ES", "SW", "NW", "NES", "ESW", "NSW", "NEW", "NESW"]
# The lobby reads the levels in the option's schema.
_Level = Annotated[Literal["classic", "easy", "normal", "hard"], Meta(extra_json_schema={"levels": LEVELS})]

GAME = Game(
    id="fuyez",
    folder=Path(__file__).parent,
    players=range(1, 6),
    rules_version=2,
    state=Fuyez,
    read_pack=read_pack,
    rule_of_thumb=rule_of_thumb,
    guide=FuyezGuide,
    options={
        "mode": Option(Literal["race", "teams", "coop", "endless"], "race"),
        "teams": Option(list[Annotated[int, Meta(ge=0, le=4)]] | None, None),
        "level": Option(_Level, "classic"),
        "pace": Option(Annotated[float, Meta(ge=0.05, le=4)], 1.0),
        "distance": Option(Annotated[int, Meta(ge=4, le=60)] | None, None),
        "phase_seconds": Option(Annotated[float, Meta(ge=20, le=600)] | None, None),
        "placement": Option(Literal["strict", "loose"], "strict"),
    },
    moves={
        "stand": {"paths": _Paths},
        "draw": {},
        "lay": {**_CELL, "paths": _Paths},
        "move": _CELL,
        "rotate": {**_CELL, "way": Literal["left", "right"]},
        "grab": {"seat": int},
        "remove": _CELL,
        "pass": {},
        "pick": _CELL,
        "pull": {"seat": int, **_CELL},
        "count": {},
    },
    check_setup=check_setup,
    out_of_turn=True,
    turn_clock=False,
    secrets_kept_by="nobody",
    best_scores=best_scores,
    figures=figures,
)
