"""Reads and writes tables. It knows their rows, and of what they mean only that an undo takes moves back."""

import asyncio
import time
import zlib
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Final, TypeVar

import msgspec
import sqlalchemy as sa

from tablee.engine import Json
from tablee.engine.pack import Pack
from tablee.store import schema
from tablee.store.writer import Write, Writer

T = TypeVar("T")

CHAT_LINES_KEPT_IN_VIEW: Final = 200
_BEST_SCORES_SHOWN: Final = 10


class Conflict(Exception):
    """Someone else has stored that version first."""


class StoreFailed(Exception):
    """The database failed. A write may or may not have been kept."""


@dataclass(frozen=True)
class Score:
    ranking: str
    score: float
    names: list[str]


@dataclass(frozen=True)
class Entry:
    table_id: str
    version: int
    match: int
    input: Json
    events: list[Json]
    snapshot: Json
    #: Identifies a move among those of its table, so that it is never played twice.
    receipt: str | None = None
    #: Set by the entry that ends a match whose score is kept.
    score: Score | None = None


class ChatLine(msgspec.Struct, frozen=True):
    number: int
    seat: int | None
    name: str
    text: str


class Whisper(msgspec.Struct, frozen=True):
    #: Counts all the table's whispers, so no reader is given it.
    number: int
    #: The number of the last line of chat before it.
    after_line: int
    #: Each of the two people, as the version at which they sat down.
    sender: int
    recipient: int
    seat: int
    to_seat: int
    name: str
    to_name: str
    text: str


@dataclass(frozen=True)
class StoredTable:
    snapshot: Json
    #: Those of the latest match.
    events: list[Json]
    #: The version that each accepted move led to.
    receipts: dict[str, int]
    chat: list[ChatLine]
    whispers: list[Whisper]


class TableStore:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._writer = Writer(engine)

    def close(self) -> None:
        self._writer.close()
        self._engine.dispose()

    async def append(self, entry: Entry, pack: Pack | None = None) -> None:
        """Store an entry, and with it a pack that it names, or raise `Conflict` or `StoreFailed`."""
        row = {
            "table_id": entry.table_id,
            "version": entry.version,
            "match": entry.match,
            "input": _text(entry.input),
            "events": _text(entry.events),
            "snapshot": zlib.compress(msgspec.json.encode(entry.snapshot), 1),
            "receipt": entry.receipt,
            "stored_at": _now(),
        }

        def write(connection: sa.Connection) -> None:
            connection.execute(schema.entries.insert(), row)
            if entry.score:
                shared = {name: row[name] for name in ("table_id", "match", "stored_at")}
                kept = {**shared, **asdict(entry.score), "names": _text(entry.score.names)}
                connection.execute(schema.best_scores.insert(), kept)
            if pack and _pack_files(connection, pack.digest) is None:
                connection.execute(schema.packs.insert(), {"digest": pack.digest, "files": _text(pack.files)})

        await self._write(write)

    async def append_chat(self, table_id: str, line: ChatLine | Whisper) -> None:
        kept_in = schema.whispers if isinstance(line, Whisper) else schema.chat
        row = {"table_id": table_id, "stored_at": _now(), **msgspec.structs.asdict(line)}
        await self._write(lambda connection: connection.execute(kept_in.insert(), row))

    async def load(self, table_id: str) -> StoredTable | None:
        return await self._read(lambda connection: _load(connection, table_id))

    async def events(self, table_id: str, match: int) -> list[Json]:
        return await self._read(lambda connection: _events(connection, table_id, match))

    async def told_and_left_behind(self, table_id: str, version: int) -> tuple[list[Json], Json] | None:
        """An entry's events, and the snapshot before it."""
        entries = schema.entries.c
        both = sa.select(entries.events, entries.snapshot).order_by(entries.version)
        both = both.where(entries.table_id == table_id, entries.version.between(version - 1, version))
        rows = await self._read(lambda connection: connection.execute(both).all())
        if len(rows) < 2:
            return None
        return msgspec.json.decode(rows[1].events), msgspec.json.decode(zlib.decompress(rows[0].snapshot))

    async def best_scores(self, ranking: str, table_id: str, match: int) -> list[Json]:
        """The earliest comes first among equals. No other table's id is given out, since it is a key to that table."""
        kept = schema.best_scores.c
        best = sa.select(schema.best_scores).where(kept.ranking == ranking).order_by(kept.score.desc(), kept.stored_at)
        rows = await self._read(lambda connection: connection.execute(best.limit(_BEST_SCORES_SHOWN)).all())
        return [
            {
                "score": int(row.score) if row.score.is_integer() else row.score,
                "names": msgspec.json.decode(row.names),
                "stored_at": row.stored_at,
                "this_match": (row.table_id, row.match) == (table_id, match),
            }
            for row in rows
        ]

    async def latest_version(self, table_id: str) -> int | None:
        entries = schema.entries.c
        latest = sa.select(sa.func.max(entries.version)).where(entries.table_id == table_id)
        version: int | None = await self._read(lambda connection: connection.scalar(latest))
        return version

    async def pack_files(self, digest: str) -> Json | None:
        return await self._read(lambda connection: _pack_files(connection, digest))

    async def ping(self) -> None:
        await self._read(lambda connection: _pack_files(connection, ""))

    async def _write(self, write: Write) -> None:
        try:
            await asyncio.wrap_future(self._writer.submit(write))
        except sa.exc.IntegrityError as error:
            raise Conflict from error
        except sa.exc.SQLAlchemyError as error:
            raise StoreFailed(str(getattr(error, "orig", error))) from error

    async def _read(self, read: Callable[[sa.Connection], T]) -> T:
        def in_transaction() -> T:
            with self._engine.begin() as connection:
                return read(connection)

        try:
            return await asyncio.to_thread(in_transaction)
        except sa.exc.SQLAlchemyError as error:
            raise StoreFailed(str(getattr(error, "orig", error))) from error


def _load(connection: sa.Connection, table_id: str) -> StoredTable | None:
    entries, chat = schema.entries.c, schema.chat.c
    of_table = entries.table_id == table_id
    last = connection.execute(
        sa.select(entries.match, entries.snapshot).where(of_table).order_by(entries.version.desc()).limit(1)
    ).first()
    if last is None:
        return None
    receipts = connection.execute(
        sa.select(entries.receipt, entries.version).where(of_table, entries.receipt.is_not(None))
    ).all()
    lines = connection.execute(
        sa.select(chat.number, chat.seat, chat.name, chat.text)
        .where(chat.table_id == table_id)
        .order_by(chat.number.desc())
        .limit(CHAT_LINES_KEPT_IN_VIEW)
    ).all()
    whispers = connection.execute(
        sa.select(schema.whispers).where(schema.whispers.c.table_id == table_id).order_by(schema.whispers.c.number)
    ).all()
    return StoredTable(
        snapshot=msgspec.json.decode(zlib.decompress(last.snapshot)),
        events=_events(connection, table_id, last.match),
        receipts={row.receipt: row.version for row in receipts},
        chat=[ChatLine(*line) for line in reversed(lines)],
        whispers=[msgspec.convert(row, Whisper, from_attributes=True) for row in whispers],
    )


def _events(connection: sa.Connection, table_id: str, match: int) -> list[Json]:
    """Those of a move that a later entry went back past are marked `undone`."""
    entries = schema.entries.c
    of_match = sa.select(entries.version, entries.input, entries.events).order_by(entries.version)
    events: list[Json] = []
    standing: list[tuple[int, list[Json]]] = []
    for row in connection.execute(of_match.where(entries.table_id == table_id, entries.match == match)):
        given, batch = msgspec.json.decode(row.input), msgspec.json.decode(row.events)
        events += batch
        if given.get("type") == "move":
            standing.append((row.version, batch))
        while given.get("type") == "undo" and standing and standing[-1][0] > given["to"]:
            for event in standing.pop()[1]:
                event["undone"] = True
    return events


def _pack_files(connection: sa.Connection, digest: str) -> Json | None:
    files = connection.scalar(sa.select(schema.packs.c.files).where(schema.packs.c.digest == digest))
    return None if files is None else msgspec.json.decode(files, type=Json)


def _text(data: object) -> str:
    return msgspec.json.encode(data).decode()


def _now() -> int:
    return time.time_ns() // 1_000_000
