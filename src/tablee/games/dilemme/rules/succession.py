"""The end of a reign: honours, then the next king's name or, after the finale, the fate of the crown."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Json, Move, Result
from tablee.games.dilemme.rules import conditions, deck, goals, scoring, telling
from tablee.games.dilemme.rules.content import BLANK, Epilogue
from tablee.games.dilemme.rules.telling import flat
from tablee.games.dilemme.rules.terms import CROWN, NAME, NAMER, NOBODY, OVER
from tablee.text.typed import tidy

if TYPE_CHECKING:
    from tablee.games.dilemme.rules.state import Dilemme

_NAMES_SUGGESTED: Final = 4
_UNITS: Final = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"]


def end_reign(game: Dilemme, ending: str) -> None:
    game.ending = ending
    game.scores = scoring.scores(game)
    for score in game.scores:
        house = game.houses[score["seat"]]
        house.prestige += score["prestige"]
        house.crave += score["crave"]
        house.unseen_power = house.unseen_coins = 0  # the screens open
        if game.heard:
            game.reveal("house-scored", {name: score[name] for name in ("seat", "agenda", "points", "place")})
    game.feats = []
    goals.tick_all(game)
    if game.finale:
        _weigh_crown(game)
        return
    game.finale_next = deck.story_is_over(game)
    if len(winners(game)) > 1:
        game.put(NAMER, [game.moderator])
    else:
        game.put(NAME, winners(game))


def winners(game: Dilemme) -> list[int]:
    return [score["seat"] for score in game.scores if score["place"] == 1]


def _finish(game: Dilemme) -> None:
    points = {score["seat"]: score["points"] for score in game.scores}
    game.put(OVER, [])
    game.finish(Result(winners(game), [points.get(seat) for seat in range(game.players)]))


# The next king


def pick_namer(game: Dilemme, seat: int) -> None:
    game.tell("namer-picked", seat=seat)
    game.put(NAME, [seat])


def _kings(game: Dilemme) -> list[str]:
    return [game.king_of(reign) for reign in range(1, game.reign + 1)]


def suggested_names(game: Dilemme) -> list[Move]:
    names, taken = game.content.kings, _kings(game)
    fresh = [name for name in names if name not in taken]
    return [Move("name", king=name) for name in (fresh or names)[:_NAMES_SUGGESTED]]


def name_king(game: Dilemme, seat: int, typed: str) -> None:
    """A name that has reigned before gets its number."""
    name, taken = tidy(typed), [king.casefold() for king in _kings(game)]
    game.next_king, number = name, 1
    while game.next_king.casefold() in taken:
        number += 1
        game.next_king = f"{name} {'X' * (number // 10)}{_UNITS[number % 10]}"
    if game.heard:
        game.tell("king-named", seat=seat, king=game.next_king)
    _finish(game)


# The finale


def _weigh_crown(game: Dilemme) -> None:
    middle = (game.content.stability_rows + 1) // 2
    if game.stability == middle:
        game.put(CROWN, [game.moderator])
    else:
        settle_crown(game, "holds" if game.stability > middle else "falls")


def settle_crown(game: Dilemme, fate: str) -> None:
    game.crown = fate
    game.tell("crown-settled", crown=fate)
    standings = {seat: conditions.count(game, "standing", seat) for seat in game.sworn_in()}
    realm, closing = _realms_epilogue(game, False), _realms_epilogue(game, True)
    houses: list[Json] = [
        {"seat": seat, "standing": standing, "text": _houses_epilogue(game, seat)}
        for seat, standing in standings.items()
    ]
    champions = [seat for seat, standing in standings.items() if standing == max(standings.values())]
    game.epilogue = {"crown": fate, "realm": realm, "houses": houses, "closing": closing, "winners": champions}
    if game.heard:
        for part in realm + houses + closing:
            game.reveal("epilogue-told", flat({"text": part["text"]}))
    _finish(game)


def _realms_epilogue(game: Dilemme, last: bool) -> list[Json]:
    told: dict[str, Epilogue] = {}
    for epilogue in [] if game.blind else game.content.epilogues:
        if epilogue.topic not in told and conditions.all_hold(game, epilogue.when, game.leader):
            told[epilogue.topic] = epilogue
    return [telling.now(game, NOBODY).picture(epilogue.page) for epilogue in told.values() if epilogue.last == last]


def _houses_epilogue(game: Dilemme, seat: int) -> Json:
    banner = game.houses[seat].banner
    if banner is None or game.blind:
        return BLANK.copy()
    text = next(text for when, text in banner.epilogues if conditions.all_hold(game, when, seat))
    return telling.now(game, seat).text(text)
