"""`tablee print`. The PDF library is imported late, which spares other commands half a second."""

import os
import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Final

import typer

from tablee.catalog.games import find_game, game_ids
from tablee.catalog.modules import has_module, module_of
from tablee.catalog.packs import load_pack
from tablee.cli.desktop import local_language, locale_for
from tablee.cli.flags import GameId, PackFolder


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
    game: GameId,
    paper: Annotated[Paper | None, typer.Option(case_sensitive=False, show_default="your locale's")] = None,
    language: Annotated[Language | None, typer.Option(case_sensitive=False, show_default="your locale's")] = None,
    pack: PackFolder = None,
    backs: Annotated[bool, typer.Option("--backs", help="Add the cards' backs, to print on both sides.")] = False,
    font: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A font for a pack's characters that ours lack.")
    ] = None,
    output: Annotated[Path | None, typer.Option(metavar="FILE", show_default="GAME-LANGUAGE-PAPER.pdf")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
) -> None:
    """Make a PDF of a game's cards and rules, to print and cut out."""
    found = find_game(game)
    sheets = module_of(found, "paper")
    if sheets is None:
        known = ", ".join(other for other in game_ids() if has_module(find_game(other), "paper"))
        raise ValueError(f"{found.id} does not print: Tablée has no paper version of it. These games do: {known}.")
    paper = paper or (Paper.LETTER if _USES_LETTER.search(locale_for("LC_PAPER")) else Paper.A4)
    language = language or Language(local_language())
    output = output or Path(f"{found.id}-{language}-{paper}.pdf")

    from tablee.paper.document import Document
    from tablee.paper.kit import Materials

    materials = Materials(found, load_pack(found, pack), language.value)
    document = Document(materials, _MILLIMETRES[paper], backs, font)
    _write(output, document.render(sheets.kit(materials)), force)
    sides = "on both sides, turning on the long edge" if backs else "on one side"
    typer.echo(f"Wrote {output}: {document.pages} {paper.title()} pages. Print them at 100%, {sides}.")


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
