"""Sets a table of Fourberies in a chosen position, so that a test states only what its rule is about.

Cards are ids separated by spaces. A city's are listed as they were laid, and a deck's from the top.
"""

import pytest

import tablee
from tablee.engine.match import terms_of
from tablee.games.fourberies.rules import acrobats, flow

# Taking a chameleon asks nothing and pays nothing, so it fills the cities that a test does not mention.
FILLER = "chameleon"


def comedy(strength):
    return strength


def tragedy(strength):
    return -strength


def troupe(*, ecus=3, actors="", acrobats="", used="", requests="", revealed="", discarded="", spent=(), managers=0):
    return {
        "ecus": ecus,
        "actors": actors.split(),
        "ready": acrobats.split(),
        "used": used.split(),
        "requests": requests.split(),
        "revealed": revealed.split(),
        "discarded": discarded.split(),
        "spent": list(spent),
        "on_stage": managers,
    }


class Scene:
    """The start of a round, or with `before_show` the end of a season. Seats not described are as at the start."""

    def __init__(
        self,
        *troupes,
        players=3,
        needle=1,
        cities=None,
        deck=f"{FILLER} " * 16,
        request_deck=None,
        friends=(7, 8),
        season=1,
        before_show=False,
        pack=None,
        seed=0,
    ):
        opening = tablee.new_match("fourberies", players, seed, pack=pack)
        snapshot = opening.state.snapshot()
        position = snapshot["position"]
        position.update(season=season, needle=needle, deck=[] if before_show else deck.split()[::-1])
        position["cities"] = [(cities or {}).get(city, FILLER).split() for city in range(1, 9)]
        for saved, described in zip(position["troupes"], troupes, strict=False):
            saved.update(described)
        dealt = {one for saved in troupes for pile in ("requests", "revealed", "discarded") for one in saved[pile]}
        undealt = [request for request in position["request_deck"] if request not in dealt]
        position["request_deck"] = undealt if request_deck is None else request_deck.split()[::-1]
        for friend, drawn in zip(position["friends"], friends, strict=False):
            friend.update(drawn=drawn, deck=[city for city in range(1, 9) if city != drawn])

        self.match = terms_of(opening).resume(snapshot)
        self.match._heard(acrobats.open_window, self.match.state, "last-call" if before_show else "acrobats")
        self.match._heard(flow.play_on, self.match.state)

    def play(self, player, move_type, /, **args):
        self.match.play(player, {"type": move_type, **args})
        return self

    def travel(self, *cities):
        """Each seat's city, in order: a pair with the horse, and None with the ox."""
        for seat, city in enumerate(cities):
            if isinstance(city, tuple):
                self.play(seat, "gallop", cities=list(city))
            elif city is not None:
                self.play(seat, "travel", city=city)
        return self

    def refusal(self, player, move_type, /, **args):
        """The error that a move meets. It must have changed nothing."""
        before = self.match.state.snapshot(), self.match.events(player)
        with pytest.raises(tablee.IllegalMove) as refused:
            self.play(player, move_type, **args)
        assert (self.match.state.snapshot(), self.match.events(player)) == before
        return refused.value

    @property
    def view(self):
        return self.match.view(None)

    @property
    def asked(self):
        return self.view["asking"], self.match.waiting

    @property
    def needle(self):
        return self.view["needle"]

    def each(self, field):
        """A public field of every troupe."""
        return [seen[field] for seen in self.view["troupes"]]

    def private(self, seat):
        return self.match.view(seat)["you"]

    def offered(self, seat, argument="type"):
        """The values that an argument takes among a seat's legal moves."""
        moves = [tablee.as_json(move) for move in self.match.legal(seat)]
        return {move[argument] for move in moves if argument in move}

    def told(self, key, seat=None):
        return [event["args"] for event in self.match.events(seat) if event["key"] == key]

    def paid(self, reason):
        """What the latest show paid each seat for `actors`, `balance`, `best` or `request`."""
        lines = [line for line in self.view["shows"][-1]["payments"] if line["reason"] == reason]
        return [sum(line["ecus"] for line in lines if line["seat"] == seat) for seat in range(self.match.players)]
