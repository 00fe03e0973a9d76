"""Moves and frames that no page would send, at tables of all five games. Each gets an answer, and none is a 500."""

import json
from collections import Counter
from contextlib import ExitStack, closing
from itertools import count
from random import Random
from typing import Any

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from rig import PATIENCE_SECONDS, Line, Seated, seat
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import ClientConnection

from tablee.catalog.games import find_game

#: JSON that Python would not write, by the string that stands for it.
_RAW = {f"raw {n}": text for n, text in enumerate(["1e999", "-0", "NaN", "9" * 3000, "9" * 5000, "[" * 99 + "]" * 99])}
_OPTIONS = {"archimage": {"odds": False}}  # they take longer than all the rest
_EDGES = [0, -1, 1, 2, 2**31, 2**53, 2**63, -(2**63) - 1, 2**64, 10**30, 1.0, 0.5, 1e308, True, None]
_TEXTS = ["", " ", "\0", "a\0b", "\ud800", "x\udfff", "\u202e", "{ $x }", "%s", "'; --", "😀" * 200, "x" * 5000]
_AWKWARD = [*_EDGES, *_TEXTS, *_RAW, 7**5000]
_LEAVES = st.sampled_from(_AWKWARD) | st.integers(-2, 12) | st.text(max_size=8)
ANYTHING = st.recursive(
    _LEAVES,
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from([*_TEXTS[:6], "type"]), inner, max_size=2)
    ),
    max_leaves=5,
)


def patiently(examples: int) -> settings:
    """A server remembers, so an example cannot be tried again or shrunk."""
    quiet: dict[str, Any] = {"database": None, "deadline": None, "suppress_health_check": list(HealthCheck)}
    return settings(max_examples=examples, phases=[Phase.generate], **quiet)


def as_text(value: Any) -> str:
    text = json.dumps(value)
    for stand_in, raw in _RAW.items():
        text = text.replace(f'"{stand_in}"', raw)
    return text


class Fuzzer:
    def __init__(self, port: int, game: str, stack: ExitStack, seed: int) -> None:
        self.answers: Counter[str] = Counter()
        self.wrongs: list[str] = []
        self.tables: list[Seated] = []
        self._game, self._random, self._ids = game, Random(seed), count()
        self._line = stack.enter_context(closing(Line(port)))
        self._open = stack.enter_context(ExitStack())
        self._sockets: dict[int, ClientConnection] = {}

    def spoil(self, kind: str, value: Any, other: Any, by_socket: bool) -> None:
        """Spoils one part of a sound move, then plays the game on, so that every phase gets its turn."""
        number, legal = self._position()
        random, shapes = self._random, find_game(self._game).moves
        move = {**random.choice(legal)} if kind != "any type" else {"type": random.choice(list(shapes))}
        sent: Any = {"id": next(self._ids), "move": move}
        if kind in ("argument", "any type"):
            names = [*shapes[move["type"]]] or ["type", "more"]
            move.update({random.choice(names): one for one in (value, other)[: random.randint(1, 2)]})
        elif kind != "whole":
            sent[kind] = value
        if by_socket:
            self._send_frame(number, as_text(value if kind == "whole" else {"type": "move", **sent}))
        else:
            self._request("POST", "/moves", number, value if kind == "whole" else sent)
        if random.random() < 0.5:
            self._request("POST", "/moves", number, {"id": f"sound {next(self._ids)}", "move": random.choice(legal)})
        if random.random() < 0.2:
            self._request("GET", random.choice(["/words", "/events", "/log", "/chronicle"]), number)
            self._request("POST", "/chat", number, {"text": value, "to": random.choice([None, 0, other])})

    def sweep(self, steps: int) -> None:
        """Each awkward value in each argument of each kind of move that comes up, and as an id and a line of chat."""
        shapes, swept = find_game(self._game).moves, set()
        for value in _AWKWARD:
            number, legal = self._position()
            self._request("POST", "/chat", number, {"text": value})
            self._request("POST", "/moves", number, {"id": value, "move": self._random.choice(legal)})
        for _ in range(steps):
            number, legal = self._position()
            for move in legal:
                for name in (name for name in shapes[move["type"]] if (move["type"], name) not in swept):
                    swept.add((move["type"], name))
                    for value in _AWKWARD:
                        self._request("POST", "/moves", number, {"id": next(self._ids), "move": {**move, name: value}})
                    self._request("GET", "/words", number)
            self._request("POST", "/moves", number, {"id": next(self._ids), "move": self._random.choice(legal)})

    def greet(self, hello: Any) -> None:
        self._position()
        with self.tables[-1].socket(
            self._line.port, hello=hello if isinstance(hello, bytes) else as_text(hello)
        ) as socket:
            frame = json.loads(socket.recv(PATIENCE_SECONDS))
            self._note(f"hello {frame.get('code', 'taken')}", frame.get("code") == "server-error", hello)

    def _position(self) -> tuple[int, list[Any]]:
        """A seat that can move, and its moves."""
        while True:
            for number in self._random.sample(range(3), 3) if self.tables else ():
                state = self._line.ok("GET", self.tables[-1].path, token=self.tables[-1].tokens[number])
                if legal := [move for move in state["legal"] if move["type"] != "end"]:
                    return number, legal
            self.tables.append(seat(self._line, self._game, 3, options=_OPTIONS.get(self._game)))
            self._sockets.clear()
            self._open.close()

    def _note(self, answer: str, wrong: bool, sent: Any) -> None:
        self.answers[answer] += 1
        if wrong:
            self.wrongs.append(f"{self._game}: {answer} for {ascii(sent)[:300]}")

    def _request(self, method: str, path: str, number: int, body: Any = None) -> None:
        table, text = self.tables[-1], as_text(body).encode() if method == "POST" else None
        status, answer = self._line.raw(method, table.path + path, text, table.tokens[number])
        unworded = status != 200 and json.loads(answer).keys() != {"code", "args", "message"}
        self._note(f"{path} {status}", status >= 500 or unworded, text)

    def _send_frame(self, number: int, text: str) -> None:
        table = self.tables[-1]
        if number not in self._sockets:
            self._sockets[number] = self._open.enter_context(table.socket(self._line.port, table.tokens[number]))
        try:
            self._sockets[number].send(text)
            while (frame := json.loads(self._sockets[number].recv(PATIENCE_SECONDS)))["type"] in (
                "table",
                "chat",
                "error",
            ):
                pass
            ignored = frame["type"] == "pong" and text.startswith('{"type": "move"')
            self._note(f"frame {frame.get('status', frame['type'])}", ignored or frame.get("status", 0) >= 500, text)
        except ConnectionClosed as closed:
            del self._sockets[number]
            code = closed.rcvd.code if closed.rcvd else 1006
            self._note(f"frame closed {code}", not 4400 <= code < 4500, text)


def trial(port: int, game: str, examples: int, first_seed: int = 1, sweep: int = 0) -> Fuzzer:
    kinds = st.sampled_from(["argument"] * 4 + ["any type"] * 3 + ["id", "id", "version", "move", "more", "whole"])
    fields = st.sampled_from(["type", "token", "host_token", "debates", "public"])
    hellos = st.builds(lambda name, value: {"type": "hello", name: value}, fields, ANYTHING) | st.binary() | ANYTHING
    with ExitStack() as stack:
        fuzzer = Fuzzer(port, game, stack, first_seed)

        @seed(first_seed)
        @patiently(examples)
        @given(kinds, _LEAVES | ANYTHING, _LEAVES, st.booleans())
        def spoil(kind: str, value: Any, other: Any, by_socket: bool) -> None:
            fuzzer.spoil(kind, value, other, by_socket)

        @seed(first_seed)
        @patiently(examples // 10 + 1)
        @given(hellos)
        def greet(hello: Any) -> None:
            fuzzer.greet(hello)

        spoil()
        greet()
        if sweep:
            fuzzer.sweep(sweep)
    return fuzzer
