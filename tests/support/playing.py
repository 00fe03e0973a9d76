"""Plays matches out."""

import tablee


def play_out(match, level="random", seed=0, moves=10_000):
    """One bot plays every seat, to the end or for so many moves."""
    bot = tablee.new_bot(level, seed)
    for _ in range(moves):
        if match.over:
            break
        seat = match.waiting[0]
        match.play(seat, bot.choose(match, seat))
    return match
