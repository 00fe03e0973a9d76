"""Does with an imported history all that a server will do with it, so that a fault is found before it is stored."""

from typing import Any, Final

import msgspec

from tablee.engine import Json
from tablee.engine.pack import Pack
from tablee.engine.record import require_plain
from tablee.server.rooms import is_table_id
from tablee.server.situation import Situation
from tablee.server.table import table_in
from tablee.store.histories import History
from tablee.store.snapshots import LARGEST_SNAPSHOT
from tablee.text.typed import is_printable

#: What each kind of database can hold: a count, and a time up to the year 9000.
_COUNTS: Final = range(2**31)
_TIMES: Final = range(222 * 10**12)
_LONGEST_TEXT: Final = 2000


class _Input(msgspec.Struct):
    type: str
    to: int | None = None


class _Told(msgspec.Struct):
    key: str
    args: dict[str, str | int | float | bool]
    to: list[int] | None
    reveals: bool


def check_history(history: History) -> None:
    if not is_table_id(history.table_id) or not history.entries:
        raise ValueError("it holds no table")
    for kind in ("entries", "chat", "whispers", "best_scores"):
        for number, row in enumerate(getattr(history, kind), 1):
            _check_row(row, f"{kind} {number}")
    for keys in (
        [one.receipt for one in history.entries if one.receipt is not None],
        [one.match for one in history.best_scores],
    ):
        if len(set(keys)) < len(keys):
            raise ValueError("a move or a score is there twice")
    for score in history.best_scores:  # other tables show these
        msgspec.json.decode(score.names, type=list[str])
    for digest, files in history.packs.items():
        if Pack(_read(files, Json), {}, None).digest != digest:
            raise ValueError("a pack is not the one that its digest names")
    for version, entry in enumerate(history.entries, 1):
        snapshot = _read(entry.snapshot, Json)
        table = table_in(snapshot)
        if (table.id, table.version, entry.version) != (history.table_id, version, version):
            raise ValueError(f"version {version} is missing")
        if table.pack_digest is not None and table.pack_digest not in history.packs:
            raise ValueError("a pack is missing")
        given = _read(entry.input, _Input)
        if entry.match != table.match or (given.type == "undo" and given.to is None):
            raise ValueError(f"version {version} does not fit its table")
        _read(entry.events, list[_Told])
    require_plain(snapshot)
    if (snapshot["state"] or {}).get("players", 0) not in range(len(table.seats) + 1):
        raise ValueError("its seats are not those of its match")
    files_in_use = None if table.pack_digest is None else _read(history.packs[table.pack_digest], Json)
    _check_position(Situation.from_snapshot(snapshot, files_in_use))


def _read(raw: msgspec.Raw, kind: Any) -> Any:
    if len(raw) > LARGEST_SNAPSHOT:
        raise ValueError(f"a position or a pack is larger than {LARGEST_SNAPSHOT >> 20} MB")
    bytes(raw).decode()  # a field that is skipped is not checked
    return msgspec.json.decode(raw, type=kind)


def _check_row(row: msgspec.Struct, label: str) -> None:
    for name, value in msgspec.structs.asdict(row).items():
        if isinstance(value, int) and value not in (_TIMES if name == "stored_at" else _COUNTS):
            raise ValueError(f"{label}: {name} is out of range")
        if isinstance(value, str) and (len(value) > _LONGEST_TEXT or "\0" in value):
            raise ValueError(f"{label}: {name} is too long, or is not text")


def _check_position(now: Situation) -> None:
    now.require_campaign()
    table, match = now.table, now.match
    if not all(is_printable(seat.name) for seat in table.seats if seat):
        raise ValueError("a name is not printable")
    msgspec.json.encode(now.campaign_result and now.campaign_result.as_json())
    if match is None:
        return
    if None in table.seats or len(table.questions) < match.players:
        raise ValueError("its seats are not those of its match")
    if not set(match.waiting) <= set(range(match.players)):
        raise ValueError("it waits for a seat that is not at the table")
    msgspec.json.encode([match.view(None), match.chronicle(), now.snapshot()])
    for seat in range(match.players):
        msgspec.json.encode([match.view(seat), [move.as_json() for move in match.legal(seat)]])
