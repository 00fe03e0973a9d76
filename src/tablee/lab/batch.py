"""A series of like matches, and the row that each leaves."""

import json
from dataclasses import asdict, dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Final

import msgspec

from tablee.catalog.games import find_game
from tablee.engine import Json
from tablee.lab.guests import Guest
from tablee.lab.simulation import Run

NOBODY: Final = -1
#: The parts of a match at which the leader is noted.
STAGES: Final = (0.25, 0.5, 0.75)
_MODULES_THAT_PLAY: Final = ("batch", "guests", "playing", "simulation", "watching")


class Row(msgspec.Struct, omit_defaults=True):
    """One match, or one whole campaign. Lists are by seat."""

    index: int
    bots: list[str]
    #: A win shared by k rivals counts 1/k, and a cooperative one 1 for each.
    shares: list[float]
    scores: list[float | None]
    cooperative: bool
    moves: int
    figures: dict[str, float]
    #: By family, then by id.
    held: list[dict[str, dict[str, int]]]
    #: None if the game never ranked the seats.
    lead_changes: int | None
    #: Who led alone at each of `STAGES`, or NOBODY.
    leaders: list[int]
    #: Only where playing the match again would be slow, or might go another way.
    inputs: list[Json] | None = None

    @property
    def gap(self) -> float:
        """From the lowest score to the highest."""
        scores = [score for score in self.scores if score is not None]
        return max(scores) - min(scores) if scores else 0


@dataclass(frozen=True)
class Batch:
    """Crosses processes. A row depends on nothing but this and its index."""

    run: Run
    #: The bots by seat, for match after match, round and round.
    seatings: tuple[tuple[str, ...], ...]
    guests: tuple[Guest, ...]
    campaigns: bool
    #: Of the code that plays, from `fingerprint`.
    code: str

    @property
    def digest(self) -> str:
        return sha256(json.dumps(asdict(self), sort_keys=True, default=repr).encode()).hexdigest()


@cache
def fingerprint(game_id: str) -> str:
    """Changes with the rules, the game's own pack, the bots and the way to play, so that no study mixes two of them."""
    package, game = Path(__file__).parents[1], find_game(game_id).folder
    files = [*game.rglob("*.py"), *game.glob("*.json"), *game.glob("pack/*.toml"), *package.glob("bots/*.py")]
    files += [*package.glob("engine/*.py"), *(package / "lab" / f"{name}.py" for name in _MODULES_THAT_PLAY)]
    digests = sorted(sha256(file.read_bytes().replace(b"\r\n", b"\n")).digest() for file in files)
    return sha256(b"".join(digests)).hexdigest()
