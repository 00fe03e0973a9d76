"""A campaign: matches that follow one another, and the memory that each hands to the next."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from hashlib import sha256
from os import PathLike
from typing import Any

from tablee.engine.errors import BadInput, quoted
from tablee.engine.game import Game
from tablee.engine.inputs import checked_options, is_whole
from tablee.engine.match import Heritage, Match, Terms
from tablee.engine.pack import Pack
from tablee.engine.values import Json, Refusal, Result, copy_json


def next_sitting(terms: Terms, memory: Json, seats: Any) -> tuple[Terms, Heritage]:
    """The terms of the next match for those present. None is everyone; the next unused number adds a seat."""
    game = terms.game
    assert game.campaign is not None
    if game.campaign.result(memory) is not None:
        raise BadInput("campaign-over")
    given = range(terms.players) if seats is None else seats
    present = list(given) if isinstance(given, Iterable) else None
    if present is None or not all(is_whole(seat) and seat >= 0 for seat in present) or len(set(present)) < len(present):
        raise BadInput("bad-seats", value=quoted(seats))
    present.sort()
    newcomers = [seat for seat in present if seat >= terms.players]
    players = terms.players + len(newcomers)
    if newcomers != list(range(terms.players, players)):
        raise BadInput("seat-skipped", next=terms.players)
    options = checked_options(game, players, terms.options)
    if len(present) < game.players[0]:
        raise BadInput("too-few-present", least=game.players[0], present=len(present))
    if game.game_master and 0 not in present:
        raise BadInput("game-master-absent")
    return replace(terms, players=players, options=options), Heritage(copy_json(memory), present)


def why_unfit(game: Game, memory: Json, pack: Pack | None) -> Refusal | None:
    """Why a campaign cannot go on with that pack. One that remembers nothing can take any."""
    check = game.campaign.check_pack if game.campaign else None
    return check(copy_json(memory), pack.content) if check and memory and pack else None


def require_fit(game: Game, memory: Json, pack: Pack | None) -> None:
    misfit = why_unfit(game, memory, pack)
    if misfit is not None:
        raise BadInput(misfit.key, **misfit.args).worded_in(game.locales)


class Campaign:
    """Make one with `tablee.new_campaign`."""

    def __init__(self, terms: Terms, seed: int, load_pack: Callable[[Game, Any], Pack | None]) -> None:
        if terms.game.campaign is None:
            raise BadInput("no-campaign", game=terms.game.id)
        self._rules = terms.game.campaign
        self._terms = terms
        self._seed = seed
        self._load_pack = load_pack
        self._memory: Json = {}
        self._finished = 0
        self._open: Match | None = None

    @property
    def players(self) -> int:
        """Every seat so far, present or not."""
        return self._terms.players

    @property
    def result(self) -> Result | None:
        """Once the campaign is over. Some never are."""
        return self._rules.result(self._memory)

    @property
    def over(self) -> bool:
        return self.result is not None

    def next_match(self, seats: Iterable[int] | None = None) -> Match:
        """Start the next match with those present. None is all; the next unused number adds a seat.

        A match that was started and not passed to `finish` is abandoned: it never counts.
        """
        terms, heritage = next_sitting(self._terms, self._memory, seats)
        seed = int.from_bytes(sha256(f"{self._seed}/{self._finished}".encode()).digest()[:16])
        self._open = terms.start(seed, heritage)
        return self._open

    def finish(self, match: Match) -> None:
        """Count a match that is over. It counts once, however often this is called."""
        if isinstance(match, Match) and match._counted_in is self:
            return
        if match is None or match is not self._open:
            raise BadInput("not-the-open-match")
        if not match.over:
            raise BadInput("not-over")
        self._memory = match.state.bequeath(copy_json(self._memory))
        self._terms = replace(self._terms, players=match.players)
        self._finished += 1
        self._open = None
        match._counted_in = self

    def adopt(self, pack: str | PathLike[str] | None) -> None:
        """Play the next matches with the pack in that folder, or the game's own for None.

        A ValueError names the cause if the pack does not fit what has been played, or if a match is open.
        """
        if self._open is not None:
            raise BadInput("match-open")
        loaded = self._load_pack(self._terms.game, pack)
        require_fit(self._terms.game, self._memory, loaded)
        self._terms = replace(self._terms, pack=loaded)

    def __repr__(self) -> str:
        return f"<Campaign of {self._terms.game.id} for {self.players}, {self._finished} matches played>"
