"""The tour in numbers. docs/environments.md describes each segment."""

from itertools import combinations
from typing import Final, final

from tablee.engine.encoding import Encoding, Features, Layout, squashed
from tablee.engine.state import Setup
from tablee.engine.values import Json, Move
from tablee.games.fourberies.rules.cards import CITIES, Content

_PHASES: Final = ["acrobats", "travel", "resolution", "last-call", "show", "over"]
_QUESTIONS: Final = ["acrobats", "travel", "steal", "court", "discard", "show"]
_ACTORS: Final = [f"{kind}-{level}" for kind in ("comedian", "tragedian") for level in range(1, 6)]
_ACROBATS: Final = ["chameleon", "ox", "horse", "monkey", "fox", "magpie", "cat"]
#: Every card that a pack may hold.
_CARDS: Final = _ACTORS + _ACROBATS + [f"purse-{ecus}" for ecus in range(1, 10)]
_CARD_NUMBERS: Final = {card: number for number, card in enumerate(_CARDS)}
_PAIR_NUMBERS: Final = {pair: number for number, pair in enumerate(combinations(range(1, CITIES + 1), 2))}
_MANAGERS: Final = 3


@final
class Encoder(Encoding):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        content: Content = setup.content
        seats, requests, friends = setup.players, len(content.requests), 2 if setup.players == 2 else 0
        chameleons = len([card for card in content.encounters if card.id == "chameleon"])
        self.version = 1
        self._content = content
        self._requests = {name: number for number, name in enumerate(sorted(content.request_by_id))}
        self.features = Layout(
            {
                "phase": (len(_PHASES),),
                "asking": (len(_QUESTIONS),),
                "season": (2,),
                "deck": (),
                "needle": (),
                "mood": (2,),
                "first_seat": (seats,),
                "resolving": (CITIES,),
                "cities": (CITIES, len(_CARDS)),
                "city_worth": (CITIES, 3),
                "discards": (len(_CARDS),),
                "ox": (seats, CITIES),
                "ecus": (seats,),
                "lead": (),
                "balance": (seats,),
                "on_stage": (seats,),
                "galloping": (seats,),
                "spent": (seats, CITIES),
                "voyage": (seats, CITIES),
                "actors": (seats, len(_ACTORS)),
                "ready": (seats, len(_ACROBATS)),
                "used": (seats, len(_ACROBATS)),
                "secret_requests": (seats,),
                "revealed": (seats, requests),
                "friends_spent": (friends, CITIES),
                "own_friend": (CITIES,),
                "own_route": (CITIES,),
                "own_requests": (requests,),
                "own_discards": (requests,),
                "own_worth": (requests,),
            }
        )
        self.actions = Layout(
            {
                "travel": (CITIES,),
                "gallop": (len(_PAIR_NUMBERS),),
                "steal": (seats - 1,),
                "court": (len(_ACTORS),),
                "pass": (),
                "ox": (CITIES,),
                "horse": (),
                "monkey": (2, 2),
                "fox": (),
                "magpie": (len(_PAIR_NUMBERS),),
                "cat": (len(_ACTORS),),
                "discard": (requests,),
                "show": (chameleons + 1, requests + 1),
            }
        )

    def observe(self, view: Json, seat: int, out: Features) -> None:
        wanted = 1 if view["needle"] > 0 else -1
        out.mark("phase", _PHASES.index(view["phase"]))
        if view["asking"]:
            out.mark("asking", _QUESTIONS.index(view["asking"]))
        out.mark("season", view["season"] - 1)
        out.put("deck", view["deck"] / len(self._content.encounters))
        out.put("needle", view["needle"] / self._content.needle)
        out.mark("mood", 0 if wanted > 0 else 1)
        out.mark("first_seat", self.place(seat, view["first_seat"]))
        if view["resolving"]:
            out.mark("resolving", view["resolving"] - 1)
        for city, cards in enumerate(view["cities"]):
            self._observe_city(cards, city, wanted, out)
        for card in view["discards"]:
            out.count("discards", _CARD_NUMBERS[card])
        if view["ox"]:
            out.mark("ox", self.place(seat, view["ox"]["seat"]), view["ox"]["city"] - 1)
        for other, troupe in enumerate(view["troupes"]):
            self._observe_troupe(troupe, self.place(seat, other), wanted, out)
        for owner, friend in enumerate(view["friends"]):
            _mark_cities("friends_spent", self.place(seat, owner), friend["spent"], out)
        ecus = self.scores(view)
        out.put("lead", squashed(ecus[seat] - max(ecus[:seat] + ecus[seat + 1 :]), 10))
        self._observe_hand(view["you"], out)

    def _observe_city(self, cards: list[str], city: int, wanted: int, out: Features) -> None:
        pleasing = displeasing = ecus = 0
        for name in cards:
            out.count("cities", city, _CARD_NUMBERS[name])
            card = self._content.card_by_id[name]
            if card.side == wanted:
                pleasing += card.value
            elif card.side:
                displeasing += card.value
            else:
                ecus += card.value
        out.put("city_worth", squashed(pleasing, 5), city, 0)
        out.put("city_worth", squashed(displeasing, 5), city, 1)
        out.put("city_worth", squashed(ecus, 5), city, 2)

    def _observe_troupe(self, troupe: Json, place: int, wanted: int, out: Features) -> None:
        out.put("ecus", squashed(troupe["ecus"], 20), place)
        out.put("balance", squashed(troupe["leaning"] * wanted, 5), place)
        out.put("on_stage", troupe["on_stage"] / _MANAGERS, place)
        out.put("secret_requests", squashed(troupe["secret_requests"], 1), place)
        if troupe["galloping"]:
            out.mark("galloping", place)
        _mark_cities("spent", place, troupe["spent"], out)
        _mark_cities("voyage", place, troupe["voyage"], out)
        for card in troupe["actors"]:
            out.count("actors", place, _CARD_NUMBERS[card])
        for pile in ("ready", "used"):
            for card in troupe[pile]:
                out.count(pile, place, _ACROBATS.index(card))
        for request in troupe["revealed"]:
            out.mark("revealed", place, self._requests[request])

    def _observe_hand(self, own: Json, out: Features) -> None:
        if own["friend"]:
            out.mark("own_friend", own["friend"] - 1)
        for city in own["route"]:
            out.mark("own_route", city - 1)
        for request in own["requests"]:
            out.mark("own_requests", self._requests[request])
        for request in own["discarded"]:
            out.mark("own_discards", self._requests[request])
        for request, ecus in own["worth"].items():
            out.put("own_worth", squashed(ecus, 5), self._requests[request])

    def action(self, view: Json, seat: int, move: Move) -> int | None:
        kind, args = move.type, move.args
        if "city" in args:
            return self.actions.index(kind, args["city"] - 1)
        if "cities" in args:
            return self.actions.index(kind, _PAIR_NUMBERS[tuple(args["cities"])])
        if "card" in args:
            return self.actions.index(kind, _CARD_NUMBERS[args["card"]])
        if kind == "steal":
            return self.actions.index(kind, self.place(seat, args["seat"]) - 1)
        if kind == "monkey":
            return self.actions.index(kind, 0 if args["toward"] == "comedy" else 1, args["steps"] - 1)
        if kind == "discard":
            return self.actions.index(kind, self._requests[args["request"]])
        if kind == "show":
            shown = self._requests[args["request"]] + 1 if "request" in args else 0
            return self.actions.index(kind, args["comedians"], shown)
        return self.actions.index(kind)

    def scores(self, view: Json) -> list[int]:
        return [troupe["ecus"] for troupe in view["troupes"]]


def _mark_cities(name: str, place: int, cities: list[int], out: Features) -> None:
    for city in cities:
        out.mark(name, place, city - 1)
