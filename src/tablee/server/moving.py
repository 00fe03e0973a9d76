"""A move that a person has sent, played once however often it comes."""

import time
from typing import Final

from tablee.engine import Json
from tablee.engine.errors import BadInput
from tablee.server import metrics
from tablee.server.changes import moves
from tablee.server.rooms import Rooms
from tablee.server.situation import Change, Situation
from tablee.server.table import hashed
from tablee.store.tables import Repeated

#: PostgreSQL indexes no row above 2,704 bytes. Only a number of thousands of digits makes a longer receipt.
_LONGEST_RECEIPT: Final = 2500


async def play_sent(
    rooms: Rooms, table_id: str, token: str | None, move_id: str | int, move: Json, seen: int | None
) -> int:
    """Gives the version that the move led to. Only the database remembers ids, so a long game holds no more memory."""
    began, receipt = time.perf_counter(), None

    def decide(now: Situation) -> Change:
        nonlocal receipt
        receipt = None
        seat = now.table.require_seat(token)
        receipt = moves.receipt_for(now.table, seat, move_id)
        if len(receipt) > _LONGEST_RECEIPT:
            receipt = hashed(receipt)
        return moves.play(now, seat, move, seen, receipt)

    # A room that is behind finds out when it writes, or when it refuses.
    live = rooms.in_memory(table_id)
    if live is None or not live.room.loaded:
        live = await rooms.get(table_id)
    try:
        change = await live.room.submit(decide)
    except Repeated as repeated:
        return repeated.version
    except BadInput:
        if receipt and (version := await rooms.store.version_of_move(table_id, receipt)):
            return version
        raise
    assert change is not None
    metrics.MOVES.took(time.perf_counter() - began)
    return change.after.table.version
