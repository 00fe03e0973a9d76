"""Cards as small numbers. A terrain card is the set of its open sides, one bit each; an effect is 16 plus its index."""

from typing import Final, final

from tablee.engine.values import Json

# Sides, clockwise. North is toward the exit.
NORTH: Final = 0
EAST: Final = 1
SOUTH: Final = 2
WEST: Final = 3
ALL_SIDES: Final = 15
FIRST_EFFECT: Final = 16

#: By its open sides, a card's name in moves and views, such as "NE".
PATH_NAMES: Final = ["".join("NESW"[side] for side in range(4) if paths >> side & 1) for paths in range(16)]
PATHS_NAMED: Final = {name: paths for paths, name in enumerate(PATH_NAMES)}
#: Each shape as it lies in the deck.
SHAPES: Final = {"dead-end": 1, "bend": 3, "straight": 5, "junction": 7, "crossing": 15}
_SHAPE_NAMES: Final = {paths: name for name, paths in SHAPES.items()}


def turned(paths: int, quarters: int) -> int:
    """Clockwise, or the other way if `quarters` is negative."""
    shifted = paths << (quarters % 4)
    return (shifted | shifted >> 4) & ALL_SIDES


def opposite(side: int) -> int:
    return side ^ 2


#: Each way in which a card can lie. The first is its shape.
WAYS: Final = [sorted({turned(paths, quarters) for quarters in range(4)}) for paths in range(16)]


def shape_of(paths: int) -> int:
    return WAYS[paths][0]


def shape_name(paths: int) -> str:
    return _SHAPE_NAMES[shape_of(paths)]


@final
class Step:
    def __init__(self, do: str, amount: int, which: str) -> None:
        self.do = do
        self.amount = amount
        self.which = which


@final
class Effect:
    def __init__(self, id: str, name: Json, text: Json, steps: list[Step], copies: int) -> None:
        self.id = id
        self.name = name
        self.text = text
        self.steps = steps
        self.copies = copies


@final
class Content:
    """What a pack holds."""

    def __init__(self, terrain: list[int], effects: list[Effect]) -> None:
        self.effects = effects
        self.cards = terrain + [FIRST_EFFECT + n for n, effect in enumerate(effects) for _ in range(effect.copies)]
        self._by_id = {self.id_of(card): card for card in [*SHAPES.values(), *self.cards]}

    def effect(self, card: int) -> Effect:
        return self.effects[card - FIRST_EFFECT]

    def id_of(self, card: int) -> str:
        return shape_name(card) if card < FIRST_EFFECT else self.effect(card).id

    def ids_of(self, cards: list[int]) -> list[str]:
        return [self.id_of(card) for card in cards]

    def cards_named(self, ids: list[str]) -> list[int]:
        return [self._by_id[name] for name in ids]
