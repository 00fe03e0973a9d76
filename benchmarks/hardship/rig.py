"""What these trials share: the tests' servers, and a light client that never gives up on an answer."""

import http.client
import json
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar

from websockets.sync.client import ClientConnection, connect

T = TypeVar("T")

sys.path.append(str(Path(__file__).parents[2] / "tests" / "support"))
RunningServer: Any = import_module("running_server").RunningServer
PostgresServer: Any = import_module("postgres_server").PostgresServer

GAMES = ("fourberies", "archimage", "fuyez", "fursas", "dilemme")
#: Longer than this is a hang, even on a busy machine.
PATIENCE_SECONDS = 120


@contextmanager
def workplace(database: str) -> Iterator[tuple[Path, str]]:
    """A folder, and the address of an empty database: "sqlite", or "postgresql" on a server started for it."""
    with tempfile.TemporaryDirectory() as folder:
        if database == "sqlite":
            yield Path(folder), f"sqlite:///{folder}/tablee.sqlite3"
        else:
            with PostgresServer() as postgres:
                yield Path(folder), postgres.new_database()


def until(probe: Callable[[], T | None], what: str) -> T:
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not (found := probe()):
        assert time.monotonic() < give_up, f"never happened: {what}"
        time.sleep(0.01)
    return found


class Line:
    """One kept connection to a server on loopback. It raises OSError if no answer comes."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
        self._used_at = 0.0

    def close(self) -> None:
        self._connection.close()

    def raw(self, method: str, path: str, body: Any = None, token: str | None = None) -> tuple[int, bytes]:
        headers = {"Content-Type": "application/json", **({"Authorization": f"Bearer {token}"} if token else {})}
        if time.monotonic() - self._used_at > 2:  # the server may be closing it
            self.close()
        try:
            sent = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
            self._connection.request(method, path, sent, headers)
            answer = self._connection.getresponse()
            self._used_at = time.monotonic()
            return answer.status, answer.read()
        except (OSError, http.client.HTTPException) as error:
            self.close()
            raise ConnectionError(repr(error)) from None

    def ask(self, method: str, path: str, body: Any = None, token: str | None = None) -> tuple[int, Any]:
        status, answer = self.raw(method, path, body, token)
        return status, json.loads(answer)

    def ok(self, method: str, path: str, body: Any = None, token: str | None = None) -> Any:
        status, answer = self.ask(method, path, body, token)
        assert status == 200, (method, path, status, answer)
        return answer


@dataclass
class Seated:
    """A table, with its keys. People sit first."""

    id: str
    game: str
    host: str
    tokens: list[str] = field(default_factory=list)

    @property
    def path(self) -> str:
        return f"/api/tables/{self.id}"

    @property
    def keys(self) -> list[str]:
        return [self.id, self.host, *self.tokens]

    @contextmanager
    def socket(
        self, port: int, token: str | None = None, hello: str | bytes | None = None
    ) -> Iterator[ClientConnection]:
        address = f"ws://127.0.0.1:{port}{self.path}/live"
        settings: dict[str, Any] = {"max_size": None, "max_queue": None, "ping_interval": None}
        with connect(address, proxy=None, open_timeout=PATIENCE_SECONDS, **settings) as socket:
            socket.send(json.dumps({"type": "hello", "token": token}) if hello is None else hello)
            yield socket


def seat(line: Line, game: str, people: int, bots: int = 0, start: bool = True, **settings: Any) -> Seated:
    made = line.ok("POST", "/api/tables", {"game": game, "players": people + bots, **settings})
    table = Seated(made["id"], game, made["host_token"])
    for name in ("Ada", "Bob", "Cléo", "Dan")[:people]:
        table.tokens.append(line.ok("POST", f"{table.path}/seats", {"name": name}, table.host)["token"])
    if start:
        line.ok("POST", f"{table.path}/start", {"bots": "easy"}, table.host)
    return table


def frame_where(socket: ClientConnection, wanted: Callable[[Any], object], kind: str = "table") -> Any:
    give_up = time.monotonic() + PATIENCE_SECONDS
    while (frame := json.loads(socket.recv(give_up - time.monotonic())))["type"] != kind or not wanted(frame):
        pass
    return frame


def check_log(log: str, tables: list[Seated]) -> None:
    found = sum(key in log for table in tables for key in table.keys)
    assert not found, f"{found} tokens or table ids are in the log"
