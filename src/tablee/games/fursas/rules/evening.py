"""The evening around the Tests: scenes, comings and goings, the GM's gifts and blows, the sheets."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tablee.engine.values import Json, Result
from tablee.games.fursas.rules import declaring, effects, tokens
from tablee.games.fursas.rules.pieces import GM, SavedTest
from tablee.text.typed import tidy

if TYPE_CHECKING:
    from tablee.games.fursas.rules.state import Fursas

MOST_SAVED: Final = 24
MOST_SAVED_BY_GM: Final = 60


def start(table: Fursas) -> None:
    table.tell("evening-begins", evening=len(table.past) + 1)
    for seat, person in enumerate(table.people):
        if person.present:
            _seat(table, seat)
            _introduce(table, seat)
    _begin_scene(table, "")
    table.ask([GM])


def _seat(table: Fursas, seat: int) -> None:
    person = table.people[seat]
    if not person.attended:
        tokens.deal(table, seat)
    person.present = person.attended = True


def _introduce(table: Fursas, seat: int) -> None:
    if table.people[seat].character:
        table.tell("character-named", seat=seat, name=table.people[seat].character)


def name_character(table: Fursas, seat: int, name: str) -> None:
    table.people[seat].character = tidy(name)
    _introduce(table, seat)


def arrive(table: Fursas, seat: int) -> None:
    _seat(table, seat)
    table.tell("player-arrived", seat=seat)


def leave(table: Fursas, seat: int) -> None:
    test = table.pending_of(seat)
    if test is not None:
        declaring.withdraw(table, test, aloud=True)
    table.people[seat].present = False
    table.tell("player-left", seat=seat)


def _begin_scene(table: Fursas, title: str) -> None:
    table.scene += 1
    table.scene_title = title
    table.tell("scene-begins", scene=table.scene, title=title, named=int(bool(title)))


def _end_scene(table: Fursas) -> None:
    for test in table.pending.copy():
        declaring.withdraw(table, test, aloud=True)
    effects.refund(table, table.cancellations.copy())
    tokens.empty_pools(table)
    table.rolls = []
    table.scene_tests = 0


def next_scene(table: Fursas, args: Json) -> None:
    _end_scene(table)
    if not args.get("keep_effects", False):
        table.effects = []
    _begin_scene(table, tidy(args.get("title", "")))


def end(table: Fursas) -> None:
    _end_scene(table)
    table.effects = []
    table.tell("evening-ended")
    if table.notes.strip():
        table.tell("notes-kept", to=[GM], notes=table.notes)
    table.finish(Result([], [0 if person.attended else None for person in table.people]))


def reward(table: Fursas, seat: int, args: Json) -> None:
    what: str = tidy(args.get("what", ""))
    table.people[seat].tally["flaws"] += 1
    table.tell("flaw-rewarded", seat=seat, what=what, named=int(bool(what)))
    tokens.gain(table, seat, False, 1)


def strike(table: Fursas, seat: int, args: Json) -> None:
    what: str = tidy(args.get("what", ""))
    personal = tokens.pays_personally(table, GM, args.get("reserve"))
    tokens.spend(table, GM, personal, 1, "spent-disasters")
    table.people[seat].tally["disasters"] += 1
    reserve = tokens.reserve_name(GM, personal)
    table.tell("disaster-struck", seat=seat, reserve=reserve, what=what, named=int(bool(what)))


def saved_as(table: Fursas, seat: int, figure: str, what: str) -> SavedTest | None:
    for saved in table.people[seat].saved:
        if saved.is_named(tidy(figure), tidy(what)):
            return saved
    return None


def save_test(table: Fursas, seat: int, args: Json) -> None:
    """One of the same name is replaced, and keeps its place."""
    new = SavedTest(tidy(args.get("figure", "")), tidy(args["what"]), args["base"], args.get("raises", 0))
    old = saved_as(table, seat, new.figure, new.what)
    sheet = table.people[seat].saved
    if old is None:
        sheet.append(new)
    else:
        sheet[sheet.index(old)] = new


def forget_test(table: Fursas, seat: int, args: Json) -> None:
    old = saved_as(table, seat, args.get("figure", ""), args["what"])
    table.people[seat].saved = [saved for saved in table.people[seat].saved if saved is not old]
