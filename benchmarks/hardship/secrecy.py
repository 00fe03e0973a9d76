"""Whole games of all five, as each seat, the host and a spectator hear them: python benchmarks/hardship/secrecy.py

Two checks, of which neither knows what a frame should hold. A second server gets, for each reader, a twin of the table
in which all that the reader cannot know is dealt anew or taken out; both must answer the same, byte for byte. And all
that was recorded is searched for seeds, the generator's words, tokens, their hashes, and others' whispers and notes.
"""

import argparse
import json
import re
import sqlite3
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from importlib import import_module
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import Any
from unittest.mock import AsyncMock, patch

from readers import Reader
from rig import GAMES, Line, seat
from twins import Twin, opened

import tablee
from tablee.engine.match import Match, branch, seen_by

_PLAYERS = 3
_OPTIONS = {"archimage": {"deals": 3, "limit": "fixed"}, "fuyez": {"phase_seconds": 30}}
_FURSAS_MOVES = 60
_GAME_MASTERS_SECRETS = [
    {"type": "notes", "text": "unsaid-0-0"},
    {"type": "call", "seats": [1], "what": "Climb", "difficulty": 17, "hidden": True},
    {"type": "declare", "figure": "Guard", "what": "unsaid-0-0", "base": 8, "private": True},
]
_ALWAYS = ["GET ", "GET /events", "GET /chat", "GET /words", "POST /api/glances"]
_NOW_AND_THEN = ["GET /log", "GET /log?secrets=true", "GET /chronicle", "POST /hint", "GET /replays"]
#: A finished match is open to all, unless it is a campaign's.
_REPLAYS = [f"GET /replays/1{tail}" for tail in ("", "?seat=all", "?seat=0", "?seat=1", "/record", "/chronicle?step=3")]


async def _hint(match: Match, seat: int, _level: str) -> Any:
    """Seeded, so that twins agree."""
    return tablee.as_json(tablee.new_bot("easy", seed=1).choose(seen_by(match, seat, Random(1)), seat))  # type: ignore[arg-type]


@contextmanager
def two_servers(folder: Path) -> Iterator[SimpleNamespace]:
    """The true one and the twins'. Their clock moves only when it is moved."""
    local, clock = import_module("local_server").LocalServer, SimpleNamespace(now=1000.0)
    with (
        patch("tablee.server.room.time", SimpleNamespace(monotonic=lambda: clock.now)),
        local(folder / "true") as true,
        local(folder / "twins") as twins,
        closing(sqlite3.connect(true.database)) as truth,
        closing(sqlite3.connect(twins.database, timeout=60)) as copy,
    ):
        truth.row_factory = sqlite3.Row
        copy.execute("PRAGMA synchronous = OFF")
        twins.rooms.ownership.claim = twins.rooms.ownership.renew = AsyncMock()  # a twin runs nothing by itself
        twins.store.now = lambda: 0
        true.thinkers.choose = twins.thinkers.choose = _hint
        yield SimpleNamespace(true=true, twins=twins, truth=truth, copy=copy, clock=clock)


class Sitting:
    def __init__(self, servers: SimpleNamespace, game: str, seed: int, stack: ExitStack) -> None:
        self.leaks: list[str] = []
        self.counts: Counter[str] = Counter()
        self._servers, self._random = servers, Random(seed)
        self._line = stack.enter_context(closing(Line(servers.true.port)))
        twins_line = stack.enter_context(closing(Line(servers.twins.port)))
        hints = {} if game == "fursas" else {"hints": True}
        with patch("tablee.server.changes.matches.secrets", SimpleNamespace(randbits=self._random.getrandbits)):
            table = self._table = seat(self._line, game, _PLAYERS, options=_OPTIONS.get(game), **hints)
        self._room = servers.true.rooms.in_memory(table.id).room
        self._readers: list[tuple[int | None, Reader, Twin, Reader]] = []
        for number, token in [*enumerate(table.tokens), (None, table.host), (None, None)]:
            twin = Twin(table, number, token, self._random)
            with servers.copy:
                twin.follow(servers.truth, servers.copy)
                for row in servers.truth.execute("SELECT * FROM packs"):
                    servers.copy.execute("INSERT OR IGNORE INTO packs VALUES (?, ?)", tuple(row))
            true, false = (
                Reader(line, at, token, stack.enter_context(at.socket(line.port, token)))
                for line, at in ((self._line, table), (twins_line, twin.table))
            )
            true.listen([]), false.listen([])
            self._readers.append((number, true, twin, false))

    def play(self, stride: int, most_steps: int) -> None:
        while not self._room.now.match.over and self.counts["steps"] < most_steps and not self.leaks:
            self._step(self.counts["steps"])
            self.counts["steps"] += 1
            if self.counts["steps"] % stride == 0:
                self._compare(thorough=self.counts["steps"] % (5 * stride) == 0)
        self._compare(thorough=True)
        self.counts["finished"] = self._room.now.match.over
        self.counts["twin positions that differ"] = sum(twin.differences for _, _, twin, _ in self._readers)
        self._search()

    def _step(self, step: int) -> None:
        table, random, line = self._table, self._random, self._line
        if (seconds := self._room.seconds_to_deadline()) is not None:
            self._servers.clock.now += min(seconds + 0.0015, 1.5)
            for paused in (True, False):  # which stores the time that has passed
                line.ask("POST", f"{table.path}/pause", {"paused": paused}, table.host)
        match = self._room.now.match
        able = [number for number in range(_PLAYERS) if match.legal(number)]
        if not able:
            return
        mover = random.choice(able + [number for number in able if number in match.waiting] * 8)
        moves = [move.as_json() for move in match.legal(mover) if move.type != "end"]
        if table.game == "fursas" and (step % 7 == 0 or step >= _FURSAS_MOVES):
            mover, moves = 0, [_GAME_MASTERS_SECRETS[step // 7 % 3] if step < _FURSAS_MOVES else {"type": "end"}]
        token = table.tokens[mover]
        status, played = line.ask("POST", f"{table.path}/moves", {"id": step, "move": random.choice(moves)}, token)
        assert status == 200 or table.game == "fursas", played
        if step % 9 == 1:
            to = (mover + 1) % _PLAYERS
            line.ok("POST", f"{table.path}/chat", {"text": f"Line {step}"}, token)
            line.ask("POST", f"{table.path}/chat", {"text": f"unsaid-{mover}-{to}", "to": to}, token)
        if step % 11 == 2 and status == 200:
            asked = {"move": played["version"]}
            if line.ask("POST", f"{table.path}/undo", asked, token)[0] == 200:
                self._compare(thorough=False)
                for other in set(table.tokens) - {token}:
                    line.ok("POST", f"{table.path}/undo/answer", {**asked, "agree": True}, other)
                self.counts["undos"] += 1

    def _refused_moves(self, number: int | None) -> list[Any]:
        """What other seats may play and this one may not, which is where a refusal could say too much."""
        match, refused = self._room.now.match, [{"id": "late", "move": {"type": "pass"}, "version": 0}]
        offered = [move for other in range(_PLAYERS) for move in match.legal(other)]
        for move in self._random.sample(offered, min(2, len(offered))):
            try:
                branch(match).play(-1 if number is None else number, move)
            except tablee.IllegalMove:
                refused.append({"id": "wrong", "move": move.as_json()})
        return refused

    def _compare(self, thorough: bool) -> None:
        servers, now = self._servers, self._room.now
        asked = _ALWAYS + (_NOW_AND_THEN if thorough else [])
        if thorough and (now.terms.game.campaign or not now.match.over):
            asked += (
                _REPLAYS
                + [f"GET /replays/1/moments?step={step}" for step in range(now.match.over * now.table.version)][::3]
            )
        with servers.copy:
            for _, _, twin, _ in self._readers:
                twin.follow(servers.truth, servers.copy)
        for number, true, twin, false in self._readers:
            servers.twins.call(servers.twins.rooms.in_memory(twin.table.id).room.fall_behind)
            moves = self._refused_moves(number)
            requests = [(*request.split(" "), None) for request in asked] + [("POST", "/moves", move) for move in moves]
            pairs = {f"{request}": (true.ask(*request), false.ask(*request)) for request in requests}
            for what, (one, other) in {**pairs, "the socket": (true.listen(moves), false.listen(moves))}.items():
                self.counts["compared"] += 1
                if one != other:
                    at = next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), 0)
                    around = slice(max(0, at - 60), at + 30)
                    self.leaks.append(f"differs: seat {number}, {what}: {one[around]} / {other[around]}")

    def _search(self) -> None:
        table, sought = self._table, set()
        for row in self._servers.truth.execute("SELECT * FROM entries WHERE table_id = ?", (table.id,)):
            snapshot = opened(row["snapshot"])
            sought |= {json.loads(row["input"]).get("seed"), snapshot["table"]["host_hash"], table.host, *table.tokens}
            sought |= {occupant["token_hash"] for occupant in snapshot["table"]["seats"] if occupant}
            sought |= {str(word) for word in (snapshot["state"] or {}).get("rng", [])}
        for number, reader, _, _ in self._readers:
            words = set(re.findall(r"[\w-]{8,}", "\n".join(reader.recording)))
            unsaid = {word for word in words if word.startswith("unsaid-")}
            own = {word for word in unsaid if str(number) in word.split("-")}
            self.leaks += [f"found: seat {number} was sent {word}" for word in words & sought | unsaid - own]
            self.counts["recorded"] += len(reader.recording)
            self.counts["private texts read by right"] += len(own)


def trial(servers: SimpleNamespace, game: str, seed: int = 1, stride: int = 1, most_steps: int = 5000) -> Sitting:
    """Every frame is recorded. The two servers are compared at every `stride` steps."""
    with ExitStack() as stack:
        sitting = Sitting(servers, game, seed, stack)
        sitting.play(stride, most_steps)
    return sitting


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--stride", type=int, default=1)
    asked, leaks = parser.parse_args(), 0
    with tempfile.TemporaryDirectory() as folder, two_servers(Path(folder)) as servers:
        for game in asked.games:
            sitting = trial(servers, game, asked.seed, asked.stride)
            print(f"{game}: {len(sitting.leaks)} leaks; {dict(sitting.counts)}", *sitting.leaks[:8], sep="\n  ")
            leaks += len(sitting.leaks) + (not sitting.counts["finished"])
    sys.exit(bool(leaks))


if __name__ == "__main__":
    main()
