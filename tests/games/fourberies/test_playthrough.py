"""A whole game as text, so that a change of rule shows as a diff. TABLEE_REWRITE=1 writes the file anew."""

import os
from pathlib import Path

import tablee
from tablee.engine.match import told

PLAYTHROUGH = Path(__file__).with_name("playthrough.txt")


def narrate(players, seed):
    """Events are given by key, not in words, so that a better sentence is no change of rule."""
    match = tablee.new_match("fourberies", players, seed)
    bot = tablee.new_bot("random", seed)
    yield f"# {players} players, seed {seed}"
    heard = 0
    while True:
        for event in told(match)[heard:]:
            audience = "" if event.to is None else f" (only to {event.to})"
            yield f"    {event.key}{written(event.args)}{audience}"
        heard = len(told(match))
        if match.over:
            yield f"{match.result}\n"
            return
        seat = match.waiting[0]
        move = bot.choose(match, seat)
        yield f"seat {seat} plays {move.type}{written(move.args)}"
        match.play(seat, move)


def written(args):
    return "".join(f" {name}={value}" for name, value in args.items() if value != "")


def test_a_whole_game_plays_as_it_did():
    story = "\n".join([*narrate(2, seed=1), *narrate(4, seed=2)])
    if os.environ.get("TABLEE_REWRITE"):
        PLAYTHROUGH.write_text(story, "utf-8")
    assert story.splitlines() == PLAYTHROUGH.read_text("utf-8").splitlines()
