"""Reads and writes tables. It knows their rows, and of what they mean only that an undo takes moves back."""

import logging
from dataclasses import asdict, dataclass
from typing import Final, NamedTuple

import msgspec
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from tablee.engine import Json
from tablee.engine.pack import Pack
from tablee.store import schema
from tablee.store.access import Access, Conflict
from tablee.store.snapshots import packed, unpacked
from tablee.store.writer import Job

CHAT_LINES_KEPT_IN_VIEW: Final = 200
_BEST_SCORES_SHOWN: Final = 10
_PACKS_REMEMBERED: Final = 32

log = logging.getLogger("tablee")


class Repeated(Exception):
    """That move was stored before, and led to `version`."""

    def __init__(self, version: int) -> None:
        self.version = version


@dataclass(frozen=True)
class Score:
    ranking: str
    score: float
    names: list[str]


class Entry(msgspec.Struct, frozen=True):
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
    #: Set by the entry that takes a table out of its lobby.
    starts: bool = False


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
    stored_at: int
    chat: list[ChatLine]
    whispers: list[Whisper]


class Marks(NamedTuple):
    """How far a table has got. A table that is not stored is at 0."""

    version: int
    last_line: int
    last_whisper: int


class TableStore(Access):
    def __init__(self, engine: sa.Engine) -> None:
        super().__init__(engine)
        # A stored pack never changes, and may be large.
        self._packs: dict[str, Json] = {}

    async def append(self, entry: Entry, pack: Pack | None = None) -> None:
        """Store an entry, and with it a pack that it names, or raise `Repeated`, `Conflict` or `StoreFailed`."""
        now, table_id = self.now(), entry.table_id
        texts = _text(entry.input), _text(entry.events)
        job = Job((table_id, entry.version, entry.match, *texts, packed(entry.snapshot), entry.receipt, now))
        if self.shared:
            job.news = {"changed": table_id}
        if pack or entry.score or entry.starts or entry.version == 1:
            job.write = lambda connection: self._write_beside(connection, entry, pack, now)
        try:
            await self.write(job)
        except Conflict:
            if entry.receipt is not None and (version := await self.version_of_move(table_id, entry.receipt)):
                raise Repeated(version) from None
            raise

    def _write_beside(self, connection: sa.Connection, entry: Entry, pack: Pack | None, now: int) -> None:
        tables, packs = schema.tables, schema.packs
        if entry.version == 1:
            connection.execute(tables.insert(), {"id": entry.table_id, "lobby_since": now})
        if entry.starts:
            connection.execute(tables.update().where(tables.c.id == entry.table_id).values(lobby_since=None))
        if entry.score:
            of_match = {"table_id": entry.table_id, "match": entry.match, "stored_at": now}
            kept = {**of_match, **asdict(entry.score), "names": _text(entry.score.names)}
            connection.execute(schema.best_scores.insert(), kept)
        if pack and connection.scalar(sa.select(packs.c.digest).where(packs.c.digest == pack.digest)) is None:
            insert = (postgresql if self.shared else sqlite).insert(packs).on_conflict_do_nothing()
            connection.execute(insert, {"digest": pack.digest, "files": _text(pack.files)})

    async def append_chat(self, table_id: str, line: ChatLine | Whisper) -> None:
        kept_in = schema.whispers if isinstance(line, Whisper) else schema.chat
        row = {"table_id": table_id, "stored_at": self.now(), **msgspec.structs.asdict(line)}
        await self.write(Job(None, lambda connection: connection.execute(kept_in.insert(), row), {"changed": table_id}))

    async def load(self, table_id: str) -> StoredTable | None:
        """It costs the same however long the table has played."""
        return await self.read(lambda connection: _load(connection, table_id))

    async def events(self, table_id: str, match: int, after: int = 0, until: int | None = None) -> list[Json]:
        """Those of a match, or of its versions above `after` and up to `until`."""
        return await self.read(lambda connection: _events(connection, table_id, match, after, until))

    async def version_of_move(self, table_id: str, receipt: str) -> int | None:
        entries = schema.entries.c
        query = sa.select(entries.version).where(entries.table_id == table_id, entries.receipt == receipt)
        version: int | None = await self.read(lambda connection: connection.scalar(query))
        return version

    async def told_and_left_behind(self, table_id: str, version: int) -> tuple[list[Json], Json] | None:
        """An entry's events, and the snapshot before it."""
        entries = schema.entries.c
        both = sa.select(entries.events, entries.snapshot).order_by(entries.version)
        both = both.where(entries.table_id == table_id, entries.version.between(version - 1, version))
        rows = await self.read(lambda connection: connection.execute(both).all())
        if len(rows) < 2:
            return None
        return msgspec.json.decode(rows[1].events), unpacked(rows[0].snapshot)

    async def best_scores(self, ranking: str, table_id: str, match: int) -> list[Json]:
        """The earliest comes first among equals. No other table's id is given out, since it is a key to that table."""
        kept = schema.best_scores.c
        best = sa.select(schema.best_scores).where(kept.ranking == ranking).order_by(kept.score.desc(), kept.stored_at)
        rows = await self.read(lambda connection: connection.execute(best.limit(_BEST_SCORES_SHOWN)).all())
        return [
            {
                "score": int(row.score) if row.score.is_integer() else row.score,
                "names": msgspec.json.decode(row.names),
                "stored_at": row.stored_at,
                "this_match": (row.table_id, row.match) == (table_id, match),
            }
            for row in rows
        ]

    async def marks(self, table_id: str) -> Marks:
        return Marks._make(await self.read(lambda connection: connection.execute(_MARKS, {"table_id": table_id}).one()))

    async def count(self) -> int:
        query = sa.select(sa.func.count()).select_from(schema.tables)
        return await self.read(lambda connection: connection.execute(query).scalar_one())

    async def pack_files(self, digest: str) -> Json:
        """Raises KeyError for a pack that is not stored."""
        if digest not in self._packs:
            query = sa.select(schema.packs.c.files).where(schema.packs.c.digest == digest)
            files = await self.read(lambda connection: connection.scalar(query))
            if files is None:
                raise KeyError(f"the pack {digest} is missing")
            if len(self._packs) >= _PACKS_REMEMBERED:
                del self._packs[next(iter(self._packs))]
            self._packs[digest] = msgspec.json.decode(files, type=Json)
        return self._packs[digest]


def _highest(column: sa.Column[int]) -> sa.ScalarSelect[int]:
    highest = sa.select(sa.func.coalesce(sa.func.max(column), 0))
    return highest.where(column.table.c.table_id == sa.bindparam("table_id")).scalar_subquery()


_MARKS: Final = sa.select(*map(_highest, (schema.entries.c.version, schema.chat.c.number, schema.whispers.c.number)))


def _load(connection: sa.Connection, table_id: str) -> StoredTable | None:
    entries, chat = schema.entries.c, schema.chat.c
    of_table = entries.table_id == table_id
    last = connection.execute(
        sa.select(entries.snapshot, entries.stored_at).where(of_table).order_by(entries.version.desc()).limit(1)
    ).first()
    if last is None:
        return None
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
        snapshot=unpacked(last.snapshot),
        stored_at=last.stored_at,
        chat=[ChatLine(*line) for line in reversed(lines)],
        whispers=[msgspec.convert(row, Whisper, from_attributes=True) for row in whispers],
    )


def _events(connection: sa.Connection, table_id: str, match: int, after: int, until: int | None) -> list[Json]:
    """Those of a move that a later entry went back past are marked `undone`."""
    entries = schema.entries.c
    of_table = entries.table_id == table_id
    if not after:  # found from the end, so that a campaign's earlier evenings are not read
        earlier = sa.select(entries.version).where(of_table, entries.match < match).order_by(entries.version.desc())
        after = connection.scalar(earlier.limit(1)) or 0
    query = sa.select(entries.version, entries.input, entries.events).order_by(entries.version)
    query = query.where(of_table, entries.match == match, entries.version > after)
    events: list[Json] = []
    standing: list[tuple[int, list[Json]]] = []
    for row in connection.execute(query if until is None else query.where(entries.version <= until)):
        try:
            given, batch = msgspec.json.decode(row.input, type=Json), msgspec.json.decode(row.events, type=list[Json])
        except (msgspec.DecodeError, TypeError, UnicodeError):  # a game resumes from its snapshot, so it can go on
            log.error("The log of the table %s… is damaged at version %d.", table_id[:6], row.version)
            given, batch = {}, [{"key": "log-damaged", "args": {}, "to": None, "reveals": False}]
        events += batch
        if given.get("type") == "move":
            standing.append((row.version, batch))
        while given.get("type") == "undo" and standing and standing[-1][0] > given["to"]:
            for event in standing.pop()[1]:
                event["undone"] = True
    return events


def _text(data: object) -> str:
    return msgspec.json.encode(data).decode()
