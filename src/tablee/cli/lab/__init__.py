"""`tablee lab`. The statistics are imported once the matches are played: they are optional, and slow to load."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import typer

from tablee.catalog.games import find_game, usual_players
from tablee.catalog.terms import terms_from_folder
from tablee.cli.flags import GameId, Options, PackFolder
from tablee.cli.lab import flags
from tablee.cli.lab.outputs import Outputs
from tablee.cli.lab.sitting import Sitting
from tablee.cli.option_flags import parse_options
from tablee.engine.inputs import checked_seed
from tablee.lab import plans, variants
from tablee.lab.bench import Sample
from tablee.lab.subject import Subject

if TYPE_CHECKING:
    from tablee.lab.study import Study

app = typer.Typer(no_args_is_help=True, help="Study a game with bots: its balance, a change to it, or the bots.")

#: Enough for `normal` to play the 30 matches that a test needs. It takes half of an arena's seats, not one.
_THINK: Final = 80
_ARENA_THINK: Final = 140


@app.command()
def report(
    game: GameId,
    players: flags.Players = None,
    bots: flags.Bot = "easy",
    skill: Annotated[
        str, typer.Option(metavar="BOTS", help="The bots that weigh skill, from the weakest, or none.")
    ] = "random,easy,normal",
    option: Options = None,
    pack: PackFolder = None,
    campaigns: flags.Campaigns = False,
    games: flags.Games = None,
    think: flags.Think = _THINK,
    seed: flags.Seed = 1,
    jobs: flags.Jobs = None,
    cluster: flags.Cluster = None,
    out: flags.Out = None,
    json_file: flags.JsonFile = None,
    csv_file: flags.CsvFile = None,
    spoilers: flags.Spoilers = False,
) -> None:
    """Write a page on seat advantage, length, scores, lead changes, skill, and what each card is worth."""
    subject = _subject(game, players, bots, option, pack, campaigns, seed)
    sitting = Sitting(jobs, cluster, Outputs(out or Path(f"{game}-report.html"), json_file, csv_file, spoilers))
    ladder = [] if skill.strip().lower() == "none" else _several_bots(subject, skill, "--skill")
    orders = plans.report_orders(subject, ladder, plans.Budget(games, think))

    def conclude(samples: list[Sample]) -> "Study | None":
        from tablee.lab import studies

        return studies.report(subject, dict(zip(orders, samples, strict=True))) if samples[0] else None

    sitting.run(list(orders.values()), conclude)


@app.command()
def sweep(
    game: GameId,
    vary: Annotated[
        list[str],
        typer.Option(
            metavar="NAME=VALUES",
            help="An option, players, bots, or a pack's FILE.toml:KEY.KEY; then values, as in 2,4,8 or 1..5. "
            "The others are compared with the first. Several --vary go in step.",
        ),
    ],
    players: flags.Players = None,
    bots: flags.Bot = "easy",
    option: Options = None,
    pack: PackFolder = None,
    campaigns: flags.Campaigns = False,
    games: flags.Games = None,
    think: flags.Think = _THINK,
    seed: flags.Seed = 1,
    jobs: flags.Jobs = None,
    cluster: flags.Cluster = None,
    out: flags.Out = None,
    json_file: flags.JsonFile = None,
    csv_file: flags.CsvFile = None,
    spoilers: flags.Spoilers = False,
) -> None:
    """Vary an option or a pack's figure, on the same seeds."""
    subject = _subject(game, players, bots, option, pack, campaigns, seed)
    sitting = Sitting(jobs, cluster, Outputs(out or Path(f"{game}-sweep.html"), json_file, csv_file, spoilers))
    swept, touched = variants.swept(subject, *vary)
    _side_by_side("sweep", sitting, swept, plans.Budget(games, think), touched, vary)


@app.command()
def compare(
    game: GameId,
    packs: Annotated[
        list[Path],
        typer.Argument(metavar="[BEFORE] AFTER", help="Two packs' folders, or one to set beside the game's."),
    ],
    players: flags.Players = None,
    bots: flags.Bot = "easy",
    option: Options = None,
    campaigns: flags.Campaigns = False,
    games: flags.Games = None,
    think: flags.Think = _THINK,
    seed: flags.Seed = 1,
    jobs: flags.Jobs = None,
    cluster: flags.Cluster = None,
    out: flags.Out = None,
    json_file: flags.JsonFile = None,
    csv_file: flags.CsvFile = None,
    spoilers: flags.Spoilers = False,
) -> None:
    """Set two packs side by side, on the same seeds."""
    subject = _subject(game, players, bots, option, None, campaigns, seed)
    sitting = Sitting(jobs, cluster, Outputs(out or Path(f"{game}-compare.html"), json_file, csv_file, spoilers))
    both, touched, differ = variants.compared(subject, packs, spoilers)
    _side_by_side("compare", sitting, both, plans.Budget(games, think), touched, differ)


@app.command()
def arena(
    game: GameId,
    bots: Annotated[str, typer.Option(help=f"Two or more, with commas: {flags.BOT_NAMES}.")] = "random,easy,normal",
    players: flags.Players = None,
    option: Options = None,
    pack: PackFolder = None,
    campaigns: flags.Campaigns = False,
    games: flags.Games = None,
    think: flags.Think = _ARENA_THINK,
    seed: flags.Seed = 1,
    jobs: flags.Jobs = None,
    cluster: flags.Cluster = None,
    out: flags.Out = None,
    json_file: flags.JsonFile = None,
    csv_file: flags.CsvFile = None,
    spoilers: flags.Spoilers = False,
) -> None:
    """Rate bots, your own included, with seats rotated."""
    subject = _subject(game, players, "easy", option, pack, campaigns, seed)
    sitting = Sitting(jobs, cluster, Outputs(out or Path(f"{game}-arena.html"), json_file, csv_file, spoilers))
    entrants, budget = _several_bots(subject, bots, "--bots"), plans.Budget(games, think)
    if subject.goal == "none":
        raise ValueError(
            f"Nobody wins {game}, so its bots cannot be rated. `tablee lab sweep --vary bots=…` compares them."
        )
    if subject.goal == "together":  # with no rival to beat, each bot has a table to itself
        _side_by_side("arena", sitting, plans.tables_of(subject, entrants), budget, set(), [])
        return
    orders = plans.duel_orders(subject, entrants, budget)

    def conclude(samples: list[Sample]) -> "Study | None":
        from tablee.lab import studies

        return studies.arena(subject, entrants, dict(zip(orders, samples, strict=True))) if any(samples) else None

    sitting.run(list(orders.values()), conclude)


def _subject(
    game: str, players: int | None, bot: str, option: list[str] | None, pack: Path | None, campaigns: bool, seed: int
) -> Subject:
    seats = usual_players(find_game(game)) if players is None else players
    terms = terms_from_folder(game, seats, parse_options(option or []), pack)
    subject = Subject(terms, checked_seed(seed), campaigns=campaigns)
    named = {subject.bot_named(name) for name in bot.split(",")}
    if len(named) > 1:
        raise ValueError(
            "--bots takes one bot here, or a seat's luck and its bot's skill would mix. `arena` mixes them."
        )
    return replace(subject, bot=named.pop())


def _several_bots(subject: Subject, written: str, flag: str) -> list[str]:
    bots = [subject.bot_named(name) for name in written.split(",")]
    if len(bots) < 2 or len(set(bots)) < len(bots):
        raise ValueError(f'{flag} takes two or more different bots, with commas, not "{written}".')
    return bots


def _side_by_side(
    kind: str, sitting: Sitting, sides: dict[str, Subject], budget: plans.Budget, touched: set[str], differ: list[str]
) -> None:
    def conclude(samples: list[Sample]) -> "Study | None":
        from tablee.lab import studies

        return studies.side_by_side(kind, sides, samples, touched, differ) if all(samples) else None

    sitting.run(plans.variant_orders(sides, budget), conclude)
