import json
from pathlib import Path

import pytest

import tablee
from tablee.testing import check_game


@pytest.mark.parametrize(
    ("players", "options"),
    [
        ([2, 3, 7], {"deals": 2}),
        ([8], {"deals": 2, "deck": 61, "limit": "fixed", "stack": 15}),
        ([2, 4], {"deals": 4, "limit": "none", "opening": "chosen", "rebuy": True, "odds": False}),
        ([3], {"deals": 3, "stack": 3, "stake": 5}),
    ],
)
def test_archimage_conforms(players, options):
    check_game("archimage", players=players, options=options, matches=1, depth=0.5)


@pytest.mark.parametrize("limit", ["pot", "none", "fixed"])
def test_random_play_with_any_amount_never_makes_or_loses_a_chip(limit):
    for seed in range(40):
        options = {"deck": 61, "limit": limit, "stack": 25, "rebuy": seed % 2 == 0, "odds": False, "deals": 6}
        match = tablee.new_match("archimage", 2 + seed % 7, seed, options)
        state, bot = match.state, tablee.new_bot("random", seed)
        while not match.over:
            seat = match.waiting[0]
            move = bot.choose(match, seat).as_json()
            amounts = [one.args["amount"] for one in match.legal(seat) if "amount" in one.args]
            if "amount" in move:
                move["amount"] = max(min(amounts), move["amount"] - seed % 3)
            match.play(seat, move)
            state.check_invariants()
        assert sum(match.result.scores) == 25 * match.players


def test_a_record_saved_in_format_1_still_replays():
    saved = json.loads((Path(__file__).parents[2] / "fixtures/archimage-record-format-1.json").read_text("utf-8"))
    assert saved["format"] == saved["outcome"]["position"]["format"] == 1
    assert tablee.replay(saved).result.scores == saved["outcome"]["result"]["scores"]
