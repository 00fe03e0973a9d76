"""Kills a real server again and again under load: python benchmarks/hardship/kills.py [--database postgresql]

Each of the five games has two tables, one played by HTTP and one on sockets, and one of the two has a bot. It fails if
an acknowledged move is lost, one plays twice, or a table does not resume. `--plant` runs a faulty server, to show that.
Bots give way to all else, so a machine that is busy with other work can starve them until it gives up.
"""

import argparse
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from random import Random

from ledger import People, audit
from rig import GAMES, Line, RunningServer, check_log, seat, until, workplace

_PLANTED = """
import asyncio, msgspec, runpy
from tablee.store.tables import TableStore
honest = TableStore.append
async def hasty(store, entry, pack=None):
    if entry.version < 6:
        return await honest(store, entry, pack)
    asyncio.get_running_loop().call_later(0.2, lambda: asyncio.ensure_future(honest(store, entry, pack)))
async def forgetful(store, entry, pack=None):
    await honest(store, msgspec.structs.replace(entry, receipt=None), pack)
TableStore.append = {}
runpy.run_module("tablee", run_name="__main__")
"""


def trial(folder: Path, url: str, kills: int, seed: int = 1, plant: str | None = None) -> tuple[list[str], str]:
    """What went wrong, and the figures."""
    random = Random(seed)
    command = plant and [sys.executable, "-c", _PLANTED.format(plant), "serve"]
    with RunningServer(folder, url=url, command=command) as server:
        everyone = _seat_everyone(server.port, seed, with_bots=not plant)

        def wait_for(done: Callable[[], bool], what: str) -> None:
            until(lambda: done() or any(people.account.wrongs for people in everyone), what)

        def acknowledged() -> int:
            return sum(len(people.account.moves) for people in everyone)

        def play(moves: int) -> None:
            """Every table answers again, and then so many moves are played."""
            reads = [people.reads for people in everyone]
            wait_for(lambda: all(one.reads > was for one, was in zip(everyone, reads, strict=True)), "tables resume")
            goal = acknowledged() + moves
            wait_for(lambda: acknowledged() >= goal, "moves are played")

        def play_everywhere() -> None:
            goals = [(people, len(people.account.moves) + 2) for people in everyone]

            def all_have() -> bool:
                for people, goal in goals:  # those that have leave the processor to the others' bots
                    people.pace = 0.5 * (len(people.account.moves) >= goal or people.played_out)
                return all(people.pace for people in everyone)

            try:
                wait_for(all_have, "every table plays on")
            except AssertionError as failure:
                failure.add_note(f"Held up: {[str(people) for people in everyone if not people.pace]}")
                raise
            for people in everyone:
                people.pace = 0

        for kill in range(1, kills + 1):
            if kill % 10 == 0:  # while it starts
                with suppress(RuntimeError):
                    server.start(patience=random.uniform(0, 1.5))
                server.kill()
                continue
            if kill > 1:
                server.start()
            play(random.randint(1, 60))
            if kill % 10 == 5:  # bots' workers take a while to start
                play_everywhere()
            time.sleep(random.uniform(0, 0.02))
            server.kill()
            if kill % 10 == 9:
                print(f"{kill} kills, {acknowledged()} moves", file=sys.stderr)
        server.start()
        play_everywhere()
        for people in everyone:
            people.stopping = True
        for people in everyone:
            people.join()
        server.kill()
        check_log(server.output(), [people.account.table for people in everyone])

    audits = [audit(url, people.account) for people in everyone]
    wrongs = [
        f"{one.account.table.game}: {wrong}"
        for one, (found, _) in zip(everyone, audits, strict=True)
        for wrong in found
    ]
    return wrongs, (
        f"{kills} kills at {len(everyone)} tables: {acknowledged()} acknowledged moves, "
        f"{sum(len(people.account.resent) for people in everyone)} sent again for want of an answer, "
        f"{sum(by_bots for _, by_bots in audits)} moves of bots; {len(wrongs)} wrongs"
    )


def _seat_everyone(port: int, seed: int, with_bots: bool) -> list[People]:
    everyone: list[People] = []
    with closing(Line(port)) as line:
        for number, game in enumerate(GAMES):
            for by_socket in (False, True):
                bots = int(with_bots and by_socket == number % 2)
                everyone.append(People(port, seat(line, game, 3 - bots, bots), by_socket, seed + len(everyone)))
    for people in everyone:
        people.start()
    return everyone


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--database", choices=["sqlite", "postgresql"], default="sqlite")
    parser.add_argument("--plant", choices=["hasty", "forgetful"], help="Answer before storing, or store no move's id.")
    asked = parser.parse_args()
    with workplace(asked.database) as (folder, url):
        wrongs, figures = trial(folder, url, asked.kills, asked.seed, asked.plant)
    print(*wrongs[:20], figures, sep="\n")
    sys.exit(bool(wrongs))


if __name__ == "__main__":
    main()
