"""FUYEZ in words. Time is short, so what helps most comes first: the sand, the way on, the best places."""

from functools import cached_property
from typing import ClassVar, Final

from tablee.engine import Json
from tablee.engine.wording import Choice, Line, Section, Tone, Wording, capital, joined

Cell = tuple[int, int]

_COLUMNS: Final = "ABCDE"
_SIDES: Final = "NESW"
_STEPS: Final = {"N": (1, 0), "E": (0, 1), "S": (-1, 0), "W": (0, -1)}
_ORDER: Final = ["onward", "opening", "draw", "move", "grab", "pass", "rotate", "remove", "count"]
#: Of the ways to lay a card, this many stand outside the fold.
_BEST_PLACES: Final = 4


def _cell(place: Json) -> Cell:
    return place["row"], place["column"]


def _label(cell: Cell) -> str:
    return f"{_COLUMNS[cell[1]]}{cell[0]}"


def _beside(cell: Cell, side: str) -> Cell:
    return cell[0] + _STEPS[side][0], cell[1] + _STEPS[side][1]


def _turned(paths: str, quarters: int) -> str:
    return "".join(side for place, side in enumerate(_SIDES) if _SIDES[(place - quarters) % 4] in paths)


def _apart(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _shape(paths: str) -> str:
    if len(paths) == 2:
        return "straight" if paths in ("NS", "EW") else "bend"
    return {1: "dead-end", 3: "junction", 4: "crossing"}[len(paths)]


class Words(Wording):
    rules: ClassVar[list[str]] = [
        *[f"rule-{name}" for name in ("aim", "draw", "move", "rotate", "grab", "remove", "pass", "count")],
        *[f"rule-{name}" for name in ("sand", "leap", "deck", "race", "teams", "coop", "endless")],
    ]
    tones: ClassVar[dict[str, Tone]] = {
        **dict.fromkeys(["drew-terrain", "stood", "first-card", "put-under"], "minor"),
        **dict.fromkeys(["drew-effect", "sand-out", "deck-out", "rows-fell", "fell", "escaped"], "strong"),
        **dict.fromkeys(["count-started", "counted-out"], "strong"),
    }

    def describe(self, args: Json) -> Json:
        if "card" not in args:
            return {}
        effect = self.view["effects"].get(args["card"])
        return {"card": self.local(effect["name"]) if effect else self.say(f"shape-{args['card']}")}

    def score(self, score: int) -> str:
        return self.say("phases", phases=score) if self.view["mode"] == "endless" else ""

    # The maze, as the view shows it

    @cached_property
    def _cards(self) -> dict[Cell, str]:
        return {_cell(card): card["paths"] for card in self.view["cards"]}

    @cached_property
    def _exit(self) -> Cell | None:
        return _cell(self.view["exit"]) if self.view["exit"] else None

    @cached_property
    def _here(self) -> Cell | None:
        pawn = None if self.seat is None else self.view["pawns"][self.seat]
        return _cell(pawn) if pawn and pawn["fate"] == "running" else None

    @cached_property
    def _routes(self) -> dict[Cell, str]:
        return self._routes_among(self._cards)

    @cached_property
    def _best(self) -> Cell | None:
        return min(self._routes, key=self._to_go, default=None)

    def _opened_by(self, rotation: Json) -> Cell | None:
        """Where the best route would end after that move, if that is farther than now."""
        cell = _cell(rotation)
        if self._best is None or (
            all(_beside(cell, side) not in self._routes for side in _SIDES) and cell != self._here
        ):
            return None
        best = min(self._routes_among(self._cards | {cell: self._rotated(rotation)}), key=self._to_go)
        return best if self._to_go(best) < self._to_go(self._best) else None

    def _rotated(self, rotation: Json) -> str:
        return _turned(self._cards[_cell(rotation)], 1 if rotation["way"] == "right" else -1)

    def _is_onward(self, move: Json) -> bool:
        way = self._routes[self._best] if self._best else ""
        return bool(way and self._here and _beside(self._here, way[0]) == _cell(move))

    def _routes_among(self, cards: dict[Cell, str]) -> dict[Cell, str]:
        """Each card that paths join to the seat's own, with the shortest way there. Pawns are not counted."""
        routes = {self._here: ""} if self._here else {}
        reached = list(routes)
        for cell in reached:
            for side in cards.get(cell, ""):
                other = _beside(cell, side)
                if other not in routes and (other == self._exit or _turned(side, 2) in cards.get(other, "")):
                    routes[other] = routes[cell] + side
                    reached.append(other)
        return routes

    def _to_go(self, cell: Cell) -> int:
        return _apart(cell, self._exit) if self._exit else -cell[0]

    def _joins(self, cell: Cell, paths: str) -> bool:
        """Whether a card that lay so would be on the seat's paths."""
        neighbours = [(_beside(cell, side), _turned(side, 2)) for side in paths]
        return any(other in self._routes and back in self._cards.get(other, "") for other, back in neighbours)

    def _sides(self, paths: str) -> str:
        return ", ".join(self.say(f"side-{side}") for side in paths)

    def _card(self, paths: str) -> str:
        return self.say("card-open", shape=self.say(f"shape-{_shape(paths)}"), sides=self._sides(paths))

    # The position

    def position(self) -> list[Section]:
        view = self.view
        runners = [self._runner(seat) for seat in self.own_first(range(len(view["pawns"])))]
        effects = [view["effects"][effect] for effect in dict.fromkeys(view["played"])]
        played = [Line(self.local(effect["text"]), self.local(effect["name"])) for effect in effects]
        now = [] if view["stage"] == "over" else [Line(self._sand()), *self._way_on()]
        return [
            Section(self.say("phase-begins", phase=max(1, view["phase"])), now),
            Section(self.say("words-around"), self._around()),
            Section(self.say("words-runners"), [*runners, Line(self.say("deck-holds", cards=view["deck"]) + ".")]),
            Section(self.say("maze"), self._rows(), "asked"),
            Section(self.say("effects-out"), played, "asked"),
        ]

    def _seconds(self) -> int:
        sand = self.view["sand"]
        return int(max(0, sand["left"] - (self.elapsed if sand["runs"] else 0)) // 1000)

    def _sand(self) -> str:
        return joined(
            self.say("words-sand", seconds=self._seconds()), self.say("words-safe", row=self.view["safe_row"])
        )

    def _doom(self) -> str:
        return self.say("words-doomed") if self._here and self._here[0] < self.view["safe_row"] else ""

    def _way_on(self) -> list[Line]:
        here = self._here
        best = self._best
        if here not in self._cards or best is None:
            return []
        goal = self.say("words-exit", cell=_label(self._exit), rows=self._exit[0] - here[0]) if self._exit else ""
        way = ", ".join(self.say(f"words-go-{side}") for side in self._routes[best])
        return [
            Line(
                joined(
                    self.say("words-here", cell=_label(here), card=self._card(self._cards[here])), self._doom(), goal
                )
            ),
            Line(self.say("words-route", cell=_label(best), way=way) if way else self.say("words-no-route")),
        ]

    def _around(self) -> list[Line]:
        here, lines = self._here, []
        for side in _SIDES if here else "":
            assert here is not None
            cell = _beside(here, side)
            if 0 <= cell[1] < len(_COLUMNS) and cell[0] >= self.view["floor"]:
                lines.append(Line(self._content(cell) + ".", f"{capital(self.say(f'side-{side}'))}, {_label(cell)}"))
        return lines

    def _content(self, cell: Cell) -> str:
        if cell not in self._cards:
            wall = any(_cell(one) == cell for one in self.view["walls"])
            return self.say("words-cell", holds="exit" if cell == self._exit else "wall" if wall else "nothing")
        pawns = enumerate(self.view["pawns"])
        names = [self.names[seat] for seat, pawn in pawns if pawn["fate"] == "running" and _cell(pawn) == cell]
        card = self._card(self._cards[cell])
        return self.say("words-under", card=card, name=names[0]) if names else card

    def _runner(self, seat: int) -> Line:
        pawn = self.view["pawns"][seat]
        team = self.say("team", team=pawn["team"] + 1) + "." if self.view["mode"] == "teams" else ""
        return Line(joined(self.say("words-pawn", fate=pawn["fate"], cell=_label(_cell(pawn))), team), self.who(seat))

    def _rows(self) -> list[Line]:
        cells = sorted([*self._cards, *map(_cell, self.view["walls"])])
        return [
            Line(
                " ".join(
                    self.say("words-about", what=_label(one), text=self._content(one)) + "."
                    for one in cells
                    if one[0] == row
                ),
                self.say("on-row", row=row),
            )
            for row in sorted({row for row, _ in cells}, reverse=True)
        ]

    # The moves

    def question(self) -> str:
        view = self.view
        if view["stage"] == "act":
            asked = self.say("ask-act", actions=view["actions"]) + "."
            return joined(asked, self.say("words-sand", seconds=self._seconds()), self._doom())
        if view["stage"] == "lay":
            return self.say(
                "words-ask-lay",
                cards=self.listed(self.say(f"shape-{one}") for one in dict.fromkeys(map(_shape, view["hand"]))),
            )
        return self.say(f"ask-{view['picking'] or {'pull': 'rope'}.get(view['stage'], view['stage'])}")

    def choices(self, legal: list[Json]) -> list[Choice]:
        ranked = sorted(legal, key=self._rank)
        return [self._choice(move, place) for place, move in enumerate(ranked)]

    def _rank(self, move: Json) -> tuple[int, ...]:
        kind = move["type"]
        if kind == "move" and self._is_onward(move):
            return (_ORDER.index("onward"),)
        if kind == "rotate" and (opened := self._opened_by(move)):
            return _ORDER.index("opening"), self._to_go(opened)
        order = _ORDER.index(kind) if kind in _ORDER else 0
        if kind == "stand":
            return order, "N" not in move["paths"], "S" in move["paths"]
        if "row" not in move:
            return (order,)
        cell = _cell(move)
        if kind == "lay":
            onward = min(self._to_go(_beside(cell, side)) for side in move["paths"])
            return order, not self._joins(cell, move["paths"]), onward, self._to_go(cell)
        if kind in ("rotate", "remove"):
            return order, _apart(cell, self._here or cell), self._to_go(cell)
        return order, move.get("seat", self.seat) != self.seat, self._to_go(cell)

    def _choice(self, move: Json, place: int) -> Choice:
        kind, view = move["type"], self.view
        if kind == "stand":
            return Choice(capital(self._card(move["paths"])), move)
        if "row" not in move:
            other: int = move["seat"] if kind == "grab" else view["turn"]
            return Choice(self.say(f"words-do-{kind}", name=self.names[other]), move)
        cell = _cell(move)
        label = _label(cell)
        if kind == "move":
            side = next(side for side in _SIDES if _beside(cell, _turned(side, 2)) == self._here)
            return Choice(
                self.say("words-do-move", way=self.say(f"words-go-{side}"), cell=label),
                move,
                hint=joined(
                    self.say("words-joins") if self._is_onward(move) else "", capital(self._content(cell)) + "."
                ),
            )
        if kind == "lay":
            hint = self.say("words-joins") if self._joins(cell, move["paths"]) else ""
            text = self.say("words-about", what=label, text=self._card(move["paths"]))
            return Choice(text, move, hint=hint, group=self.say("words-other-places") if place >= _BEST_PLACES else "")
        if kind == "rotate":
            opened = self._opened_by(move)
            hint = joined(
                self.say("words-would-open", sides=self._sides(self._rotated(move))),
                self.say("words-would-reach", cell=_label(opened)) if opened else "",
            )
            own = cell == self._here
            text = (
                self.say("words-do-turn-own", way=move["way"]) if own else self.say(f"target-{move['way']}", cell=label)
            )
            return Choice(text, move, hint=hint, group="" if own or opened else self.say("words-turn-another"))
        if kind == "remove":
            hint = capital(self._content(cell)) + "."
            return Choice(self.say("target-remove", cell=label), move, hint=hint, group=self.say("words-remove-one"))
        if kind == "pull":
            return Choice(self.say("words-do-pull", name=self.names[move["seat"]], cell=label), move)
        return Choice(self.say(f"target-{view['picking']}", cell=label), move)
