"""The PettingZoo environment."""

from typing import Any

from gymnasium import spaces
from pettingzoo import AECEnv

from tablee.engine import Game
from tablee.rl.base import Base, RenderMode
from tablee.rl.episode import Episode
from tablee.rl.task import Folder, Observation, Options, Reward, Task


class AllSeats(Base, AECEnv[str, Observation, Any]):
    """A game as a PettingZoo AEC environment, whose agents are `player_0`, `player_1`…

    `options` and `pack` are those of `tablee.new_match`. Bad input raises a ValueError that names the cause.
    """

    def __init__(
        self,
        game: str | Game,
        players: int,
        options: Options = None,
        pack: Folder = None,
        *,
        reward: Reward | None = None,
        max_steps: int | None = None,
        render_mode: RenderMode = None,
    ) -> None:
        task = Task.checked(game, players, options, pack, reward, max_steps)
        self._set_up(task, render_mode)
        self.metadata["is_parallelizable"] = False
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.observation_spaces = {agent: task.observation_space() for agent in self.possible_agents}
        self.action_spaces = {agent: task.action_space() for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Options = None) -> None:
        """Start the match that `tablee.new_match` gives for this seed. Without one, go on from the last seed given."""
        self._begun = Episode(self._task, self._next_seed(seed, options))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos = {agent: {} for agent in self.agents}
        self._catch_up(self._begun)

    def observe(self, agent: str) -> Observation:
        """Only the agent to act has anything in its mask."""
        return self._episode.observe(self._seats[agent])

    def last(self, observe: bool = True) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        episode, agent = self._episode, self._selected()
        seen = episode.observe(self._seats[agent]) if observe else None
        return (
            seen,
            self._cumulative_rewards[agent],
            self.terminations[agent],
            self.truncations[agent],
            self.infos[agent],
        )

    def step(self, action: Any) -> None:
        """An action that the mask does not allow raises `tablee.IllegalMove`, and changes nothing."""
        episode, agent = self._episode, self._selected()
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        episode.play(episode.move_for(action))
        self._cumulative_rewards[agent] = 0.0
        self._catch_up(episode)

    def render(self) -> str | None:
        """The position in words, as the selected agent sees it."""
        return self._render(self._seats[self.agent_selection] if self._begun else 0)

    def close(self) -> None:
        """There is nothing to release."""

    def _selected(self) -> str:
        if not self.agents:
            raise RuntimeError("The episode is over: call reset().")
        return self.agent_selection

    def _catch_up(self, episode: Episode) -> None:
        self.agent_selection = self.possible_agents[episode.seat]
        if rewards := episode.collect_rewards():
            self.rewards = dict(zip(self.agents, rewards, strict=True))
            self._accumulate_rewards()
        if episode.done:
            self.terminations = dict.fromkeys(self.agents, episode.terminated)
            self.truncations = dict.fromkeys(self.agents, episode.truncated)
        if self.render_mode == "human":
            self.render()
