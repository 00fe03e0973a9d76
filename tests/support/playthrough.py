"""A whole game as text, so that a change of rule shows as a diff. TABLEE_REWRITE=1 writes the file anew."""

import os
from pathlib import Path

import tablee
from tablee.engine.match import told


def narrate(game, players, seed, options=None, pack=None):
    """Events are given by key, not in words, so that a better sentence is no change of rule."""
    match = tablee.new_match(game, players, seed, options, pack)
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
    """A pack's texts come in both languages, and one is enough."""
    return "".join(f" {name}={value}" for name, value in args.items() if value != "" and not name.endswith("_fr"))


def assert_reads_as_kept(test_file, lines):
    """Compare with the playthrough.txt beside the test."""
    kept, story = Path(test_file).with_name("playthrough.txt"), "\n".join(lines)
    if os.environ.get("TABLEE_REWRITE"):
        kept.write_text(story, "utf-8")
    assert story.splitlines() == kept.read_text("utf-8").splitlines()
