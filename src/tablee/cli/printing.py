"""`tablee print`. The PDF library is imported late, which spares other commands half a second."""

import locale
import os
import re
from enum import StrEnum
from importlib import import_module
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Final

import typer

from tablee.catalog.games import find_game
from tablee.catalog.packs import load_pack


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Language(StrEnum):
    EN = "en"
    FR = "fr"


_MILLIMETRES: Final = {Paper.A4: (210.0, 297.0), Paper.LETTER: (215.9, 279.4)}
#: Windows names a country in full.
_USES_LETTER: Final = re.compile(r"_(US|CA|MX|BZ|CL|CO|CR|GT|NI|PA|PH|PR|SV|VE|United States|Canada|Mexico)\b")


def print_cards(
    game: Annotated[str, typer.Argument(help="A game's id, as `tablee games` lists it.")],
    paper: Annotated[Paper | None, typer.Option(case_sensitive=False, show_default="your locale's")] = None,
    language: Annotated[Language | None, typer.Option(case_sensitive=False, show_default="your locale's")] = None,
    pack: Annotated[Path | None, typer.Option(metavar="FOLDER", help="A pack instead of the game's own.")] = None,
    backs: Annotated[bool, typer.Option("--backs", help="Add the cards' backs, to print on both sides.")] = False,
    font: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A font for a pack's characters that ours lack.")
    ] = None,
    output: Annotated[Path | None, typer.Option(metavar="FILE", show_default="GAME-LANGUAGE-PAPER.pdf")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Make a PDF of a game's cards and rules, to print and cut out."""
    found, modules = find_game(game), _paper_modules()
    if found.id not in modules:
        known = ", ".join(sorted(modules))
        raise ValueError(f"{found.id} does not print: Tablée has no paper version of it. These games do: {known}.")
    paper = paper or (Paper.LETTER if _USES_LETTER.search(_locale("LC_PAPER")) else Paper.A4)
    language = language or (Language.FR if _locale("LC_MESSAGES").lower().startswith("fr") else Language.EN)
    output = output or Path(f"{found.id}-{language}-{paper}.pdf")

    from tablee.paper.document import Document
    from tablee.paper.kit import Materials

    materials = Materials(found, load_pack(found, pack), language.value)
    document = Document(materials, _MILLIMETRES[paper], backs, font)
    _write(output, document.render(import_module(modules[found.id]).kit(materials)), force)
    sides = "on both sides, turning on the long edge" if backs else "on one side"
    typer.echo(f"Wrote {output}: {document.pages} {paper.title()} pages. Print them at 100%, {sides}.")


def _paper_modules() -> dict[str, str]:
    """By game, for those whose package has a module `paper`."""
    packages = {point.name: point.module for point in entry_points(group="tablee.games")}
    return {
        game: f"{package}.paper"
        for game, package in packages.items()
        if hasattr(import_module(package), "__path__") and find_spec(f"{package}.paper")
    }


def _locale(category: str) -> str:
    named = (os.environ.get(variable) for variable in ("LC_ALL", category, "LANG"))
    return next(filter(None, named), None) or locale.setlocale(locale.LC_CTYPE)


def _write(file: Path, content: bytes, replace: bool) -> None:
    """A write that fails leaves no half of a file, and spoils none that was there."""
    draft, created = file, False
    try:
        if file.is_dir():
            raise ValueError(f"{file} is a folder. Give --output the name of a file.")
        if replace and file.is_file():
            draft = file.with_name(f".tablee-{os.getpid()}.part")
        with draft.open("xb") as opened:
            created = True
            opened.write(content)
        if draft != file:
            draft.replace(file)
    except FileExistsError:
        raise ValueError(f"{file} already exists, and was left as it is. Use --output or --force.") from None
    except OSError as error:
        if created:
            draft.unlink()
        raise ValueError(f"Cannot write {file}: {error.strerror}.") from None
