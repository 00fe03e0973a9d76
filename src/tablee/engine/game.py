"""A game's description: what the `tablee.games` entry point gives."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tablee.engine.pack import PackReader
from tablee.engine.rng import Rng
from tablee.engine.state import Setup, State
from tablee.engine.values import Json, Move


@dataclass(frozen=True)
class Option:
    """A setting. `kind` is a type that msgspec can check, such as `Literal["pot", "none"]`."""

    kind: Any
    default: Any


@dataclass(frozen=True, eq=False, kw_only=True)
class Game:
    id: str
    #: Holds `locales/` (`en.ftl` and `fr.ftl`) and, if the game reads one, its default `pack/`.
    folder: Path
    players: range
    #: Makes an empty table: usually the game's subclass of `State`.
    state: Callable[[Setup], State]
    #: For each type of move, its arguments and their types. One that may be None may be left out; a set has no order.
    moves: Mapping[str, Mapping[str, Any]]
    #: Goes up when a correction may make an old record play out differently.
    rules_version: int = 1
    options: Mapping[str, Option] = field(default_factory=dict)
    #: Raises ValueError if the number of players and the options do not go together.
    check_setup: Callable[[int, Json], None] | None = None
    #: Makes `Setup.content` from a pack's files.
    read_pack: Callable[[PackReader], Any] | None = None
    #: The `easy` bot: takes the state, a seat that has a legal move, and chance. None, out of turn, is no move.
    rule_of_thumb: Callable[[Any, int, Rng], Move | None] | None = None

    @property
    def locales(self) -> Path:
        return self.folder / "locales"
