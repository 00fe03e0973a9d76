"""Plays random matches, and runs every check along the way."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike
from random import Random
from typing import Any

from tablee.catalog.games import find_game
from tablee.catalog.terms import terms_from_folder
from tablee.engine import Game, Move
from tablee.engine.campaign import next_sitting
from tablee.engine.errors import described
from tablee.engine.match import Heritage, Match, Terms, terms_of, told
from tablee.engine.values import copy_json
from tablee.testing import leaks, soundness, undoing
from tablee.testing.failure import ConformanceError, require
from tablee.testing.languages import Messages

_MOVES_TRIED_OUT_OF_PLACE = 8
_OUT_OF_TURN_SHARE = 0.15
_WAITING_SHARE = 0.3
_LATECOMER_SHARE = 0.02


def check_game(
    game: str | Game,
    *,
    players: Iterable[int] | None = None,
    options: Mapping[str, Any] | None = None,
    pack: str | PathLike[str] | None = None,
    matches: int = 3,
    seed: int = 0,
    most_inputs: int = 5000,
    depth: float = 1.0,
) -> None:
    """Raise `ConformanceError` unless the game passes every check, in `matches` matches at each number of players.

    A long game may lower `depth`, the share of its positions that get the slow checks. A game with campaigns plays
    its matches as one.
    """
    found = find_game(game)
    counts = list(found.players if players is None else players)
    if matches < 1 or not counts or not 0 < depth <= 1:
        raise ValueError("check_game needs at least one match and one number of players, and a depth from 0 to 1")
    messages = Messages(found)
    messages.check_files()
    rng = Random(seed)
    moves_seen: dict[Move, None] = {}
    for count in counts:
        terms = terms_from_folder(found, count, options, pack)
        heritage = None
        for _ in range(matches):
            match = _Trial(terms, heritage, rng, messages, moves_seen, depth).run(most_inputs)
            if found.campaign:
                terms, heritage = _sequel(match, heritage)
    messages.check_none_was_missing()


def _sequel(match: Match, heritage: Heritage | None) -> tuple[Terms, Heritage | None]:
    terms = replace(terms_of(match), players=match.players)
    memory = match.state.bequeath(copy_json(heritage.memory) if heritage else {})
    soundness.through_json(memory, "snapshots come back whole", "the campaign's memory")
    assert terms.game.campaign is not None
    return (terms, None) if terms.game.campaign.result(memory) else next_sitting(terms, memory, None)


class _Trial:
    """One random match under watch."""

    def __init__(
        self,
        terms: Terms,
        heritage: Heritage | None,
        rng: Random,
        messages: Messages,
        moves_seen: dict[Move, None],
        depth: float,
    ) -> None:
        self._terms = terms
        self._heritage = heritage
        self._depth = depth
        self._rng = rng
        self._messages = messages
        self._moves_seen = moves_seen
        self._seed = rng.getrandbits(32)
        self._inputs = 0
        self._questions: list[int] = []

    def run(self, most_inputs: int) -> Match:
        where = f"{self._terms.game.id}, {self._terms.players} players, seed {self._seed}"
        try:
            return self._play(most_inputs)
        except ConformanceError as error:
            cause = f"{error.cause} ({where}, after {self._inputs} inputs)"
            raise ConformanceError(error.check, cause) from error.__cause__
        except Exception as error:
            raise ConformanceError("rules run", f"{described(error)} ({where}, after {self._inputs} inputs)") from error

    def _play(self, most_inputs: int) -> Match:
        match = self._terms.start(self._seed, self._heritage)
        for event in told(match):
            self._messages.check_event(event, match.players)
        self._check_position(match)
        leaks.check_opening_events(match, self._heritage, self._rng)
        while not match.over:
            require(self._inputs < most_inputs, "play ends", f"random play has not ended in {most_inputs} inputs")
            heard = len(told(match))
            self._step(match)
            for event in told(match)[heard:]:
                self._messages.check_event(event, match.players)
            self._inputs += 1
            self._check_position(match)
        soundness.check_ending(match)
        leaks.check_who_is_told_secrets(match)
        return match

    def _looks_closely(self) -> bool:
        return self._depth == 1 or self._rng.random() < self._depth

    def _check_position(self, match: Match) -> None:
        soundness.check_alive(match)
        soundness.check_invariants(match)
        self._questions = soundness.check_turns(match, self._questions)
        if not self._looks_closely():
            return
        for event in soundness.check_copies(match):
            self._messages.check_event(event, match.players)
        for seat in range(match.players):
            self._moves_seen.update(dict.fromkeys(match.legal(seat)))
        pool = list(self._moves_seen)
        strays = self._rng.sample(pool, min(len(pool), _MOVES_TRIED_OUT_OF_PLACE))
        for refused in soundness.check_refusals(match, strays):
            self._messages.check_use(refused.code, refused.details)
        leaks.check_position(match, strays, self._rng)
        leaks.check_who_knows_secrets(match)

    def _step(self, match: Match) -> None:
        rng, deadline = self._rng, match.deadline
        game = self._terms.game
        if game.latecomers and match.players + 1 in game.players and rng.random() < _LATECOMER_SHARE:
            match.add_seat()
            return
        if deadline is not None and (not match.waiting or rng.random() < _WAITING_SHARE):
            seconds = deadline if rng.random() < 0.5 else deadline / 2
            if self._looks_closely():
                leaks.check_timed_events(match, seconds, rng)
            soundness.advance_and_compare(match, seconds)
            return
        able = [seat for seat in range(match.players) if match.legal(seat)]
        seat = rng.choice(able if rng.random() < _OUT_OF_TURN_SHARE else match.waiting)
        move = rng.choice(match.legal(seat))
        if self._looks_closely():
            leaks.check_move_events(match, seat, move, rng)
            if game.undo:
                undoing.check_move(match, seat, move, rng)
        soundness.play_and_compare(match, seat, move)
