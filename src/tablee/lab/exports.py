"""A study as data: its figures in JSON and CSV, and its matches in CSV."""

import csv
from collections.abc import Iterable, Iterator
from typing import Any, Final, TextIO

from tablee.engine import Json
from tablee.lab.figures import Figure
from tablee.lab.study import Study

EXPORT_FORMAT: Final = 1
_FORMULA_SIGNS: Final = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def as_json(study: Study) -> Json:
    terms = study.subject.terms
    return {
        "format": EXPORT_FORMAT,
        "kind": study.kind,
        "game": terms.game.id,
        "rules_version": terms.game.rules_version,
        "players": terms.players,
        "options": terms.options,
        "pack": terms.pack and {"title": terms.pack.title["en"], "digest": terms.pack.digest},
        "seed": str(study.subject.seed),
        "campaigns": study.subject.campaigns,
        "complete": not study.partial,
        "games": {name: len(sample) for name, sample in study.samples.items()},
        "tests": study.tests,
        "verdict": {topic.id: topic.headline() for topic in study.topics},
        "notes": study.notes,
        "figures": list(_figures(study)),
    }


def _figures(study: Study) -> Iterator[Json]:
    for topic in study.topics:
        for figure in topic.figures:
            tested = figure.change or figure
            yield {
                "topic": topic.id,
                "id": figure.id,
                "label": figure.label,
                "variant": figure.variant,
                "unit": figure.unit,
                "matches": figure.matches,
                **dict(zip(("value", "low", "high"), _estimate(figure), strict=True)),
                **dict(zip(("change", "change_low", "change_high"), _estimate(figure.change), strict=True)),
                "p": _rounded(tested.p),
                "adjusted_p": _rounded(tested.adjusted_p),
                "stands_out": figure.stands_out,
            }


def _estimate(figure: Figure | None) -> list[float | None]:
    return list(map(_rounded, [figure.value, *(figure.interval or [None, None])] if figure else [None] * 3))


def _rounded(value: float | None) -> float | None:
    return None if value is None else float(f"{value:.8g}")


def write_figures(study: Study, file: TextIO) -> None:
    figures = list(_figures(study))
    _write(file, list(figures[0]), (list(figure.values()) for figure in figures))


def write_matches(study: Study, file: TextIO) -> None:
    """A line for each seat of each match. Each thing that a seat may hold has a column, with its copies."""
    figures: dict[str, None] = {}
    things: set[tuple[str, str]] = set()
    for sample in study.samples.values():
        for row in sample:
            figures.update(dict.fromkeys(row.figures))
            things.update((family, thing) for held in row.held for family in held for thing in held[family])
    columns = sorted(things)
    heading = ["batch", "match", "seat", "bot", "win", "score", "moves", "lead_changes"]
    heading += [f"figure:{name}" for name in figures] + [f"{family}:{thing}" for family, thing in columns]
    lines = (
        [name, row.index, seat, row.bots[seat], row.shares[seat], row.scores[seat], row.moves, row.lead_changes]
        + [row.figures.get(figure) for figure in figures]
        + [held.get(family, {}).get(thing, 0) for family, thing in columns]
        for name, sample in study.samples.items()
        for row in sample
        for seat, held in enumerate(row.held)
    )
    _write(file, heading, lines)


def _write(file: TextIO, heading: list[str], lines: Iterable[list[Any]]) -> None:
    file.write("\ufeff")  # or Excel takes UTF-8 for something else

    writer = csv.writer(file)
    writer.writerow(map(_inert, ["format", *heading]))
    writer.writerows(map(_inert, [EXPORT_FORMAT, *line]) for line in lines)


def _inert(cell: Any) -> Any:
    """Text that a spreadsheet would run as a formula gets an apostrophe."""
    if not isinstance(cell, str):
        return cell
    cell = " ".join(cell.split()).replace(";", ",")  # a French spreadsheet would begin a new cell at a semicolon
    return f"'{cell}" if cell.startswith(_FORMULA_SIGNS) else cell
