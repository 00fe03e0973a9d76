"""The game, as Tablée finds it through the entry point in pyproject.toml."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta

from tablee.engine import Game, Option, PackEntry, Text

from .bots import Judgement, rule_of_thumb
from .rules import Rules


class Dish(PackEntry):
    id: str
    name: Text
    value: int


GAME = Game(
    id="sample-id",
    folder=Path(__file__).parent,
    players=range(2, 6),
    state=Rules,
    moves={"bid": {"card": Annotated[int, Meta(ge=1, le=12)]}},
    options={"craving": Option(Annotated[int, Meta(ge=0, le=20)], default=4)},
    read_pack=lambda pack: pack.by_id("dishes.toml", "dish", Dish, least=2, most=12),
    rule_of_thumb=rule_of_thumb,
    guide=Judgement,
)
