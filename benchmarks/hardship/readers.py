"""Someone who asks a server all that can be asked of a table, and keeps every answer and frame."""

import json
import re
from typing import Any

from rig import PATIENCE_SECONDS, Line, Seated
from websockets.sync.client import ClientConnection

#: Who is connected is no secret, and a twin's table has but one socket.
_PRESENCE = re.compile(r'"online": ?\w+|"spectators": ?\d+')


class Reader:
    def __init__(self, line: Line, table: Seated, token: str | None, socket: ClientConnection) -> None:
        self.table = table
        #: All that came, as it came.
        self.recording: list[str] = []
        self._line, self._token, self._socket = line, token, socket
        self._frame: Any = None
        self._events: list[Any] = []
        self._chat: list[Any] = []
        self._answers: list[Any] = []

    def ask(self, method: str, path: str, body: Any = None) -> str:
        if path == "/api/glances":
            body = {"tables": [{"id": self.table.id, "tokens": [self._token or "none"]}]}
        else:
            path = self.table.path + path
        status, answer = self._line.raw(method, path, body, self._token)
        assert status < 500, (path, answer)
        self.recording.append(answer.decode())
        return self._comparable(f"{status} {answer.decode()}")

    def listen(self, moves: list[Any]) -> str:
        """What the socket has told so far, and its answers to those moves. A pong comes after all that was due."""
        for move in moves:
            self._socket.send(json.dumps({"type": "move", **move}))
        self._socket.send('{"type": "ping"}')
        while (text := str(self._socket.recv(PATIENCE_SECONDS))) != '{"type":"pong"}':
            self.recording.append(text)
            frame = json.loads(text)
            if frame["type"] == "table":
                self._events[frame.pop("events_from") :] = frame.pop("events")
                self._frame = frame
            elif frame["type"] == "chat":
                self._chat += frame["lines"]
            else:
                self._answers.append(frame)
        return self._comparable(json.dumps([self._frame, self._events, self._chat, self._answers[-9:]]))

    def _comparable(self, text: str) -> str:
        return _PRESENCE.sub("", text).replace(self.table.id, "ID")
