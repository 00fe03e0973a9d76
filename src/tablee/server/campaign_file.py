"""A campaign as one file: a JSON text that survives mail and editors, around its compressed history."""

import base64
import json
import lzma
from typing import Final

import msgspec

from tablee.engine import Json
from tablee.engine.errors import BadInput, PackError
from tablee.engine.pack import Pack
from tablee.engine.values import Event
from tablee.server.rooms import is_table_id
from tablee.server.table import Situation, table_in
from tablee.store.histories import History

FORMAT: Final = 1
_KIND: Final = "tablee-campaign"
_LARGEST_HISTORY: Final = 2**30
_DAMAGED: Final = "The file is damaged or incomplete"


def encode(history: History) -> bytes:
    # Each snapshot is nearly the one before, which xz's long window sees and zlib's does not.
    packed = lzma.compress(msgspec.json.encode(history), preset=2)
    lines = base64.encodebytes(packed).decode().split()
    return json.dumps({"kind": _KIND, "format": FORMAT, "history": lines}, indent=1).encode() + b"\n"


def decode(content: bytes) -> History:
    """The history in a file, once it is known to load. Otherwise, a ValueError that says why not."""
    try:
        history = msgspec.json.decode(_unpacked(_wrapping(content).get("history")), type=History)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(f"{_DAMAGED}: {error}.") from None
    try:
        _check(history)
    except (BadInput, PackError) as error:
        raise ValueError(f"This Tablée cannot open the file's campaign. {error}") from None
    except Exception as error:  # a game's own code reads its position, and may fail in any way
        raise ValueError(f"The file's campaign does not load ({type(error).__name__}: {error}).") from None
    return history


def _wrapping(content: bytes) -> Json:
    try:
        wrapping = json.loads(content)  # from bytes, it reads UTF-8 and UTF-16, with or without a BOM
    except (ValueError, RecursionError):
        if _KIND.encode() in content:
            raise ValueError(f"{_DAMAGED}: it is not whole JSON.") from None
        wrapping = None
    if not isinstance(wrapping, dict) or wrapping.get("kind") != _KIND:
        raise ValueError("This is not a file from `tablee campaign export`.")
    written_in = wrapping.get("format")
    if not isinstance(written_in, (int, float)) or written_in < 1:
        raise ValueError(f"{_DAMAGED}: it names no format.")
    if written_in > FORMAT:
        raise ValueError(
            f"The file is in format {written_in} and needs a newer Tablée; this one reads format {FORMAT}."
        )
    return wrapping


def _unpacked(lines: object) -> bytes:
    unpacker = lzma.LZMADecompressor(lzma.FORMAT_XZ)
    try:
        packed = base64.b64decode("".join(msgspec.convert(lines, list[str])))
        unpacked = unpacker.decompress(packed, _LARGEST_HISTORY)
    except (ValueError, msgspec.ValidationError, lzma.LZMAError):
        raise ValueError(f"{_DAMAGED}: its history cannot be unpacked.") from None
    if not unpacker.eof:
        raise ValueError(f"{_DAMAGED}: its history has no end.")
    return unpacked


def _check(history: History) -> None:
    """Do what a server will do with it."""
    if not is_table_id(history.table_id) or not history.entries:
        raise ValueError("it holds no table")
    packs = {digest: msgspec.json.decode(files, type=Json) for digest, files in history.packs.items()}
    if any(Pack(files, {}, None).digest != digest for digest, files in packs.items()):
        raise ValueError("a pack is not the one that its digest names")
    for version, entry in enumerate(history.entries, 1):
        snapshot = msgspec.json.decode(entry.snapshot)
        table = table_in(snapshot)
        if (table.id, table.version, entry.version) != (history.table_id, version, version):
            raise ValueError(f"version {version} is missing")
        if table.pack_digest not in (None, *packs):
            raise ValueError("a pack is missing")
        for event in msgspec.json.decode(entry.events):
            Event.from_json(event)
    now = Situation.from_snapshot(snapshot, packs.get(table.pack_digest or ""))
    now.require_campaign()
    if now.match is not None:
        for seat in (None, *range(now.match.players)):
            now.match.view(seat)
