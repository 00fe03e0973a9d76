"""Random decisions a second through `match.state`, beside OpenSpiel's C++ in the same loop and the same run.

Only decisions are counted: starting a match, dealing and chance cost time on both sides.
"""

from collections.abc import Callable
from functools import partial
from random import Random

import pyspiel
from side_by_side import Work, parser_of_rows, side_by_side

import tablee
from tablee.bots.search import Search, dealt_anew
from tablee.catalog.games import find_game
from tablee.cli.build import describe_build
from tablee.engine import Rng

POKER = (
    "universal_poker(betting=nolimit,numPlayers=4,numRounds=4,blind=50 100 0 0,firstPlayer=3 1 1 1,numSuits=4,"
    "numRanks=13,numHoleCards=2,numBoardCards=0 3 1 1,stack=20000 20000 20000 20000,bettingAbstraction=fcpa)"
)
GOOFSPIEL = "turn_based_simultaneous_game(game=goofspiel(players=4,num_cards=8,imp_info=True))"


def our_decisions(game: str, players: int, seconds_an_action: int = 0) -> Work:
    rng = Random(1)

    def one_match() -> int:
        state = tablee.new_match(game, players, rng.getrandbits(32)).state
        random, decisions = rng.random, 0
        while not state.over:
            waiting = state.waiting
            if not waiting:
                state.advance(state.deadline or 0)
                continue
            legal = state.legal(waiting[0])
            state.apply(waiting[0], legal[int(random() * len(legal))])
            decisions += 1
            if seconds_an_action and not state.over:
                state.advance(seconds_an_action)
        return decisions

    return one_match


def peer_decisions(name: str) -> Work:
    game, random = pyspiel.load_game(name), Random(1).random

    def one_match() -> int:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            # Every chance outcome of these games is as likely as another.
            decisions += not state.is_chance_node()
            legal = state.legal_actions()
            state.apply_action(legal[int(random() * len(legal))])
        return decisions

    return one_match


def our_simulations() -> Work:
    """The `normal` bot's search, at each decision of matches in turn."""
    rng, guide_for = Rng.seeded(1), find_game("fourberies").guide
    assert guide_for is not None
    state = tablee.new_match("fourberies", 4, 1).state

    def one_search() -> int:
        nonlocal state
        if state.over:
            state = tablee.new_match("fourberies", 4, rng.word()).state
        seat = state.waiting[0]
        guide = guide_for(dealt_anew(state, seat, rng), seat)
        search = Search(guide, rng)
        state.apply(seat, search.best(state.legal(seat)[0], round(50 * guide.steps_a_millisecond())))
        return search.simulations

    return one_search


def peer_simulations(simulations: int = 200) -> Work:
    """ISMCTS with one random rollout a leaf, at each decision of matches in turn."""
    # It crashes while cards are being passed.
    game, rng = pyspiel.load_game("hearts(pass_cards=False)"), Random(1)
    evaluator = pyspiel.RandomRolloutEvaluator(1, 1)
    policy = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    bot = pyspiel.ISMCTSBot(1, evaluator, 2.0, simulations, -1, policy, False, False)
    state = game.new_initial_state()

    def one_search() -> int:
        nonlocal state
        while state.is_terminal() or state.is_chance_node() or len(state.legal_actions()) == 1:
            if state.is_terminal():
                state = game.new_initial_state()
            state.apply_action(rng.choice(state.legal_actions()))
        state.apply_action(bot.step(state))
        return simulations

    return one_search


PAIRS: dict[str, tuple[Callable[[], Work], str, Callable[[], Work], float]] = {
    "fourberies": (partial(our_decisions, "fourberies", 4), "goofspiel", partial(peer_decisions, GOOFSPIEL), 1),
    "archimage": (partial(our_decisions, "archimage", 4), "universal_poker", partial(peer_decisions, POKER), 2),
    "dilemme": (partial(our_decisions, "dilemme", 4), "hearts", partial(peer_decisions, "hearts"), 1),
    "fuyez": (partial(our_decisions, "fuyez", 3, 3), "hearts", partial(peer_decisions, "hearts"), 0.5),
    "search": (our_simulations, "ISMCTS on hearts", peer_simulations, 1),
}


def main() -> None:
    names = parser_of_rows(__doc__, PAIRS).parse_args().rows
    print(describe_build())
    for name in names:
        ours, peer, theirs, target = PAIRS[name]
        rates = side_by_side(ours(), theirs())
        print(f"{name}: {rates.ours:,.0f} a second; {peer}: {rates.theirs:,.0f}; {rates.ratio}; target {target}")


if __name__ == "__main__":
    main()
