import json
from importlib.resources import files
from random import Random

import pytest
from fuyez_scene import Scene

import tablee
from tablee.bots.searching import SearchBot
from tablee.engine import Rng
from tablee.engine.match import seen_by
from tablee.games.fuyez.judgement.guide import FuyezGuide
from tablee.games.fuyez.judgement.network import trained
from tablee.games.fuyez.judgement.racecraft import Racecraft
from tablee.lab.playing import play_out

SEEDS = range(3)


def searching(seed):
    """A fifth of `normal`'s budget is enough for these positions."""
    return SearchBot(Rng.seeded(seed), 10)


def easy(seed):
    return tablee.new_bot("easy", seed)


def learnt(seed):
    """The least budget that searches a race as `hard` does."""
    return SearchBot(Rng.seeded(seed), 200)


class AtAGlance:
    """The network's favourite, with no search."""

    def choose(self, match, seat):
        if seat not in match.waiting:
            return None
        return FuyezGuide(match.state, seat).suited_to(1000).favourite(easy(0).choose(match, seat))


def after_its_turn(scene, bot):
    while scene.view["turn"] == 0 and scene.view["phase"] == 1 and not scene.match.over:
        seat = scene.match.waiting[0]
        scene.match.play(seat, bot.choose(scene.match, seat))
    return scene


def can_walk_out(state, seat, actions=2):
    """By any steps and turns of cards."""
    if state.over or actions == 0:
        return state.over and state.result.winners == [seat]
    for move in state.legal(seat):
        if move.type in ("move", "rotate"):
            after = state.clone()
            after.apply(seat, move)
            if can_walk_out(after, seat, actions - 1):
                return True
    return False


@pytest.mark.parametrize("bot", [searching, learnt])
def test_the_search_takes_a_win_that_is_two_steps_away(bot):
    for seed in SEEDS:
        scene = Scene(". ┌ ┤ . .\n. │1 │0 . .", floor=2, distance=4)
        assert after_its_turn(scene, bot(seed)).match.result.winners == [0]


def test_the_search_stops_a_rival_who_would_win_next_turn_which_easy_often_forgets():
    def rival_wins(bot):
        scene = Scene(". │ │ . .\n. │0 │1 . .", floor=2, distance=4, phase_seconds=300)
        return can_walk_out(after_its_turn(scene, bot).match.state, 1)

    assert not any(rival_wins(searching(seed)) for seed in SEEDS)
    assert not rival_wins(learnt(0))
    assert any(rival_wins(easy(seed)) for seed in range(20))


def last_turn_of_a_phase(picture, distance=6, **options):
    """Row 0 falls after seat 0's turn."""
    return Scene(picture, position={"sand": 0, "count": 5000}, distance=distance, phase_seconds=200, **options)


@pytest.mark.parametrize(
    "options",
    [{"mode": "coop"}, {"mode": "endless"}, {"mode": "teams", "teams": [0, 0, 1]}],
    ids=lambda one: one["mode"],
)
def test_the_search_opens_a_free_move_for_a_friend_whom_easy_lets_fall(options):
    def friend(bot):
        picture = """
            .  .  │  .  .
            .  .  │  .  .
            .  │  │0 .  │2
            .  ─1 .  .  .
        """
        return after_its_turn(last_turn_of_a_phase(picture, **options), bot).pawns[1]

    assert {friend(searching(seed)) for seed in SEEDS} == {"B1"}
    assert {friend(easy(seed)) for seed in SEEDS} == {"fallen"}


def test_the_search_closes_the_free_move_of_a_rival_who_has_the_better_road():
    def rival(bot):
        picture = """
            .  .  │  .  .
            .  .  │  .  .
            .  .  │  .  .
            .  .  │  .  .
            .  .  │  .  │0
            .  .  │1 .  .
        """
        return after_its_turn(last_turn_of_a_phase(picture), bot).pawns[1]

    assert {rival(searching(seed)) for seed in SEEDS} == {"fallen"}
    assert rival(learnt(0)) == "fallen"


def test_a_last_survivor_walks_out_without_dawdling():
    for seed in SEEDS:
        scene = last_turn_of_a_phase(". . │ . .\n" * 4 + ". . │0 . .\n─1 . . . .")
        scene.play(0, "pass")
        bot = searching(seed)
        for _ in range(5):
            scene.match.play(0, bot.choose(scene.match, 0))
        assert scene.pawns == ["escaped", "fallen"]


@pytest.mark.parametrize("stage", ["act", "lay"])
def test_a_search_chooses_the_same_for_a_seed_whatever_the_deck_hides(stage):
    scene = Scene("# ┬ . . .\n. │1 ├0 . .", deck=["bend", "rope", "junction", "wall", "crossing", "tremor"])
    if stage == "lay":
        scene.play(0, "draw")
    matches = [scene.match, scene.match, seen_by(scene.match, 0, Random(1)), seen_by(scene.match, 0, Random(2))]
    for seed in (1, 2):
        assert len({tablee.new_bot("normal", seed).choose(match, 0) for match in matches}) == 1
    assert len({learnt(1).choose(match, 0) for match in matches}) == 1


class Checked:
    """The lab drops a refused move in silence, as one that time has overtaken."""

    def __init__(self, bot):
        self.bot = bot

    def choose(self, match, seat):
        move = self.bot.choose(match, seat)
        assert move in match.legal(seat) or (move is None and seat not in match.waiting)
        return move


@pytest.mark.parametrize(
    ("players", "options"),
    [
        *[(players, {"distance": 5}) for players in range(1, 6)],
        (2, {"pace": 0.05}),
        (4, {"mode": "teams", "distance": 4}),
        (5, {"mode": "teams", "teams": [4, 2, 4, 0, 2], "distance": 4}),
        (1, {"mode": "coop", "distance": 5}),
        (3, {"mode": "coop", "distance": 5, "placement": "loose"}),
        (1, {"mode": "endless", "phase_seconds": 20}),
        (4, {"mode": "endless", "phase_seconds": 60}),
    ],
)
def test_searches_play_whole_legal_matches_at_the_pace_of_any_bot(players, options):
    match = tablee.new_match("fuyez", players, 3, options)
    play_out(match, [Checked(SearchBot(Rng.seeded(seat), 1)) for seat in range(players)], Random(1))
    match.state.check_invariants()
    assert match.over
    assert all(pawn["spent"] == pawn["usual"] for pawn in match.view(None)["pawns"])


def test_the_network_outruns_easy():
    """It would not if its weights had been trained for other traits."""
    wins = losses = 0
    for seed in range(24):
        match, seat = tablee.new_match("fuyez", 2, seed, {"distance": 4}), seed % 2
        play_out(match, [Checked(AtAGlance()) if other == seat else easy(seed) for other in range(2)], Random(1))
        wins += match.result.winners == [seat]
        losses += match.result.winners == [1 - seat]
    assert wins - losses > 2 * (wins + losses) ** 0.5  # two standard deviations, between equals


def test_the_network_has_a_row_for_each_trait():
    state = Scene(". │1 │2 . .\n. . │0 . .").match.state
    traits = Racecraft(state, trained()).field(state).traits(0, drawing=False)
    rows = json.loads(files("tablee.games.fuyez.judgement").joinpath("weights.json").read_text("utf-8"))
    # Seat 0 is nobody's nearest rival, which is the last trait of all. The score's row follows.
    assert max(map(max, traits)) == len(rows) - 2


def test_the_network_would_rather_run_a_hopeless_race_than_fall():
    scene = last_turn_of_a_phase(". . │1 . .\n" + ". . │ . .\n" * 9 + ". . ─0 . .", distance=60)
    assert after_its_turn(scene, AtAGlance()).pawns[0] != "fallen"


@pytest.mark.parametrize("pace", [0.05, 1])
def test_every_move_takes_at_least_the_second_for_which_hard_thinks(pace):
    state, rng = tablee.new_match("fuyez", 3, 1, {"pace": pace}).state, Random(1)
    durations = set()
    for _ in range(60):
        seat = state.waiting[0]
        durations |= {state.duration(seat, move) for move in state.legal(seat)}
        state.apply(seat, rng.choice(state.legal(seat)))
    assert durations == {1000, 2000, 3000, 4000}
