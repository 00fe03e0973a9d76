"""What stays the same from one episode to the next: a game's terms, its encoding, the reward and the limit."""

from collections.abc import Mapping
from os import PathLike
from typing import Any, Final, Literal, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tablee.catalog.games import find_game
from tablee.catalog.modules import encoding_of
from tablee.catalog.terms import terms_from_files, terms_from_folder
from tablee.engine import Game, Json, Move, Setup
from tablee.engine.encoding import Features, Layout
from tablee.engine.errors import quoted
from tablee.engine.inputs import is_whole
from tablee.engine.match import Terms
from tablee.rl.actions import Actions
from tablee.rl.plain import PlainEncoding

Observation: TypeAlias = dict[str, NDArray[Any]]
Reward: TypeAlias = Literal["win", "score"]
Options: TypeAlias = Mapping[str, Any] | None
Folder: TypeAlias = str | PathLike[str] | None

_FLOAT: Final = np.dtype(np.float32)
_FLAG: Final = np.dtype(np.int8)


def plain_number(value: Any) -> Any:
    """NumPy's integers pass for Python's."""
    return int(value) if isinstance(value, np.integer) else value


class Task:
    def __init__(self, named: str | Game, terms: Terms, reward: Reward | None, max_steps: int | None) -> None:
        if reward not in (None, "win", "score"):
            raise ValueError(f'reward is "win" or "score", not {quoted(reward)}')
        if max_steps is not None and not (is_whole(max_steps) and max_steps > 0):
            raise ValueError(f"max_steps is a whole number from 1 up, not {quoted(max_steps)}")
        setup = Setup(terms.players, terms.options, terms.pack.content if terms.pack else None)
        encoder = encoding_of(terms.game)
        self._named = named
        self.terms = terms
        self.encoding = encoder(setup) if encoder else PlainEncoding(setup, terms.game)
        self.reward = reward or self.encoding.reward
        self.max_steps = max_steps or self.encoding.max_steps
        self.name = f"tablee_{terms.game.id}_v{self.encoding.version}"

    @staticmethod
    def checked(
        game: str | Game, players: int, options: Options, pack: Folder, reward: Reward | None, max_steps: int | None
    ) -> "Task":
        found = find_game(game)
        if found.game_master:
            raise ValueError(
                f"{found.id} has no learning environment: a game master runs it, so it has no turns to take "
                "and no win to reward"
            )
        terms = terms_from_folder(found, plain_number(players), options, pack)
        return Task(game, terms, reward, plain_number(max_steps))

    def observation_space(self) -> spaces.Space[Any]:
        return spaces.Dict(
            observation=spaces.Box(-1, 1, (self.encoding.features.size,), np.float32),
            action_mask=spaces.Box(0, 1, (self.encoding.actions.size,), np.int8),
        )

    def action_space(self) -> Actions:
        return Actions(self.encoding.actions.size)

    def observation(self, view: Json, seat: int, moves: dict[int, Move]) -> Observation:
        features = Features(self.encoding.features)
        self.encoding.observe(view, seat, features)
        mask = np.zeros(self.encoding.actions.size, _FLAG)
        for action in moves:
            mask[action] = 1
        return {"observation": np.frombuffer(features.values, _FLOAT), "action_mask": mask}

    def __deepcopy__(self, _: Any) -> "Task":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        """A pack's content may be compiled, and so cannot be pickled. Its files can."""
        terms = self.terms
        return _rebuild, (self._named, terms.players, terms.options, terms.pack_files, self.reward, self.max_steps)


def _rebuild(
    game: str | Game, players: int, options: Json, files: Json | None, reward: Reward, max_steps: int | None
) -> Task:
    return Task(game, terms_from_files(game, players, options, files), reward, max_steps)


def indices(layout: Layout) -> dict[str, NDArray[np.intp]]:
    """By segment, its indices in its own shape."""
    return {
        name: np.arange(segment.start, segment.start + segment.size).reshape(segment.shape)
        for name, segment in layout.segments.items()
    }
