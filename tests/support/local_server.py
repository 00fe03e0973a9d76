"""The server on a thread of the test's own process, where a test can break its store and hold its bots back."""

import asyncio
import threading
from pathlib import Path

from table_client import Api

import tablee
from tablee.server.app import create_app
from tablee.server.listen import open_port, server_for
from tablee.server.reach import Reach
from tablee.server.shelf import Shelf
from tablee.store.access import StoreFailed
from tablee.store.database import open_database
from tablee.store.tables import TableStore


class BreakableStore(TableStore):
    """`fails` is None, or says whether a write fails "before" or "after" it reaches the disk."""

    fails = None
    failures = 0

    async def append(self, entry, pack=None):
        fails = self.fails
        if fails != "before":
            await super().append(entry, pack)
        if fails:
            self.failures += 1
            raise StoreFailed("the test broke the disk")

    async def try_a_write(self):
        if self.fails:
            raise StoreFailed("the test broke the disk")
        await super().try_a_write()


class NearbyThinkers:
    """Bots that need no process. While `held`, one that has chosen keeps its answer back."""

    def __init__(self):
        self.held = False
        self.asked = []
        self.thinking = 0

    async def choose(self, match, seat, level):
        chosen = tablee.new_bot(level).choose(match, seat)
        move = chosen and tablee.as_json(chosen)
        self.asked.append((seat, level))
        self.thinking += 1
        try:
            while self.held:
                await asyncio.sleep(0.005)
        finally:
            self.thinking -= 1
        return move

    def close(self):
        pass


class LocalServer:
    """It always listens on loopback. `reach` is only what it believes of itself."""

    def __init__(self, folder, packs=(), reach=None, policy=None, url=None):
        self.database = Path(folder) / "tablee.sqlite3"
        self.database_url = url or f"sqlite:///{self.database}"
        self.packs = packs
        self.thinkers = NearbyThinkers()
        self.port = 0
        self._reach = reach or Reach()
        self.policy = policy

    def __enter__(self):
        self.start()
        self.url = f"http://127.0.0.1:{self.port}"
        self.api = Api(self.url)
        return self

    def __exit__(self, *_):
        self.api.close()
        self.stop()

    def start(self):
        listener = open_port("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self.store = BreakableStore(open_database(self.database_url))
        app = create_app(self.store, Shelf(self.packs), self._reach, self.thinkers, self.policy)
        self.rooms = app.state.rooms
        ready = threading.Event()

        def on_ready():
            self.loop = asyncio.get_running_loop()
            ready.set()

        self._server = server_for(app, on_ready)
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        assert ready.wait(60), "the server did not start"

    def stop(self):
        self._server.should_exit = True
        self._thread.join()

    def restart(self):
        self.stop()
        self.start()

    @property
    def connections(self):
        return self.call(lambda: list(self._server.server_state.connections))

    def call(self, function):
        """Run `function` on the server's event loop."""

        async def called():
            return function()

        return asyncio.run_coroutine_threadsafe(called(), self.loop).result(60)
