"""A game's description: what the `tablee.games` entry point gives."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import EnumType
from pathlib import Path
from typing import Any, Literal, get_args

from tablee.engine.guide import Guide
from tablee.engine.pack import PackReader
from tablee.engine.rng import Rng
from tablee.engine.state import Setup, State
from tablee.engine.values import Json, Move, Refusal, Result


@dataclass(frozen=True)
class Option:
    """A setting. `kind` is a type that msgspec can check, such as `Literal["pot", "none"]`."""

    kind: Any
    default: Any


@dataclass(frozen=True)
class CampaignRules:
    """A game with these keeps a memory from match to match, through `State.inherit` and `State.bequeath`."""

    #: Reads the memory: how the campaign ended, or None while it goes on.
    result: Callable[[Json], Result | None] = field(default=lambda _: None)
    #: Takes the memory and a pack's content, and says why the campaign cannot go on with that pack, if it cannot.
    check_pack: Callable[[Json, Any], Refusal | None] | None = None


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
    #: Why this number of players and these options do not go together, if they do not.
    check_setup: Callable[[int, Json], Refusal | None] | None = None
    #: Makes `Setup.content` from a pack's files.
    read_pack: Callable[[PackReader], Any] | None = None
    #: The `easy` bot: takes the state, a seat that has a legal move, and chance. None, out of turn, is no move.
    rule_of_thumb: Callable[[Any, int, Rng], Move | None] | None = None
    #: Takes a state and a seat, and guides the `normal` and `hard` bots. With None, they play as `easy` does.
    guide: Callable[[Any, int], Guide] | None = Guide

    #: Whether bots are also asked when the game does not wait for them.
    out_of_turn: bool = False
    #: Whether a table may set a turn clock. A game with its own clock, or with no turns, has no use for one.
    turn_clock: bool = True
    #: Whether seat 0 is a game master's, which only the host may take.
    game_master: bool = False
    #: Whether a seat may be added during a match, through `State.admit`.
    latecomers: bool = False
    #: Whether two seats may write to each other in private.
    whispers: bool = False
    #: Whether a move can be taken back. Every event that teaches a seat something must then be marked `reveals`.
    undo: bool = False
    #: The types of move whose arguments other seats are not told. No undo goes back past another person's.
    secret_moves: frozenset[str] = frozenset()
    #: Who may know what a spectator does not. On one device, their view is behind a curtain.
    secrets_kept_by: Literal["seats", "game-master", "nobody"] = "seats"
    #: Whether people can play by passing one device round.
    one_device: bool = True
    #: Whether a spectator's view is worth a television.
    shared_screen: bool = True
    campaign: CampaignRules | None = None
    #: Takes the players and the options, and names the list of best scores in which such a match counts, if any.
    best_scores: Callable[[int, Json], str | None] | None = None
    #: Takes a finished state, and gives figures for `tablee simulate` to average. Each NAME has a message figure-NAME.
    figures: Callable[[Any], dict[str, float]] | None = None

    def __post_init__(self) -> None:
        """Here, a mistake is reported with the line that made it."""
        if not isinstance(self.players, range) or not self.players or min(self.players) < 1:
            raise TypeError(f"players is a range such as range(2, 5), which is 2 to 4; not {self.players!r}")
        if not isinstance(self.folder, Path):
            raise TypeError(f"folder is a Path, usually Path(__file__).parent; not {self.folder!r}")
        if not isinstance(self.moves, Mapping) or not all(map(_is_shape, self.moves.values())):
            raise TypeError(
                'moves gives the type of each argument, as in {"pass": {}, "bid": {"card": int}}. '
                'No argument is named "type"'
            )
        if not all(isinstance(option, Option) for option in self.options.values()):
            raise TypeError('options gives each a type and a default, as in {"rounds": Option(int, default=5)}')
        kinds = [(name, option.kind) for name, option in self.options.items()]
        for name, kind in kinds + [argument for shape in self.moves.values() for argument in shape.items()]:
            if _holds_enum(kind):
                raise TypeError(f'{name} would reach the rules as text, not as an Enum. Use Literal["north", "south"]')

    @property
    def locales(self) -> Path:
        return self.folder / "locales"


def _is_shape(shape: object) -> bool:
    if not isinstance(shape, Mapping) or "type" in shape:
        return False
    return not any(isinstance(kind, (int, str, range, list, tuple, set)) for kind in shape.values())


def _holds_enum(kind: object) -> bool:
    return isinstance(kind, EnumType) or any(map(_holds_enum, get_args(kind)))
