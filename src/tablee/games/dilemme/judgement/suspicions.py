"""Which secret agendas rivals are likely to hold, from the draft and from how they were seen to vote."""

from itertools import permutations
from math import exp
from typing import Final, final

from tablee.engine.rng import Rng
from tablee.games.dilemme.judgement import easy, outlook
from tablee.games.dilemme.judgement.prospects import PLACES, Sides
from tablee.games.dilemme.rules import hidden
from tablee.games.dilemme.rules.content import Card
from tablee.games.dilemme.rules.pieces import Entry, House
from tablee.games.dilemme.rules.state import Dilemme
from tablee.games.dilemme.rules.terms import AYE, PASSES, RESOURCES, TOP_ROW, VOTES_LOST, VOTES_WON

#: How often a house backs a side for a reason of its own: a goal, a bribe, a whim.
_WHIMS: Final = 0.1
#: In points: the lean from which a house is as likely as not to stake power, and how sharp that line is.
_WORTH_A_VOTE: Final = 0.6
_DOUBT: Final = 0.5
#: Before any vote; then, as logarithms, what a pass adds and a vote takes away.
_ODDS_OF_THRIFT: Final = 0.6
_A_PASS: Final = 0.5
_A_VOTE: Final = 0.8
#: As logarithms, from how often `normal` takes each when it may.
_APPEAL: Final = {"opulent": -0.4, "opportunist": -0.6, "moderate": 0.4, "rebel": 1.6, "greedy": 1.3, "extremist": 0.0}
_SHARES: Final = 1_000_000


@final
class Suspects:
    """Some houses, and each way in which they may hold the agendas that are theirs or nobody's."""

    def __init__(self, game: Dilemme, seats: list[int], unheld: list[str], odds: list[list[float]]) -> None:
        self._seats = seats
        agendas = sorted(unheld + [game.houses[seat].agenda for seat in seats])
        self._ways = [list(way) for way in permutations(agendas, len(seats))]
        self._running_totals: list[float] = []
        total = 0.0
        for way in self._ways:
            likelihood = 1.0
            for place, seat in enumerate(seats):
                likelihood *= odds[seat][PLACES[way[place]]]
            total += likelihood
            self._running_totals.append(total)

    def deal(self, world: Dilemme, rng: Rng) -> None:
        drawn = self._running_totals[-1] * rng.below(_SHARES) / _SHARES
        way = 0
        while self._running_totals[way] < drawn:
            way += 1
        for place, seat in enumerate(self._seats):
            world.houses[seat].agenda = self._ways[way][place]


def suspects(game: Dilemme, seat: int, odds: list[list[float]]) -> list[Suspects]:
    """Nobody before the first card, nor once the screens are open."""
    if game.card is None:
        return []
    before, after = hidden.pickers_around(game, seat)
    return [Suspects(game, before, [game.aside], odds), Suspects(game, after, game.hand, odds)]


def make_likelier(world: Dilemme, seat: int, groups: list[Suspects], rng: Rng) -> None:
    """Agendas as suspected, screens as counted, and sealed bids as `easy` would make them."""
    for group in groups:
        group.deal(world, rng)
    for other, house in enumerate(world.houses):
        if other == seat:
            continue
        if not world.reigns:  # nobody has earned a bonus yet
            house.power = max(house.power - house.unseen_power, house.sworn_stake - house.stake, 0)
            house.coins = max(house.coins - house.unseen_coins, 0)
        if house.bid is not None:
            house.bid = easy.bid(world, other, rng)


def weigh_the_draft(game: Dilemme, odds: list[list[float]]) -> None:
    """A house that thinks takes a strong agenda, the more surely if it picks early."""
    for turn, seat in enumerate(game.draft):
        care = percent_thrifty(game.houses[seat]) / 100 * (1 - turn / (len(game.draft) + 1))
        for agenda, place in PLACES.items():
            odds[seat][place] *= exp(_APPEAL[agenda] * care)


def percent_thrifty(house: House) -> int:
    """The chance that it saves its power for the end of a reign, from how often it has passed in this one."""
    passes, votes = house.tally[PASSES], house.tally[VOTES_WON] + house.tally[VOTES_LOST]
    odds = exp(_A_PASS * passes - _A_VOTE * votes) * _ODDS_OF_THRIFT
    return int(100 * odds / (1 + odds))


def odds_from_votes(game: Dilemme) -> list[list[float]]:
    """By seat and agenda. Of an earlier vote, the table keeps only the side that won and the house that signed it."""
    odds = [[1.0] * len(PLACES) for _ in game.houses]
    past = game.clone()
    for seat, house in enumerate(game.houses):
        if house.voted:
            _weigh(past, seat, house.stance == AYE, _WORTH_A_VOTE, odds[seat])
    entry = game.tale
    while entry is not None and entry.reign == game.reign:
        _turn_back(past, entry)
        page = entry.page
        if isinstance(page, Card) and entry.is_dilemma:
            past.card = page
            past.skulls = past.skulls[:-1]
            staked = entry.ayes + entry.nays > 0
            _weigh(past, entry.signer, entry.outcome == 0, _WORTH_A_VOTE if staked else 0.0, odds[entry.signer])
        entry = entry.before
    return odds


def _turn_back(past: Dilemme, entry: Entry) -> None:
    """Put the markers about where they stood before that card."""
    for effect in reversed(entry.effects):
        args = effect.args()
        if effect.key == "resource-moved":
            resource = RESOURCES.index(args["resource"])
            past.rows[resource] = max(1, min(TOP_ROW, past.rows[resource] - args["amount"]))
            past.rising[resource] = (args["amount"] > 0) == (args["bonus"] > 0)
            past.momentum[resource] = args["bonus"] > 1
        if effect.key in ("resource-moved", "stability-moved"):
            past.stability -= args["amount"]


def _weigh(past: Dilemme, seat: int, backed_aye: bool, least_lean: float, odds: list[float]) -> None:
    sides = Sides(past)
    for agenda, place in PLACES.items():
        past.houses[seat].agenda = agenda
        lean = outlook.lean_between(past, seat, sides, [])
        liking = (lean if backed_aye else -lean) - least_lean
        odds[place] *= _WHIMS + 1 / (1 + exp(-liking / _DOUBT))
