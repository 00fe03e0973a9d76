"""A table's whole history, as it goes from one database to another."""

import zlib
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

import msgspec
import sqlalchemy as sa

from tablee.store import schema
from tablee.store.database import reading, writing
from tablee.store.snapshots import inflated
from tablee.store.tables import ChatLine, Whisper

Row = TypeVar("Row", bound=msgspec.Struct)


class PastEntry(msgspec.Struct, frozen=True):
    version: int
    match: int
    input: msgspec.Raw
    events: msgspec.Raw
    snapshot: msgspec.Raw
    receipt: str | None
    stored_at: int


class PastLine(ChatLine, frozen=True):
    stored_at: int


class PastWhisper(Whisper, frozen=True):
    stored_at: int


class PastScore(msgspec.Struct, frozen=True):
    match: int
    ranking: str
    score: float
    names: str
    stored_at: int


class History(msgspec.Struct, frozen=True):
    """Campaign files hold this as it is: a new field needs a default."""

    table_id: str
    entries: list[PastEntry]
    chat: list[PastLine]
    whispers: list[PastWhisper]
    best_scores: list[PastScore]
    #: The files of each pack that a snapshot names, by digest.
    packs: dict[str, msgspec.Raw] = {}


def latest_snapshots(engine: sa.Engine) -> Iterator[tuple[str, int, bytes]]:
    """For each table: its id, when it last changed, and its snapshot, still packed since it may be damaged."""
    rows, others = schema.entries.c, schema.entries.alias().c
    last = sa.select(sa.func.max(others.version)).where(others.table_id == schema.tables.c.id).scalar_subquery()
    query = sa.select(rows.table_id, sa.cast(rows.stored_at, sa.BigInteger), sa.cast(rows.snapshot, sa.LargeBinary))
    query = query.join_from(
        schema.tables, schema.entries, (rows.table_id == schema.tables.c.id) & (rows.version == last)
    )
    with reading(engine) as connection, connection.execute(query.execution_options(yield_per=200)) as found:
        yield from found


def read_history(engine: sa.Engine, table_id: str) -> History:
    """As it stood at one instant, without its packs. An unknown table has no entries."""
    with reading(engine) as connection:
        return _history(connection, table_id)


def read_packs(engine: sa.Engine, digests: Iterable[str]) -> dict[str, msgspec.Raw]:
    query = sa.select(schema.packs).where(schema.packs.c.digest.in_(list(digests)))
    with reading(engine) as connection:
        return {row.digest: msgspec.Raw(row.files.encode()) for row in connection.execute(query)}


def write_history(engine: sa.Engine, history: History) -> bool:
    """Store what the database lacks of it, all or nothing. True if an earlier copy was brought up to date."""
    table_id = history.table_id
    # Compressed first, since a running server cannot write while this transaction lasts.
    entries = [_entry_row(entry) for entry in history.entries]
    with writing(engine) as connection:
        kept = _history(connection, table_id)
        if any(here != there for here, there in zip(kept.entries, history.entries, strict=False)):
            raise ValueError(f"The table {table_id} is already here, and has been played differently from the file's.")
        if len(kept.entries) > len(history.entries):
            raise ValueError(f"The table {table_id} is already here, and is further on than the file's.")
        scored = {one.match for one in kept.best_scores}
        news = {
            schema.entries: entries[len(kept.entries) :],
            schema.chat: _lines_to_add(kept.chat, history.chat),
            schema.whispers: _lines_to_add(kept.whispers, history.whispers),
            schema.best_scores: [msgspec.structs.asdict(one) for one in history.best_scores if one.match not in scored],
        }
        if not any(news.values()):
            raise ValueError(f"The table {table_id} is already here, with all that the file holds.")
        if not kept.entries:
            connection.execute(schema.tables.insert(), {"id": table_id})
        connection.execute(schema.tables.update().where(schema.tables.c.id == table_id).values(lobby_since=None))
        for table, rows in news.items():
            if rows:
                connection.execute(table.insert(), [{**row, "table_id": table_id} for row in rows])
        for digest in history.packs.keys() - set(connection.scalars(sa.select(schema.packs.c.digest))):
            connection.execute(schema.packs.insert(), {"digest": digest, "files": _text(history.packs[digest])})
    return bool(kept.entries)


def _history(connection: sa.Connection, table_id: str) -> History:
    def rows(table: sa.Table) -> Iterable[sa.Row[Any]]:
        return connection.execute(sa.select(table).where(table.c.table_id == table_id).order_by(*table.primary_key))

    def read(table: sa.Table, kind: type[Row]) -> list[Row]:
        return [msgspec.convert(row, kind, from_attributes=True) for row in rows(table)]

    return History(
        table_id,
        [_entry(row) for row in rows(schema.entries)],
        read(schema.chat, PastLine),
        read(schema.whispers, PastWhisper),
        read(schema.best_scores, PastScore),
    )


def _entry(row: sa.Row[Any]) -> PastEntry:
    try:
        input, events, snapshot = map(msgspec.Raw, (row.input.encode(), row.events.encode(), inflated(row.snapshot)))
    except (zlib.error, TypeError, AttributeError):
        raise ValueError(f"The table {row.table_id} is damaged in this database, at version {row.version}.") from None
    return PastEntry(row.version, row.match, input, events, snapshot, row.receipt, row.stored_at)


def _entry_row(entry: PastEntry) -> dict[str, Any]:
    stored = {"input": _text(entry.input), "events": _text(entry.events), "snapshot": zlib.compress(entry.snapshot, 1)}
    return {**msgspec.structs.asdict(entry), **stored}


def _lines_to_add(kept: list[Row], given: list[Row]) -> list[dict[str, Any]]:
    """People may have written on both copies. Nothing is lost: the file's new lines follow those that are here."""
    known = {msgspec.structs.replace(line, number=0) for line in kept}
    fresh = [line for line in given if msgspec.structs.replace(line, number=0) not in known]
    return [{**msgspec.structs.asdict(line), "number": number} for number, line in enumerate(fresh, len(kept) + 1)]


def _text(raw: msgspec.Raw) -> str:
    return bytes(raw).decode()
