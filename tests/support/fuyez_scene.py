"""Positions of FUYEZ, drawn as text."""

import pytest

import tablee
from tablee.engine.match import terms_of

_PATHS = ["N", "E", "S", "W", "NS", "EW", "NE", "ES", "SW", "NW", "NES", "ESW", "NSW", "NEW", "NESW"]
_GLYPHS = dict(zip("╵╶╷╴│─└┌┐┘├┬┤┴┼", _PATHS, strict=True))
_SPARE_CARDS = ["straight"] * 12


def place(cell):
    """A cell such as "C4" as a move names it."""
    return {"row": int(cell[1:]), "column": "ABCDE".index(cell[0])}


def name_of(thing):
    return f"{'ABCDE'[thing['column']]}{thing['row']}"


def drawn(view):
    """The maze as a `Scene` takes it, with the exit as `@` and each row's number."""
    tokens = {name_of(card): glyph for card in view["cards"] for glyph in _GLYPHS if _GLYPHS[glyph] == card["paths"]}
    tokens |= {name_of(wall): "#" for wall in view["walls"]} | {name_of(view["exit"]): "@"}
    for seat, pawn in enumerate(view["pawns"]):
        if pawn["fate"] == "running":
            tokens[name_of(pawn)] += str(seat)
    top = max(int(cell[1:]) for cell in tokens if tokens[cell] != "@")
    for row in range(min(top + 1, view["exit"]["row"]), view["floor"] - 1, -1):
        yield f"{row:2}  " + " ".join(f"{tokens.get(f'{column}{row}', '.'):2}" for column in "ABCDE").rstrip()


class Scene:
    """The last line is row `floor`, and the exit is upward. A digit after a card is a pawn, `#` a wall and `.` nothing.

    It is seat 0's turn, with a phase of 60 s. `deck` lists the top cards, over a dozen straights unless `spare` is
    False. `position` overrides saved fields.
    """

    def __init__(self, picture, *, deck=(), spare=True, floor=0, pack=None, position=None, **options):
        cards, walls, pawns = [], [], {}
        for row, line in enumerate(reversed(picture.strip().splitlines()), floor):
            for column, token in enumerate(line.split()):
                if token[0] == "#":
                    walls.append([row, column, "bend"])
                elif token[0] != ".":
                    cards.append([row, column, _GLYPHS[token[0]]])
                if token[1:]:
                    pawns[int(token[1:])] = {"row": row, "column": column}
        self.options = {"phase_seconds": 60, **options}
        opening = tablee.new_match("fuyez", len(pawns), seed=0, options=self.options, pack=pack)
        for seat in opening.waiting:
            opening.play(seat, opening.legal(seat)[0])
        self.snapshot = opening.state.snapshot()
        self.snapshot["waiting"] = [0]
        saved = self.snapshot["position"]
        saved.update(first=0, turn=0, asked=0)
        for seat, pawn in enumerate(saved["pawns"]):
            pawn.update(pawns[seat])
        saved.update(cards=cards, walls=walls, floor=floor, top=max(row for row, *_ in cards + walls))
        saved.update(deck=[*(_SPARE_CARDS if spare else []), *reversed(deck)], **(position or {}))
        self.match = terms_of(opening).resume(self.snapshot)

    def play(self, seat, kind, cell=None, /, **args):
        self.match.play(seat, {"type": kind, **(place(cell) if cell else {}), **args})

    def refusal(self, seat, kind, cell=None, /, **args):
        """The code with which the move is refused, in both languages and with nothing changed."""
        before = self.match.state.snapshot()
        with pytest.raises(tablee.IllegalMove) as refused:
            self.play(seat, kind, cell, **args)
        assert self.match.state.snapshot() == before
        assert refused.value.code not in {refused.value.message("en"), refused.value.message("fr")}
        return refused.value.code

    def wait(self, seconds):
        self.match.advance(seconds)

    def end_phase(self):
        """The sand runs out, and the player in turn passes."""
        self.wait(self.view["sand"]["left"] / 1000)
        self.play(self.view["turn"], "pass")

    def offered(self, seat, kind):
        """Where moves of that kind are legal, as "C4", or as "C4 NS" for a card to lay."""
        moves = [tablee.as_json(move) for move in self.match.legal(seat) if move.type == kind]
        return {f"{name_of(move)} {move.get('paths', '')}".strip() for move in moves}

    def told(self, key):
        return [event["args"] for event in self.match.events(None) if event["key"] == key]

    @property
    def view(self):
        return self.match.view(None)

    @property
    def cards(self):
        return {name_of(card): card["paths"] for card in self.view["cards"]}

    @property
    def walls(self):
        return {name_of(wall) for wall in self.view["walls"]}

    @property
    def pawns(self):
        """Each pawn's cell, or its fate if it has left the maze."""
        return [name_of(pawn) if pawn["fate"] == "running" else pawn["fate"] for pawn in self.view["pawns"]]

    @property
    def deck(self):
        """The top card first."""
        return self.match.state.snapshot()["position"]["deck"][::-1]

    @property
    def seconds(self):
        return self.view["sand"]["left"] / 1000
