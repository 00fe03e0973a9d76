"""The position as JSON. Saved games depend on these names: `load` must go on reading every form it ever saved."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tablee.engine.values import Json, copy_json
from tablee.games.archimage.rules.cards import card_ids, card_numbers
from tablee.games.archimage.rules.player import Player

if TYPE_CHECKING:
    from tablee.games.archimage.rules.state import Archimage


def save(game: Archimage) -> Json:
    return {
        "format": 1,
        "seats": [_save_player(player) for player in game.seats],
        "asking": game.asking,
        "turn": game.turn,
        "last_deal": copy_json(game.last_deal),
        "deal": game.deal,
        "dealer": game.dealer,
        "stake": game.stake,
        "stock": card_ids(game.stock),
        "discards": card_ids(game.discards),
        "round": game.round,
        "leader": game.leader,
        "due": game.due,
        "highest": game.highest,
        "full_raise": game.full_raise,
        "raises": game.raises,
        "last_call": game.last_call,
        "accusers": game.accusers.copy(),
    }


def _save_player(player: Player) -> Json:
    return {
        "chips": player.chips,
        "rebuys": player.rebuys,
        "status": player.status,
        "up": card_ids(player.up),
        "down": card_ids(player.down),
        "bet": player.bet,
        "paid": player.paid,
        "acted": player.acted,
    }


def load(game: Archimage, data: Json) -> None:
    game.seats = [_load_player(player) for player in data["seats"]]
    game.asking = data["asking"]
    game.turn = data["turn"]
    game.last_deal = copy_json(data["last_deal"])
    game.deal = data["deal"]
    game.dealer = data["dealer"]
    game.stake = data["stake"]
    game.stock = card_numbers(data["stock"])
    game.discards = card_numbers(data["discards"])
    game.round = data["round"]
    game.leader = data["leader"]
    game.due = data["due"]
    game.highest = data["highest"]
    game.full_raise = data["full_raise"]
    game.raises = data["raises"]
    game.last_call = data["last_call"]
    game.accusers = list(data["accusers"])


def _load_player(data: Json) -> Player:
    player = Player(data["chips"])
    player.rebuys = data["rebuys"]
    player.status = data["status"]
    player.up = card_numbers(data["up"])
    player.down = card_numbers(data["down"])
    player.bet = data["bet"]
    player.paid = data["paid"]
    player.acted = data["acted"]
    return player
