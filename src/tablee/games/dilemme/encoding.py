"""The council in numbers, with no word of the story. docs/environments.md describes each segment."""

from typing import Final, final

from tablee.engine.encoding import Encoding, Features, Layout, squashed
from tablee.engine.state import Setup
from tablee.engine.values import Json, Move
from tablee.games.dilemme.rules.content import Content
from tablee.games.dilemme.rules.terms import MIDDLE_ROW, RESOURCES, SIDES, TOP_ROW

#: The most power or coins that one action puts down.
_MOST: Final = 40
_PHASES: Final = ["house", "drop", "agenda", "vote", "tie", "leader", "choice", "bid", "namer", "name", "crown", "over"]
_AGENDAS: Final = ["opulent", "opportunist", "moderate", "rebel", "greedy", "extremist"]
_STANCES: Final = ["aye", "nay", "power", "moderator"]
_SIGNS: Final = ["positive", "negative"]
_HINTS: Final = [*RESOURCES, "chronicle"]
_REALM_STEPS: Final = [*RESOURCES, "stability", "pool", "chronicle"]
_HOUSE_STEPS: Final = ["coins", "power", "prestige", "crave"]
_STEPS: Final = len(_REALM_STEPS) + 2 * len(_HOUSE_STEPS)
_CHOICES: Final = 3


@final
class Encoder(Encoding):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        content: Content = setup.content
        seats, tracks = setup.players, len(RESOURCES)
        self.version = 1
        self._houses = sorted(content.banners)
        self.features = Layout(
            {
                "phase": (len(_PHASES),),
                "time": (),
                "stability": (),
                "pool": (),
                "rows": (tracks,),
                "markers": (tracks, TOP_ROW),
                "rising": (tracks,),
                "momentum": (tracks,),
                "steady": (tracks,),
                "chronicles": (tracks, 2),
                "agenda_points": (len(_AGENDAS),),
                "hints": (2, len(_HINTS), 2),
                "event": (_CHOICES, _STEPS),
                "votes": (2,),
                "leader": (seats,),
                "moderator": (seats,),
                "stance": (seats, len(_STANCES)),
                "stake": (seats,),
                "prestige": (seats,),
                "crave": (seats,),
                "own_power": (),
                "own_coins": (),
                "own_agenda": (len(_AGENDAS),),
                "houses": (seats, len(self._houses)),
            }
        )
        self.actions = Layout(
            {
                "agenda": (len(_AGENDAS),),
                "vote": (2, _MOST),
                "pass": (2,),
                "raise": (_MOST,),
                "stay": (),
                "decide": (2,),
                "pick": (seats,),
                "choose": (_CHOICES,),
                "bid": (_MOST + 1,),
                "name": (),
                "house": (len(self._houses),),
            }
        )

    def observe(self, view: Json, seat: int, out: Features) -> None:
        out.mark("phase", _PHASES.index(view["phase"]))
        out.put("time", min(1.0, len(view["time"]["skulls"]) / view["time"]["last"]))
        out.put("stability", 2 * (view["stability"]["row"] - 1) / (view["stability"]["rows"] - 1) - 1)
        out.put("pool", squashed(view["pool"], 8))
        for number, track in enumerate(view["tracks"]):
            _observe_track(track, number, out)
        for agenda in view["agendas"]:
            out.put("agenda_points", squashed(agenda["now"], 10), _AGENDAS.index(agenda["id"]))
        if view["card"]:
            _observe_card(view["card"], out)
        for token in ("leader", "moderator"):
            if view[token] is not None:
                out.mark(token, self.place(seat, view[token]))
        for number, side in enumerate(SIDES):
            staked = sum([house["stake"] for house in view["houses"] if house["stance"] == side])
            out.put("votes", squashed(staked + view["extra"][side], 8), number)
        for other, house in enumerate(view["houses"]):
            self._observe_house(house, self.place(seat, other), out)
        own: Json = view["you"]
        out.put("own_power", squashed(own["power"], 8))
        out.put("own_coins", squashed(own["coins"], 10))
        if own["agenda"]:
            out.mark("own_agenda", _AGENDAS.index(own["agenda"]))

    def _observe_house(self, house: Json, place: int, out: Features) -> None:
        if house["banner"]:
            out.mark("houses", place, self._houses.index(house["banner"]["id"]))
        if house["stance"]:
            out.mark("stance", place, _STANCES.index(house["stance"]))
        out.put("stake", squashed(house["stake"], 8), place)
        out.put("prestige", squashed(house["prestige"], 3), place)
        out.put("crave", squashed(house["crave"], 3), place)

    def action(self, view: Json, seat: int, move: Move) -> int | None:
        kind, args = move.type, move.args
        if args.get("power", 0) > _MOST or args.get("coins", 0) > _MOST:
            return None
        if kind == "vote":
            return self.actions.index(kind, SIDES.index(args["side"]), args["power"] - 1)
        if kind == "raise":
            return self.actions.index(kind, args["power"] - 1)
        if kind == "bid":
            return self.actions.index(kind, args["coins"])
        if kind == "pass":
            return self.actions.index(kind, 0 if args["aim"] == "power" else 1)
        if kind == "decide":
            return self.actions.index(kind, SIDES.index(args["side"]))
        if kind == "pick":
            return self.actions.index(kind, self.place(seat, args["seat"]))
        if kind == "choose":
            return self.actions.index(kind, args["option"] - 1)
        if kind == "agenda":
            return self.actions.index(kind, _AGENDAS.index(args["agenda"]))
        if kind == "house":
            return self.actions.index(kind, self._houses.index(args["house"]))
        return self.actions.index(kind) if kind == "stay" or kind == "name" else None


def _observe_track(track: Json, number: int, out: Features) -> None:
    out.put("rows", (track["row"] - MIDDLE_ROW) / (TOP_ROW - MIDDLE_ROW), number)
    out.mark("markers", number, track["row"] - 1)
    out.put("rising", 1.0 if track["up"] else -1.0, number)
    for flag in ("momentum", "steady"):
        if track[flag]:
            out.mark(flag, number)
    for chronicle in track["chronicles"]:
        if chronicle:
            out.count("chronicles", number, _SIGNS.index(chronicle["sign"]))


def _observe_card(card: Json, out: Features) -> None:
    if card["kind"] == "dilemma":
        for number, side in enumerate(SIDES):
            for hint in card[side]["hints"]:
                out.mark("hints", number, 2 * _HINTS.index(hint["what"]) + _SIGNS.index(hint["sign"]))
        return
    for number, choice in enumerate(card.get("choices", [card])):
        for column, amount in enumerate(_totals(choice["steps"])):
            out.put("event", squashed(amount, 3), number, column)


def _totals(steps: list[Json]) -> list[int]:
    """What the steps do to the realm, then to whoever signs, then to houses named otherwise."""
    totals = [0] * _STEPS
    for step in steps:
        if step["what"] in _REALM_STEPS:
            totals[_REALM_STEPS.index(step["what"])] += step["amount"]
        elif step["what"] in _HOUSE_STEPS:
            start = len(_REALM_STEPS) + (0 if step["to"] == "signer" else len(_HOUSE_STEPS))
            totals[start + _HOUSE_STEPS.index(step["what"])] += step["amount"]
    return totals
