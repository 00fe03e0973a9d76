"""A snapshot as it is stored: JSON, in zlib's format."""

import zlib
from functools import partial
from typing import Final

import msgspec

from tablee.engine import Json

try:  # a fifth of zlib's time, for a third more bytes. It is only installed on the processors that it is built for
    from isal import isal_zlib

    _deflate = partial(isal_zlib.compress, level=0)
except ImportError:
    _deflate = partial(zlib.compress, level=1)

LARGEST_SNAPSHOT: Final = 2**24


def packed(snapshot: Json) -> bytes:
    return _deflate(msgspec.json.encode(snapshot))


def unpacked(snapshot: bytes) -> Json:
    return msgspec.json.decode(inflated(snapshot), type=Json)


def inflated(snapshot: bytes) -> bytes:
    """It may have come from a damaged backup."""
    inflater = zlib.decompressobj()
    text = inflater.decompress(snapshot, LARGEST_SNAPSHOT)
    if not inflater.eof:
        raise zlib.error("the snapshot is cut short, or too large")
    return text
