"""Tables of four simulated people, each with a socket. A move is sent once its sender has seen the one before."""

import asyncio
import time
from dataclasses import dataclass, field
from functools import partial
from random import Random

import msgspec
from wire import Http, Socket

SEATS = 4


@dataclass
class Tally:
    #: For each move, the seconds from sending it until all four seats have been sent where it led.
    delays: list[float] = field(default_factory=list)
    frame_bytes: int = 0
    failures: list[str] = field(default_factory=list)
    stopped: bool = False


class Table:
    def __init__(self, port: int, tally: Tally, pace: float, seed: int) -> None:
        """People think for `pace` seconds on average."""
        self.connections: list[Http | Socket] = []
        self._port = port
        self._tally = tally
        self._pace = pace
        self._rng = Random(seed)
        self._versions = [-1] * SEATS
        self._awaited: int | None = None
        self._sent_at: float | None = None

    async def open(self) -> None:
        raise NotImplementedError

    def go_on(self) -> None:
        if self._pace:
            asyncio.get_running_loop().call_later(self._rng.uniform(0, 2 * self._pace), self._next)
        else:
            self._next()

    def _next(self) -> None:
        if not self._tally.stopped:
            self._move()

    def _move(self) -> None:
        raise NotImplementedError

    def _seen(self, seat: int, version: int, size: int) -> None:
        self._tally.frame_bytes += size
        self._versions[seat] = version
        self._check()

    def _check(self) -> None:
        if self._awaited is not None and min(self._versions) >= self._awaited:
            if self._sent_at is not None:
                self._tally.delays.append(time.perf_counter() - self._sent_at)
            self._awaited = self._sent_at = None
            self.go_on()

    async def _all_seated(self) -> None:
        while min(self._versions) < 0:
            await asyncio.sleep(0.002)


class _Frame(msgspec.Struct):
    type: str = ""
    version: int = 0
    legal: list[msgspec.Raw] = []
    waiting: list[int] = []
    over: bool = False


_read_frame = msgspec.json.Decoder(_Frame).decode


class OurTable(Table):
    """Plays at random, and starts again at the end."""

    def __init__(self, game: str, by_socket: bool, port: int, tally: Tally, pace: float, seed: int) -> None:
        super().__init__(port, tally, pace, seed)
        self._game = game
        self._by_socket = by_socket
        self._sockets: list[Socket] = []

    async def open(self) -> None:
        self._http = http = await Http.connect(self._port)
        created = await http.ask("POST /api/tables", {"game": self._game, "players": SEATS})
        self._path, self._host = f"/api/tables/{created['id']}", created["host_token"]
        seats = [await http.ask(f"POST {self._path}/seats", {"name": f"P{seat}"}) for seat in range(SEATS)]
        self._tokens = [seat["token"] for seat in seats]
        await http.ask(f"POST {self._path}/start", None, self._host)
        self._frames = [_Frame()] * SEATS
        self.connections.append(http)
        self._sockets = [await self._socket_for(seat) for seat in range(SEATS)]
        self.connections += self._sockets
        await self._all_seated()

    async def _socket_for(self, seat: int) -> Socket:
        socket = await Socket.connect(self._port, f"{self._path}/live", partial(self._hear, seat))
        socket.send(msgspec.json.encode({"type": "hello", "token": self._tokens[seat]}))
        return socket

    def _hear(self, seat: int, data: bytes) -> None:
        frame = _read_frame(data)
        if frame.type == "table":
            self._frames[seat] = frame
            self._seen(seat, frame.version, len(data))
        else:
            self._answered(200 if frame.type == "accepted" else 400, data)

    def _move(self) -> None:
        frame = self._frames[0]
        if not frame.over and self._sent_at is None:
            self._sent_at = time.perf_counter()
        if not self._http.open and (frame.over or not self._by_socket):  # the server closes one that is idle
            self._reconnecting = asyncio.create_task(self._reconnect())
        elif frame.over:
            self._http.send(f"POST {self._path}/rematch", None, self._host, self._answered)
        else:
            seat = frame.waiting[0]
            move = {"id": frame.version, "move": self._rng.choice(self._frames[seat].legal), "version": frame.version}
            if self._by_socket:
                self._sockets[seat].send(msgspec.json.encode({"type": "move", **move}))
            else:
                self._http.send(f"POST {self._path}/moves", move, self._tokens[seat], self._answered)

    async def _reconnect(self) -> None:
        self._http = self.connections[0] = await Http.connect(self._port)
        self._move()

    def _answered(self, status: int, content: bytes) -> None:
        if status == 200:
            self._awaited = _read_frame(content).version
            self._check()
        elif status == 0:
            self._next()
        else:
            self._tally.failures.append(f"{status} {content!r}")


class RestlessTable(OurTable):
    """Before one move in ten, someone's phone drops its socket and opens another."""

    def _next(self) -> None:
        if self._rng.random() < 0.1 and not self._tally.stopped:
            self._returning = asyncio.create_task(self._leave_and_return(self._rng.randrange(SEATS)))
        else:
            super()._next()

    async def _leave_and_return(self, seat: int) -> None:
        self._sockets[seat].close()
        self._versions[seat] = -1
        self._sockets[seat] = self.connections[1 + seat] = await self._socket_for(seat)
        await self._all_seated()
        super()._next()


class _PeerContext(msgspec.Struct):
    player: str = msgspec.field(name="currentPlayer")


class _PeerState(msgspec.Struct):
    ctx: _PeerContext
    version: int = msgspec.field(name="_stateID")


_read_update = msgspec.json.Decoder(tuple[str, str, _PeerState, msgspec.Raw]).decode


class PeerTable(Table):
    """Speaks Socket.IO as boardgame.io's own client does."""

    async def open(self) -> None:
        http = await Http.connect(self._port)
        self._id = (await http.ask("POST /games/cards/create", {"numPlayers": SEATS}))["matchID"]
        join = f"POST /games/cards/{self._id}/join"
        joined = [await http.ask(join, {"playerID": str(seat), "playerName": f"P{seat}"}) for seat in range(SEATS)]
        http.close()
        self._credentials = [seat["playerCredentials"] for seat in joined]
        self._sockets: list[Socket] = []
        self._turn = 0
        for seat in range(SEATS):
            socket = await Socket.connect(
                self._port, "/socket.io/?EIO=4&transport=websocket", partial(self._hear, seat)
            )
            self._sockets.append(socket)
            socket.send(b"40/cards,")
        self.connections += self._sockets
        await self._all_seated()

    def _emit(self, seat: int, *event: object) -> None:
        self._sockets[seat].send(b"42/cards," + msgspec.json.encode(event))

    def _hear(self, seat: int, data: bytes) -> None:
        if data.startswith(b'42/cards,["update"'):
            state = _read_update(data[9:])[2]
            self._turn = int(state.ctx.player)
            self._seen(seat, state.version, len(data))
        elif data.startswith(b'42/cards,["sync"'):
            self._seen(seat, 0, 0)
        elif data.startswith(b"40/cards"):
            self._emit(seat, "sync", self._id, str(seat), self._credentials[seat], SEATS)
        elif data == b"2":
            self._sockets[seat].send(b"3")

    def _move(self) -> None:
        seat, version = self._turn, self._versions[0]
        self._sent_at, self._awaited = time.perf_counter(), version + 1
        given = {"playerID": str(seat), "credentials": self._credentials[seat]}
        action = {"type": "MAKE_MOVE", "payload": {"type": "play", "args": [self._rng.randrange(5)], **given}}
        self._emit(seat, "update", action, version, self._id, str(seat))
