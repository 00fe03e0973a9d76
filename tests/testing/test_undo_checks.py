"""The kit holds a game to what it declares about undo and secrets."""

from dataclasses import replace

import pytest
from toy_games import GUESS, HOURGLASS
from toy_games.guess import Guess

from tablee.testing import ConformanceError, check_game

UNDOABLE = replace(GUESS, undo=True, secret_moves=frozenset({"guess"}))


class Peek(Guess):
    """Whoever has played sees the next seat's number, and no event says so."""

    def hidden_from(self, seat):
        peeked = seat is not None and self.guesses[seat] is not None
        return [other for other in super().hidden_from(seat) if not (peeked and other == seat + 1)]

    def view(self, seat):
        return {**super().view(seat), "guesses": None}


class Dice(Guess):
    def apply(self, seat, move):
        self.tell("number-shown", reveals=True, seat=seat, number=self._roll())
        super().apply(seat, move)


@pytest.mark.parametrize("game", [UNDOABLE, replace(UNDOABLE, state=Dice)])
def test_an_honest_game_passes(game):
    check_game(game, matches=10)


@pytest.mark.parametrize(
    ("game", "failure"),
    [
        (replace(UNDOABLE, state=Peek), "an undo teaches nothing: .* depends on a secret"),
        (replace(GUESS, undo=True), "an undo teaches nothing: .* not among the game's secret_moves"),
        (replace(HOURGLASS, undo=True), "an undo teaches nothing: .* no clock may run"),
        (replace(GUESS, secrets_kept_by="nobody"), "nothing leaks: seat 0 knows more than a spectator"),
        (replace(GUESS, secrets_kept_by="game-master"), "nothing leaks: seat 1 knows more than a spectator"),
    ],
)
def test_a_false_declaration_fails(game, failure):
    with pytest.raises(ConformanceError, match=failure):
        check_game(game, matches=10)
