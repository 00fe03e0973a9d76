"""`tablee play`."""

import getpass
import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Final

import typer

from tablee import text
from tablee.bots import LEVELS, check_level
from tablee.catalog.games import find_game, usual_players
from tablee.catalog.packs import load_pack
from tablee.catalog.terms import terms_from_folder
from tablee.cli.desktop import local_language
from tablee.cli.flags import Options, PackFolder
from tablee.cli.option_flags import parse_options
from tablee.cli.terminal.asking import Leaving
from tablee.cli.terminal.rivals import Rivals
from tablee.cli.terminal.screen import Screen
from tablee.cli.terminal.sitting import Sitting
from tablee.engine import Game
from tablee.engine.campaign import Campaign
from tablee.engine.errors import BadInput, quoted
from tablee.engine.inputs import checked_seed
from tablee.engine.match import Match, Terms
from tablee.engine.wording import Choice, Wording, capital
from tablee.text.typed import appearance, is_printable, tidy

_BOT_NAMES: Final = ("Tic-Tac", "Pendule", "Pivot", "Coucou", "Piston", "Cadran", "Rotor", "Quartz", "Rivet")
_LONGEST_NAME: Final = 24
_INTERRUPTED: Final = 130


def play(
    game: Annotated[str, typer.Argument(help="A turn-based game's id, as `tablee games` lists it.")],
    players: Annotated[
        int | None, typer.Option(help="Seats, with yours. By default one more than the bots named, or else 4.")
    ] = None,
    bots: Annotated[
        str, typer.Option(help=f"One level for each other seat, with commas, or one for all: {', '.join(LEVELS)}.")
    ] = "easy",
    seat: Annotated[int, typer.Option(help="Your seat, counted from 0.")] = 0,
    name: Annotated[str | None, typer.Option(help="Your name. By default your login's.")] = None,
    seed: Annotated[int | None, typer.Option(help="Deals the same game again. By default a random one.")] = None,
    option: Options = None,
    pack: PackFolder = None,
    language: Annotated[str | None, typer.Option(metavar="en|fr", help="By default your locale's.")] = None,
    record: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the match's record, for `tablee replay`.")
    ] = None,
) -> None:
    """Play a turn-based game against bots, in this terminal."""
    spoken = local_language() if language is None else language.lower()
    if spoken not in text.LANGUAGES:
        raise ValueError(BadInput("terminal-bad-language", value=quoted(language)).message(local_language()))
    try:
        found = find_game(game)
        _check_suits(found, spoken, record)
        levels = [level.strip().lower() for level in bots.split(",")]
        if players is None:
            players = len(levels) + 1 if len(levels) > 1 else usual_players(found)
        terms = terms_from_folder(found, players, parse_options(option or []), pack)
        seed = secrets.randbits(32) if seed is None else checked_seed(seed)
        rivals = Rivals(_levels_by_seat(levels, players, seat), seed)
        names = _names(name, players, seat, spoken)
        if record:
            _check_new(record)
        _sit(terms, seed, seat, names, spoken, rivals, record)
    except BadInput as error:
        raise ValueError(error.message(spoken)) from None


def _check_suits(game: Game, language: str, record: Path | None) -> None:
    title = text.say("game-title", {}, language, game.locales)
    if game.game_master or not game.turn_clock:
        raise BadInput("terminal-game-master" if game.game_master else "terminal-real-time", game=title)
    if record and game.campaign:
        raise BadInput("terminal-no-record", game=title)


def _levels_by_seat(levels: list[str], players: int, seat: int) -> dict[int, str]:
    for level in levels:
        check_level(level)
    if not 0 <= seat < players:
        raise BadInput("bad-seat", value=quoted(seat), last=players - 1)
    others = [other for other in range(players) if other != seat]
    if len(levels) not in (1, len(others)):
        raise BadInput("terminal-bots-miscounted", named=len(levels), bots=len(others))
    return {other: levels[place % len(levels)] for place, other in enumerate(others)}


def _is_name(name: str) -> bool:
    return is_printable(name) and appearance(name) != "" and len(name) <= _LONGEST_NAME


def _names(given: str | None, players: int, seat: int, language: str) -> list[str]:
    own = tidy(given or "")
    if given is None:
        with suppress(OSError, KeyError):
            own = capital(tidy(getpass.getuser()))
        own = own if _is_name(own) else text.say("terminal-player", {}, language)
    if not _is_name(own):
        raise BadInput("terminal-bad-name", most=_LONGEST_NAME)
    free = [name for name in _BOT_NAMES if appearance(name) != appearance(own)]
    names = [free[place] if place < len(free) else f"{free[0]} {place}" for place in range(players - 1)]
    return [*names[:seat], own, *names[seat:]]


def _check_new(record: Path) -> None:
    """Before the match, so that nobody plays for a record that cannot be kept."""
    try:
        record.touch(exist_ok=False)
        record.unlink()
    except FileExistsError:
        raise BadInput("terminal-record-exists", file=str(record)) from None
    except OSError as error:
        raise BadInput("terminal-cannot-write", file=str(record), reason=str(error.strerror)) from None


def _write(record: Path, match: Match) -> None:
    try:
        record.write_text(json.dumps(match.record()), encoding="utf-8")
    except OSError as error:
        raise BadInput("terminal-cannot-write", file=str(record), reason=str(error.strerror)) from None


def _sit(
    terms: Terms, seed: int, seat: int, names: list[str], language: str, rivals: Rivals, record: Path | None
) -> None:
    words = Wording(terms.game.locales, language, names, seat, {})
    screen = Screen(names, words.say("terminal-more"))

    def sitting(match: Match) -> Sitting:
        return Sitting(match, seat, names, language, screen, rivals)

    screen.banner(words.say("game-title"), "green")
    screen.say(words.say("game-pitch"), "italic")
    bots = (f"{names[other]} ({words.say(f'level-{level}').lower()})" for other, level in rivals.levels.items())
    screen.say(words.say("terminal-welcome", name=names[seat], bots=words.listed(bots)))
    match = None if terms.game.campaign else terms.start(seed)
    status = 0
    try:
        if match:
            sitting(match).play()
        else:
            screen.say(words.say("terminal-unsaved"))
            _play_campaign(Campaign(terms, seed, load_pack), sitting, words)
    except (Leaving, EOFError, KeyboardInterrupt) as why:
        screen.gap()
        screen.say(words.say("terminal-left", seed=str(seed)))
        status = _INTERRUPTED if isinstance(why, KeyboardInterrupt) else 0
    if record and match:
        _write(record, match)
        screen.say(words.say("terminal-recorded", file=str(record)))
    raise typer.Exit(status)


def _play_campaign(campaign: Campaign, sitting: Callable[[Match], Sitting], words: Wording) -> None:
    while True:
        match = campaign.next_match()
        table = sitting(match)
        table.play()
        campaign.finish(match)
        if campaign.result is not None:
            return table.show_result(campaign.result.as_json(), words.say("terminal-campaign-over"))
        choices = [Choice(words.say("next-match"), {"type": "next"}), Choice(words.say("terminal-leave"), {})]
        if not table.ask(words.say("terminal-go-on"), choices):
            raise Leaving
