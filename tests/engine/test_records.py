import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from pack_folders import copied_pack, edit
from playing import play_out
from toy_games import GUESS
from toy_games.guess import Guess

import tablee
from tablee.catalog.terms import terms_from_files
from tablee.engine import Result
from tablee.engine.record import replay_record

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.fixture
def record():
    return play_out(tablee.new_match("fourberies", 3, seed=7)).record()


@pytest.mark.parametrize("moves", [0, 10, 1000])
def test_a_record_gives_the_same_match_through_json(moves):
    match = play_out(tablee.new_match("fourberies", 2, seed=2**127), moves=moves)
    again = tablee.replay(json.loads(json.dumps(match.record())))
    assert (again.view(0), again.events(0), again.result) == (match.view(0), match.events(0), match.result)
    assert play_out(again).record() == play_out(match).record()


def test_a_record_saved_in_format_1_still_replays():
    saved = json.loads((FIXTURES / "fourberies-record-format-1.json").read_text("utf-8"))
    assert saved["format"] == 1
    assert tablee.replay(saved).result.scores == saved["outcome"]["result"]["scores"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "in format 2, and this version of Tablée reads format 1"),
        ({"format": True}, "in format True"),
        ({"format": 1.0}, "format is 1.0, not a whole number"),
        ({"game": "chess"}, "no game 'chess'"),
        ({"players": 9}, "2 to 5 players"),
        ({"seed": "8"}, "no longer plays out"),
        ({"seed": "x"}, "A seed is a whole number"),
        ({"inputs": []}, "leads to another position"),
        ({"inputs": [{"seat": 0, "move": {"type": "pass"}}]}, "input 1 is refused. Right now, choose where"),
        ({"inputs": [{}]}, "input 1 is refused"),
        ({"inputs": [{"milliseconds": -1}]}, "input 1 is refused"),
        ({"inputs": [{"milliseconds": 10**400}]}, "input 1 is refused|not a record"),
        ({"inputs": "none"}, "not a record"),
        ({"outcome": {}}, "not a record"),
        ({"pack": {"pack.toml": 3}}, "pack.toml: the file is missing"),
    ],
)
def test_a_tampered_record_is_refused_with_its_cause(record, change, cause):
    with pytest.raises(ValueError, match=cause):
        tablee.replay({**record, **change})


@pytest.mark.parametrize(
    ("field", "value"), [("ecus", 999), ("ecus", "x"), ("spent", [9]), ("spent", [10**30]), ("actors", ["x"])]
)
def test_a_tampered_outcome_is_refused(record, field, value):
    record["outcome"]["position"]["troupes"][0][field] = value
    with pytest.raises(ValueError, match="record"):
        tablee.replay(record)


@pytest.mark.parametrize("data", [None, "{}", [], {}, {"format": 1}])
def test_what_is_no_record_is_refused(data):
    with pytest.raises(ValueError, match="not a record"):
        tablee.replay(data)


def test_a_corrected_rule_refuses_only_the_records_that_it_changes():
    class NobodyWins(Guess):
        def end(self):
            self.finish(Result([], [0, 0]))

    corrected = terms_from_files(replace(GUESS, state=NobodyWins, rules_version=2), 2, {}, None)
    match = play_out(tablee.new_match(GUESS, 2, seed=1), moves=1)
    assert replay_record(match.record(), lambda _: corrected).waiting == [1]
    with pytest.raises(ValueError, match="Rules version 1 then, 2 now"):
        replay_record(play_out(match).record(), lambda _: corrected)


def test_a_match_and_its_record_keep_their_pack_when_its_folder_is_gone(tmp_path):
    pack = copied_pack(tmp_path)
    edit(pack / "board.toml", "needle = 5", "needle = 2")
    match = tablee.new_match("fourberies", 3, seed=1, pack=pack)
    shutil.rmtree(pack)
    assert tablee.replay(play_out(match).record()).view(None)["pack"]["needle"] == 2


def test_a_move_on_the_fast_path_voids_the_record():
    match = tablee.new_match("fourberies", 3, seed=1)
    match.state.apply(0, match.legal(0)[0])
    with pytest.raises(ValueError, match="no longer plays out"):
        tablee.replay(match.record())
