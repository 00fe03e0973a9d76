"""The files that a game ships for the browser: its drawings in `art/`, and a board of its own in `board/`."""

from pathlib import Path
from typing import Final

from tablee.engine import Game

_FOLDERS: Final = ("art", "board")
#: Not `mimetypes`, whose answers depend on the machine: a browser refuses a module of the wrong type.
MEDIA_TYPES: Final = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


def shipped_files(game: Game) -> dict[str, Path]:
    """By their path in the game's folder. It is read at each call, so that an author needs no restart."""
    # Some installers make every file a link into their cache, which `__init__.py` then locates.
    homes = {game.folder.resolve(), (game.folder / "__init__.py").resolve().parent}
    found = {}
    for folder in _FOLDERS:
        for file in sorted((game.folder / folder).rglob("*")):
            path = file.relative_to(game.folder)
            if file.suffix not in MEDIA_TYPES or not file.is_file() or any(part[0] == "." for part in path.parts):
                continue
            if any(file.resolve().is_relative_to(home / name) for home in homes for name in _FOLDERS):
                found[path.as_posix()] = file
    return found
