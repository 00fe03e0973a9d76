"""A kept evening, as a record and as text, so that a change of rule shows. TABLEE_REWRITE=1 writes the text anew."""

import json
from pathlib import Path

from playthrough import assert_reads_as_kept

import tablee
from tablee import text
from tablee.games.fursas import GAME

RECORD = Path(__file__).parents[2] / "fixtures" / "fursas-record-format-1.json"
NAMES = ["Maud", "David", "Inès", "Karim"]


def kept_evening():
    return tablee.replay(json.loads(RECORD.read_text("utf-8")))


def test_a_record_in_format_1_still_plays_out_and_its_position_still_loads():
    match, record = kept_evening(), json.loads(RECORD.read_text("utf-8"))
    assert (match.over, match.view(0)["evening"], match.players) == (True, 2, 4)
    loaded = tablee.new_match("fursas", 3, 1).state
    loaded.restore(record["outcome"])
    assert loaded.view(0) == match.view(0)


def test_a_whole_evening_reads_as_it_did_in_both_languages():
    lines = []
    for language in text.LANGUAGES:
        for event in kept_evening().events(0):
            args = {name: NAMES[value] if name.endswith("seat") else value for name, value in event["args"].items()}
            lines.append(("[GM] " if event["to"] else "") + text.say(event["key"], args, language, GAME.locales))
        lines.append("")
    assert_reads_as_kept(__file__, lines)
