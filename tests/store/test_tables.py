"""Entries, and their commit in groups."""

import asyncio
import threading

import pytest
import sqlalchemy as sa

from tablee.store.access import Conflict
from tablee.store.database import open_database
from tablee.store.tables import ChatLine, Entry, Repeated, TableStore


@pytest.fixture(params=["sqlite", "postgresql"])
def engine(request, tmp_path):
    shared = request.param == "postgresql"
    return open_database(request.getfixturevalue("postgres").new_database() if shared else f"sqlite:///{tmp_path}/t")


@pytest.fixture
def store(engine):
    opened = TableStore(engine)
    yield opened
    opened.close()


def entry(table, version, match=1, receipt=None):
    return Entry(table, version, match, {}, [{"told": version}], {"at": version}, receipt)


def test_a_table_loads_as_its_last_snapshot_and_its_events_are_read_by_match_and_version(store):
    async def scenario():
        for one in (entry("a", 1, 1, "x"), entry("a", 2, 2), entry("b", 9, 2, "x"), entry("a", 3, 2, "y")):
            await store.append(one)
        assert ((await store.load("a")).snapshot, await store.load("c")) == ({"at": 3}, None)
        assert await store.events("a", 1) == [{"told": 1}]
        assert await store.events("a", 2) == [{"told": 2}, {"told": 3}]
        assert await store.events("a", 2, after=2) == [{"told": 3}]
        assert await store.events("a", 2, until=2) == [{"told": 2}]
        assert [await store.version_of_move("a", receipt) for receipt in "xyz"] == [1, 3, None]

    asyncio.run(scenario())


def test_a_version_is_stored_once(store):
    asyncio.run(store.append(entry("a", 1, receipt="x")))
    with pytest.raises(Conflict):
        asyncio.run(store.append(entry("a", 1, receipt="y")))


@pytest.mark.parametrize("version", [1, 2])
def test_a_move_is_stored_once(store, version):
    asyncio.run(store.append(entry("a", 1, receipt="x")))
    with pytest.raises(Repeated) as repeated:
        asyncio.run(store.append(entry("a", version, receipt="x")))
    assert (repeated.value.version, asyncio.run(store.marks("a")).version) == (1, 1)


def test_the_latest_200_lines_of_chat_are_loaded_in_order(store):
    async def scenario():
        await store.append(entry("a", 1))
        await asyncio.gather(*(store.append_chat("a", ChatLine(n, None, "Fan", "Hi")) for n in range(1, 206)))
        return await store.load("a")

    assert [line.number for line in asyncio.run(scenario()).chat] == list(range(6, 206))


def _while_the_disk_is_busy(engine, store, entries):
    """Append `entries` during another commit. Gives their outcomes, and the number of commits that they took."""
    connected, busy, free, commits = threading.Event(), threading.Event(), threading.Event(), []

    def slow_disk(_):
        if not connected.is_set():
            return
        commits.append(1)
        busy.set()
        assert free.wait(60), "the event loop was waiting for the disk"

    async def scenario():
        await store.append(entry("earlier", 1))  # setting a connection up takes a commit too
        connected.set()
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
    assert [asyncio.run(store.marks(table)).version for table in ("a", "b", "c")] == [1, 1, 0]
