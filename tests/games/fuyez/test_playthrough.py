"""A whole game as text, and as a record, so that a change of rule shows."""

import json
from pathlib import Path

from fuyez_scene import drawn
from playthrough import assert_reads_as_kept, written

import tablee

RECORD = Path(__file__).parents[2] / "fixtures" / "fuyez-record-format-1.json"


def saved_record():
    return json.loads(RECORD.read_text("utf-8"))


def narrate(record):
    """The record's inputs, since time must pass between moves, and a better bot is no change of rule."""
    match = tablee.new_match("fuyez", record["players"], int(record["seed"]), record["options"])
    now = heard = 0
    yield "# Three players in coop. In a maze, a digit is a pawn, # a wall, @ the exit."
    for given in record["inputs"]:
        if "move" in given:
            move = dict(given["move"])
            yield f"{now / 1000:5.1f} s: seat {given['seat']} plays {move.pop('type')}{written(move)}"
            match.play(given["seat"], given["move"])
        else:
            now += given["milliseconds"]
            match.advance(given["milliseconds"] / 1000)
        events = match.events(None)
        yield from (f"    {event['key']}{written(event['args'])}" for event in events[heard:])
        if any(event["key"] in ("phase-begins", "sand-out", "escaped") for event in events[heard:]):
            yield from (f"{'':12}{line}" for line in drawn(match.view(None)))
        heard = len(events)
    yield f"{match.result}\n"


def test_a_whole_game_plays_as_it_did():
    assert_reads_as_kept(__file__, narrate(saved_record()))


def test_a_record_of_format_1_still_replays():
    record = saved_record()
    outcome = {**record["outcome"], "position": {"first": 0, **record["outcome"]["position"]}}
    assert tablee.replay(record).state.snapshot() == outcome
