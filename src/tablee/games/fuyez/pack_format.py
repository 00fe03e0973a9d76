"""The files of a FUYEZ pack, as docs/rules/fuyez.md describes them."""

import re
from typing import Annotated, Final, Literal

from msgspec import Meta, structs

from tablee.engine import PackEntry, PackReader, Text
from tablee.engine.pack import as_keyword
from tablee.games.fuyez.rules.cards import SHAPES, Content, Effect, Step

_TERRAIN, _EFFECTS = "terrain.toml", "effects.toml"
_FEWEST_TERRAIN_CARDS: Final = 10
_MOST_EFFECT_CARDS: Final = 2000

#: For each kind of step: the words that `which` may take, the default first, and the range of `amount`, if it has one.
_STEPS: Final[dict[str, tuple[tuple[str, ...], range | None]]] = {
    "sand": ((), range(-6, 7)),
    "actions": ((), range(-6, 7)),
    "end-turn": ((), None),
    "next-turn": ((), range(1, 7)),
    "spin": (("beside", "under", "all"), range(-2, 3)),
    "sink": (("nearest", "farthest"), None),
    "wall": ((), None),
    "lay": ((), range(1, 5)),
    "pull": (("any", "own", "other"), None),
}

Copies = Annotated[int, Meta(ge=0, le=60)]


class TerrainEntry(PackEntry):
    shape: Literal["straight", "bend", "junction", "crossing", "dead-end"]
    copies: Copies


class StepPart(PackEntry):
    do: Literal["sand", "actions", "end-turn", "next-turn", "spin", "sink", "wall", "lay", "pull"]
    amount: int | None = None
    which: Literal["beside", "under", "all", "nearest", "farthest", "any", "own", "other"] | None = None
    times: Annotated[int, Meta(ge=1, le=5)] = 1


class EffectEntry(PackEntry):
    id: str
    name: Text
    text: Text
    steps: Annotated[list[StepPart], Meta(min_length=1, max_length=10)]
    copies: Copies = 1


def read_pack(reader: PackReader) -> Content:
    return Content(_terrain(reader), _effects(reader))


def _terrain(reader: PackReader) -> list[int]:
    problems_before = len(reader.problems)
    copies: dict[str, int] = {}
    for label, entry in reader.entries(_TERRAIN, "terrain", TerrainEntry):
        if entry.shape in copies:
            reader.problem(_TERRAIN, label, f"{entry.shape} is listed twice; change its `copies` instead")
        copies[entry.shape] = entry.copies
    cards = [SHAPES[shape] for shape, count in copies.items() for _ in range(count)]
    if len(cards) < _FEWEST_TERRAIN_CARDS and len(reader.problems) == problems_before:
        reader.problem(_TERRAIN, "", f"{len(cards)} cards are too few; a maze needs {_FEWEST_TERRAIN_CARDS}")
    return cards


def _effects(reader: PackReader) -> list[Effect]:
    effects: dict[str, Effect] = {}
    for label, entry in reader.entries(_EFFECTS, "effect", EffectEntry, required=True):
        name = as_keyword(entry.id)
        try:
            if not re.fullmatch(r"\w[\w-]{0,59}", name):
                raise ValueError("id: use up to 60 letters, digits and hyphens")
            if name in effects or name in SHAPES:
                raise ValueError(f"id: another card is already called {name}")
            steps = [step for number, part in enumerate(entry.steps, 1) for step in _steps(part, f"steps {number}")]
            effects[name] = Effect(name, entry.name.as_json(), entry.text.as_json(), steps, entry.copies)
        except ValueError as error:
            reader.problem(_EFFECTS, label, str(error))
    cards = sum(effect.copies for effect in effects.values())
    if cards > _MOST_EFFECT_CARDS:
        reader.problem(_EFFECTS, "", f"{cards:,} cards are too many; the most is {_MOST_EFFECT_CARDS:,}")
    return list(effects.values())


def _steps(part: StepPart, where: str) -> list[Step]:
    words, amounts = _STEPS[part.do]
    for key, allowed in (("which", words), ("amount", amounts)):
        if not allowed and structs.asdict(part)[key] is not None:
            raise ValueError(f'{where}: "{part.do}" takes no `{key}`')
    if part.which is not None and part.which not in words:
        raise ValueError(f'{where}: for "{part.do}", `which` is one of: {", ".join(words)}')
    if amounts and (not part.amount or part.amount not in amounts):
        but = ", but not 0" if 0 in amounts else ""
        raise ValueError(f'{where}: "{part.do}" needs an `amount` from {amounts[0]} to {amounts[-1]}{but}')
    return [Step(part.do, part.amount or 0, part.which or next(iter(words), ""))] * part.times
