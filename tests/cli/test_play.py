import io
import json
import re
import sys
from random import Random

import dilemme_packs
import pytest

import tablee
from tablee.bots import simple
from tablee.cli.terminal.rivals import Rivals
from tablee.cli.terminal.screen import Screen
from tablee.cli.terminal.sitting import Sitting


@pytest.fixture
def play(command, monkeypatch):
    for name in ("LC_ALL", "LC_MESSAGES", "FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C")

    def run(*arguments, typed=()):
        lines = iter(typed)

        def type_a_line():
            line = next(lines, EOFError)
            if not isinstance(line, str):
                raise line
            return line

        monkeypatch.setattr(sys, "stdin", io.StringIO())
        monkeypatch.setattr("builtins.input", type_a_line)
        return command("play", *arguments, *([] if "--name" in arguments else ["--name", "Ada"]))

    return run


@pytest.fixture
def story(tmp_path):
    return dilemme_packs.write(tmp_path / "story", dilemme_packs.rich())


def mashing(seed, lines=20_000):
    """Someone who types without reading."""
    rng = Random(seed)
    return (rng.choice(["1", "1", "1", "1", "2", "3", "", "1 2", "2 1", "<"]) for _ in range(lines))


def recorded(file):
    return json.loads(file.read_text("utf-8"))


@pytest.mark.parametrize(("game", "flags"), [("fourberies", []), ("archimage", ["--option", "deals=2"])])
def test_a_match_is_played_to_the_result_that_its_record_replays(play, tmp_path, game, flags):
    ran = play(
        game, "--seed", 5, "--seat", 1, "--bots", "easy,random", "--record", "game.json", *flags, typed=mashing(1)
    )
    match = tablee.replay(recorded(tmp_path / "game.json"))
    assert (ran.status, ran.err, match.over, match.players) == (0, "", True, 3)
    for name, score in zip(["Tic-Tac", "Ada", "Pendule"], match.result.scores, strict=True):
        assert re.search(rf"^ {name} +{score} (écu|chip)", ran.out.rpartition("──\n")[2], re.MULTILINE)


def test_reigns_follow_one_another_to_the_end_of_the_campaign(play, story):
    ran = play("dilemme", "--pack", story, "--players", 3, "--seed", 2, typed=["1", ""] * 5000)
    assert "Reign 2: King" in ran.out
    assert "The campaign is over." in ran.out


def test_bots_wait_in_a_debate_and_answer_an_offer(play, story):
    # A house, an agenda, and no to an offer. Then 3 coins to the first bot, to vote Aye with at least 1 power.
    ran = play("dilemme", "--pack", story, "--players", 3, "--seed", 3, typed=["1", "1", "2", "2", "2 3", "1"])
    told = " ".join(ran.out.split())
    assert "The floor is open" in told
    assert "Ada turns down the offer of Tic-Tac." in told
    assert "Ada offers Tic-Tac 3 coins to vote Aye with at least 1 power." in told
    assert re.search("Tic-Tac (takes 3 coins from Ada|turns down the offer of Ada)", told)
    assert not re.search("(Tic-Tac|Pendule) (votes|passes)", told)


def test_an_amount_is_typed_after_its_choice_or_when_asked(play, tmp_path):
    for number, typed in enumerate([["1 7"], ["1", "0", "seven", "9" * 5000, "7"], ["1", "<", "1  7"]]):
        flags = ["--players", 2, "--seed", 1, "--option", "opening=chosen", "--record", number]
        seat = tablee.new_match("archimage", 2, 1, {"opening": "chosen"}).waiting[0]
        ran = play("archimage", "--seat", seat, *flags, typed=typed)
        assert recorded(tmp_path / str(number))["inputs"][0] == {"seat": seat, "move": {"type": "open", "amount": 7}}
        assert ran.out.count("Type a whole number from 1 to") == (3 if number == 1 else 0)


def test_bad_input_is_answered_and_plays_nothing(play, tmp_path):
    typed = ["", "0", "9", "-1", "²", "[red]x", "1 1", "?", "b", "l", "r", "q", "1"]
    ran = play("fourberies", "--seed", 1, "--record", "game.json", typed=typed)
    assert ran.out.count("Type a number from 1 to 8, or ? for help.") == 6
    for expected in ("takes nothing after", "Leave the game", "What the cards do", "receives:", "You run a theatre"):
        assert expected in ran.out
    assert all(one["seat"] != 0 for one in recorded(tmp_path / "game.json")["inputs"])


def test_a_refusal_gives_its_reason_and_asks_again(story, monkeypatch, capsys):
    match, bot = tablee.new_match("dilemme", 3, 2, pack=story), tablee.new_bot("easy", 1)
    while match.view(None)["phase"] != "name":
        match.play(match.waiting[0], bot.choose(match, match.waiting[0]))
    (seat,), names = match.waiting, ["Ada", "Bob", "Cléo"]
    own_name = str(len(match.legal(seat)) + 1)
    typed = iter([own_name, "\u3164", own_name, "x" * 25, "[b]Zog :cat:"])  # the first draws nothing
    monkeypatch.setattr("builtins.input", lambda: next(typed))
    Sitting(match, seat, names, "fr", Screen(names, ""), Rivals({}, 1)).play()
    shown = capsys.readouterr().out
    assert "caractères visibles" in shown
    assert "Tapez de 1 à 24 caractères" in shown
    assert "[b]Zog :cat:" in shown
    assert match.view(None)["next_king"] == "[b]Zog :cat:"


@pytest.mark.parametrize(("ending", "status"), [(EOFError, 0), (KeyboardInterrupt, 130), ("q", 0)])
def test_leaving_is_clean_and_gives_the_seed(play, ending, status):
    ran = play("fourberies", "--seed", 123456, typed=["1", ending])
    assert (ran.status, ran.err) == (status, "")
    assert ran.out.endswith("--seed 123456\n")


def test_the_language_follows_the_locale(play, monkeypatch):
    monkeypatch.setenv("LANG", "fr_CA.UTF-8")
    assert "Où allez-vous ?" in play("fourberies").out
    assert "Where do you sail?" in play("fourberies", "--language", "en").out


@pytest.mark.parametrize(("setting", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False), ({"TERM": "dumb"}, False)])
def test_colour_is_only_for_terminals_that_want_it(play, monkeypatch, setting, coloured):
    for name, value in ({"TTY_COMPATIBLE": "1", "TERM": "xterm"} | setting).items():
        monkeypatch.setenv(name, value)
    assert bool(re.search(r"\x1b\[(\d+;)*3\d", play("fourberies").out)) == coloured


def test_a_narrow_terminal_loses_no_word(play, monkeypatch):
    wide = play("archimage", "--seed", 1, typed=["1", "1", "b"]).out
    monkeypatch.setenv("COLUMNS", "30")
    narrow = play("archimage", "--seed", 1, typed=["1", "1", "b"]).out
    assert max(map(len, narrow.splitlines())) <= 30
    assert sorted(re.findall(r"\w+", narrow)) == sorted(re.findall(r"\w+", wide))


def test_text_from_a_pack_or_a_player_is_only_text(play, tmp_path):
    pack = dilemme_packs.rich()
    pack["houses.toml"]["house"][0]["motto"] = dilemme_packs.words("[/oops] [red]:cat:")
    ran = play("dilemme", "--pack", dilemme_packs.write(tmp_path / "odd", pack), "--name", "[/b]:dog:")
    assert "[/oops] [red]:cat:" in ran.out
    assert "You are [/b]:dog:," in ran.out


def test_bots_never_see_the_true_match(play, monkeypatch):
    seen, choose = [], simple.EasyBot.choose

    def watched(bot, match, seat):
        seen.append(match.state.snapshot()["position"]["deck"])
        return choose(bot, match, seat)

    monkeypatch.setattr(simple.EasyBot, "choose", watched)
    play("fourberies", "--seed", 1)
    assert len(seen) == 3
    assert tablee.new_match("fourberies", 4, 1).state.snapshot()["position"]["deck"] not in seen


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["fuyez"], "against the clock.*tablee serve"),
        (["fursas"], "game master.*tablee serve"),
        (["fuyez", "--language", "fr"], "contre la montre"),
        (["chess"], "chess"),
        (["fourberies", "--language", "de"], "en or fr"),
        (["fourberies", "--seat", 4], "4"),
        (["fourberies", "--players", 9], "9"),
        (["fourberies", "--players", 4, "--bots", "easy,easy"], "2 bots.*3 other seats"),
        (["fourberies", "--bots", "genius"], "genius"),
        (["fourberies", "--name", " "], "--name"),
        (["fourberies", "--record", "nowhere/game.json"], "Cannot write"),
        (["fourberies", "--record", "kept"], "already exists"),
        (["dilemme", "--record", "game.json"], "secrets"),
    ],
)
def test_what_cannot_be_played_is_refused_with_its_cause(play, tmp_path, arguments, cause):
    (tmp_path / "kept").write_text("mine")
    ran = play(*arguments)
    assert (ran.status, ran.out) == (2, "")
    assert re.search(cause, ran.err)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("kept", "mine")]


def test_a_hint_names_a_choice_is_thought_once_and_changes_nothing(play, monkeypatch, tmp_path):
    thoughts = []
    monkeypatch.setattr("tablee.cli.terminal.rivals.hint_level", lambda game: thoughts.append(game.id) or "random")
    moves = ["1"] * 6
    ran = play("fourberies", "--seed", 1, "--record", "helped", typed=["hint", "H", *moves])
    play("fourberies", "--seed", 1, "--record", "alone", typed=moves)
    first, again = re.findall("Hint: (Sail to .*)", ran.out)
    assert (again, thoughts) == (first, ["fourberies"])
    assert re.search(rf"\d +{first}", ran.out)
    assert recorded(tmp_path / "helped") == recorded(tmp_path / "alone")


def test_the_bots_levels_are_named_and_a_hint_is_asked_for_in_french(play, monkeypatch):
    monkeypatch.setattr("tablee.cli.terminal.rivals.hint_level", lambda _: "easy")
    monkeypatch.setattr(Rivals, "play_one", lambda *_: False)
    told = " ".join(play("fourberies", "--bots", "hard,normal", "--language", "fr", typed=["conseil"]).out.split())
    assert "Tic-Tac (difficile) et Pendule (normal)" in told
    assert "Conseil : Cap sur" in told
