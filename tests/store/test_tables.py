"""Entries, and their commit in groups."""

import asyncio
import threading

import pytest
import sqlalchemy as sa

from tablee.store.database import open_database
from tablee.store.tables import ChatLine, Conflict, Entry, TableStore


@pytest.fixture
def engine(tmp_path):
    return open_database(f"sqlite:///{tmp_path}/t")


@pytest.fixture
def store(engine):
    opened = TableStore(engine)
    yield opened
    opened.close()


def entry(table, version, match=1, receipt=None):
    return Entry(table, version, match, {}, [{"told": version}], {"at": version}, receipt)


def test_a_table_loads_as_its_last_snapshot_its_last_matchs_events_and_all_its_receipts(store):
    async def scenario():
        for one in (entry("a", 1, 1, "x"), entry("a", 2, 2), entry("b", 9, 2, "x"), entry("a", 3, 2, "y")):
            await store.append(one)
        return await store.load("a"), await store.load("c")

    loaded, missing = asyncio.run(scenario())
    assert (loaded.snapshot, loaded.events) == ({"at": 3}, [{"told": 2}, {"told": 3}])
    assert (loaded.receipts, missing) == ({"x": 1, "y": 3}, None)


@pytest.mark.parametrize("second", [entry("a", 1), entry("a", 2, receipt="x")], ids=["version", "receipt"])
def test_a_version_or_a_receipt_is_stored_once(store, second):
    asyncio.run(store.append(entry("a", 1, receipt="x")))
    with pytest.raises(Conflict):
        asyncio.run(store.append(second))


def test_the_latest_200_lines_of_chat_are_loaded_in_order(store):
    async def scenario():
        await store.append(entry("a", 1))
        await asyncio.gather(*(store.append_chat("a", ChatLine(n, None, "Fan", "Hi")) for n in range(1, 206)))
        return await store.load("a")

    assert [line.number for line in asyncio.run(scenario()).chat] == list(range(6, 206))


def _while_the_disk_is_busy(engine, store, entries):
    """Append `entries` during another commit. Gives their outcomes, and the number of commits that they took."""
    busy, free, commits = threading.Event(), threading.Event(), []

    def slow_disk(_):
        commits.append(1)
        busy.set()
        assert free.wait(60), "the event loop was waiting for the disk"

    async def scenario():
        first = asyncio.create_task(store.append(entry("first", 1)))
        await asyncio.to_thread(busy.wait)
        others = asyncio.gather(*map(store.append, entries), return_exceptions=True)
        await asyncio.sleep(0.01)
        assert not first.done(), "a write was acknowledged before its commit"
        free.set()
        await first
        return await others

    sa.event.listen(engine, "commit", slow_disk)
    return asyncio.run(scenario()), len(commits) - 1


def test_writes_that_arrive_during_a_commit_share_the_next(engine, store):
    assert _while_the_disk_is_busy(engine, store, [entry(f"t{n}", 1) for n in range(50)]) == ([None] * 50, 1)


def test_one_tables_conflict_does_not_fail_its_group(engine, store):
    outcomes, _ = _while_the_disk_is_busy(engine, store, [entry("a", 1), entry("first", 1), entry("b", 1)])
    assert [type(outcome) for outcome in outcomes] == [type(None), Conflict, type(None)]
    assert [asyncio.run(store.latest_version(table)) for table in ("a", "b", "c")] == [1, 1, None]
