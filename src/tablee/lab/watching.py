"""Plays a batch's matches under the eye of the game's measures."""

import threading
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import Final

import msgspec

from tablee.bots import Bot, make_bot
from tablee.catalog.modules import measures_of
from tablee.catalog.packs import load_pack
from tablee.engine import Json, Move, Result
from tablee.engine.campaign import Campaign
from tablee.engine.match import Match, Terms, terms_of
from tablee.engine.values import win_share
from tablee.lab.batch import NOBODY, STAGES, Batch, Row, fingerprint
from tablee.lab.guests import GuestBot
from tablee.lab.playing import play_out
from tablee.lab.simulation import figures_of

_QUICK_BOTS: Final = {"random", "easy"}
_LONGEST_CAMPAIGN: Final = 100
#: A cluster's worker may run several threads, and a user's bot may use the shared generator.
_ONE_AT_A_TIME: Final = threading.Lock()


class _Watched:
    """One match, played to its end."""

    def __init__(self, match: Match, bots: list[Bot], blindfold: Random, keep_inputs: bool) -> None:
        game = terms_of(match).game
        self.measures = measures_of(game)(game, match.state)
        self.moves = 0
        self.inputs: list[Json] | None = [] if keep_inputs else None
        #: After how many moves the seats were ranked, and who led.
        self.trail: list[tuple[int, int]] = []
        self.figures = figures_of(match, play_out(match, bots, blindfold, self))
        self.measures.look()

    def move(self, seat: int, move: Move) -> None:
        if standings := self.measures.look():
            self.trail.append((self.moves, _leader(standings)))
        self.measures.before(seat, move)
        self.moves += 1
        if self.inputs is not None:
            self.inputs.append({"seat": seat, "move": move.as_json()})

    def time(self, milliseconds: int) -> None:
        if self.inputs is not None:
            self.inputs.append({"milliseconds": milliseconds})


def _leader(standings: Sequence[float]) -> int:
    best = max(standings)
    return standings.index(best) if standings.count(best) == 1 else NOBODY


def play_rows(batch: Batch, indices: range) -> list[bytes]:
    """A worker's task. The rows come back as the lines that the journal keeps."""
    with _ONE_AT_A_TIME:
        if fingerprint(batch.run.game) != batch.code:
            raise ValueError(f"A worker has another version of Tablée or of {batch.run.game}. Install the same on all.")
        terms = batch.run.terms()
        return [msgspec.json.encode(play_row(batch, terms, index)) + b"\n" for index in indices]


def play_row(batch: Batch, terms: Terms, index: int, keep_inputs: bool = False) -> Row:
    """The seeds are those of `tablee simulate`, so both play the same matches."""
    run, seating = batch.run, batch.seatings[index % len(batch.seatings)]
    guests = {guest.label: guest for guest in batch.guests}
    bots: list[Bot] = []
    for seat, name in enumerate(seating):
        seed, when = run.seed_for(index, f"bot {seat}"), f"in seat {seat} of match {index}"
        bots.append(GuestBot(guests[name], seed, when) if name in guests else make_bot(name, seed))
    seed, blindfold = run.seed_for(index, "match"), Random(run.seed_for(index, "resample"))
    if batch.campaigns:
        return _play_campaign(Campaign(terms, seed, load_pack), bots, blindfold, index, seating)
    match = terms.start(seed)
    watched = _Watched(match, bots, blindfold, keep_inputs or not _QUICK_BOTS.issuperset(seating))
    assert match.result is not None
    row = _row(index, seating, match.result, watched.moves, watched.figures, watched.measures.held, watched.trail)
    row.inputs = watched.inputs
    return row


def _play_campaign(campaign: Campaign, bots: list[Bot], blindfold: Random, index: int, seating: Sequence[str]) -> Row:
    """Holdings add up over the matches, the game's figures are averaged, and seats rank by their scores so far."""
    held: list[Counter[tuple[str, str]]] = [Counter() for _ in bots]
    totals, moves = [0.0] * len(bots), 0
    trail: list[tuple[int, int]] = []
    figures = {"matches": 0.0}
    while campaign.result is None:
        if len(trail) == _LONGEST_CAMPAIGN:
            raise ValueError(f"A campaign had not ended after {_LONGEST_CAMPAIGN} matches. Leave out --campaigns.")
        match = campaign.next_match()
        watched = _Watched(match, bots, blindfold, keep_inputs=False)
        campaign.finish(match)
        assert match.result is not None
        lasting = {family.id for family in watched.measures.families if family.lasting}
        for so_far, now in zip(held, watched.measures.held, strict=True):
            for thing, copies in now.items():
                so_far[thing] = copies + (0 if thing[0] in lasting else so_far[thing])
        for name, value in {"matches": 1, **watched.figures}.items():
            figures[name] = figures.get(name, 0) + value
        totals = [total + (score or 0) for total, score in zip(totals, match.result.scores, strict=True)]
        moves += watched.moves
        trail.append((moves, _leader(totals)))
    figures |= {name: total / len(trail) for name, total in figures.items() if name not in ("matches", "seconds")}
    return _row(index, seating, campaign.result, moves, figures, held, trail[:-1])


def _row(
    index: int,
    seating: Sequence[str],
    result: Result,
    moves: int,
    figures: dict[str, float],
    held: list[Counter[tuple[str, str]]],
    trail: list[tuple[int, int]],
) -> Row:
    shares = [win_share(result, seat) for seat in range(len(seating))]
    # A tie takes the lead from nobody, and a winner who did not lead took it at the end.
    led = [leader for _, leader in [*trail, (moves, _leader(shares))] if leader != NOBODY]
    changes = sum(before != after for before, after in pairwise(led)) if trail else None
    leaders = [next((one for at, one in reversed(trail) if at <= stage * moves), NOBODY) for stage in STAGES]
    by_family: list[dict[str, dict[str, int]]] = [{} for _ in held]
    for families, things in zip(by_family, held, strict=True):
        for (family, thing), copies in things.items():
            families.setdefault(family, {})[thing] = copies
    scores = result.scores
    return Row(index, list(seating), shares, scores, result.cooperative, moves, figures, by_family, changes, leaders)


def record_of(batch: Batch, row: Row) -> Json:
    """What `tablee replay` reads."""
    terms = batch.run.terms()
    match = terms.start(batch.run.seed_for(row.index, "match"))
    for given in row.inputs or play_row(batch, terms, row.index, keep_inputs=True).inputs or []:
        if "move" in given:
            match.play(given["seat"], given["move"])
        else:
            match.advance(given["milliseconds"] / 1000)
    return match.record()
