"""`tablee serve`."""

import gc
import logging
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Final

import typer

from tablee.cli.build import describe_build
from tablee.server.reach import Reach, checked_public_url, http_url, is_loopback

_LOOPBACK: Final = "127.0.0.1"
_EVERY_INTERFACE: Final = "0.0.0.0"


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on.", show_default=_LOOPBACK)] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on; 0 picks a free one.")] = 8765,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="sqlite:///FILE", show_default="a file in your data folder")
    ] = None,
    pack: Annotated[list[Path] | None, typer.Option(metavar="FOLDER", help="A pack to offer. Repeatable.")] = None,
    share: Annotated[bool, typer.Option("--share", help="Let others on your home network join.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of your proxy or tunnel, for invitations.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in your browser.")] = False,
) -> None:
    """Run the game server, until Ctrl+C."""
    # Imported late: these take a second, which the other commands need not wait for.
    from tablee.server.app import create_app
    from tablee.server.listen import open_port, server_for
    from tablee.server.shelf import Shelf
    from tablee.server.thinkers import Thinkers
    from tablee.store.database import default_url, open_database
    from tablee.store.tables import TableStore

    proxy = None if public_url is None else checked_public_url(public_url)
    shelf = Shelf(pack or [])
    with open_port(host or (_EVERY_INTERFACE if share else _LOOPBACK), port) as listener:
        reach = Reach(listener.getsockname()[0], listener.getsockname()[1], proxy)
        if share and is_loopback(reach.host) and not reach.on_every_interface:
            raise ValueError(f"--share lets others in, and --host {host} keeps them out. Leave one of them out.")
        engine = open_database(database or default_url())
        local_url = http_url(_LOOPBACK if reach.on_every_interface else reach.host, reach.port)

        def announce() -> None:
            # A full collection over all that was imported takes some 50 ms, which a game's deadline cannot spare.
            gc.freeze()
            typer.echo(_banner(reach, local_url, str(engine.url.database)))
            if browser:
                threading.Thread(target=webbrowser.open, args=[local_url], daemon=True).start()

        logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
        with suppress(KeyboardInterrupt):
            server_for(create_app(TableStore(engine), shelf, reach, Thinkers()), announce).run([listener])


def _banner(reach: Reach, local_url: str, saved_in: str) -> str:
    friends = " or ".join(reach.bases())
    if not friends and reach.on_every_interface:
        friends = "none can join yet, since this machine is on no network"
    return (
        f"{describe_build()}\n"
        f"  Play:     {local_url}\n"
        f"  Friends:  {friends or 'start again with --share to let in those on your home network'}\n"
        f"  Saved in: {saved_in}\n"
        "Ctrl+C stops the server. Games go on when it starts again."
    )
