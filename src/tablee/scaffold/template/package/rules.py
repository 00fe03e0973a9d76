"""The rules. Dish by dish, everyone bids in secret for what is on the stall."""

from tablee.engine import Json, Move, PlainState, Result


class Rules(PlainState):
    deck: list[str]  # face down; the dishes' ids
    stall: list[str]
    hands: list[list[int]]
    baskets: list[list[str]]
    cravings: list[str]  # secret until the end
    bids: dict[int, int]  # by seat; secret until all have bid
    last_bids: dict[int, int]

    def start(self) -> None:
        """Shuffle the dishes. Each player takes one bid card a dish, and draws a secret craving."""
        self.deck = list(self.setup.content)
        self.rng.shuffle(self.deck)
        self.hands = [list(range(1, len(self.deck) + 1)) for _ in self.seats]
        self.baskets = [[] for _ in self.seats]
        self.cravings = [self.rng.pick(self.deck) for _ in self.seats]
        for seat in self.seats:
            self.tell("craving-drawn", to=[seat], reveals=True, card=self.cravings[seat])
        self.serve()

    def serve(self) -> None:
        """Add the top dish to the stall, and ask everyone at once."""
        self.stall.append(self.deck.pop())
        self.tell("dish-served", reveals=True, card=self.stall[-1])
        self.ask(self.seats)

    def legal(self, seat: int) -> list[Move]:
        return [Move("bid", card=card) for card in self.hands[seat]] if self.waits_for(seat) else []

    def apply(self, seat: int, move: Move) -> None:
        self.bids[seat] = move.args["card"]
        if self.answered(seat):  # the last to bid
            self.sell()
            if self.deck:
                self.serve()
            else:
                self.finish(Result.highest_wins([self.score(one, with_craving=True) for one in self.seats]))

    def sell(self) -> None:
        """Bids are shown and spent. Equal ones cancel out, and the highest that is left must take the stall."""
        bids, self.last_bids, self.bids = self.bids, self.bids, {}
        for seat in self.seats:
            self.hands[seat].remove(bids[seat])
            self.tell("bid-shown", reveals=True, seat=seat, card=bids[seat])
        alone = [seat for seat in self.seats if list(bids.values()).count(bids[seat]) == 1]
        if alone:
            buyer = max(alone, key=lambda seat: bids[seat])
            self.tell("stall-taken", seat=buyer, points=self.points(self.stall))
            self.baskets[buyer] += self.stall
            self.stall = []
        else:
            self.tell("stall-unsold")

    def points(self, dishes: list[str]) -> int:
        return sum(self.setup.content[dish].value for dish in dishes)

    def score(self, seat: int, with_craving: bool) -> int:
        """A basket is worth its dishes, and a bonus if it holds its owner's craving."""
        sated = with_craving and self.cravings[seat] in self.baskets[seat]
        return self.points(self.baskets[seat]) + (self.setup.options["craving"] if sated else 0)

    def view(self, seat: int | None) -> Json:
        """All that `seat` may see. None is a spectator."""
        return {
            "cards": self.setup.content,  # the pack's dishes, by id
            "stall": self.stall,
            "deck": len(self.deck),
            "seats": [
                {
                    "score": self.score(one, with_craving=self.over),
                    "basket": self.baskets[one],
                    "bid_card": self.bids.get(one) if one == seat else None,
                    "last_bid_card": self.last_bids.get(one),
                    "craving_card": self.cravings[one] if one == seat or self.over else None,
                    "hand": self.hands[one],
                }
                for one in self.seats
            ],
        }

    def redeal(self, seat: int | None) -> None:
        """Deal anew all that `seat` cannot know. Bots only ever see such a copy."""
        self.deck.sort()  # or the new order would depend on the true one
        self.rng.shuffle(self.deck)
        for other in self.seats:
            if other != seat and not self.over:
                self.cravings[other] = self.rng.pick(list(self.setup.content))
                if other in self.bids:
                    self.bids[other] = self.rng.pick(self.hands[other])
