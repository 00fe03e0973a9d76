"""What can be taken back in each game, and what cannot."""

from random import Random

import pytest
from dilemme_council import Council
from dilemme_packs import rich, write

import tablee
from tablee.engine.errors import BadInput
from tablee.testing import undoing


def why_not(match, seat):
    before = match.record()
    with pytest.raises(BadInput) as refused:
        match.undo(seat)
    assert match.record() == before
    return refused.value.code


def everything(match):
    return match.record(), [match.events(seat) for seat in range(match.players)]


def travel(city):
    return {"type": "travel", "city": city}


def test_a_route_can_be_taken_back_until_another_seat_has_chosen():
    match = tablee.new_match("fourberies", 3, seed=7)
    opening = everything(match)
    assert why_not(match, 0) == "undo-nothing"
    match.play(0, travel(1))
    match.play(1, travel(2))
    assert why_not(match, 0) == "undo-secret-choice"
    match.undo(1)
    match.undo(0)
    assert everything(match) == opening
    for seat in range(3):
        match.play(seat, travel(seat + 1))
    assert why_not(match, 2) == "undo-revealed"


def test_a_bet_can_be_taken_back_until_a_card_is_turned():
    match = tablee.new_match("archimage", 4, seed=1)
    (opener,) = match.waiting
    match.play(opener, {"type": "open", "amount": 2})
    assert why_not(match, opener) == "undo-revealed"
    (second,), opened = match.waiting, everything(match)
    for _ in range(2):
        match.play(match.waiting[0], {"type": "sit-out"})
    match.undo(second)
    assert everything(match) == opened
    match.play(second, {"type": "sit-out"})
    match.play(match.waiting[0], {"type": "match"})
    assert why_not(match, second) == "undo-revealed"


def test_a_vote_can_be_taken_back_until_the_card_is_turned_over():
    council = Council(players=3)
    power = council.view(0)["you"]["power"]
    council.vote("aye 3, nay 1")
    council.match.undo(0)
    assert (council.match.waiting, council.match.view(0)["you"]["power"]) == ([0], power)
    council.vote("aye 1, pass, pass")
    assert why_not(council.match, 2) == "undo-revealed"


def test_an_agenda_stays_picked_since_the_next_house_has_seen_what_is_left():
    match = Council(until="agenda").match
    (seat,) = match.waiting
    match.play(seat, match.legal(seat)[0])
    assert why_not(match, seat) == "undo-revealed"


@pytest.mark.parametrize(("power", "status"), [(1, "bound"), (99, "fell-through")])
def test_accepting_an_offer_shows_whether_the_screens_hold_enough(power, status):
    council = Council()
    assert council.deal(0, 1, "aye", power=power) == status
    assert why_not(council.match, 1) == why_not(council.match, 0) == "undo-revealed"


@pytest.mark.parametrize("game", ["fuyez", "fursas"])
def test_some_games_have_no_undo(game):
    match = tablee.new_match(game, 2, seed=1)
    match.play(match.waiting[0], match.legal(match.waiting[0])[0])
    assert why_not(match, 0) == "no-undo"


@pytest.mark.parametrize("game", ["fourberies", "archimage", "dilemme"])
def test_a_match_full_of_undos_teaches_nothing_and_its_record_replays(game, tmp_path):
    settings = {"archimage": {"options": {"deals": 10}}, "dilemme": {"pack": write(tmp_path, rich())}}.get(game, {})
    match, rng, undos = tablee.new_match(game, 3, seed=3, **settings), Random(3), 0
    while not match.over:
        seat = rng.choice([seat for seat in range(3) if match.legal(seat)] if rng.random() < 0.2 else match.waiting)
        kind = rng.choice(sorted({move.type for move in match.legal(seat)}))
        move = rng.choice([move for move in match.legal(seat) if move.type == kind])
        undoing.check_move(match, seat, move, rng)
        before = match.state.snapshot()
        match.play(seat, move)
        if undos < 12 and rng.random() < 0.6:
            try:
                match.undo(seat)
            except BadInput:
                continue
            undos += 1
            assert match.state.snapshot() == before
    assert undos
    assert everything(tablee.replay(match.record())) == everything(match)
    assert why_not(match, 0) == "match-over"
