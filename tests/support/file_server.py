"""The server of `tablee replay`, on a thread of the test's own process."""

import threading
from contextlib import contextmanager

from tablee.server.listen import open_port, server_for
from tablee.server.replay.file_app import create_file_app


@contextmanager
def file_served(reel):
    listener, ready = open_port("127.0.0.1", 0), threading.Event()
    port, server = listener.getsockname()[1], server_for(create_file_app(reel), ready.set)
    thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
    thread.start()
    try:
        assert ready.wait(60)
        yield f"http://127.0.0.1:{port}"
    finally:
        server.should_exit = True
        thread.join()
