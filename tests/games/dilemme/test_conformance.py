import json
from pathlib import Path

from dilemme_packs import rich, write
from playthrough import assert_reads_as_kept, narrate

import tablee
from tablee.testing import check_game


def test_the_game_conforms_with_its_own_story():
    check_game("dilemme", matches=1, depth=0.08)


def test_a_whole_campaign_with_one_of_everything_conforms(tmp_path):
    check_game("dilemme", pack=write(tmp_path, rich()), players=[3], matches=4, depth=0.15)


def test_a_whole_reign_plays_as_it_did(tmp_path):
    lines = narrate("dilemme", 3, seed=2, pack=write(tmp_path, rich()))
    assert_reads_as_kept(__file__, list(lines))


def test_a_record_of_format_1_from_a_later_reign_still_replays():
    saved = json.loads((Path(__file__).parents[2] / "fixtures/dilemme-record-format-1.json").read_text("utf-8"))
    match = tablee.replay(saved)
    assert [reign["number"] for reign in match.chronicle()["reigns"]] == [1, 2]
    assert match.result.as_json() == saved["outcome"]["result"]
