"""Sitting down, leaving, handing a seat over, and giving a person a new link."""

from typing import Final

from msgspec.structs import replace

from tablee.bots import check_level
from tablee.engine.errors import BadInput
from tablee.engine.inputs import checked_options
from tablee.engine.match import branch
from tablee.server.changes.progress import progressed
from tablee.server.situation import Change, Situation, notice
from tablee.server.table import Seat, Table, hashed
from tablee.server.typed_text import clean_name

# Clockwork names that read the same in French and in English.
_BOT_NAMES: Final = ("Tic-Tac", "Pendule", "Pivot", "Coucou", "Piston", "Cadran", "Rotor", "Quartz", "Rivet")


def _other_names(table: Table, number: int) -> list[str]:
    return [seat.name for other, seat in enumerate(table.seats) if seat and other != number]


def with_occupant(table: Table, number: int, name: str | None, bot: str | None, token: str | None = None) -> Table:
    """Seat a bot, or a person who will hold `token`."""
    if (name is None) == (bot is None):
        raise BadInput("name-or-bot")
    if name is None:
        check_level(bot)
        name, token = _BOT_NAMES[number % len(_BOT_NAMES)], None
    seat = Seat(
        name=clean_name(name, _other_names(table, number)),
        since=table.version + 1,
        bot=bot,
        token_hash=hashed(token) if token else None,
    )
    return table.with_seat(number, seat)


def sit(now: Situation, caller: str | None, name: str | None, bot: str | None, token: str) -> Change:
    table, game = now.table, now.terms.game
    table.reader(caller)
    if bot is not None:
        table.require_host(caller)
    if now.match is not None and (game.latecomers or game.campaign):
        if not table.is_host(caller):
            raise BadInput("ask-the-host")
        if game.campaign and now.match.over:
            return _add_for_next_match(now, name, bot, token)
        if not game.latecomers:
            raise BadInput("between-matches")
        return _admit(now, name, bot, token)
    host_sits = bot is None and table.is_host(caller)
    first = 1 if game.game_master and not host_sits else 0
    if None not in table.seats[first:]:
        raise BadInput("table-full")
    number = table.seats.index(None, first)
    table = with_occupant(table, number, name, bot, token)
    if host_sits and not any(seat and seat.host for seat in table.seats):
        table = _marked_as_hosts(table, number)
    return Change({"type": "sit", "seat": number}, replace(now, table=table))


def _marked_as_hosts(table: Table, number: int) -> Table:
    return table.with_seat(number, replace(table.occupant(number), host=True))


def _add_for_next_match(now: Situation, name: str | None, bot: str | None, token: str) -> Change:
    game, number = now.terms.game, len(now.table.seats)
    if now.campaign_result is not None:
        raise BadInput("campaign-over")
    if number + 1 not in game.players:
        raise BadInput("table-full")
    checked_options(game, number + 1, now.table.options)
    table = with_occupant(now.table, number, name, bot, token)
    events = [notice("seat-added", name=table.occupant(number).name)]
    return Change({"type": "sit", "seat": number}, replace(now, table=table), events)


def _admit(now: Situation, name: str | None, bot: str | None, token: str) -> Change:
    match = branch(now.playing())
    number = match.add_seat()
    table = with_occupant(now.table, number, name, bot, token)
    return progressed(replace(now, table=table), match, {"type": "admit", "seat": number})


def _require_owner_or_host(table: Table, caller: str | None, number: int) -> None:
    if not table.is_host(caller) and table.require_seat(caller) != number:
        raise BadInput("not-your-seat")


def rename(now: Situation, caller: str | None, number: int, name: str) -> Change:
    _require_owner_or_host(now.table, caller, number)
    seat = replace(now.table.occupant(number), name=clean_name(name, _other_names(now.table, number)))
    return Change({"type": "rename", "seat": number}, replace(now, table=now.table.with_seat(number, seat)))


def vacate(now: Situation, caller: str | None, number: int) -> Change:
    _require_owner_or_host(now.table, caller, number)
    if [number] == now.newcomers[-1:]:  # no match has counted it yet, and no other seat's number changes
        events = [notice("seat-withdrawn", name=now.table.occupant(number).name)]
        table = replace(now.table, seats=now.table.seats[:-1])
        return Change({"type": "vacate", "seat": number}, replace(now, table=table), events)
    now.require_lobby()
    now.table.occupant(number)
    return Change({"type": "vacate", "seat": number}, replace(now, table=now.table.with_seat(number, None)))


def hand_over(now: Situation, caller: str | None, number: int, name: str | None, bot: str | None, token: str) -> Change:
    """The former occupant's token stops working, and everyone is told."""
    now.table.require_host(caller)
    former = now.table.occupant(number)
    table = with_occupant(now.table, number, name, bot, token)
    if number == 0 and now.terms.game.game_master:
        if bot is not None:
            raise BadInput("game-master-is-no-bot")
        table = _marked_as_hosts(table, number)
    events = [notice("seat-handed-over", former=former.name, name=table.occupant(number).name)] if now.match else []
    if events and former.bot and bot:
        events = [notice("bot-level-changed", name=table.occupant(number).name, level=bot)]
    if table.trail.request:
        events.append(notice("undo-lapsed", seat=table.trail.request.seat))
    # The newcomer sees the seat's secrets as they stand, and the moves so far were someone else's.
    table = replace(table, trail=table.trail.closed())
    return Change({"type": "hand-over", "seat": number}, replace(now, table=table), events)


def _with_token(table: Table, number: int, token: str) -> Table:
    """`since` stays, and with it the person's move ids and whispers."""
    return table.with_seat(number, replace(table.occupant(number), token_hash=hashed(token)))


def reissue(now: Situation, caller: str | None, number: int, token: str) -> Change:
    now.table.require_host(caller)
    occupant = now.table.occupant(number)
    if occupant.bot:
        raise BadInput("bot-has-no-link", name=occupant.name)
    after = replace(now, table=_with_token(now.table, number, token))
    return Change({"type": "reissue", "seat": number}, after, [notice("link-reissued", name=occupant.name)])


def recover_host(now: Situation, host_token: str, seat_token: str) -> Change:
    """No route leads here: it is for whoever runs the server."""
    now.require_campaign()
    table = replace(now.table, host_hash=hashed(host_token))
    own = next((number for number, seat in enumerate(table.seats) if seat and seat.host), None)
    if own is not None:
        table = _with_token(table, own, seat_token)
    return Change({"type": "recover-host"}, replace(now, table=table), [notice("host-link-reissued")])
