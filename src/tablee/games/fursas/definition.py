"""The game as the engine knows it: its seats, its options and the shape of its moves."""

from pathlib import Path
from typing import Annotated, Any, Final, Literal

from msgspec import Meta, Struct

from tablee.engine import CampaignRules, Game, Option
from tablee.games.fursas.judgement import figures, rule_of_thumb
from tablee.games.fursas.rules.dice import HARDEST, MOST_EXPLOITS, MOST_STAKED
from tablee.games.fursas.rules.effects import MOST_EFFECTS, MOST_RAISES
from tablee.games.fursas.rules.pieces import MOST_SEATS
from tablee.games.fursas.rules.state import Fursas
from tablee.games.fursas.rules.tokens import POOL_CAP

LONGEST_NAME: Final = 40
LONGEST_LINE: Final = 120
LONGEST_NOTES: Final = 4000
MOST_POINTS: Final = 99

_Id = Annotated[int, Meta(ge=-(10**9), le=10**9)]
_Seat = Annotated[int, Meta(ge=0, le=MOST_SEATS - 1)]
_Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
_Line = Annotated[str, Meta(max_length=LONGEST_LINE)]
_Base = Annotated[int, Meta(ge=0, le=MOST_POINTS)]
_Difficulty = Annotated[int, Meta(ge=0, le=HARDEST)]
_Points = Annotated[int, Meta(ge=-MOST_POINTS, le=MOST_POINTS)]
_Raises = Annotated[int, Meta(ge=0, le=MOST_RAISES)]
_Exploits = Annotated[int, Meta(ge=0, le=MOST_EXPLOITS)]
_Faces = Annotated[list[Annotated[int, Meta(ge=1, le=10)]], Meta(min_length=1, max_length=2)]
_Reserve = Literal["personal", "pool"]


class _Modifier(Struct, forbid_unknown_fields=True):
    value: _Points
    kind: Literal["situation", "range"] = "situation"
    name: _Name = ""


_TERMS = {
    "what": _Name | None,
    "difficulty": _Difficulty | None,
    "hidden": bool | None,
}
_MODIFIERS = {"modifiers": Annotated[list[_Modifier], Meta(max_length=6)] | None}
_SKILL = {"base": _Base | None, "raises": _Raises | None}
_STAKES = {
    "exploits": _Exploits | None,
    "personal": Annotated[int, Meta(ge=0, le=1)] | None,
    "pool": Annotated[int, Meta(ge=0, le=MOST_STAKED)] | None,
}
#: The player whom the GM acts for.
_FOR = {"seat": _Seat | None}

_MOVES: dict[str, dict[str, Any]] = {
    "declare": {
        **_FOR,
        **_TERMS,
        **_SKILL,
        **_MODIFIERS,
        **_STAKES,
        "figure": _Name | None,
        "private": bool | None,
        "save": bool | None,
    },
    "call": {"seats": Annotated[frozenset[_Seat], Meta(min_length=1)], **_TERMS, **_MODIFIERS},
    "amend": {
        "test": _Id,
        **_TERMS,
        **_SKILL,
        "waived": Annotated[frozenset[_Id], Meta(max_length=MOST_EFFECTS)] | None,
    },
    "stake": {"test": _Id, **_STAKES},
    "withdraw": {"test": _Id},
    "roll": {"test": _Id, "faces": _Faces | None},
    "settle": {"test": _Id, "success": bool, "won": _Exploits | None},
    "convert": {"test": _Id},
    "counter": {**_FOR, "test": _Id, "reserve": _Reserve | None},
    "effect": {
        "kind": Literal["situation", "range", "ability", "constant", "material"],
        "name": _Name | None,
        "value": _Points | None,
        "on": _Seat | None,
        "figure": _Name | None,
        "test": _Id | None,
    },
    "lift": {"effect": _Id},
    "cancel": {**_FOR, "effect": _Id, "test": _Id | None, "reserve": _Reserve | None},
    "reward": {"seat": _Seat, "what": _Line | None},
    "disaster": {"seat": _Seat, "what": _Line | None, "reserve": _Reserve | None},
    "correct": {
        **_FOR,
        "reserve": Literal["common", "gm", "personal"],
        "count": Annotated[int, Meta(ge=0, le=POOL_CAP)],
    },
    "correct-roll": {
        "test": _Id,
        "faces": _Faces | None,
        "base": _Base | None,
        "difficulty": _Difficulty | None,
        "exploits": _Exploits | None,
        "success": bool | None,
        "won": _Exploits | None,
    },
    "scene": {"title": _Line | None, "keep_effects": bool | None},
    "end": {},
    "leave": _FOR,
    "return": _FOR,
    "character": {**_FOR, "name": _Name},
    "save": {**_FOR, "figure": _Name | None, "what": _Name, "base": _Base, "raises": _Raises | None},
    "forget": {**_FOR, "figure": _Name | None, "what": _Name},
    "notes": {"text": Annotated[str, Meta(max_length=LONGEST_NOTES)]},
}


GAME = Game(
    id="fursas",
    folder=Path(__file__).parent,
    players=range(2, MOST_SEATS + 1),
    state=Fursas,
    moves=_MOVES,
    options={
        "die": Option(Literal["open", "plain"], "open"),
        "exploit_step": Option(Annotated[int, Meta(ge=1, le=20)], 5),
        "exploit_rule": Option(Literal["all", "each"], "all"),
    },
    rule_of_thumb=rule_of_thumb,
    guide=None,  # nobody wins an evening, so there is nothing to search for
    figures=figures,
    game_master=True,
    secrets_kept_by="game-master",
    latecomers=True,
    turn_clock=False,
    out_of_turn=True,
    campaign=CampaignRules(),
)
