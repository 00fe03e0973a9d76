"""Goes past each limit on a real server whose memory is capped: python benchmarks/limits.py [--short]

Meanwhile two people play at a normal table. The peer of a refusal's delay is an ordinary read of that table on the idle
server, in the same run. It needs Linux, stays on loopback, and fails if a refusal is wrong or the table stops.
"""

import argparse
import asyncio
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from itertools import count
from pathlib import Path
from statistics import median

from limits_trials import PAGES, QUICK, SLOW, STORED, Scene, Trial
from limits_visitor import PASSWORD, Visitor
from starlette.types import Message, Receive, Scope, Send

from tablee.server.guards.gate import Gate
from tablee.server.guards.open_files import fitted_to_open_files
from tablee.server.guards.policy import Policy
from tablee.server.limits import Limits

CAP_MB = 768
LONGEST_TRIAL_SECONDS = 280


@contextmanager
def capped_server(factor: float) -> Iterator[tuple[int, int]]:
    """Its port and its process's id."""
    with tempfile.TemporaryDirectory() as folder:
        flags = f"--port 0 --limits {factor} --public-url https://games.example.org".split()
        with subprocess.Popen(
            [sys.executable, "-m", "tablee", "serve", *flags, "--database", f"sqlite:///{folder}/db"],
            env={**os.environ, "TABLEE_PASSWORD": PASSWORD},
            stdout=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (CAP_MB << 20, CAP_MB << 20)),
        ) as server:
            try:
                assert server.stdout is not None
                ports = (found[1] for line in server.stdout if (found := re.search(r"127.0.0.1:(\d+)", line)))
                yield int(next(ports)), server.pid
            finally:
                server.terminate()


class NormalTable:
    """Two people, each at an address of their own, who play match after match."""

    def __init__(self, port: int, pace: float) -> None:
        self.delays: list[float] = []
        self._people = [Visitor(port), Visitor(port)]
        self._pace = pace

    async def open(self) -> float:
        """Gives the usual delay of a read."""
        self._path, self._host = await self._people[0].lobby()
        self._tokens = [(await self._people[0].get(f"{self._path}/seats", {"name": name}))["token"] for name in "AB"]
        await self._people[0].get(f"{self._path}/start", {}, self._host)
        self._playing = asyncio.create_task(self._play())
        return median([(await Visitor(self._people[0].port).call(self._path)).seconds for _ in range(9)])

    async def _play(self) -> None:
        for number in count():
            seat = number % 2
            person, token = self._people[seat], self._tokens[seat]
            state = await person.get(self._path, token=token)
            if state["over"]:
                await person.get(f"{self._path}/rematch", {}, self._host)
            elif seat in state["waiting"]:
                began = time.perf_counter()
                await person.get(f"{self._path}/moves", {"id": number, "move": state["legal"][0]}, token)
                self.delays.append(time.perf_counter() - began)
            await asyncio.sleep(self._pace)

    async def moves_again(self) -> None:
        before = len(self.delays)
        while len(self.delays) == before:
            if self._playing.done():
                self._playing.result()
            await asyncio.sleep(0.005)


def peak_mb(pid: int) -> int:
    return int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) // 1024


async def run(trials: list[Trial], factor: float, pace: float) -> bool:
    limits, right = fitted_to_open_files(Limits().scaled(factor)), True
    with capped_server(factor) as (port, pid):
        table = NormalTable(port, pace)
        usual = await table.open()
        print(f"\nWith --limits {factor}, under a cap of {CAP_MB} MB. An ordinary read takes {usual * 1000:.1f} ms.")
        print(f"{'':34}{'Try':>6}  {'Refusal':27}{'ms':>8}{'× read':>8}  Normal table's moves, slowest  Peak")
        for name, expected, trial in trials:
            table.delays.clear()
            async with AsyncExitStack() as held, asyncio.timeout(LONGEST_TRIAL_SECONDS):
                scene = Scene(port, limits, held)
                answer = await trial(scene)
                await table.moves_again()
                went_on = f"{len(table.delays):4} moves, {max(table.delays) * 1000:5.0f} ms"
            await table.moves_again()  # by then the server has seen the trial's connections close
            right &= str(answer) == expected
            print(
                f"{name:34}{scene.tries:6}  {answer!s:27}{answer.seconds * 1000:8.1f}{answer.seconds / usual:8.1f}  "
                f"{went_on:29}{peak_mb(pid):4} MB{'' if str(answer) == expected else f'  EXPECTED {expected}'}",
                flush=True,
            )
    return right


async def gate_microseconds(requests: int) -> float:
    """The processor time that the gate adds to a move that came through a proxy."""

    async def route(scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        await send({"type": "http.response.start", "headers": []})
        await send({"type": "http.response.body"})

    async def receive() -> Message:
        return {"type": "http.request", "body": b'{"id": 1, "version": 9, "move": {"type": "travel", "city": 3}}'}

    async def send(message: Message) -> None:
        pass

    names = b"host authorization content-type accept accept-language origin user-agent".split()
    headers = [*((name, b"a") for name in names), (b"content-length", b"62"), (b"x-forwarded-for", b"192.0.2.1")]
    scope = {"type": "http", "method": "POST", "path": "/api/tables/a/moves", "client": ("::1", 1), "headers": headers}
    seconds = []
    for app in (route, Gate(route, Policy(Limits().scaled(1e6)))):
        began = time.process_time()
        for _ in range(requests):
            await app(scope, receive, send)
        seconds.append(time.process_time() - began)
    return (seconds[1] - seconds[0]) / requests * 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--short", action="store_true", help="a twentieth of each limit, and only the quick trials")
    runs = [(QUICK + SLOW, 1, 0.05), ([PAGES, STORED], 0.01, 0.6)]
    if parser.parse_args().short:
        runs = [([PAGES, *QUICK], 0.05, 0.12)]
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    print(f"The gate adds {asyncio.run(gate_microseconds(20_000)):.1f} µs to a move.")
    passed = [asyncio.run(run(*one)) for one in runs]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main()
