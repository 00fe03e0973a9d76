"""A campaign as one file: a JSON text that survives mail and editors, around its compressed history."""

import base64
import json
import lzma
import mmap
from tempfile import TemporaryFile
from typing import Final

import msgspec

from tablee.engine import Json
from tablee.engine.errors import BadInput, PackError
from tablee.engine.pack import shown
from tablee.server.history_check import check_history
from tablee.store.histories import History

FORMAT: Final = 1
_KIND: Final = "tablee-campaign"
LARGEST_FILE: Final = 2**25
_LARGEST_HISTORY: Final = 2**30
_MOST_ROWS: Final = 500_000
_CHUNK: Final = 2**20
_UNPACKER_MEMORY: Final = 2**27
_DAMAGED: Final = "The file is damaged or incomplete"


def encode(history: History) -> bytes:
    # Each snapshot is nearly the one before, which xz's long window sees and zlib's does not.
    whole = msgspec.json.encode(history)
    lines = base64.encodebytes(lzma.compress(whole, preset=2)).decode().split()
    content = json.dumps({"kind": _KIND, "format": FORMAT, "history": lines}, indent=1).encode() + b"\n"
    # A third of the limit, so that it still opens once an editor has saved it as UTF-16.
    if len(content) > LARGEST_FILE // 3 or len(whole) > _LARGEST_HISTORY or _rows_in(whole) > _MOST_ROWS:
        raise ValueError("This campaign is too long for a campaign file. `tablee backup` has no such limit.")
    return content


def decode(content: bytes) -> History:
    """The history in a file, once it is known to load. Otherwise, a ValueError that says why not."""
    if len(content) > LARGEST_FILE:
        raise ValueError(f"It is larger than {LARGEST_FILE >> 20} MB, which no campaign file is.")
    try:
        history = msgspec.json.decode(_unpacked(_wrapping(content).get("history")), type=History)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise ValueError(f"{_DAMAGED}: {shown(str(error))}.") from None
    try:
        check_history(history)
    except (BadInput, PackError) as error:
        raise ValueError(f"This Tablée cannot open the file's campaign. {error}") from None
    except Exception as error:  # a game's own code reads its position, and may fail in any way
        cause = str(error) if isinstance(error, ValueError) else f"{type(error).__name__}: {error}"
        raise ValueError(f"The file's campaign does not load ({shown(cause, 200)}).") from None
    return history


def _wrapping(content: bytes) -> Json:
    try:
        wrapping = json.loads(content)  # from bytes, it reads UTF-8 and UTF-16, with or without a BOM
    except (ValueError, RecursionError) as error:
        if content.startswith(b"SQLite format"):
            raise ValueError("This is a backup or a database, which `tablee restore` opens.") from None
        if _KIND.encode() in content.replace(b"\0", b""):
            where = f" (line {error.lineno}: {error.msg})" if isinstance(error, json.JSONDecodeError) else ""
            raise ValueError(f"{_DAMAGED}: it is not whole JSON{where}.") from None
        wrapping = None
    if not isinstance(wrapping, dict) or wrapping.get("kind") != _KIND:
        raise ValueError("This is not a file from `tablee campaign export`.")
    written_in = wrapping.get("format")
    if not isinstance(written_in, (int, float)) or not 1 <= written_in < 1000:
        raise ValueError(f"{_DAMAGED}: it names no format.")
    if written_in > FORMAT:
        raise ValueError(
            f"The file is in format {written_in} and needs a newer Tablée; this one reads format {FORMAT}."
        )
    return wrapping


def _unpacked(lines: object) -> mmap.mmap:
    """Through a temporary file, since a few kilobytes may unpack to more than the memory holds."""
    unpacker, rows = lzma.LZMADecompressor(lzma.FORMAT_XZ, _UNPACKER_MEMORY), 0
    with TemporaryFile() as unpacked:
        try:
            packed = base64.b64decode("".join(msgspec.convert(lines, list[str])))
            while not unpacker.eof and (chunk := unpacker.decompress(packed, _CHUNK)):
                packed, rows = b"", rows + _rows_in(chunk)
                unpacked.write(chunk)
                # Only packs are larger than a chunk.
                if unpacked.tell() > min(_LARGEST_HISTORY, (rows + 32) * _CHUNK) or rows > _MOST_ROWS:
                    break
        except (ValueError, msgspec.ValidationError, lzma.LZMAError):
            raise ValueError(f"{_DAMAGED}: its history cannot be unpacked.") from None
        except OSError as error:
            raise ValueError(f"Its history cannot be unpacked in the temporary folder: {error.strerror}.") from None
        if not unpacker.eof or not unpacked.tell():
            cause = "has no end" if unpacker.needs_input or unpacker.eof else "unpacks to more than any campaign"
            raise ValueError(f"{_DAMAGED}: its history {cause}.")
        unpacked.flush()
        return mmap.mmap(unpacked.fileno(), 0, access=mmap.ACCESS_READ)


def _rows_in(text: bytes) -> int:
    """At most. Each has this key, unless it is spelt with an escape."""
    return text.count(b"stored_at") + text.count(b"\\u00")
