"""`tablee archimage census` and `tablee archimage odds`."""

import json
import re
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Column, Table

from tablee import text
from tablee.engine.pack import as_keyword
from tablee.games.archimage.card_input import read_cards
from tablee.games.archimage.pack_format import own_names
from tablee.games.archimage.rules.cards import FULL_DECK, IDS, SHORT_DECK, TABLEAU, card_set, most_players
from tablee.games.archimage.rules.census import count_tableaux
from tablee.games.archimage.rules.odds import TABLE_EFFORT, odds_of
from tablee.games.archimage.rules.reading import Reading

app = typer.Typer(no_args_is_help=True, help="Study Le jeu de l'Archimage: its ranks, and the odds of a deal.")

_LOCALES = Path(__file__).parent / "locales"
_ASSUMED = "Nobody folds or accuses, and every flower is kept. A tie is shared."

_Deck = Annotated[int, typer.Option(help="53, or 61 with the winds and the elements.")]
_AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


@app.command()
def census(deck: _Deck = SHORT_DECK, as_json: _AsJson = False) -> None:
    """Count every tableau of seven cards, by rank."""
    _check_deck(deck)
    counts = count_tableaux(deck)
    total = sum(counts.values())
    names = {rank: text.say(f"rank-{rank}", {}, "en", _LOCALES) for rank in counts}
    if as_json:
        ranks = [{"rank": rank, "name": names[rank], "count": count} for rank, count in counts.items()]
        typer.echo(json.dumps({"deck": deck, "total": total, "ranks": ranks}, indent=2))
        return
    table = Table(_figures("Rank"), "Tableau", _figures("Count"), _figures("One in"), box=None)
    for rank, count in counts.items():
        table.add_row(str(rank), names[rank], f"{count:,}", f"{total / count:,.1f}" if count else "")
    table.add_row("", f"All, with {deck} cards", f"{total:,}")
    Console().print(table)


@app.command()
def odds(
    tableaux: Annotated[
        list[str],
        typer.Argument(help="Each player's face-up cards, as in tower-red,egg-dark. Write none for no card."),
    ],
    seen: Annotated[
        list[str] | None, typer.Option(help="Other face-up cards: folded tableaux and sacrificed flowers.")
    ] = None,
    deck: _Deck = SHORT_DECK,
    samples: Annotated[
        int | None, typer.Option(min=1, max=1_000_000, help="How many endings to draw, if they are too many to count.")
    ] = None,
    as_json: _AsJson = False,
) -> None:
    """Give each tableau's chance to be the strongest. Nobody folds or accuses, and every flower is kept."""
    _check_deck(deck)
    listed = [_ids_in(tableau) for tableau in tableaux]
    unseen = _unseen(listed, _ids_in(",".join(seen or [])), deck)
    held = tuple(card_set(read_cards(ids)) for ids in listed)
    found = odds_of(held, unseen, samples * len(held) if samples else TABLE_EFFORT)
    rows = [
        {"cards": ids, "rank": reading.rank, "name": own_names().say(reading), "chance": chance}
        for ids, reading, chance in zip(listed, map(Reading, held), found.chances, strict=True)
    ]
    if as_json:
        method = {"exact": found.exact, "endings": found.endings, "error": found.error, "flowers": "kept"}
        typer.echo(json.dumps({"deck": deck, **method, "tableaux": rows}, indent=2))
        return
    table = Table("Cards", "So far", _figures("Chance"), box=None)
    for ids, cards, chance in zip(listed, held, found.chances, strict=True):
        table.add_row(" ".join(ids) or "none", own_names().say(Reading(cards))["en"], f"{chance:.1%}")
    Console().print(table)
    sampled = f"Sampled from {found.endings:,} endings: within {found.error * 100:.1f} points, 19 times in 20."
    typer.echo(f"Exact: every ending was counted ({found.endings:,})." if found.exact else sampled)
    typer.echo(_ASSUMED)


def _figures(title: str) -> Column:
    return Column(title, justify="right", no_wrap=True)


def _check_deck(deck: int) -> None:
    if deck not in (SHORT_DECK, FULL_DECK):
        raise ValueError(f"--deck is {SHORT_DECK} or {FULL_DECK}, not {deck}.")


def _ids_in(typed: str) -> list[str]:
    return [word for word in re.split(r"[\s,;]+", as_keyword(typed)) if word not in ("", "none")]


def _unseen(tableaux: list[list[str]], seen: list[str], deck: int) -> int:
    """The set of cards left to draw from, if these tableaux can be on a table together."""
    shown = read_cards([card_id for ids in [*tableaux, seen] for card_id in ids])
    for card in shown:
        if card >= deck:
            raise ValueError(f"{IDS[card]} is not among the {deck} cards. Add --deck {FULL_DECK}.")
    if not 2 <= len(tableaux) <= most_players(deck):
        raise ValueError(f"With {deck} cards, give 2 to {most_players(deck)} tableaux, not {len(tableaux)}.")
    for number, ids in enumerate(tableaux, 1):
        if len(ids) > TABLEAU:
            raise ValueError(f"Tableau {number} has {len(ids)} cards, and {TABLEAU} is the most.")
    if TABLEAU * len(tableaux) + len(seen) > deck:
        raise ValueError(f"With {len(seen)} other cards seen, too few are left to finish {len(tableaux)} tableaux.")
    return ((1 << deck) - 1) & ~card_set(shown)
