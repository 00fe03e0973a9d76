"""Copies the template under a game's names."""

import re
import shutil
from collections.abc import Collection
from importlib.util import find_spec
from pathlib import Path
from typing import Final

from tablee.catalog.games import packages_claiming
from tablee.scaffold.names import Names

_TEMPLATE: Final = Path(__file__).parent / "template"
#: The suffix keeps tools from taking these for Tablée's own.
_AROUND_THE_PACKAGE: Final = {
    "README.md.in": "README.md",
    "gitignore.in": ".gitignore",
    "pyproject.toml.in": "pyproject.toml",
    "test_game.py.in": "tests/test_game.py",
}


def write_game(folder: Path, commands: Collection[str]) -> Names:
    """The game is named after the folder, which must be new or empty. A ValueError leaves no file behind."""
    try:
        if folder.is_symlink() or (folder.exists() and (not folder.is_dir() or any(folder.iterdir()))):
            raise ValueError(f"{folder} already exists and is not an empty folder. Nothing was written.")
        names = Names.of(folder.resolve().name)
        _require_free(names, commands)
        _write_all(folder, _files(names))
    except OSError as error:
        raise ValueError(f"Cannot write {folder}: {error.strerror}.") from None
    return names


def _require_free(names: Names, commands: Collection[str]) -> None:
    if names.id in commands:
        raise ValueError(f"`tablee {names.id}` is a command, so no game can have that id. Choose another name.")
    if packages := packages_claiming(names.id):
        raise ValueError(f"The package {packages[0]} already installs a game {names.id}. Choose another name.")
    found = find_spec(names.package)
    if found and found.origin:
        raise ValueError(f"The module {names.package} already exists, in {found.origin}. Choose another name.")


def _files(names: Names) -> dict[str, str]:
    package = _TEMPLATE / "package"
    places = {_TEMPLATE / source: place for source, place in _AROUND_THE_PACKAGE.items()}
    for file in package.rglob("*"):
        if file.suffix in (".py", ".toml", ".ftl", ".svg"):
            places[file] = f"src/{names.package}/{file.relative_to(package).as_posix()}"
    words = {
        "Sample Title": names.title,
        "sample-id": names.id,
        "sample_package": names.package,
        "sample-distribution": names.distribution,
    }
    samples = re.compile("|".join(words))
    return {place: samples.sub(lambda sample: words[sample[0]], at.read_text("utf-8")) for at, place in places.items()}


def _write_all(folder: Path, files: dict[str, str]) -> None:
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=not is_new)
    try:
        for place, content in files.items():
            (folder / place).parent.mkdir(parents=True, exist_ok=True)
            with (folder / place).open("x", encoding="utf-8", newline="\n") as file:
                file.write(content)
    except OSError:
        for top in {folder / Path(place).parts[0] for place in files}:
            if top.is_dir():
                shutil.rmtree(top)
            top.unlink(missing_ok=True)
        if is_new:
            folder.rmdir()
        raise
