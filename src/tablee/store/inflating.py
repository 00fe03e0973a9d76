"""Unpacks a stored snapshot, which may have come from a damaged backup."""

import zlib
from typing import Final

LARGEST_SNAPSHOT: Final = 2**24


def inflated(snapshot: bytes) -> bytes:
    inflater = zlib.decompressobj()
    text = inflater.decompress(snapshot, LARGEST_SNAPSHOT)
    if not inflater.eof:
        raise zlib.error("the snapshot is cut short, or too large")
    return text
