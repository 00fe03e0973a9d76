"""Whether a start-up and a move cost more with ten times the stored tables, or a ten times longer game."""

import asyncio
import shutil
import tempfile
import time
from pathlib import Path
from statistics import median

import servers
import uvloop
from players import SEATS
from wire import Http

_TABLES = 300
_MOVES = 1000
_TIMED_MOVES = 400
_ROUNDS = 5


class _Game:
    """The peer's card game, which never ends."""

    async def open(self, http: Http) -> "_Game":
        created = await http.ask("POST /api/tables", {"game": "cards", "players": SEATS})
        self._path = f"/api/tables/{created['id']}"
        seats = [await http.ask(f"POST {self._path}/seats", {"name": f"P{seat}"}) for seat in range(SEATS)]
        self._tokens = [seat["token"] for seat in seats]
        await http.ask(f"POST {self._path}/start", None, created["host_token"])
        return self

    async def play(self, http: Http, numbers: range) -> list[float]:
        seconds = []
        for number in numbers:
            began, move = time.perf_counter(), {"id": number, "move": {"type": "play", "place": number % 5}}
            await http.ask(f"POST {self._path}/moves", move, self._tokens[number % SEATS])
            seconds.append(time.perf_counter() - began)
        return seconds


async def _fill(port: int, tables: int, moves: int) -> _Game:
    async def open_some(count: int) -> None:
        http = await Http.connect(port)
        for _ in range(count):
            await (await _Game().open(http)).play(http, range(4))

    await asyncio.gather(*(open_some(tables // 20) for _ in range(20)))
    http = await Http.connect(port)
    game = await _Game().open(http)
    await game.play(http, range(moves))
    return game


async def _go_on(port: int, game: _Game, played: int) -> list[float]:
    return await game.play(await Http.connect(port), range(played, played + _TIMED_MOVES))


def run() -> None:
    sizes = {"base": (_TABLES, _MOVES), "10× tables": (10 * _TABLES, _MOVES), "10× moves": (_TABLES, 10 * _MOVES)}
    found: dict[str, list[tuple[float, ...]]] = {name: [] for name in sizes}
    with tempfile.TemporaryDirectory(dir=".") as folder:
        files, games = {name: Path(folder, f"{place}.sqlite3") for place, name in enumerate(sizes)}, {}
        for name, size in sizes.items():
            with servers.ours(f"sqlite:///{files[name]}") as server:
                games[name] = uvloop.run(_fill(server.port, *size))
        for _ in range(_ROUNDS):
            for name, (_, played) in sizes.items():
                copy = shutil.copyfile(files[name], Path(folder, "copy.sqlite3"))
                began = time.perf_counter()
                with servers.ours(f"sqlite:///{copy}") as server:
                    start_up = time.perf_counter() - began
                    first, *later = uvloop.run(_go_on(server.port, games[name], played))
                    found[name].append((start_up * 1e3, first * 1e3, median(later) * 1e3, server.megabytes()))
    medians = {name: [median(column) for column in zip(*rows, strict=True)] for name, rows in found.items()}
    for name, row in medians.items():
        figures = zip(("start-up ms", "first move ms", "later moves ms", "MB"), row, medians["base"], strict=True)
        told = ", ".join(f"{label} {value:.2f} ({value / base:.2f}×)" for label, value, base in figures)
        print(f"{sizes[name][0]:,} tables, {sizes[name][1]:,} moves: {told}")
