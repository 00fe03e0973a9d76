"""Bots' worker processes: what they are handed, and what happens when they are slow or die."""

import asyncio
import json
import os
import signal
from multiprocessing.connection import Connection

import pytest
from pack_folders import moot_pack
from table_client import eventually

import tablee
from tablee.catalog import games
from tablee.server import thinkers

BY_RULE_OF_THUMB, BY_SEARCH = {"type": "guess", "number": 1}, {"type": "guess", "number": 2}


@pytest.fixture(scope="module", autouse=True)
def _ponder_installed(tmp_path_factory, _toy_games):
    info = tmp_path_factory.mktemp("site") / "ponder-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: ponder\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[tablee.games]\nponder = pondering:PONDER\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(info.parent)
        patch.setattr(thinkers, "usable_cores", lambda: 2)  # one worker a lane
        games._entry_points.cache_clear()
        yield


@pytest.fixture(scope="module")
def pool(_ponder_installed):
    shared = thinkers.Thinkers(thought_seconds=600)
    yield shared
    shared.close()


@pytest.fixture
def match(tmp_path):
    return tablee.new_match("ponder", 2, seed=1, options={"highest": 9, "folder": str(tmp_path)})


def reports(folder, kind):
    lines = (folder / "reports").read_text().split("\n")[:-1] if (folder / "reports").exists() else []
    return [report for report in map(json.loads, lines) if report["kind"] == kind]


def is_running(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def choose(pool, match, level):
    return asyncio.run(pool.choose(match, 0, level))


def test_a_bot_sees_only_a_resampled_match(pool, match, tmp_path):
    assert [choose(pool, match, "easy") for _ in range(30)] == [BY_RULE_OF_THUMB] * 30
    seen = reports(tmp_path, "thumb")
    assert {one["numbers"][0] for one in seen} == {match.state.numbers[0]}
    assert len({one["numbers"][1] for one in seen}) > 1
    assert all(one["rng"] != match.state.snapshot()["rng"] for one in seen)


def test_a_worker_is_sent_each_pack_once(pool, monkeypatch, tmp_path):
    sent, send = [], Connection.send
    monkeypatch.setattr(Connection, "send", lambda pipe, what: (sent.append(what), send(pipe, what)))
    matches = [tablee.new_match("moot", 2, pack=moot_pack(tmp_path / name, name)) for name in ("road", "inn")]
    assert [choose(pool, match, "easy") for match in matches * 3] == [{"type": "vote"}] * 6
    assert [files["motions.toml"]["motions"] for files in sent if isinstance(files, dict)] == [["road"], ["inn"]]


def test_hard_bots_that_all_think_hold_up_no_cheaper_one(pool, match, tmp_path, tmp_path_factory):
    (tmp_path / "search-hangs").touch()
    elsewhere = tablee.new_match("ponder", 2, options={"folder": str(tmp_path_factory.mktemp("elsewhere"))})

    async def crowd():
        hard = [asyncio.create_task(pool.choose(match, 0, "hard")) for _ in range(4)]
        await asyncio.to_thread(eventually, lambda: reports(tmp_path, "search"))
        cheaper = [await asyncio.wait_for(pool.choose(elsewhere, 0, level), 60) for level in ("easy", "normal")]
        assert cheaper == [BY_RULE_OF_THUMB, BY_SEARCH]
        assert not any(task.done() for task in hard)
        for task in hard[:2]:  # one under way, one in the queue
            task.cancel()
        await asyncio.wait(hard[:2])
        (tmp_path / "search-hangs").unlink()
        return await asyncio.gather(*hard[2:])

    assert asyncio.run(crowd()) == [BY_SEARCH] * 2
    assert len(reports(tmp_path, "search")) == 3


def test_workers_give_way_to_the_server_and_hard_ones_to_the_rest(pool, match, tmp_path):
    for level in ("easy", "normal", "hard"):
        choose(pool, match, level)
    assert [one["nice"] for one in reports(tmp_path, "thumb")] == [min(19, os.nice(0) + n) for n in (5, 5, 10)]


def test_a_worker_that_dies_is_replaced_and_the_same_level_answers(pool, match, tmp_path):
    (tmp_path / "search-dies").touch()
    assert choose(pool, match, "hard") == BY_SEARCH
    died, second = (one["pid"] for one in reports(tmp_path, "search"))
    assert not is_running(died)

    os.kill(second, signal.SIGKILL)  # this time while it is idle
    assert choose(pool, match, "hard") == BY_SEARCH
    assert reports(tmp_path, "search")[-1]["pid"] not in (died, second)


def test_a_search_that_fails_is_logged_and_a_cheaper_level_answers(pool, match, tmp_path, caplog):
    (tmp_path / "search-fails").touch()
    assert choose(pool, match, "hard") == BY_RULE_OF_THUMB
    assert caplog.text.count("RuntimeError: the test broke this bot") == 2


def test_past_the_time_limit_the_worker_is_ended_and_a_cheaper_level_answers(pool, match, tmp_path, monkeypatch):
    choose(pool, match, "hard")
    stuck = reports(tmp_path, "search")[0]["pid"]
    (tmp_path / "search-hangs").touch()
    for level in ("hard", "normal"):
        monkeypatch.setattr(pool._lanes[level], "_seconds", 0.3)

    async def two():
        return await asyncio.gather(*(pool.choose(match, 0, "hard") for _ in range(2)))

    assert asyncio.run(two()) == [BY_RULE_OF_THUMB] * 2
    assert not is_running(stuck)

    monkeypatch.undo()
    (tmp_path / "search-hangs").unlink()
    assert choose(pool, match, "hard") == BY_SEARCH


def test_closing_ends_a_thought_at_once_and_starts_no_other_worker(match, tmp_path):
    (tmp_path / "search-hangs").touch()
    own = thinkers.Thinkers(thought_seconds=600)

    async def interrupted():
        tasks = [asyncio.create_task(own.choose(match, 0, "hard")) for _ in range(2)]
        await asyncio.to_thread(eventually, lambda: reports(tmp_path, "search"))
        own.close()
        await asyncio.wait(tasks)
        return [task.cancelled() for task in tasks]

    assert asyncio.run(interrupted()) == [True, True]
    (only,) = reports(tmp_path, "search")
    assert not is_running(only["pid"])
