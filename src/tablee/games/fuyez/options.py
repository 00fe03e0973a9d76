"""What the options come to. levels.json has each level's rows and seconds, for 1 to 5 players."""

import json
from pathlib import Path
from typing import Final

from tablee.engine import Json, Refusal

LEVELS: Final = json.loads(Path(__file__).with_name("levels.json").read_text(encoding="utf-8"))


def distance(players: int, options: Json) -> int:
    return int(options["distance"] or LEVELS[options["level"]]["distance"][players - 1])


def phase_milliseconds(players: int, options: Json) -> int:
    seconds = options["phase_seconds"] or LEVELS[options["level"]]["seconds"][players - 1]
    return round(float(seconds * 1000 * options["pace"]))


def teams(players: int, options: Json) -> list[int]:
    """Each seat's side. In a race everyone has their own; in `coop` and `endless` all are on one."""
    if options["mode"] == "teams":
        return list(options["teams"] or [seat % 2 for seat in range(players)])
    return list(range(players)) if options["mode"] == "race" else [0] * players


def check_setup(players: int, options: Json) -> Refusal | None:
    if options["mode"] != "teams":
        return None
    if options["teams"] is not None and len(options["teams"]) != players:
        return Refusal("teams-miscounted", players=players, listed=len(options["teams"]))
    return Refusal("teams-need-two") if len(set(teams(players, options))) < 2 else None


def best_scores(players: int, options: Json) -> str | None:
    """Only escapes with as many players, as much sand and the same rule of placement compare."""
    if options["mode"] != "endless":
        return None
    return f"endless-{players}-{phase_milliseconds(players, options)}-{options['placement']}"
