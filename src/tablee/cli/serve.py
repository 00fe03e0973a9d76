"""`tablee serve`."""

import logging
import math
import os
import signal
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from tablee import text
from tablee.catalog.games import outside_ids
from tablee.catalog.survey import survey
from tablee.cli.build import describe_build
from tablee.cli.desktop import open_in_browser
from tablee.cli.flags import Browser, Database, Port
from tablee.server.reach import Reach, checked_public_url, http_url, is_loopback

if TYPE_CHECKING:
    from tablee.server.guards.policy import Policy

_LOOPBACK: Final = "127.0.0.1"
_EVERY_INTERFACE: Final = "0.0.0.0"
_LIFTED: Final = 1e6


def serve(
    host: Annotated[str | None, typer.Option(help="The address to listen on.", show_default=_LOOPBACK)] = None,
    port: Port = 8765,
    database: Database = None,
    pack: Annotated[list[Path] | None, typer.Option(metavar="FOLDER", help="A pack to offer. Repeatable.")] = None,
    share: Annotated[bool, typer.Option("--share", help="Let others on your home network join.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of your proxy or tunnel, for invitations.")
    ] = None,
    browser: Browser = False,
    password: Annotated[
        str | None,
        typer.Option(
            help="Asked of whoever creates a table. Others on this machine can read it: prefer TABLEE_PASSWORD."
        ),
    ] = None,
    password_file: Annotated[Path | None, typer.Option(metavar="FILE", help="A file that holds that password.")] = None,
    limits: Annotated[
        str, typer.Option(metavar="FACTOR", help='Multiplies the rates and counts; "off" lifts them.')
    ] = "1",
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="A proxy on another machine, or its network. Repeatable."),
    ] = None,
) -> None:
    """Run the game server, until Ctrl+C."""
    # Imported late: these take a second, which the other commands need not wait for.
    from tablee.server import collector
    from tablee.server.app import create_app
    from tablee.server.listen import open_port, server_for
    from tablee.server.shelf import Shelf
    from tablee.server.thinkers import Thinkers
    from tablee.store.database import default_url, name_of, open_database
    from tablee.store.tables import TableStore

    proxy = None if public_url is None else checked_public_url(public_url)
    policy = _policy(_factor(limits), proxy, trusted_proxy or [], password, password_file)
    for fault in survey(outside_ids()).faults:
        typer.echo(f"Warning: {fault}", err=True)
    shelf = Shelf(pack or [])
    with open_port(host or (_EVERY_INTERFACE if share else _LOOPBACK), port) as listener:
        reach = Reach(listener.getsockname()[0], listener.getsockname()[1], proxy)
        if share and is_loopback(reach.host) and not reach.on_every_interface:
            raise ValueError(f"--share lets others in, and --host {host} keeps them out. Leave one of them out.")
        engine = open_database(database or default_url())
        app = create_app(TableStore(engine), shelf, reach, Thinkers(), policy)
        local_url = http_url(_LOOPBACK if reach.on_every_interface else reach.host, reach.port)

        def announce() -> None:
            for language in text.LANGUAGES:  # else the first refusal would hold every table up while its words load
                text.say("too-large", {"most": 1}, language)
            collector.take_over(app.state.rooms.count_in_memory)
            typer.echo(_banner(reach, local_url, name_of(engine), policy))
            if browser:
                open_in_browser(local_url)

        logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
        # Uvicorn stops cleanly on SIGTERM, then raises it again, which would make the exit status that of a failure.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            server_for(app, announce).run([listener])


def _factor(limits: str) -> float:
    if limits.strip().lower() == "off":
        return _LIFTED
    with suppress(ValueError):
        if 1 / _LIFTED <= float(limits) < math.inf:
            return min(float(limits), _LIFTED)
    raise ValueError(f'--limits takes a number above 0, such as 5 or 0.5, or "off"; not "{limits}".')


def _policy(factor: float, url: str | None, proxies: list[str], password: str | None, file: Path | None) -> "Policy":
    from tablee.server.guards.clients import checked_proxy
    from tablee.server.guards.open_files import fitted_to_open_files
    from tablee.server.guards.password import Secret, secret_in
    from tablee.server.guards.policy import Policy
    from tablee.server.limits import Limits

    def from_environment(name: str) -> Secret | None:
        """An empty one is an error: a slip in a script must not open the server."""
        return Secret(os.environ[name], name) if name in os.environ else None

    if password is not None and file is not None:
        raise ValueError("Give --password or --password-file, not both.")
    given = secret_in(file) if file else None if password is None else Secret(password, "--password")
    return Policy(
        fitted_to_open_files(Limits().scaled(factor)),
        public_url=url,
        proxies=[checked_proxy(network) for network in proxies],
        password=given or from_environment("TABLEE_PASSWORD"),
        metrics_token=from_environment("TABLEE_METRICS_TOKEN"),
    )


def _banner(reach: Reach, local_url: str, saved_in: str, policy: "Policy") -> str:
    friends = " or ".join(reach.bases())
    if not friends and reach.on_every_interface:
        friends = "none can join yet, since this machine is on no network"
    locked = "  Password: asked of whoever creates a table\n" if policy.password else ""
    return (
        f"{describe_build()}\n"
        f"  Play:     {local_url}\n"
        f"  Friends:  {friends or 'start again with --share to let in those on your home network'}\n"
        f"  Saved in: {saved_in}\n"
        f"{locked}"
        "Ctrl+C stops the server. Games go on when it starts again."
    )
