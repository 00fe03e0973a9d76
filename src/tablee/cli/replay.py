"""`tablee replay`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Final

import typer

from tablee import text
from tablee.cli.desktop import open_in_browser
from tablee.cli.flags import Browser, Port

_LOOPBACK: Final = "127.0.0.1"


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A downloaded record, or match.record() as JSON.")],
    port: Port = 0,
    browser: Browser = True,
    check: Annotated[bool, typer.Option("--check", help="Only say what the file holds, and exit.")] = False,
) -> None:
    """Watch a match's record in your browser, until Ctrl+C."""
    # Imported late: these take a second, which the other commands need not wait for.
    from tablee.server.listen import open_port, server_for
    from tablee.server.reach import http_url
    from tablee.server.replay.file_app import FILE_ID, create_file_app
    from tablee.server.replay.record_file import LARGEST_FILE, decode

    try:
        with file.open("rb") as opened:
            reel = decode(opened.read(LARGEST_FILE + 1))
    except OSError as error:
        raise ValueError(f"Cannot read {file}: {error.strerror}.") from None
    except ValueError as error:
        raise ValueError(f"Cannot open {file}. {error}") from None
    title = text.say("game-title", {}, "en", reel.terms.game.locales)
    last = len(reel.steps) - 1
    ending = "" if reel.at(last).over else ", unfinished"
    typer.echo(f"{title}: {', '.join(seat.name for seat in reel.seats)}; steps 0 to {last}{ending}")
    if check:
        return

    with open_port(_LOOPBACK, port) as listener, suppress(KeyboardInterrupt):
        url = f"{http_url(_LOOPBACK, listener.getsockname()[1])}/r/{FILE_ID}"

        def announce() -> None:
            typer.echo(f"  Watch:    {url}\nCtrl+C stops the server.")
            if browser:
                open_in_browser(url)

        server_for(create_file_app(reel), announce).run([listener])
