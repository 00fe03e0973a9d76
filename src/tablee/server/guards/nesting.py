"""How deep a JSON text goes, found without parsing it."""

import json
from itertools import accumulate
from typing import Final

from tablee.engine.errors import BadInput
from tablee.server.limits import DEEPEST_JSON, past

_STEPS: Final = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_OTHERS: Final = bytes(set(range(256)) - set(b"[{]}"))


def check_nesting(text: bytes) -> None:
    if text.count(b"[") + text.count(b"{") <= DEEPEST_JSON:
        return
    text = text.decode(json.detect_encoding(text), "replace").encode()  # Python's parser also reads UTF-16
    outside_strings = b"".join(text.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"')[::2])
    steps = memoryview(outside_strings.translate(_STEPS, _OTHERS)).cast("b")
    if max(accumulate(steps), default=0) > DEEPEST_JSON:
        raise BadInput("bad-json") if sum(steps) else past("nesting", "too-deep", most=DEEPEST_JSON)
