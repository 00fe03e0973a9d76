"""The `easy` bot. Worth is counted in points."""

from tablee.engine.rng import Rng
from tablee.engine.values import Move
from tablee.games.dilemme.judgement import bargaining, outlook, voting
from tablee.games.dilemme.rules import conditions, deals, flow
from tablee.games.dilemme.rules.state import Dilemme
from tablee.games.dilemme.rules.terms import AGENDA, BID, CHOICE, CROWN, DROP, LEADER, RESOURCES, TIE, VOTE


def rule_of_thumb(game: Dilemme, seat: int, rng: Rng) -> Move | None:
    if not game.waits_for(seat) and not bargaining.may_deal(game, seat):
        return None
    if deals.are_open(game):
        lean = outlook.lean(game, seat)
        dealing = bargaining.answer_offers(game, seat, lean) or bargaining.make_offer(game, seat, lean, rng)
        if dealing is not None or not game.waits_for(seat):
            return dealing
        if game.phase == VOTE:
            return voting.take_turn(game, seat, lean)
        if game.phase == TIE:
            return voting.break_tie(game, seat, lean)
    return other_answer(game, seat, rng)


def other_answer(game: Dilemme, seat: int, rng: Rng) -> Move:
    """To any question but a vote or a tie."""
    answers = flow.answers(game, seat)
    if game.phase == BID:
        return answers[bid(game, seat, rng)]
    rng.shuffle(answers)
    return max(answers, key=lambda move: _worth(game, seat, move, rng))


def _worth(game: Dilemme, seat: int, move: Move, rng: Rng) -> float:
    args = move.args
    if game.phase == AGENDA:
        return outlook.agenda_appeal(game, seat, args["agenda"]) + rng.below(100) / 40
    if game.phase == DROP:
        # A white agenda is safest to lose on a low resource, and a black one costs most there.
        return -game.rows[RESOURCES.index(args["resource"])]
    if game.phase == CHOICE:
        assert game.card is not None
        return outlook.worth_of_steps(game, seat, game.card.outcomes[args["option"] - 1].steps)
    if game.phase == CROWN:
        return outlook.stake_in_crown(game, seat) if args["fate"] == "holds" else 0
    if move.type == "pick":
        own = 100 if args["seat"] == seat else 0
        return own - (conditions.count(game, "prestige", args["seat"]) if game.phase == LEADER else 0)
    return 0


def bid(game: Dilemme, seat: int, rng: Rng) -> int:
    assert game.card is not None
    fair = outlook.worth_of_steps(game, seat, game.card.outcomes[0].steps) / outlook.coin_worth(game, seat)
    return max(0, min(game.houses[seat].coins // 2, int(fair * (40 + rng.below(50)) / 100)))
