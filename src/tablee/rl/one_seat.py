"""The Gymnasium environment: one seat learns, and bots take the others."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final

import gymnasium
import numpy as np
from numpy.typing import NDArray

from tablee.bots import Bot, check_level, make_bot
from tablee.engine import Game, Move
from tablee.engine.errors import IllegalMove, quoted
from tablee.engine.inputs import is_whole
from tablee.rl.base import RENDER_MODES, Base, RenderMode
from tablee.rl.episode import Episode
from tablee.rl.task import Folder, Observation, Options, Reward, Task, plain_number

_MOST_DEALS: Final = 100


class OneSeat(Base, gymnasium.Env[Observation, Any]):
    """One seat of a game as a Gymnasium environment. With `seat=None`, each match draws it.

    `bots` is one for all the other seats, or a list in the order of play after the learner's. Each is a level, or an
    object with `choose(match, seat)`, which is only ever handed a resampled match.
    """

    metadata = {"render_modes": RENDER_MODES}  # noqa: RUF012  # gymnasium.make reads it on the class

    def __init__(
        self,
        game: str | Game,
        players: int,
        options: Options = None,
        pack: Folder = None,
        *,
        bots: str | Bot | Sequence[str | Bot] = "easy",
        seat: int | None = 0,
        reward: Reward | None = None,
        illegal_reward: float | None = None,
        max_steps: int | None = None,
        render_mode: RenderMode = None,
    ) -> None:
        task = Task.checked(game, players, options, pack, reward, max_steps)
        self._set_up(task, render_mode)
        self._chosen_seat: int | None = plain_number(seat)
        if seat is not None and not (is_whole(self._chosen_seat) and 0 <= seat < players):
            raise ValueError(f"seat runs from 0 to {players - 1}, or is None; not {quoted(seat)}")
        self._bots = _checked_bots(bots, players - 1)
        self._illegal_reward = None if illegal_reward is None else float(illegal_reward)
        self._chance = Random(0)
        self._open = False
        #: The learner's, in this match.
        self.seat = self._chosen_seat or 0
        self.observation_space = task.observation_space()
        self.action_space = task.action_space()

    def reset(self, *, seed: int | None = None, options: Options = None) -> tuple[Observation, dict[str, Any]]:
        """Start the match that `tablee.new_match` gives for this seed. The seed also decides what levels play."""
        match_seed = self._next_seed(seed, options)
        super().reset(seed=None if seed is None else abs(match_seed))
        self._open = False
        # Gymnasium has no way to end an episode before its first step, so a match that does is dealt again.
        for _ in range(_MOST_DEALS):
            self._chance = Random(f"bots of {match_seed}")
            if self._chosen_seat is None:
                self.seat = self._chance.randrange(self._task.terms.players)
            self._begun = Episode(self._task, match_seed)
            self._let_bots_play(self._begun)
            if not self._begun.done:
                self._open = True
                self._show()
                return self._begun.observe(self.seat), {"seat": self.seat}
            match_seed = self._next_seed(None, None)
        raise RuntimeError(f"{_MOST_DEALS} matches in a row ended before seat {self.seat} had a decision to make.")

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Without `illegal_reward`, an action outside the mask raises `tablee.IllegalMove` and changes nothing."""
        episode = self._episode
        if not self._open:
            raise RuntimeError("The episode is over: call reset().")
        try:
            move = episode.move_for(action)
        except IllegalMove:
            if self._illegal_reward is None:
                raise
            self._open = False
            return episode.observe(self.seat), self._illegal_reward, True, False, {"seat": self.seat, "illegal": True}
        self._open = False  # and it stays so if a bot fails
        episode.play(move)
        self._let_bots_play(episode)
        self._open = not episode.done
        self._show()
        rewards = episode.collect_rewards()
        reward = rewards[self.seat] if rewards else 0.0
        return episode.observe(self.seat), reward, episode.terminated, episode.truncated, {"seat": self.seat}

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that sb3-contrib looks for."""
        mask = np.zeros(self._task.encoding.actions.size, np.bool_)
        mask[list(self.moves)] = True
        return mask

    def render(self) -> Any:
        """The position in words, as the learner sees it."""
        return self._render(self.seat)

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()

    def _let_bots_play(self, episode: Episode) -> None:
        while not episode.done and episode.seat != self.seat:
            episode.play(self._choice(episode, self._bots[self._task.encoding.place(self.seat, episode.seat) - 1]))

    def _choice(self, episode: Episode, bot: str | Bot) -> Move:
        if bot == "random":  # it looks at nothing, so nothing needs dealing anew
            return self._chance.choice(episode.legal())
        chooser = make_bot(bot, self._chance.getrandbits(64)) if isinstance(bot, str) else bot
        chosen = chooser.choose(episode.resampled(self._chance), episode.seat)
        if isinstance(bot, str) and chosen is not None:
            return chosen
        try:
            return episode.checked(chosen)
        except IllegalMove as error:
            raise RuntimeError(f"The bot in seat {episode.seat}, {bot!r}, chose {quoted(chosen)}: {error}") from error


def _checked_bots(bots: str | Bot | Sequence[str | Bot], rivals: int) -> list[str | Bot]:
    listed = list(bots) if isinstance(bots, Sequence) and not isinstance(bots, str) else [bots]
    for bot in listed:
        if isinstance(bot, str):
            check_level(bot)
        elif isinstance(bot, type) or not callable(getattr(bot, "choose", None)):
            raise ValueError(f"A bot is a level, or an object with choose(match, seat); not {quoted(bot)}")
    if len(listed) not in (1, rivals):
        raise ValueError(f"Give one bot for all the other seats, or {rivals}; not {len(listed)}")
    return listed * rivals if len(listed) == 1 else listed
