"""When the server collects garbage. A collection stops every table while it walks its objects.

Python's own rule counts objects made less objects freed. Each move frees as many as it makes, so the young pile up
unseen, while a burst of moves in flight sets off one collection after another.
"""

import asyncio
import gc
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

_YOUNG_SECONDS: Final = 0.1
_LOOK_SECONDS: Final = 1
#: So many new objects are collected without waiting.
_BURST: Final = 20_000
_NEVER: Final = 2**30
#: A full collection is due once memory has grown by this factor since the last, beside what people are using.
_GROWTH: Final = 1.5
#: About twice what each holds. On a server that only fills up, a walk would take long and find little.
_BLOCKS_A_SOCKET: Final = 500
_BLOCKS_A_TABLE: Final = 2000


@dataclass
class _Sockets:
    open: int = 0


SOCKETS: Final = _Sockets()


def take_over(tables_in_memory: Callable[[], int]) -> None:
    """For the life of the process, on the running loop."""
    gc.freeze()  # all that was imported, which would add some 50 ms to a full collection
    gc.set_threshold(_BURST, 0, _NEVER)
    _collect_the_young()
    _collect_all_if_grown(sys.getallocatedblocks(), tables_in_memory)


def _collect_the_young() -> None:
    gc.collect(1)
    asyncio.get_running_loop().call_later(_YOUNG_SECONDS, _collect_the_young)


def _collect_all_if_grown(least_blocks: int, tables_in_memory: Callable[[], int]) -> None:
    blocks = sys.getallocatedblocks()
    if blocks > least_blocks * _GROWTH + SOCKETS.open * _BLOCKS_A_SOCKET + tables_in_memory() * _BLOCKS_A_TABLE:
        gc.collect()
        least_blocks = blocks = sys.getallocatedblocks()
    asyncio.get_running_loop().call_later(
        _LOOK_SECONDS, _collect_all_if_grown, min(least_blocks, blocks), tables_in_memory
    )
