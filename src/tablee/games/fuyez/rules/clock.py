"""The sand and the count."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.games.fuyez.rules.stages import COUNT_MS, LEAP, OVER, PATIENCE_MS, STAND

if TYPE_CHECKING:
    from tablee.games.fuyez.rules.state import Fuyez


def is_playing(game: Fuyez) -> bool:
    """Whether someone's turn is under way. Only then does sand fall."""
    return game.stage != STAND and game.stage != LEAP and game.stage != OVER


def may_count(game: Fuyez) -> bool:
    return is_playing(game) and game.count == 0 and game.idle >= PATIENCE_MS


def start_count(game: Fuyez, seat: int) -> None:
    game.count = COUNT_MS
    game.counter = seat
    game.tell("count-started", seat=seat, other_seat=game.turn)


def wake_in(game: Fuyez) -> int | None:
    if not is_playing(game):
        return game.count if game.stage == LEAP else None
    if game.count > 0:
        return min(game.count, game.sand) if game.sand > 0 else game.count
    if game.idle < PATIENCE_MS and game.players > 1:
        return min(PATIENCE_MS - game.idle, game.sand)
    return game.sand


def tick(game: Fuyez, milliseconds: int) -> bool:
    """Let time pass, no further than the next deadline. True if a count has reached zero."""
    counting = game.count > 0
    if counting:
        game.count -= milliseconds
    if is_playing(game):
        game.idle += milliseconds
        game.pawns[game.turn].spent_ms += milliseconds
        pour(game, -milliseconds)
        if game.sand == 0 and not counting:
            game.count = COUNT_MS
    return counting and game.count == 0


def pour(game: Fuyez, milliseconds: int) -> None:
    """Add sand, or take some. Once it is out, it stays out."""
    if game.sand > 0:
        game.sand = max(0, game.sand + milliseconds)
        if game.sand == 0:
            game.tell("sand-out", seat=game.turn)
