"""Loads, checks and copies packs."""

import shutil
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any

from tablee.catalog.games import find_game
from tablee.catalog.pack_files import read_folder
from tablee.engine import Game, Json, PackReader
from tablee.engine.errors import BadInput, PackError, quoted
from tablee.engine.pack import MANIFEST, PACK_FORMAT, Manifest, Pack, as_keyword, shown


@cache
def default_pack(game: Game) -> Pack | None:
    return check_pack(game, read_folder(game.folder / "pack")) if game.read_pack else None


def load_pack(game: Game, folder: Any) -> Pack | None:
    """The pack in `folder`, or the game's own for None."""
    if folder is None:
        return default_pack(game)
    if not isinstance(folder, (str, PathLike)):
        raise PackError([f"a pack is given by its folder, not by {quoted(folder)}"])
    return check_pack(game, read_folder(Path(folder), confined=True))


def load_any_pack(folder: Path) -> tuple[Game, Pack]:
    """The pack in `folder`, and the game that it says it is for."""
    files = read_folder(folder, confined=True)
    if MANIFEST not in files:
        raise PackError([f"{MANIFEST}: the file is missing from {folder}; `tablee pack copy` starts a pack"])
    named = files[MANIFEST].get("game")
    if not isinstance(named, str):
        raise PackError([f'{MANIFEST}: game: name the game, as in game = "its-id"'])
    try:
        game = find_game(as_keyword(named))
    except BadInput as error:
        raise PackError([f"{MANIFEST}: game: {error}"]) from None
    return game, check_pack(game, files)


def copy_default_pack(game: Game, folder: Path) -> None:
    if game.read_pack is None:
        raise PackError([f"{game.id} has no packs"])
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise PackError([f"{folder} already exists and is not an empty folder; nothing was copied"])
        folder.mkdir(parents=True, exist_ok=True)
        for file in (game.folder / "pack").glob("*.toml"):
            shutil.copyfile(file, folder / file.name)
    except OSError as error:
        raise PackError([f"{folder}: {error.strerror}"]) from None


def check_pack(game: Game, files: Json) -> Pack:
    """Make a pack of parsed files, or raise a `PackError` with all that is wrong in them."""
    if game.read_pack is None:
        raise PackError([f"{game.id} has no packs"])
    reader = PackReader(files)
    written_in = files[MANIFEST].get("format") if isinstance(files.get(MANIFEST), dict) else None
    if isinstance(written_in, int) and written_in > PACK_FORMAT:
        raise PackError(
            [f"{MANIFEST}: format {quoted(written_in)} needs a newer Tablée; this one reads format {PACK_FORMAT}"]
        )
    manifest = reader.whole(MANIFEST, Manifest)
    if manifest and as_keyword(manifest.game) != game.id:
        raise PackError([f'{MANIFEST}: game: this pack is for "{shown(manifest.game, 80)}", not for "{game.id}"'])
    if manifest and manifest.format != PACK_FORMAT:
        reader.problem(MANIFEST, "format", f"expected {PACK_FORMAT}")
    content = game.read_pack(reader)
    reader.report_unread()
    if reader.problems or manifest is None:
        raise PackError(reader.problems)
    return Pack(files, manifest.title.as_json(), content)
