"""The peer's game, in plain Python: play a card from a secret hand, and draw one. On Python's path, it is installed."""

from pathlib import Path

from tablee.engine import Game, Json, Move, State

_PLAYS = [Move("play", place=place) for place in range(5)]


class Cards(State):
    hands: list[list[int]]
    scores: list[int]
    last: int | None

    def start(self) -> None:
        hands = [[self._draw() for _ in _PLAYS] for _ in range(self.players)]
        self.load({"hands": hands, "scores": [0] * self.players, "last": None})
        self.ask([0])

    def legal(self, seat: int) -> list[Move]:
        return _PLAYS.copy() if self.waits_for(seat) else []

    def apply(self, seat: int, move: Move) -> None:
        hand, place = self.hands[seat], move.args["place"]
        self.last = card = hand[place]
        self.scores[seat] += card
        hand[place] = self._draw()
        self.tell("played", seat=seat, card=card)
        self.ask([(seat + 1) % self.players])

    def view(self, seat: int | None) -> Json:
        hands = [hand.copy() if owner == seat else None for owner, hand in enumerate(self.hands)]
        return {"hands": hands, "scores": self.scores.copy(), "last": self.last}

    def clone(self) -> "Cards":
        twin = Cards(self.setup)
        twin.copy_base(self)
        twin.load(vars(self))
        return twin

    def save(self) -> Json:
        return {"hands": [hand.copy() for hand in self.hands], "scores": self.scores.copy(), "last": self.last}

    def load(self, data: Json) -> None:
        self.hands = [hand.copy() for hand in data["hands"]]
        self.scores, self.last = data["scores"].copy(), data["last"]

    def _draw(self) -> int:
        return 1 + self.rng.below(52)


GAME = Game(id="cards", folder=Path(__file__).parent, players=range(4, 5), state=Cards, moves={"play": {"place": int}})
