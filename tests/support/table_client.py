"""Talks to a server as any outside program would: through its routes and its socket."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from uuid import uuid4

import httpx
from websockets.sync.client import connect

PATIENCE_SECONDS = 60
PASS = {"type": "pass"}
NAMES = ("Ada", "Bob", "Cléo", "Dan", "Ève")


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def refusal(response):
    """An error's status and code, once its shape is checked."""
    assert response.status_code >= 400, response.text
    body = response.json()
    assert body.keys() == {"code", "args", "message"}
    assert isinstance(body["args"], dict)
    assert " " in body["message"], "the message is a bare key"
    return response.status_code, body["code"]


def eventually(probe):
    """The first true value that `probe` gives."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not (found := probe()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.01)
    return found


def at_once(calls):
    barrier = threading.Barrier(len(calls))

    def released(call):
        barrier.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(released, calls))


class Api:
    def __init__(self, url):
        self.url = url
        # No connection is kept, so that none is found dead after a restart.
        limits = httpx.Limits(max_keepalive_connections=0)
        self.http = httpx.Client(base_url=url, trust_env=False, verify=False, timeout=PATIENCE_SECONDS, limits=limits)

    def close(self):
        self.http.close()

    def send(self, method, path, body=None, token=None, **headers):
        if token is not None:
            headers["authorization"] = f"Bearer {token}"
        if body is not None:
            headers["content-type"] = "application/json"
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        return self.http.request(method, path, content=None if body is None else json.dumps(body), headers=headers)

    def lobby(self, game="guess", players=2, people=0, **settings):
        created = ok(self.send("POST", "/api/tables", {"game": game, "players": players, **settings}))
        table = Table(self, created["id"], created["host_token"])
        for name in NAMES[:people]:
            table.sit(name)
        return table

    def match(self, game="guess", people=2, bots=0, **settings):
        """A started table. People sit first."""
        table = self.lobby(game, people + bots, people, **settings)
        ok(table.as_host("POST", "/start", {"bots": "easy"}))
        return table


class Table:
    def __init__(self, api, table_id, host, tokens=()):
        self.api, self.id, self.host = api, table_id, host
        self.tokens = dict(enumerate(tokens))

    def through(self, api):
        twin = Table(api, self.id, self.host)
        twin.tokens = self.tokens.copy()
        return twin

    def send(self, method, path="", body=None, token=None, **headers):
        return self.api.send(method, f"/api/tables/{self.id}{path}", body, token, **headers)

    def as_host(self, method, path="", body=None):
        return self.send(method, path, body, self.host)

    def sit(self, name):
        seated = ok(self.send("POST", "/seats", {"name": name}))
        self.tokens[seated["seat"]] = seated["token"]
        return seated["seat"]

    def read(self, seat=None):
        return ok(self.send("GET", token=self._token(seat)))

    def names(self):
        return [seat and seat["name"] for seat in self.read()["seats"]]

    def events(self, seat=None):
        return ok(self.send("GET", "/events", token=self._token(seat)))

    def move(self, seat, move=PASS, **fields):
        return self.send("POST", "/moves", {"id": uuid4().hex, "move": move, **fields}, self.tokens[seat])

    def play_until(self, done):
        """People play their first legal move whenever they are waited for."""

        def step():
            while not done(state := self.read()):
                seat = next((seat for seat in state["waiting"] if seat in self.tokens), None)
                if seat is None:
                    return None
                ok(self.move(seat, self.read(seat)["legal"][0]))
            return state

        return eventually(step)

    def finish(self):
        return self.play_until(lambda state: state["over"])

    def connect(self):
        return connect(f"{self.api.url.replace('http', 'ws', 1)}/api/tables/{self.id}/live", proxy=None)

    @contextmanager
    def watch(self, seat=None, **hello):
        with self.connect() as socket:
            socket.send(json.dumps({"type": "hello", "token": self._token(seat), **hello}))
            feed = Feed(socket)
            feed.table(lambda _: True)
            yield feed

    def _token(self, seat):
        return None if seat is None else self.tokens[seat]


class Feed:
    """A live socket, read as the manual says."""

    def __init__(self, socket):
        self.socket = socket
        self.frames, self.events, self.chat = [], [], []
        self.state = None

    def next(self):
        frame = json.loads(self.socket.recv(PATIENCE_SECONDS))
        self.frames.append(frame)
        if frame["type"] == "table":
            assert frame["events_from"] in (0, len(self.events)), "events were skipped or repeated"
            self.events[frame["events_from"] :] = frame["events"]
            self.state = frame
        elif frame["type"] == "chat":
            self.chat += frame["lines"]
        return frame

    def table(self, wanted):
        while self.state is None or not wanted(self.state):
            self.next()
        return self.state

    def catch_up(self):
        """The latest table: a pong comes after all that was due."""
        self.socket.send('{"type": "ping"}')
        while self.next()["type"] != "pong":
            pass
        return self.state
