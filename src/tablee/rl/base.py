"""What both kinds of environment offer: seeding, named segments, the match, and the position in words."""

import secrets
import warnings
from collections.abc import Iterable
from random import Random
from typing import Any, Literal

from tablee.catalog.modules import wording_of
from tablee.engine import Json, Move
from tablee.engine.errors import quoted
from tablee.engine.inputs import checked_seed
from tablee.engine.match import Match
from tablee.rl.episode import Episode
from tablee.rl.task import Observation, Options, Task, indices, plain_number

RenderMode = Literal["ansi", "human"] | None
RENDER_MODES = ["ansi", "human"]


class Base:
    def _set_up(self, task: Task, render_mode: RenderMode) -> None:
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f'render_mode is "ansi", "human" or None, not {quoted(render_mode)}')
        self._task = task
        self._seeds = Random(secrets.randbits(128))
        self._begun: Episode | None = None
        self.render_mode: str | None = render_mode
        self.metadata: dict[str, Any] = {"name": task.name, "render_modes": RENDER_MODES.copy(), "render_fps": 1}
        #: Goes up when a feature, an action or a reward changes its place or its meaning.
        self.version = task.encoding.version
        #: By name, indices into an observation: `observation[env.features["pot"]]`.
        self.features = indices(task.encoding.features)
        #: By name, the actions of one kind: `env.actions["travel"][0]`.
        self.actions = indices(task.encoding.actions)

    @property
    def moves(self) -> dict[int, Move]:
        """The move that each allowed action plays now."""
        return self._episode.moves().copy()

    @property
    def match(self) -> Match:
        """A copy of the match so far, with its events, its record and every secret."""
        return self._episode.logged()

    def encode(self, view: Json, seat: int, legal: Iterable[Move | Json]) -> tuple[Observation, dict[int, Move]]:
        """The observation and the actions' moves for a seat of any match on the same terms, such as a live table's."""
        listed = [move if isinstance(move, Move) else Move(**move) for move in legal]
        moves = self._task.encoding.moves(view, seat, listed)
        return self._task.observation(view, seat, moves), moves

    @property
    def _episode(self) -> Episode:
        if self._begun is None:
            raise RuntimeError("There is no match yet: call reset() first.")
        return self._begun

    def _next_seed(self, seed: int | None, options: Options) -> int:
        """The seed itself if there is one. Later matches draw theirs from it."""
        if ignored := [name for name in options or {} if name in self._task.terms.options]:
            warnings.warn(f"reset() ignores {ignored}: give a game's options when making the environment", stacklevel=3)
        if seed is None:
            return self._seeds.getrandbits(128)
        seed = checked_seed(plain_number(seed))
        self._seeds = Random(f"after {seed}")
        return seed

    def _render(self, seat: int) -> str | None:
        if self.render_mode is None:
            warnings.warn('render() needs render_mode="ansi" or "human" when making the environment', stacklevel=3)
            return None
        game, match = self._task.terms.game, self.match
        names = [f"player_{other}" for other in range(match.players)]
        legal = [move.as_json() for move in match.legal(seat)]
        words = wording_of(game)(game.locales, "en", names, seat, match.view(seat), legal=legal)
        sections = [section for section in words.position() if section.lines]
        if match.result is not None:
            sections.append(words.outcome(match.result.as_json()))
        lines = []
        for section in sections:
            lines += [section.title, *("  " + ": ".join(filter(None, [one.head, one.text])) for one in section.lines)]
        text = "\n".join(lines if match.over else [*lines, words.prompt(match.waiting)]).rstrip()
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None
