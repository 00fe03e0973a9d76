"""What a bot is handed."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from pack_folders import moot_pack

import tablee
from tablee.server import thinkers


def test_a_bot_sees_only_a_resampled_match(monkeypatch):
    match = tablee.new_match("guess", 2, seed=1, options={"highest": 9})
    handed = []

    class Spy:
        def choose(self, seen, seat):
            handed.append(seen)
            return seen.legal(seat)[0]

    monkeypatch.setattr(thinkers, "make_bot", lambda *_: Spy())
    monkeypatch.setattr(thinkers, "_new_pool", ThreadPoolExecutor)
    pool = thinkers.Thinkers()

    async def ask():
        return [await pool.choose(match, 0, "easy") for _ in range(30)]

    assert asyncio.run(ask()) == [{"type": "guess", "number": 1}] * 30
    pool.close()
    assert all(seen.view(0) == match.view(0) for seen in handed)
    assert len({seen.state.numbers[1] for seen in handed}) > 1
    assert all(seen.state.snapshot()["rng"] != match.state.snapshot()["rng"] for seen in handed)


def test_a_worker_is_sent_each_pack_once(monkeypatch, tmp_path):
    sent, think = [], thinkers._think
    monkeypatch.setattr(thinkers, "_think", lambda *question: (sent.append(question[-1]), think(*question))[1])
    monkeypatch.setattr(thinkers, "_new_pool", ThreadPoolExecutor)
    monkeypatch.setattr(thinkers, "_packs", {})
    matches = [tablee.new_match("moot", 2, pack=moot_pack(tmp_path / name, name)) for name in ("road", "inn")]
    pool = thinkers.Thinkers()

    async def ask():
        return [await pool.choose(match, 0, "easy") for match in matches * 3]

    assert asyncio.run(ask()) == [{"type": "vote"}] * 6
    pool.close()
    assert [files["motions.toml"]["motions"] for files in sent if files] == [["road"], ["inn"]]
