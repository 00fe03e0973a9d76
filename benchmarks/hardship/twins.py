"""For one reader, a copy of a table in which all that the reader cannot know is dealt anew, or is not there."""

import json
import secrets
import sqlite3
import zlib
from hashlib import sha256
from random import Random
from typing import Any

from rig import Seated

from tablee.catalog.terms import terms_from_folder
from tablee.server.table_ids import new_table_id


def opened(snapshot: bytes) -> Any:
    return json.loads(zlib.decompress(snapshot))


class Twin:
    """It is written row by row into another server's database, under an id of its own."""

    def __init__(self, table: Seated, seat: int | None, token: str | None, random: Random) -> None:
        self.table = Seated(new_table_id(), table.game, table.host, table.tokens)
        #: At how many versions the position was not the true one. If at none, comparing would show nothing.
        self.differences = 0
        self._true = table
        self._seat = seat
        self._own_hash = sha256((token or "").encode()).hexdigest()
        self._random = random
        self._version = 0
        self._terms: Any = None
        self._memory: Any = None
        self._positions: tuple[Any, Any] = (None, None)
        self._salt = secrets.token_hex()

    def follow(self, truth: sqlite3.Connection, copy: sqlite3.Connection) -> None:
        """Both give rows as `sqlite3.Row`."""
        newer = "SELECT * FROM entries WHERE table_id = ? AND version > ? ORDER BY version"
        for row in truth.execute(newer, (self._true.id, self._version)).fetchall():
            self._version, given = row["version"], json.loads(row["input"])
            if "seed" in given:
                given["seed"] = str(self._random.getrandbits(128))
            if "move" in given and given["type"] == "move" and given["seat"] != self._seat:
                given["move"] = {"type": "unknown"}
            changed = {"input": json.dumps(given), "events": json.dumps(self._heard(json.loads(row["events"])))}
            self._insert(copy, "entries", row, **changed, snapshot=self._disguised(row["snapshot"]), receipt=None)
        for kept_in in ("chat", "best_scores"):
            for row in truth.execute(f"SELECT * FROM {kept_in} WHERE table_id = ?", (self._true.id,)):
                self._insert(copy, kept_in, row)
        own = "SELECT * FROM whispers WHERE table_id = ? AND ? IN (seat, to_seat) ORDER BY number"
        for number, row in enumerate(truth.execute(own, (self._true.id, self._seat)), 1):
            self._insert(copy, "whispers", row, number=number)

    def _insert(self, copy: sqlite3.Connection, kept_in: str, row: sqlite3.Row, **changed: Any) -> None:
        values = {**dict(row), **changed, "table_id": self.table.id}
        names, marks = ", ".join(f'"{name}"' for name in values), ", ".join("?" * len(values))
        copy.execute(f"INSERT OR IGNORE INTO {kept_in} ({names}) VALUES ({marks})", list(values.values()))

    def _heard(self, events: list[Any]) -> list[Any]:
        return [event for event in events if event["to"] is None or self._seat in event["to"]]

    def _hash(self, digest: str | None) -> str | None:
        return digest if digest in (None, self._own_hash) else sha256(f"{self._salt}{digest}".encode()).hexdigest()

    def _disguised(self, packed: bytes) -> bytes:
        snapshot = opened(packed)
        table, state = snapshot["table"], snapshot["state"]
        table.update(id=self.table.id, host_hash=self._hash(table["host_hash"]))
        for occupant in filter(None, table["seats"]):
            occupant["token_hash"] = self._hash(occupant["token_hash"])
        if request := table["trail"].get("request"):
            request["events"] = self._heard(request["events"])
        if state != self._positions[0]:
            self._terms = self._terms or terms_from_folder(table["game"], snapshot["players"], table["options"], None)
            dealt = self._terms.resume(state).state.resample(self._seat, self._random)
            self._positions = state, json.loads(json.dumps(dealt.snapshot()))
            if table["memory"] is not None:  # a campaign remembers the twin's match, and not the true one
                self._memory = dealt.bequeath(self._memory) if dealt.over else table["memory"]
            self.differences += self._positions[1]["position"] != state["position"]
        snapshot["state"] = self._positions[1]
        if state is not None:
            table["memory"] = self._memory
        return zlib.compress(json.dumps(snapshot).encode(), 1)
