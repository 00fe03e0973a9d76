"""Seats a Python bot at a live table of any game, and plays until the match is over.

    python examples/live_bot.py LINK [--name NAME]

LINK is the table's invitation, or the link of a seat to take over. Put your own ideas in `choose`.
"""

import argparse
import json
import random
import re
import time
from collections.abc import Callable, Iterator
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen
from uuid import uuid4

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

Json = dict[str, Any]
#: Seconds before each new try, when the server fails, is busy or is out of reach.
PAUSES = [0.1, 0.2, 0.5, 1, 2, *[5] * 12]


def choose(table: Json) -> Json:
    """One of `table["legal"]`, given `table["view"]`. docs/rules/ describes both for each game."""
    move: Json = random.choice(table["legal"])
    return move


def read_link(pasted: str) -> tuple[str, str | None]:
    """The table's address in the API, and a seat's token if the link carries one. Words around it do no harm."""
    start = re.search("https?://", pasted, re.IGNORECASE)
    found = re.search(r"([\w\[][\w.:/%~\[\]-]*)/t/([\w-]+)(\S*)", pasted[start.end() if start else 0 :])
    if found is None:
        raise SystemExit("That is not a table's link, which looks like http://192.168.1.20:8765/t/…")
    server, table, rest = found.groups()
    token = re.search(r"[#&]seat=([\w-]+)", rest)
    return f"{start[0].lower() if start else 'http://'}{server}/api/tables/{table}", token[1] if token else None


def post(url: str, body: Json, token: str | None = None) -> tuple[int, Json]:
    """The status and the answer. One that was lost counts as a 503: the outcome is unknown."""
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    try:
        try:
            answer = urlopen(Request(url, json.dumps(body).encode(), headers), timeout=30)
        except HTTPError as refusal:
            answer = refusal
        with answer:
            return answer.status, json.load(answer)
    except (OSError, HTTPException, ValueError) as error:
        return 503, {"message": f"No table answers at {url}: {error}"}


def send_move(url: str, token: str, move: Json, version: int, listed: bool = False) -> int:
    """Gives the version from which the table is worth another look. A `listed` move was legal at `version`."""
    body = {"id": uuid4().hex, "move": move, "version": version}
    for pause in PAUSES:
        status, answer = post(f"{url}/moves", body, token)
        if status == 200:
            return int(answer["version"])
        if status == 409 or (status == 422 and listed):  # the table has moved on, and the socket will say where
            return version + 1
        if status < 500 and status != 429:
            break
        time.sleep(pause)  # with the same id, the move is played once however often it is sent
    raise SystemExit(answer["message"])


def follow(url: str, token: str) -> Iterator[Json]:
    """The table at each change. After a cut, it connects again."""
    failures = 0
    while failures < len(PAUSES):
        try:
            with connect(f"ws{url.removeprefix('http')}/live", max_size=None) as socket:
                socket.send(json.dumps({"type": "hello", "token": token}))
                for frame in map(json.loads, socket):
                    if frame["type"] == "table":
                        failures = 0
                        yield frame
                    elif frame["type"] == "error" and not _will_pass(frame):
                        raise SystemExit(frame["message"])
        except (OSError, WebSocketException):
            pass
        time.sleep(PAUSES[failures])
        failures += 1
    raise SystemExit(f"No table answers at {url}.")


def _will_pass(error: Json) -> bool:
    """A limit says how long to wait."""
    return error["code"] == "store-unavailable" or "seconds" in error["args"]


def play(link: str, name: str, choose: Callable[[Json], Json] = choose) -> Json:
    """Gives the table as it stands at the end."""
    url, token = read_link(link)
    if token is None:
        status, answer = post(f"{url}/seats", {"name": name})  # never sent twice, which could take two seats
        if status != 200:
            raise SystemExit(answer["message"])
        token = str(answer["token"])
        print(f"{name} has seat {answer['seat']}.", flush=True)
    tables, fresh_from = follow(url, token), 0
    while not (table := next(tables))["over"]:
        if table["seat"] is None:
            raise SystemExit("The seat is no longer this bot's.")
        if table["seat"] in table["waiting"] and not table["paused"] and table["version"] >= fresh_from:
            move = choose(table)
            fresh_from = send_move(url, token, move, table["version"], listed=move in table["legal"])
    return table


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Seat a Python bot at a live table.")
    parser.add_argument("link", help="the table's invitation")
    parser.add_argument("--name", default="Python")
    asked = parser.parse_args()
    end = play(asked.link, asked.name)
    print(f"Over. Winners: {end['result']['winners']}. Scores: {end['result']['scores']}.")
