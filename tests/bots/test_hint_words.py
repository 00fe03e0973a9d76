"""A hint's words."""

from dataclasses import astuple

import dilemme_packs
import pytest

import tablee
from tablee.bots.hints import in_words, levels_worth_offering
from tablee.catalog.games import find_game
from tablee.catalog.modules import wording_of


def words_for(game, match, seat, language="en"):
    found = find_game(game)
    return wording_of(found)(found.locales, language, ["Ada", "Bob", "Cléo"], seat, match.view(seat))


@pytest.mark.parametrize("game", ["fourberies", "archimage", "fuyez", "dilemme"])
def test_no_two_answers_to_a_question_read_alike(game, tmp_path):
    pack = dilemme_packs.write(tmp_path / "story", dilemme_packs.rich()) if game == "dilemme" else None
    match, bot, seen = tablee.new_match(game, 3, seed=2, pack=pack), tablee.new_bot("easy", 1), set()
    while match.waiting:
        seat = match.waiting[0]
        legal = [tablee.as_json(move) for move in match.legal(seat)]
        if kinds := {move["type"] for move in legal} - seen:
            seen |= kinds
            words, moves = words_for(game, match, seat, "fr"), [move for move in legal if move["type"] in kinds][:30]
            assert len({str(astuple(in_words(words, legal, move))[:2]) for move in moves}) == len(moves)
        match.play(seat, bot.choose(match, seat))
    assert len(seen) >= 5


def test_an_amount_that_is_not_listed_is_said():
    match = tablee.new_match("archimage", 3, 1, {"opening": "chosen"})
    (seat,), move = match.waiting, {"type": "open", "amount": 7}
    legal = [tablee.as_json(one) for one in match.legal(seat)]
    assert move not in legal
    assert in_words(words_for("archimage", match, seat), legal, move).details == ["Amount: 7"]


def test_a_game_with_no_guide_offers_no_level_that_searches():
    assert levels_worth_offering(find_game("fursas")) == ("random", "easy")
    assert levels_worth_offering(find_game("fourberies")) == ("random", "easy", "normal", "hard")
