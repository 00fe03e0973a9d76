"""A whole game as text, and as a record, so that a change of rule shows. TABLEE_REWRITE=1 writes the text anew."""

import json
import os
from pathlib import Path

import tablee

PLAYTHROUGH = Path(__file__).with_name("playthrough.txt")
RECORD = Path(__file__).parents[2] / "fixtures" / "fuyez-record-format-1.json"


def saved_record():
    return json.loads(RECORD.read_text("utf-8"))


def line(name, args):
    return " ".join([name, *(f"{key}={value}" for key, value in args.items())])


def narrate(record):
    """The record's inputs, not a bot's, so that a better bot is no change of rule."""
    match = tablee.new_match("fuyez", record["players"], int(record["seed"]), record["options"])
    now = heard = 0
    for given in record["inputs"]:
        if "move" in given:
            move = dict(given["move"])
            yield f"{now / 1000:5.1f} s: seat {given['seat']} plays {line(move.pop('type'), move)}"
            match.play(given["seat"], given["move"])
        else:
            now += given["milliseconds"]
            match.advance(given["milliseconds"] / 1000)
        events = match.events(None)
        yield from (f"    {line(event['key'], event['args'])}" for event in events[heard:])
        heard = len(events)
    yield f"{match.result}\n"


def test_a_whole_game_plays_as_it_did():
    story = "\n".join(narrate(saved_record()))
    if os.environ.get("TABLEE_REWRITE"):
        PLAYTHROUGH.write_text(story, "utf-8")
    assert story.splitlines() == PLAYTHROUGH.read_text("utf-8").splitlines()


def test_a_record_of_format_1_still_replays():
    record = saved_record()
    assert tablee.replay(record).state.snapshot() == record["outcome"]
