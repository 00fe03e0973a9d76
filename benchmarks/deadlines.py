"""How late the server's deadlines reach a watcher.

It starts a server on loopback, opens tables of FUYEZ at which nobody moves, and sets each deadline that a frame
announces against the arrival of the frame that it causes. The peer is a bare asyncio timer, in the same run.
"""

import argparse
import asyncio
import json
import re
import subprocess
import sys
import tempfile
import time
import urllib.request
from statistics import median
from typing import Any

from websockets.asyncio.client import connect

PHASE_SECONDS = 20


def call(url: str, body: object = None, token: str = "") -> Any:
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    request = urllib.request.Request(url, None if body is None else json.dumps(body).encode(), headers)
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=10) as answer:
        return json.load(answer)


def open_table(server: str) -> str:
    """A table of two whose sand has started."""
    created = call(f"{server}/api/tables", {"game": "fuyez", "players": 2, "options": {"phase_seconds": PHASE_SECONDS}})
    table = f"{server}/api/tables/{created['id']}"
    tokens = [call(f"{table}/seats", {"name": name})["token"] for name in "AB"]
    call(f"{table}/start", {}, created["host_token"])
    while (state := call(table))["deadline"] is None:
        token = tokens[state["waiting"][0]]
        call(f"{table}/moves", {"id": state["version"], "move": call(table, token=token)["legal"][0]}, token)
    return table


async def watch(table: str, late: list[float]) -> None:
    async with connect(f"{table.replace('http', 'ws', 1)}/live", proxy=None) as socket:
        await socket.send('{"type": "hello"}')
        due, version = None, None
        async for message in socket:
            now, frame = time.monotonic(), json.loads(message)
            if due is not None and frame["version"] != version:
                late.append(now - due)
            due, version = None if frame["deadline"] is None else now + frame["deadline"], frame["version"]


async def bare_timer(late: list[float]) -> None:
    while True:
        due = time.monotonic() + 0.25
        await asyncio.sleep(0.25)
        late.append(time.monotonic() - due)


async def measure(tables: list[str], seconds: float) -> tuple[list[float], list[float]]:
    ours: list[float] = []
    bare: list[float] = []
    tasks = [asyncio.create_task(bare_timer(bare)), *(asyncio.create_task(watch(table, ours)) for table in tables)]
    done, _ = await asyncio.wait(tasks, timeout=seconds)
    for task in done:
        task.result()
    return ours, bare


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--seconds", type=float, default=45)
    asked = parser.parse_args()
    if asked.tables < 1 or asked.seconds <= PHASE_SECONDS:
        parser.error(f"the first deadline needs a table, and more than {PHASE_SECONDS} seconds")
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "tablee", "serve", "--port", "0", "--database", f"sqlite:///{folder}/db"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                url = next(found[0] for line in server.stdout if (found := re.search(r"http://127\S+", line)))
                ours, bare = asyncio.run(measure([open_table(url) for _ in range(asked.tables)], asked.seconds))
            finally:
                server.terminate()
    for name, late in (("Tablée, stored and told", ours), ("A bare asyncio timer", bare)):
        usual, worst = median(late) * 1000, max(late) * 1000
        print(f"{name}: {len(late)} deadlines, {usual:.1f} ms late at the median, {worst:.1f} at worst")
    print(f"Ratio of medians: {median(ours) / median(bare):.1f}")


if __name__ == "__main__":
    main()
