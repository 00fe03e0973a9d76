"""The base of games in plain Python."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import ClassVar, Literal

import pytest
from toy_games import GUESS

import tablee
from tablee.engine import Move, Option, PlainState, Result, Rng, Setup
from tablee.testing import check_game

SETUP = Setup(2, {}, None)


@dataclass
class Pawn:
    cell: tuple[int, int]
    loot: list[str]


class Heist(PlainState):
    SIDE: ClassVar[int] = 4
    pawns: list[Pawn]
    plans: dict[int, "tuple[int, int]"]
    walls: dict[tuple[int, int], str]
    guard: int | None
    alarm: bool
    turn: int
    phase: Literal["plan", "run"] = "plan"
    bag: list[str] = ["gold"]  # noqa: RUF012

    def view(self, seat):
        return {"pawns": self.pawns, "bag": self.bag}


def under_way():
    heist = Heist(SETUP)
    heist.pawns, heist.plans = [Pawn((0, 1), ["key"])], {1: (2, 3)}
    heist.walls[2, 0] = "brick"
    return heist


def test_a_field_starts_at_its_own_copy_of_its_default_or_else_empty():
    Heist(SETUP).bag.clear()
    expected = {
        "pawns": [],
        "plans": {},
        "walls": [],
        "guard": None,
        "alarm": False,
        "turn": 0,
        "phase": "plan",
        "bag": ["gold"],
    }
    assert repr(Heist(SETUP).save()) == repr(expected)


def test_clones_and_saves_keep_types_and_share_nothing():
    heist, loaded = under_way(), Heist(SETUP)
    twin, saved = heist.clone(), heist.save()
    loaded.load(saved)
    heist.pawns[0].loot.clear()
    assert saved["pawns"] == [{"cell": [0, 1], "loot": ["key"]}]
    for copy in (twin, loaded):
        assert (copy.pawns, copy.plans, copy.walls) == ([Pawn((0, 1), ["key"])], {1: (2, 3)}, {(2, 0): "brick"})


def test_a_save_from_before_a_field_was_added_or_removed_still_loads():
    heist = Heist(SETUP)
    heist.load({"turn": 3, "dropped": 1})
    assert (heist.turn, heist.bag) == (3, ["gold"])


def test_a_view_is_new_json():
    heist = under_way()
    heist.view(0)["bag"].clear()
    assert heist.view(0) == {"pawns": [{"cell": [0, 1], "loot": ["key"]}], "bag": ["gold"]}


class Paths(PlainState):
    """Each seat draws a path in secret. It scores the cells that are its own."""

    drawn: dict[int, Move]
    last: Move | None

    def start(self):
        self.ask(self.seats)

    def legal(self, seat):
        return [Move("draw", start=(0, 0), rest=[(row, 1)]) for row in (0, 1) if self.waits_for(seat)]

    def apply(self, seat, move):
        self.drawn[seat] = move
        if self.answered(seat):
            self.last = move
            cells = [{self.drawn[one].args["start"], *self.drawn[one].args["rest"]} for one in self.seats]
            self.finish(Result.highest_wins([len(cells[one] - cells[1 - one]) for one in self.seats]))

    def view(self, seat):
        return {"path": self.drawn.get(seat), "last": self.last}

    def redeal(self, seat):
        for other in self.drawn.keys() - {seat} if not self.over else ():
            self.drawn[other] = Move("draw", start=(0, 0), rest=[(self.rng.below(2), 1)])


def test_moves_may_hold_tuples_and_be_kept_in_fields():
    shape = {"start": tuple[int, int], "rest": list[tuple[int, int]]}
    game = replace(GUESS, state=Paths, players=range(2, 3), moves={"draw": shape}, rule_of_thumb=None, guide=None)
    check_game(game, matches=2)
    match, sent = tablee.new_match(game, 2), {"type": "draw", "start": [0, 0], "rest": [[1, 1]]}
    match.play(0, sent)
    assert match.view(0)["path"] == sent == match.record()["inputs"][0]["move"]
    assert match.state.clone().drawn == {0: Move("draw", start=(0, 0), rest=[(1, 1)])}
    with pytest.raises(tablee.IllegalMove, match=r"\[integer, integer\]"):
        match.play(1, sent | {"start": [0]})


@pytest.mark.parametrize("part", ["moves", "options"])
def test_an_enum_that_would_reach_the_rules_as_text_is_refused(part):
    kind = list[StrEnum("Way", "north south")]
    given = {"moves": {"walk": {"ways": kind}}, "options": {"ways": Option(kind, [])}}
    with pytest.raises(TypeError, match="ways would reach the rules as text"):
        replace(GUESS, **{part: given[part]})


def test_the_compiled_engine_takes_what_plain_python_would():
    """Or a game that works on its author's machine would fail on a friend's."""
    for dice in (range(1, 7), (1, 2, 3, 4, 5, 6)):
        assert Rng.seeded(1).pick(dice) == Rng.seeded(1).pick(list(dice))
    assert Result.highest_wins(score for score in (3, 5, 5)) == Result([1, 2], [3, 5, 5])
    assert not Heist(SETUP).waits_for(None)


def test_an_answer_leaves_alone_the_list_that_was_asked():
    heist, alive = Heist(SETUP), [0, 1]
    heist.ask(alive)
    heist.answered(0)
    assert (heist.waiting, alive) == ([1], [0, 1])


@pytest.mark.parametrize("keep", [Heist.clone, Heist.save])
@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("score", 3, "Heist sets self.score, which would not be saved. .* `score: int`"),
        ("plans", {(1, 1): 2}, "cannot be saved as JSON"),
        ("bag", [object()], "object is not JSON data"),
        ("bag", [None], r"Expected `str`, got `None` - at `self.bag\[0\]`"),
    ],
)
def test_what_could_not_be_loaded_is_never_kept(keep, name, value, cause):
    heist = Heist(SETUP)
    setattr(heist, name, value)
    with pytest.raises(TypeError, match=cause):
        keep(heist)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"__annotations__": {"seen": list[set[str]]}}, "Odd.seen: a set's order"),
        ({"__annotations__": {"dice": list[Setup]}}, "Odd.dice cannot be saved as JSON"),
        ({"__annotations__": {"boss": Pawn}}, "Odd.boss has no empty value"),
        ({"__annotations__": {"players": list[int]}}, "Odd.players: the engine"),
        ({"__annotations__": {"score": int}, "score": lambda self: 0}, "Odd.score: the engine or a method"),
        ({"advance": lambda self: None}, "Odd.advance: the engine uses this name"),
    ],
)
def test_a_class_that_cannot_work_is_refused_by_field(body, cause):
    with pytest.raises(TypeError, match=cause):
        type("Odd", (PlainState,), body)(SETUP)
