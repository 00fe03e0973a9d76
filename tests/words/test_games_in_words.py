"""Plays each game, and reads all of it in both languages."""

import re
from random import Random

import dilemme_packs
import pytest
from toy_games.guess import GUESS

import tablee
from tablee import text
from tablee.catalog.games import find_game, game_ids
from tablee.catalog.modules import wording_of
from tablee.engine.match import branch, terms_of
from tablee.engine.wording import Wording

NAMES = ["Ada", "Bob", "Cléo", "Dan", "Ève"]
#: Players, options, and the most inputs to read.
TABLES = {
    "archimage": [
        (4, {"deals": 8, "odds": False, "opening": "chosen", "deck": 61, "stack": 30, "rebuy": True}, 250),
        (2, {"deals": 1}, 12),
    ],
    "dilemme": [(4, {}, 300)],
    "fourberies": [(2, {}, 150), (5, {}, 300)],
    "fursas": [(3, {}, 250)],
    "fuyez": [(3, {"mode": "teams"}, 150), (1, {"mode": "endless", "phase_seconds": 30}, 100)],
}
#: An id or a key such as `comedian-3` or `ask_vote`, a brace, or a Python value.
RAW = re.compile(r"\b(?!level)[a-z]+(-\d|_[a-z])|[{}\[\]]|\b(None|True|False)\b(?! of)")


@pytest.fixture(autouse=True)
def _no_broken_message(monkeypatch):
    """A missing key or argument would otherwise show, and pass."""

    def say(key, args, language="en", locales=None):
        messages = text.bundle(language, locales)
        said, errors = messages.format_pattern(messages.get_message(key).value, dict(args))
        assert not errors, key
        return said

    monkeypatch.setattr(text, "say", say)


def words_of(match, seat, language):
    game = terms_of(match).game
    return wording_of(game)(game.locales, language, NAMES, seat, match.view(seat))


def fits(blank, value):
    values = [option.value for option in blank.options]
    if blank.kind == "several":
        return blank.least <= len(value) <= blank.most and set(value) <= set(values)
    if blank.kind == "one":
        return value in values
    return blank.kind == "tick" or blank.least <= (len(value) if blank.kind == "text" else value) <= blank.most


def makes(choice, move):
    blanks = {blank.name: blank for blank in choice.blanks}
    fixed = {name: value for name, value in move.items() if name not in blanks}
    return fixed == choice.move and all(fits(blanks[name], move[name]) for name in move if name in blanks)


def as_offered(choice):
    """The move that a choice makes with the least typing."""
    move = dict(choice.move)
    for blank in choice.blanks:
        if blank.kind == "several":
            move[blank.name] = blank.default or [option.value for option in blank.options[: blank.least]]
        elif blank.kind == "text" and blank.least:
            move[blank.name] = "Mist"
        elif blank.default is not None:
            move[blank.name] = blank.default
    return move


def read(match, seat):
    legal = [] if seat is None else [tablee.as_json(move) for move in match.legal(seat)]
    spoken = {}
    for language in text.LANGUAGES:
        words = words_of(match, seat, language)
        choices = words.choices(legal)
        assert len({(one.group, one.text) for one in choices}) == len(choices), [one.text for one in choices]
        assert all(one.text for one in choices)
        for move in legal:
            assert any(makes(choice, move) for choice in choices), move
        said = [words.prompt(match.waiting)]
        for section in [*words.position(), *([words.outcome(match.result.as_json())] if match.over else [])]:
            said += [section.title, *(f"{line.head} {line.text}" for line in section.lines)]
        for choice in choices:
            said += [choice.text, choice.hint, choice.group]
            said += [one.label for blank in choice.blanks for one in [blank, *blank.options]]
        spoken[language] = "\n".join(said)
        assert not RAW.search(re.sub(r"card-\d", "", spoken[language]))  # the test story's titles
    assert spoken["en"] != spoken["fr"]
    return choices


def play_and_read(match, most, seed):
    """Half by the `easy` bot, to get far, and half through the choices, to get everywhere."""
    rng, bot = Random(seed), tablee.new_bot("easy", seed)
    for _ in range(most):
        if match.over:
            break
        seat = rng.choice(match.waiting if rng.random() < 0.8 else range(match.players))
        choices = read(match, seat)
        move = bot.choose(match, seat) if rng.random() < 0.5 or not choices else as_offered(rng.choice(choices))
        if move is not None and tablee.as_json(move)["type"] != "end":
            match.play(seat, move)
        if match.deadline is not None:
            match.advance(rng.choice([1, 1, 1, 6]))
    for seat in (None, 0):
        read(match, seat)
    for language in text.LANGUAGES:
        words, keys = words_of(match, 0, language), {}
        for event in match.events(0):
            sentence = words.sentence(event["key"], event["args"]).text
            assert sentence
            assert not RAW.search(re.sub(r"card-\d", "", sentence))
            assert keys.setdefault(sentence, event["key"]) == event["key"]
        assert all(map(words.say, words.rules))


@pytest.mark.parametrize("game", game_ids())
def test_every_move_and_event_has_words_of_its_own(game, tmp_path):
    assert wording_of(find_game(game)) is not Wording
    for seed, (players, options, most) in enumerate(TABLES[game]):
        if game != "dilemme":
            play_and_read(tablee.new_match(game, players, seed, options), most, seed)
            continue
        campaign = tablee.new_campaign(game, players, seed, pack=dilemme_packs.write(tmp_path, dilemme_packs.rich()))
        for reign in range(2):
            match = campaign.next_match()
            play_and_read(match, most, reign)
            assert match.over
            campaign.finish(match)


def test_amounts_fold_into_one_choice(tmp_path):
    match = tablee.new_match("dilemme", 3, 1, pack=dilemme_packs.write(tmp_path, dilemme_packs.rich()))
    while match.view(None)["phase"] != "vote":
        match.play(match.waiting[0], match.legal(match.waiting[0])[0])
    (seat,) = match.waiting
    choices = words_of(match, seat, "fr").choices([tablee.as_json(move) for move in match.legal(seat)])
    votes = [(one.text, one.blanks[0].least, one.blanks[0].most) for one in choices if one.move["type"] == "vote"]
    power = match.view(seat)["you"]["power"]
    assert votes == [("Voter Oui-Da", 1, power), ("Voter Nenni", 1, power)]


def test_a_route_that_is_told_can_be_walked():
    steps = {"up": (1, 0), "right": (0, 1), "down": (-1, 0), "left": (0, -1)}
    match, bot, walked = tablee.new_match("fuyez", 1, 3), tablee.new_bot("easy", 1), 0
    while not match.over:
        told = " ".join(line.text for line in words_of(match, 0, "en").position()[0].lines)
        route = re.search(r"route ends on (\w+): (.*)\.", told)
        if route and match.view(0)["stage"] == "act":
            trial = branch(match)
            for step in route[2].split(", "):
                pawn, (up, right) = trial.view(0)["pawns"][0], steps[step]
                trial.play(0, {"type": "move", "row": pawn["row"] + up, "column": pawn["column"] + right})
            pawn = trial.view(0)["pawns"][0]
            assert f"{'ABCDE'[pawn['column']]}{pawn['row']}" == route[1]
            walked += 1
        match.play(0, bot.choose(match, 0))
    assert walked > 5


def test_the_first_choices_lead_out_of_the_maze():
    escapes = 0
    for seed in range(5):
        match = tablee.new_match("fuyez", 1, seed, {"distance": 6})
        while not match.over:
            first = words_of(match, 0, "en").choices([tablee.as_json(move) for move in match.legal(0)])[0]
            match.play(0, first.move)
            match.advance(3)
        escapes += match.result.winners == [0]
    assert escapes >= 3


def test_a_game_with_no_words_gets_plain_ones():
    assert wording_of(GUESS) is Wording
    match = tablee.new_match(GUESS, 2, 1)
    while not match.over:
        seat = match.waiting[0]
        words, legal = words_of(match, seat, "en"), [tablee.as_json(move) for move in match.legal(seat)]
        choices = words.choices(legal)
        assert all(any(makes(choice, move) for choice in choices) for move in legal)
        assert words.position()[0].lines
        match.play(seat, as_offered(choices[-1]))


def test_plain_words_fold_a_run_of_amounts_and_name_seats():
    words = Wording(GUESS.locales, "en", NAMES, 0, {})
    bids = [{"type": "bid", "gold_coins": coins} for coins in range(2, 9)]
    bid, rob = words.choices([*bids, {"type": "rob", "seat": 1}])
    assert (bid.text, bid.move) == ("Bid", {"type": "bid"})
    assert [(one.label, one.least, one.most) for one in bid.blanks] == [("Gold coins", 2, 8)]
    assert rob.text == "Rob (seat Bob)"
    assert len(words.choices(bids[:3] + bids[4:])) == 6, "a gap would offer an amount that is not allowed"
