"""Le jeu de l'Archimage, from Les Chroniques d'Arkhan: a betting game in which nobody sees a face-down card."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from tablee.engine import Game, Json, Option, Refusal
from tablee.games.archimage.judgement.easy import rule_of_thumb
from tablee.games.archimage.judgement.guide import ArchimageGuide
from tablee.games.archimage.pack_format import read_pack
from tablee.games.archimage.rules.cards import FULL_DECK, most_players
from tablee.games.archimage.rules.hands import evaluate
from tablee.games.archimage.rules.state import Archimage

__all__ = ["GAME", "evaluate"]

_Chips = Annotated[int, Meta(ge=1, le=1_000_000)]


def _check_setup(players: int, options: Json) -> Refusal | None:
    most = most_players(options["deck"])
    return Refusal("deck-too-small", players=players, most=most) if players > most else None


GAME = Game(
    id="archimage",
    folder=Path(__file__).parent,
    players=range(2, most_players(FULL_DECK) + 1),
    state=Archimage,
    read_pack=read_pack,
    rule_of_thumb=rule_of_thumb,
    guide=ArchimageGuide,
    check_setup=_check_setup,
    undo=True,
    secrets_kept_by="nobody",
    options={
        "deck": Option(Literal[53, 61], 53),
        "deals": Option(Annotated[int, Meta(ge=1, le=10_000)], 10),
        "limit": Option(Literal["pot", "none", "fixed"], "pot"),
        "odds": Option(bool, True),
        "opening": Option(Literal["fixed", "chosen"], "fixed"),
        "stack": Option(_Chips, 200),
        "stake": Option(_Chips, 2),
        "rebuy": Option(bool, False),
    },
    moves={
        "open": {"amount": int},
        "match": {},
        "sit-out": {},
        "lead": {"cards": Literal[1, 2, 3]},
        "check": {},
        "bet": {"amount": int},
        "call": {},
        "raise": {"amount": int},
        "fold": {},
        "sacrifice": {"card": str},
        "turn": {},
        "accuse": {},
        "rebuy": {},
        "pass": {},
    },
)
