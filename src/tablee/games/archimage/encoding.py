"""The table in numbers. docs/environments.md describes each segment."""

from typing import Final, final

from tablee.engine.encoding import Encoding, Features, Layout, squashed
from tablee.engine.state import Setup, State
from tablee.engine.values import Json, Move
from tablee.games.archimage.rules.cards import COLOURS, FULL_DECK, NUMBERS, TABLEAU, card_ids
from tablee.games.archimage.rules.player import Player
from tablee.games.archimage.rules.ranking import NOTHING, rank_of
from tablee.games.archimage.rules.state import Archimage

_QUESTIONS: Final = ["open", "match", "lead", "bet", "last-card", "accuse", "rebuy", "over"]
_STATUSES: Final = {"invited": 0, "in": 1, "sat-out": 2, "folded": 3, "broke": 4}
_FLOWERS: Final = [f"flower-{colour}" for colour in COLOURS]
_PLAIN_MOVES: Final = ["match", "sit-out", "check", "call", "fold", "turn", "accuse", "rebuy", "pass"]


@final
class Encoder(Encoding):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        seats = setup.players
        self.version = 1
        self._stack: int = setup.options["stack"]
        self._stake: int = setup.options["stake"]
        self.features = Layout(
            {
                "asking": (len(_QUESTIONS),),
                "round": (5,),
                "deals_left": (),
                "due": (),
                "stock": (),
                "stake": (),
                "pot": (),
                "to_call": (),
                "pot_odds": (),
                "dealer": (seats,),
                "leader": (seats,),
                "status": (seats, len(_STATUSES)),
                "chips": (seats,),
                "bet": (seats,),
                "paid": (seats,),
                "rebuys": (seats,),
                "face_down": (seats,),
                "rank": (seats, NOTHING),
                "strongest": (seats,),
                "cards": (seats, FULL_DECK),
                "discards": (FULL_DECK,),
            }
        )
        shapes: dict[str, tuple[int, ...]] = {"open": (4,), "lead": (3,), "wager": (4,), "sacrifice": (len(_FLOWERS),)}
        for name in _PLAIN_MOVES:
            shapes[name] = ()
        self.actions = Layout(shapes)

    def glance(self, state: State, seat: int) -> Json:
        """The whole view works out the odds, and names each hand."""
        assert isinstance(state, Archimage)
        return {
            "deal": state.deal,
            "deals": state.setup.options["deals"],
            "round": state.round,
            "asking": state.asking,
            "dealer": state.dealer,
            "leader": state.leader,
            "due": state.due,
            "stake": state.stake,
            "stock": len(state.stock),
            "discards": card_ids(state.discards),
            "pot": state.pot(),
            "seats": [_glance_at(player) for player in state.seats],
        }

    def observe(self, view: Json, seat: int, out: Features) -> None:
        deal: int = view["deal"]
        deals: int = view["deals"]
        pot: int = view["pot"]
        owed = _to_call(view, seat)
        out.mark("asking", _QUESTIONS.index(view["asking"]))
        out.mark("round", view["round"])
        out.put("deals_left", (deals - deal) / deals)
        out.put("due", _share(view["due"], TABLEAU))
        out.put("stock", _share(view["stock"], FULL_DECK))
        out.put("stake", self._wagered(view["stake"]))
        out.put("pot", self._wagered(pot))
        out.put("to_call", self._wagered(owed))
        out.put("pot_odds", owed / max(1, pot + owed))
        out.mark("dealer", self.place(seat, view["dealer"]))
        out.mark("leader", self.place(seat, view["leader"]))
        for card in view["discards"]:
            out.mark("discards", NUMBERS[card])

        seats: list[Json] = view["seats"]
        strengths: list[int] = [one["hand"]["strength"] if one["status"] == "in" else -1 for one in seats]
        best = max(strengths)
        for other, one in enumerate(seats):
            place = self.place(seat, other)
            self._observe_seat(one, place, out)
            if strengths[other] == best >= 0:
                out.mark("strongest", place)

    def _observe_seat(self, one: Json, place: int, out: Features) -> None:
        out.mark("status", place, _STATUSES[one["status"]])
        out.put("chips", squashed(one["chips"], self._stack), place)
        out.put("bet", self._wagered(one["bet"]), place)
        out.put("paid", self._wagered(one["paid"]), place)
        out.put("rebuys", squashed(one["rebuys"], 1), place)
        out.put("face_down", _share(one["face_down"], TABLEAU), place)
        out.mark("rank", place, one["hand"]["rank"] - 1)
        cards: list[str] = one["cards"]
        for card in cards:
            out.mark("cards", place, NUMBERS[card])

    def _wagered(self, chips: int) -> float:
        return squashed(chips, 10 * self._stake)

    def action(self, view: Json, seat: int, move: Move) -> int | None:
        if move.type == "lead":
            return self.actions.index("lead", move.args["cards"] - 1)
        if move.type == "sacrifice":
            return self.actions.index("sacrifice", _FLOWERS.index(move.args["card"]))
        return None if move.args else self.actions.index(move.type)

    def moves(self, view: Json, seat: int, legal: list[Move]) -> dict[int, Move]:
        """Two sizes may come to the same amount. Both are then allowed, so that each keeps its meaning."""
        found = super().moves(view, seat, legal)
        sized: dict[int, Move] = {move.args["amount"]: move for move in legal if "amount" in move.args}
        if not sized:
            return found
        own: Json = view["seats"][seat]
        name, amounts = "open", [1, self._stake, 5 * self._stake, own["chips"]]
        if view["asking"] != "open":
            highest, pot = _highest(view), view["pot"] + _to_call(view, seat)
            name, amounts = "wager", [min(sized), highest + pot // 2, highest + pot, own["bet"] + own["chips"]]
        for size, amount in enumerate(amounts):
            if amount in sized:
                found[self.actions.index(name, size)] = sized[amount]
        return found

    def scores(self, view: Json) -> list[int]:
        """Chips in the pot still count as their owner's, so a score moves only as a deal ends."""
        return [one["chips"] + one["bet"] + one["paid"] - one["rebuys"] * self._stack for one in view["seats"]]


def _glance_at(player: Player) -> Json:
    strength = player.strength()
    return {
        "status": player.status,
        "chips": player.chips,
        "bet": player.bet,
        "paid": player.paid,
        "rebuys": player.rebuys,
        "cards": card_ids(player.up),
        "face_down": len(player.down),
        "hand": {"rank": rank_of(strength), "strength": strength},
    }


def _share(part: int, whole: int) -> float:
    return float(part) / float(whole)


def _highest(view: Json) -> int:
    bets: list[int] = [one["bet"] for one in view["seats"]]
    return max(bets)


def _to_call(view: Json, seat: int) -> int:
    own: Json = view["seats"][seat]
    if own["status"] == "invited":
        owed: int = view["stake"]
    else:
        owed = _highest(view) - own["bet"] if own["status"] == "in" else 0
    chips: int = own["chips"]
    return min(owed, chips)
