"""From the empty table to the first card: houses, what the past leaves, open agendas, then secret ones."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Move
from tablee.games.dilemme.rules import deck, steps, telling, tracks
from tablee.games.dilemme.rules.agendas import AGENDAS
from tablee.games.dilemme.rules.content import Banner
from tablee.games.dilemme.rules.pieces import Chronicle
from tablee.games.dilemme.rules.reports import change
from tablee.games.dilemme.rules.telling import flat
from tablee.games.dilemme.rules.terms import (
    AGENDA,
    DROP,
    HOUSE,
    MIDDLE_ROW,
    RESOURCES,
    STARTING_COINS,
    STARTING_POOL,
    STARTING_POWER,
    sign_name,
)

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme

_MOST_OPEN_AGENDAS: Final = 2


def start(game: Dilemme) -> None:
    game.rows = [MIDDLE_ROW for _ in RESOURCES]
    game.rising = [game.rng.below(2) == 0 for _ in RESOURCES]
    game.stability = (game.content.stability_rows + 1) // 2
    game.pool = STARTING_POOL
    for seat in game.sitting:
        game.houses[seat].power = STARTING_POWER
        game.houses[seat].coins = STARTING_COINS
    deck.gather(game)
    game.tell("reign-begins", reign=game.reign, king=game.king)
    if game.finale:
        game.tell("finale-opens")
    _seat_houses(game)


# Houses


def free_banners(game: Dilemme) -> list[Banner]:
    taken = [house.banner.id for house in game.houses if house.banner is not None]
    return [banner for banner in game.content.banners.values() if banner.id not in taken]


def pick_house(game: Dilemme, seat: int, house_id: str) -> None:
    banner = game.houses[seat].banner = game.content.banners[house_id]
    if game.heard:
        game.reveal("house-chosen", flat({"seat": seat, "house": banner.name}))  # its screen opens to that seat
    _seat_houses(game)


def _seat_houses(game: Dilemme) -> None:
    for seat in game.sitting:
        if game.houses[seat].banner is None:
            game.put(HOUSE, [seat])
            return
    # The tokens come first, since a succession effect or an ability may name their holders.
    order = by_prestige(game)
    game.leader, game.moderator = order[-1], order[0]
    _apply_successions(game)
    _apply_chronicles(game)
    _deal_open_agendas(game)
    _trim_open_agendas(game)


def by_prestige(game: Dilemme) -> list[int]:
    """Lowest first. On a tie, the higher house number counts as higher."""
    ranked = []
    for seat in game.sitting:
        house = game.houses[seat]
        ranked.append((house.prestige, 0 if house.banner is None else house.banner.number, seat))
    return [seat for _, _, seat in sorted(ranked)]


# What the past leaves


def _apply_successions(game: Dilemme) -> None:
    left, game.successions = game.successions, []
    for effect_id, signer in left:
        effect = game.content.successions[effect_id]
        text = telling.Reader(game, game.tale, game.reign - 1, signer).text(effect.text)
        game.report("succession-applies", flat({"text": text}), game.legacy)
        steps.apply_all(game, effect.steps, steps.Source(signer, "", game.legacy, True))


def _apply_chronicles(game: Dilemme) -> None:
    signed = [0] * len(game.houses)
    for resource, row in enumerate(game.chronicles):
        balance = sum([chronicle.sign for chronicle in row])
        if balance:
            tracks.shift(game, resource, balance, game.legacy)
        for chronicle in row:
            signed[chronicle.signer] += chronicle.sign
    for seat in game.sitting:
        if signed[seat]:
            game.houses[seat].power = max(0, game.houses[seat].power + signed[seat])
            game.report("chronicles-count", {**change(signed[seat]), "seat": seat}, game.legacy)


def _youngest(row: list[Chronicle], sign: int) -> Chronicle | None:
    """The rightmost on a tie."""
    found: Chronicle | None = None
    for chronicle in row:
        if chronicle.sign == sign and (found is None or chronicle.reign >= found.reign):
            found = chronicle
    return found


def _deal_open_agendas(game: Dilemme) -> None:
    for resource, row in enumerate(game.chronicles):
        for sign in (1, -1):
            chronicle = _youngest(row, sign)
            if chronicle is not None and game.houses[chronicle.signer].present:
                house = game.houses[chronicle.signer]
                house.open_agendas = [*house.open_agendas, (resource, sign)]
                args = {"seat": chronicle.signer, "resource": RESOURCES[resource], "sign": sign_name(sign)}
                game.report("open-agenda-taken", args, game.legacy)


def drops(game: Dilemme, seat: int) -> list[Move]:
    held = game.houses[seat].open_agendas
    signs = [sign for _, sign in held]
    return [
        Move("drop", resource=RESOURCES[resource], sign=sign_name(sign))
        for resource, sign in held
        if signs.count(sign) > _MOST_OPEN_AGENDAS
    ]


def drop(game: Dilemme, seat: int, resource: str, sign: str) -> None:
    house = game.houses[seat]
    dropped = (RESOURCES.index(resource), 1 if sign == "positive" else -1)
    house.open_agendas = [held for held in house.open_agendas if held != dropped]
    game.report("open-agenda-dropped", {"seat": seat, "resource": resource, "sign": sign}, game.legacy)
    _trim_open_agendas(game)


def _trim_open_agendas(game: Dilemme) -> None:
    for seat in game.sitting:
        if drops(game, seat):
            game.put(DROP, [seat])
            return
    for seat in game.sitting:
        _pay_bonuses(game, seat)
    steps.apply_abilities(game, "set-up")
    _open_draft(game)


def _pay_bonuses(game: Dilemme, seat: int) -> None:
    house = game.houses[seat]
    for goal in house.bonuses():
        house.coins += goal.coins
        house.power += goal.power
        house.unseen_coins += goal.coins
        house.unseen_power += goal.power
        for what, amount in (("coins", goal.coins), ("power", goal.power)):
            if amount and game.heard:
                game.tell("your-bonus", to=[seat], **flat({**change(amount), "what": what, "title": goal.title}))


# Secret agendas


def _open_draft(game: Dilemme) -> None:
    hand = list(AGENDAS)
    game.aside = hand.pop(game.rng.below(len(hand)))
    game.hand = hand
    game.draft = by_prestige(game)
    game.put(AGENDA, [game.draft[0]])


def pick_agenda(game: Dilemme, seat: int, agenda: str) -> bool:
    """True once every house has one."""
    game.houses[seat].agenda = agenda
    game.hand = [other for other in game.hand if other != agenda]
    if game.heard:
        game.tell("agenda-picked", reveals=True, seat=seat)  # the next house sees what is left
        game.tell("your-agenda", to=[seat], agenda=agenda)
    following = game.draft.index(seat) + 1
    if following < len(game.draft):
        game.put(AGENDA, [game.draft[following]])
        return False
    game.leader, game.moderator = game.draft[-1], game.draft[0]
    game.tell("leader-taken", seat=game.leader)
    game.tell("moderator-taken", seat=game.moderator)
    return True
