"""Brings a table from the database, from its latest snapshot alone: old inputs never run through today's rules."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from tablee.catalog.games import game_ids
from tablee.engine.errors import BadInput
from tablee.engine.values import Event
from tablee.server import faults
from tablee.server.chat import Chat
from tablee.server.situation import Situation
from tablee.server.table import Table, table_in
from tablee.store.access import StoreFailed
from tablee.store.tables import TableStore


class Loaded(NamedTuple):
    now: Situation
    events: list[Event] | None
    chat: Chat
    stored_at: int


async def load_table(store: TableStore, table_id: str, held: Loaded | None) -> Loaded:
    """What is `held` of the table already is not read again. Its events are only brought up to date if it has any."""
    with _damage_reported(table_id):
        stored = await store.load(table_id)
        if stored is None:
            raise BadInput("no-such-table")
        table, state = table_in(stored.snapshot), stored.snapshot["state"]
        if table.game not in game_ids():
            raise faults.game_missing(table_id, table.game)
        if held and _same_terms(held.now, table, stored.snapshot.get("players")):
            now = Situation(table, held.now.terms, None if state is None else held.now.terms.resume(state))
        else:
            files = await store.pack_files(table.pack_digest) if table.pack_digest else None
            now = Situation.from_snapshot(stored.snapshot, files)
    events = None
    if held and held.events is not None:
        was = held.now.table
        if (was.match, was.trail.count) == (table.match, table.trail.count) and was.version <= table.version:
            events = held.events + await load_events(store, table, after=was.version)
        else:
            events = await load_events(store, table)
    return Loaded(now, events, Chat(stored.chat, stored.whispers), stored.stored_at)


async def load_events(store: TableStore, table: Table, after: int = 0) -> list[Event]:
    with _damage_reported(table.id):
        return [Event.from_json(event) for event in await store.events(table.id, table.match, after, table.version)]


def _same_terms(now: Situation, table: Table, players: int | None) -> bool:
    was = now.table
    return (was.game, was.options, was.pack_digest, now.terms.players) == (
        table.game,
        table.options,
        table.pack_digest,
        players,
    )


@contextmanager
def _damage_reported(table_id: str) -> Iterator[None]:
    try:
        yield
    except StoreFailed:
        raise
    except Exception as error:
        # A refusal of stored options or of a stored pack would blame whoever asked for the table.
        if isinstance(error, BadInput) and error.code in ("no-such-table", "table-too-new", "game-missing"):
            raise
        raise faults.table_damaged(table_id, error) from None
