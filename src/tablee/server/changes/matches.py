"""Setting a table up, and starting, pausing and following one match with another."""

import secrets

from msgspec.structs import replace

from tablee.bots import check_level
from tablee.catalog.games import find_game
from tablee.engine import Game, Json
from tablee.engine.campaign import next_sitting, require_fit, why_unfit
from tablee.engine.errors import BadInput
from tablee.engine.inputs import checked_options
from tablee.engine.match import Terms, told
from tablee.engine.pack import Pack
from tablee.engine.values import Event
from tablee.server.changes.progress import questions_of
from tablee.server.changes.seats import with_occupant
from tablee.server.shelf import Shelf
from tablee.server.situation import Change, Situation, notice
from tablee.server.table import Seat, Table, hashed
from tablee.server.trail import Trail


def _digest(terms: Terms) -> str | None:
    return terms.pack.digest if terms.pack else None


def _turn_seconds(game: Game, asked: Json, former: int | None) -> int | None:
    if not game.turn_clock and asked.get("turn_seconds") is not None:
        raise BadInput("no-turn-clock", game=game.id)
    seconds: int | None = asked.get("turn_seconds", former)
    return seconds if game.turn_clock else None


def _hints(game: Game, asked: Json, former: bool | None) -> bool | None:
    if game.guide is None and asked.get("hints"):
        raise BadInput("no-hints")
    hints: bool | None = asked.get("hints", former)
    return hints


def open_table(shelf: Shelf, table_id: str, host_token: str, asked: Json) -> Change:
    game, players = find_game(asked["game"]), asked["players"]
    terms = Terms(game, players, checked_options(game, players, asked["options"]), shelf.take(game, asked["pack"]))
    table = Table(
        id=table_id,
        version=0,
        host_hash=hashed(host_token),
        game=terms.game.id,
        options=terms.options,
        pack=asked["pack"],
        pack_digest=_digest(terms),
        turn_seconds=_turn_seconds(game, asked, None),
        hints=_hints(game, asked, None),
        seats=[None] * terms.players,
    )
    return Change({"type": "open"}, Situation(table, terms, None))


def configure(now: Situation, caller: str | None, shelf: Shelf, asked: Json) -> Change:
    """The turn clock and hints may change at any time. The rest needs the lobby, to which a finished table returns."""
    table = now.table
    table.require_host(caller)
    if asked.keys() <= {"turn_seconds", "hints"}:
        return _adjust(now, asked)
    if now.match is not None and not now.match.over:
        raise BadInput("already-started")
    if table.memory is not None:
        raise BadInput("campaign-table")

    game = find_game(table.game if asked.get("game") is None else asked["game"])
    same_game = game is now.terms.game
    players = asked.get("players")
    if players is None:
        players = max(game.players[0], min(game.players[-1], len(table.seats)))
    pack_name = asked.get("pack", table.pack if same_game else None)
    # A table keeps its pack even if the server no longer offers it.
    pack = now.terms.pack if same_game and pack_name == table.pack else shelf.take(game, pack_name)
    options = checked_options(game, players, asked.get("options", table.options if same_game else None))
    terms = Terms(game, players, options, pack)
    table = replace(
        table,
        game=game.id,
        options=options,
        pack=pack_name,
        turn_seconds=_turn_seconds(game, asked, table.turn_seconds),
        hints=_hints(game, asked, table.hints),
        pack_digest=_digest(terms),
        seats=_behind_a_game_master(table.seats, players) if game.game_master else _resized(table.seats, players),
        match=table.match + (now.match is not None),
        questions=[],
        trail=Trail(),
    )
    return Change({"type": "configure"}, Situation(table, terms, None))


def _adjust(now: Situation, asked: Json) -> Change:
    game, table = now.terms.game, now.table
    seconds, hints = _turn_seconds(game, asked, table.turn_seconds), _hints(game, asked, table.hints)
    after = replace(now, table=replace(table, turn_seconds=seconds, hints=hints))
    news = now.match is not None and after.hints_allowed != now.hints_allowed
    events = [notice("hints-turned-on" if after.hints_allowed else "hints-turned-off")] if news else []
    return Change({"type": "configure"}, after, events)


def _resized(seats: list[Seat | None], players: int) -> list[Seat | None]:
    """Empty seats go first, then bots, from the last. A person never loses a seat this way."""
    kept = seats + [None] * (players - len(seats))
    while len(kept) > players:
        spare = [n for n, seat in enumerate(kept) if seat is None] or [n for n, s in enumerate(kept) if s and s.bot]
        if not spare:
            raise BadInput("too-many-seated", seated=len(kept), players=players)
        del kept[spare[-1]]
    return kept


def _behind_a_game_master(seats: list[Seat | None], players: int) -> list[Seat | None]:
    """Seat 0 is the host's, or stays free for the host."""
    host = next((seat for seat in seats if seat and seat.host), None)
    others = seats[1:] if seats[0] is host else [seat for seat in seats if seat is not host]
    return [host, *_resized(others, players - 1)]


def start(now: Situation, caller: str | None, shelf: Shelf, bots: str | None) -> Change:
    """Start with whoever came. Empty seats get bots of the level `bots`, or are taken away."""
    table = now.table
    table.require_host(caller)
    now.require_lobby()
    if now.terms.game.game_master and table.seats[0] is None:
        raise BadInput("game-master-absent")
    if bots is not None:
        check_level(bots)
        for number in [number for number, seat in enumerate(table.seats) if seat is None]:
            table = with_occupant(table, number, None, bots)
    seated: list[Seat | None] = [seat for seat in table.seats if seat]
    least = now.terms.game.players[0]
    if len(seated) < least:
        raise BadInput("too-few-players", least=least, seated=len(seated))
    return _deal(replace(table, seats=seated), now.terms.game, _as_offered(now, shelf))


def rematch(now: Situation, caller: str | None, shelf: Shelf, asked: Json) -> Change:
    """`options` holds those that change, `seats` says who sits at a campaign's next match, and `pack` switches."""
    now.table.require_host(caller)
    if now.match is None or not now.match.over:
        raise BadInput("not-over")
    present = asked.get("seats")
    if present is not None:
        now.require_campaign()
    for seat in present or []:
        now.table.occupant(seat)
    options = {**now.table.options, **(asked.get("options") or {})}
    table = replace(now.table, match=now.table.match + 1, options=options)
    if "pack" in asked:
        game = now.terms.game
        pack = _as_offered(now, shelf) if asked["pack"] == table.pack else shelf.take(game, asked["pack"])
        require_fit(game, table.memory or {}, pack)
        return _deal(replace(table, pack=asked["pack"]), game, pack, present)

    pack = _as_offered(now, shelf)
    unchanged = pack is None or pack.digest == table.pack_digest
    misfit = None if unchanged else why_unfit(now.terms.game, table.memory or {}, pack)
    if misfit is None:
        return _deal(table, now.terms.game, pack, present)
    change = _deal(table, now.terms.game, now.terms.pack, present)
    return replace(change, events=[*change.events, notice("pack-kept"), Event(misfit.key, misfit.args, None, False)])


def _as_offered(now: Situation, shelf: Shelf) -> Pack | None:
    """The table's pack with today's corrections, or as it was stored if the server no longer offers it."""
    game, name = now.terms.game, now.table.pack
    return shelf.take(game, name) if name in (None, *shelf.offered(game)) else now.terms.pack


def _deal(table: Table, game: Game, pack: Pack | None, present: list[int] | None = None) -> Change:
    players = len(table.seats)
    terms = Terms(game, players, checked_options(game, players, table.options), pack)
    heritage = next_sitting(terms, table.memory or {}, present)[1] if game.campaign else None
    seed = secrets.randbits(128)
    match = terms.start(seed, heritage)
    adopted = table.memory is not None and _digest(terms) != table.pack_digest
    table = replace(
        table,
        options=terms.options,
        pack_digest=_digest(terms),
        paused=False,
        trail=Trail(),
        questions=questions_of(match, table.version + 1, []),
        memory=heritage.memory if heritage else None,
        absent=[seat for seat in range(players) if seat not in heritage.present] if heritage else [],
    )
    return Change(
        {"type": "start", "seed": str(seed), "present": heritage.present if heritage else None},
        Situation(table, terms, match),
        [*told(match), notice("pack-adopted")] if adopted else told(match),
    )


def pause(now: Situation, caller: str | None, paused: bool) -> Change | None:
    now.table.require_host(caller)
    now.playing()
    if now.table.paused == paused:
        return None
    return set_paused(now, paused, "paused" if paused else "resumed")


def set_paused(now: Situation, paused: bool, why: str) -> Change:
    after = replace(now, table=replace(now.table, paused=paused))
    return Change({"type": "pause", "paused": paused}, after, [notice(why)])
