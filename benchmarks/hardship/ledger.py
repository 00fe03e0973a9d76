"""People who keep their own account of what a server told them, and its audit against the database."""

import json
import threading
import time
import zlib
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import count
from random import Random
from typing import Any

import sqlalchemy as sa
from rig import PATIENCE_SECONDS, Line, Seated
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection

from tablee.catalog.terms import terms_from_folder

_NO_ANSWER = (OSError, WebSocketException)


@dataclass
class Account:
    table: Seated
    #: Each acknowledged move: its seat, what was sent, and the version that it was said to lead to.
    moves: list[tuple[int, dict[str, Any], int]] = field(default_factory=list)
    highest_seen: int = 0
    resent: set[int] = field(default_factory=set)
    wrongs: list[str] = field(default_factory=list)


class People(threading.Thread):
    """All the people of one table. They send a move again until it is answered, and go on from match to match."""

    def __init__(self, port: int, table: Seated, by_socket: bool, seed: int) -> None:
        super().__init__(daemon=True)
        self.account = Account(table)
        self.reads = 0
        self.stopping = False
        #: The table as it was last read.
        self.state: Any = None
        self._line = Line(port)
        self._by_socket = by_socket
        self._sockets: dict[int, ClientConnection] = {}
        self._open = ExitStack()
        self._random = Random(seed)
        self._ids = count()
        #: Seconds between two moves.
        self.pace = 0.0
        #: The last move acknowledged before a cut, which is sent again as if its answer had been lost.
        self._doubted: list[tuple[int, dict[str, Any], int]] = []
        self._waiting: list[int] = []

    @property
    def played_out(self) -> bool:
        return bool(self.state and self.state["campaign"] and self.state["campaign"]["over"])

    def __str__(self) -> str:
        stage = {name: self.state[name] for name in ("version", "waiting", "paused", "trouble")} if self.state else {}
        return f"{self.account.table.game} with {len(self.account.table.tokens)} people: {stage}"

    def run(self) -> None:
        try:
            while not self.stopping and not self.account.wrongs:
                try:
                    self._take_a_turn()
                    time.sleep(self.pace)
                except _NO_ANSWER:
                    self._cut()
        except Exception as error:
            self.account.wrongs.append(f"could not play on: {error!r}")
        finally:
            self._open.close()
            self._line.close()

    def _cut(self) -> None:
        self._doubted = self._doubted or self.account.moves[-1:]
        self._sockets.clear()
        self._open.close()
        time.sleep(0.25)

    def _read(self, seat: int) -> Any:
        account = self.account
        status, state = self._line.ask("GET", account.table.path, token=account.table.tokens[seat])
        if status == 503:
            raise ConnectionError
        assert status == 200, state
        if state["version"] < account.highest_seen:
            account.wrongs.append(f"lost: it went back from version {account.highest_seen} to {state['version']}")
        account.highest_seen = state["version"]
        self.reads += 1
        return state

    def _take_a_turn(self) -> None:
        account, table = self.account, self.account.table
        seats = list(range(len(table.tokens)))
        seat = self._random.choice([seat for seat in seats if seat in self._waiting] * 4 + seats)
        state = self._read(seat)
        self.state, self._waiting = state, state["waiting"]
        if self._doubted:
            mover, sent, version = self._doubted.pop()
            if (again := self._insist(mover, sent)) != version:
                account.wrongs.append(f"twice: the move that led to version {version} now gives {again}")
        elif self.played_out:
            time.sleep(0.3)
        elif state["over"]:
            self._line.ask("POST", f"{table.path}/rematch", {}, table.host)
        elif state["paused"]:
            self._line.ask("POST", f"{table.path}/pause", {"paused": False}, table.host)
        elif state["legal"] and (seat in state["waiting"] or self._random.random() < 0.2):
            sent = {"id": next(self._ids), "move": self._random.choice(state["legal"]), "version": state["version"]}
            if accepted := self._insist(seat, sent):
                account.moves.append((seat, sent, accepted))
                account.highest_seen = max(account.highest_seen, accepted)
        elif seat in self._waiting or not set(self._waiting) & set(seats):
            time.sleep(0.3)

    def _insist(self, seat: int, sent: dict[str, Any]) -> int | None:
        """The version that the move led to, or None if it was refused."""
        give_up = time.monotonic() + 2 * PATIENCE_SECONDS
        while time.monotonic() < give_up:
            try:
                status, answer = self._send(seat, sent)
            except _NO_ANSWER:
                status = 503
            if status != 503:
                assert status in (200, 409, 422), answer
                return answer["version"] if status == 200 else None
            self.account.resent.add(sent["id"])
            self._cut()
        raise AssertionError("a move was never answered")

    def _send(self, seat: int, sent: dict[str, Any]) -> tuple[int, Any]:
        table = self.account.table
        if not self._by_socket:
            return self._line.ask("POST", f"{table.path}/moves", sent, table.tokens[seat])
        if seat not in self._sockets:
            self._sockets[seat] = self._open.enter_context(table.socket(self._line.port, table.tokens[seat]))
        self._sockets[seat].send(json.dumps({"type": "move", **sent}))
        while True:
            text = self._sockets[seat].recv(PATIENCE_SECONDS)
            if text[:20] in ('{"type":"accepted","', '{"type":"refused","i'):
                answer = json.loads(text)
                return answer.get("status", 200), answer


def stored_rows(url: str, table_id: str, after: int = 0) -> list[Any]:
    engine = sa.create_engine(url.replace("postgresql:", "postgresql+psycopg:"), poolclass=sa.NullPool)
    query = sa.text("SELECT * FROM entries WHERE table_id = :id AND version > :after ORDER BY version")
    with engine.connect() as connection:
        return list(connection.execute(query, {"id": table_id, "after": after}))


def audit(url: str, account: Account, replay: bool = True) -> tuple[list[str], int]:
    """What is wrong, and how many moves bots made. It reads the rows itself, and trusts no receipt."""
    rows, wrongs = stored_rows(url, account.table.id), account.wrongs.copy()
    if [row.version for row in rows] != list(range(1, len(rows) + 1)):
        wrongs.append("gap: versions do not follow each other")
    inputs = {row.version: json.loads(row.input) for row in rows}
    moves = {version: (given["seat"], given["move"]) for version, given in inputs.items() if given["type"] == "move"}
    of_people = {version: move for version, move in moves.items() if move[0] < len(account.table.tokens)}
    for seat, sent, version in account.moves:
        if of_people.pop(version, None) != (seat, sent["move"]):
            wrongs.append(f"lost: the move acknowledged as version {version}")
    wrongs += [f"twice: version {version} is a move that nobody was told of" for version in of_people]
    return wrongs + (_played_again(rows) if replay else []), len(moves) - len(account.moves)


def _played_again(rows: list[Any]) -> list[str]:
    """Each match's inputs, a bot's and the clock's included, must lead to each position that was stored."""
    match = None
    for row in rows:
        given, snapshot = json.loads(row.input), json.loads(zlib.decompress(row.snapshot))
        if given["type"] == "start":
            table = snapshot["table"]
            terms = terms_from_folder(table["game"], snapshot["players"], table["options"], None)
            match = terms.resume(snapshot["state"])
        elif match:
            try:
                match.advance(given.get("after_milliseconds", given.get("milliseconds", 0)) / 1000)
                if given["type"] == "move":
                    match.play(given["seat"], given["move"])
            except ValueError as refusal:
                return [f"astray: version {row.version} cannot follow the one before: {refusal}"]
            if json.loads(json.dumps(match.state.snapshot())) != snapshot["state"]:
                return [f"astray: version {row.version} is not where its input leads"]
    return []
