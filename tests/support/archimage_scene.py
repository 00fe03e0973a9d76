"""Deals of Archimage with chosen cards. After every move, a scene checks that no chip was made or lost."""

import pytest

import tablee
from tablee.engine.match import terms_of

COLOURS = ["white", "red", "blue", "green", "black"]
WONDERS = ["crown", "sign", "tower", "gate", "flower"]
WEAPONS = ["sword", "lance", "horse", "ship", "dagger"]
EGGS = ["egg-light", "egg-dark"]
WINDS = ["wind-north", "wind-south", "wind-east", "wind-west"]
ELEMENTS = ["element-water", "element-earth", "element-fire", "element-air"]
DECK = [f"{kind}-{colour}" for kind in WONDERS + WEAPONS for colour in COLOURS] + [
    "crown-gold",
    *EGGS,
    *WINDS,
    *ELEMENTS,
]

# Tableaux that share no card, and hold no flower.
PRINCE = "crown-white crown-red crown-blue sword-white sword-red lance-white lance-red"
DONJON = "tower-white tower-red tower-blue sword-blue sword-green lance-blue lance-green"
GRANGE = "gate-white gate-red gate-blue horse-white horse-red ship-white ship-red"
QUATER = "dagger-white dagger-red dagger-blue dagger-green sign-white sign-red horse-blue"
NOTHING = "sign-blue sign-green tower-green tower-black ship-blue ship-green horse-green"


def opening_snapshot(tableaux, chips=None, stock="", **options):
    """Seat 0 is to open. Cards are given in the order in which they turn; those left out are dealt flowers last."""
    snapshot = tablee.new_match("archimage", len(tableaux), 0, options).state.snapshot()
    named = " ".join([*tableaux, stock]).split()
    spare = [card for card in DECK[: options.get("deck", 53)] if card not in named]
    spare.sort(key=lambda card: (not card.startswith("flower"), not card.startswith("crown"), card.split("-")[1]))
    position = snapshot["position"]
    for seat, (player, tableau) in enumerate(zip(position["seats"], tableaux, strict=True)):
        cards = tableau.split()
        player["down"] = (cards + [spare.pop() for _ in range(7 - len(cards))])[::-1]
        player["chips"] = chips[seat] if chips else player["chips"]
    position.update(stock=spare + stock.split()[::-1], dealer=len(tableaux) - 1, leader=0, turn=0)
    return {**snapshot, "waiting": [0]}


class Scene:
    def __init__(self, *tableaux, chips=None, stock="", **options):
        terms = terms_of(tablee.new_match("archimage", len(tableaux), 0, options))
        self.match = terms.resume(opening_snapshot(tableaux, chips, stock, **options))
        self._stack = terms.options["stack"]
        self._total = sum(self.chips)

    @property
    def view(self):
        return self.match.view(None)

    @property
    def chips(self):
        return self.each("chips")

    @property
    def asked(self):
        """The open question, and who must answer it."""
        return self.view["asking"], *self.match.waiting

    def each(self, field):
        return [player[field] for player in self.view["seats"]]

    def shown(self):
        return [len(cards) for cards in self.each("cards")]

    def legal(self):
        moves = self.match.legal(self.match.waiting[0])
        return [" ".join(map(str, [move.type, *move.args.values()])) for move in moves]

    def told(self, key):
        return [event["args"] for event in self.match.events(None) if event["key"] == key]

    def play(self, script):
        """Moves such as "lead 2, check, bet 4", each by whoever is waited for."""
        for words in script.split(","):
            self.match.play(self.match.waiting[0], move_of(words))
            view = self.view
            chips = sum(player["chips"] - player["rebuys"] * self._stack for player in view["seats"])
            assert chips + view["pot"] == self._total
        return self

    def enter(self):
        """Everyone pays the opening stake."""
        self.play(self.legal()[0])
        while self.asked[0] == "match":
            self.play("match")
        return self

    def idle(self, until=lambda scene: False):
        """Check, call, keep flowers and turn few cards, up to an accusation, the deal's end or `until`."""
        quiet = {"lead": "lead 1", "last-card": "turn"}
        while self.asked[0] in ("lead", "last-card", "bet") and not until(self):
            self.play(quiet.get(self.asked[0]) or ("check" if "check" in self.legal() else "call"))
        return self

    def to_round(self, number):
        """On to the first bet of that round."""
        return self.idle(lambda scene: scene.view["round"] == number and scene.asked[0] == "bet")

    def refusal(self, words, seat=None):
        before = self.match.state.snapshot()
        with pytest.raises(tablee.IllegalMove) as refused:
            self.match.play(self.match.waiting[0] if seat is None else seat, move_of(words))
        assert self.match.state.snapshot() == before
        assert refused.value.message("fr") not in (refused.value.code, refused.value.message("en"))
        return refused.value.code


def move_of(words):
    kind, *rest = words.split()
    if not rest:
        return {"type": kind}
    if kind == "sacrifice":
        return {"type": kind, "card": rest[0]}
    return {"type": kind, "cards" if kind == "lead" else "amount": int(rest[0])}
