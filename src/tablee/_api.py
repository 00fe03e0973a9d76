"""The public functions. Never compiled, since they must check what they are given."""

import secrets
from collections.abc import Mapping
from os import PathLike
from typing import Any

from tablee.bots import Bot, make_bot
from tablee.catalog.packs import load_pack
from tablee.catalog.terms import terms_from_files, terms_from_folder
from tablee.engine import Game, Json, Move
from tablee.engine.campaign import Campaign
from tablee.engine.errors import BadInput, quoted
from tablee.engine.inputs import checked_seed
from tablee.engine.match import Match
from tablee.engine.record import replay_record


def new_match(
    game: str | Game,
    players: int,
    seed: int | str | None = None,
    options: Mapping[str, Any] | None = None,
    pack: str | PathLike[str] | None = None,
) -> Match:
    """Start a match. Without a seed it gets a random one. Bad input raises a ValueError that names the cause."""
    return terms_from_folder(game, players, options, pack).start(_seed_or_random(seed))


def new_campaign(
    game: str | Game,
    players: int,
    seed: int | str | None = None,
    options: Mapping[str, Any] | None = None,
    pack: str | PathLike[str] | None = None,
) -> Campaign:
    """Start a campaign, for a game that has them. Its matches come from `next_match`."""
    return Campaign(terms_from_folder(game, players, options, pack), _seed_or_random(seed), load_pack)


def new_bot(level: str, seed: int | str | None = None) -> Bot:
    """A bot for any game: `random`, `easy`, `normal` or `hard`. The same seed makes the same choices."""
    return make_bot(level, _seed_or_random(seed))


def replay(record: Json) -> Match:
    """The match that `match.record()` described, or a ValueError if it no longer plays out so."""
    return replay_record(record, lambda read: terms_from_files(read.game, read.players, read.options, read.pack))


def as_json(move: Move | Json) -> Json:
    """A move as JSON data, such as `{"type": "travel", "city": 3}`."""
    if isinstance(move, Move):
        return move.as_json()
    if isinstance(move, Mapping) and "type" in move:
        return dict(move)
    raise BadInput("bad-move", value=quoted(move))


def _seed_or_random(seed: int | str | None) -> int:
    return secrets.randbits(128) if seed is None else checked_seed(seed)
