"""What the lab watches: how far each pawn has come, and the cards that each seat draws."""

from tablee.engine import Game, Json, Move, measures
from tablee.engine.measures import Family, Goal
from tablee.games.fuyez.rules.maze import place_of
from tablee.games.fuyez.rules.pawn import ESCAPED, FALLEN
from tablee.games.fuyez.rules.state import Fuyez


class Measures(measures.Measures):
    families = (Family("card", "Cards drawn", at_random=True),)
    lead = "the pawn on the farthest row, once everyone has had as many turns"
    points = "phases survived"
    matches = 600
    state: Fuyez

    def __init__(self, game: Game, state: Fuyez) -> None:
        super().__init__(game, state)
        self._turn = -1
        self._have_played: set[int] = set()

    @staticmethod
    def goal(players: int, options: Json) -> Goal:
        return "together" if options["mode"] in ("coop", "endless") or players == 1 else "rivals"

    def before(self, seat: int, move: Move) -> None:
        if move.type == "draw":
            self.held[seat]["card", self.state.content.id_of(self.state.deck.clone().draw())] += 1

    def look(self) -> list[float] | None:
        state = self.state
        if state.turn == self._turn:
            return None
        self._turn = state.turn
        if state.turn not in self._have_played:
            self._have_played.add(state.turn)
            return None
        self._have_played = {state.turn}
        rows = {ESCAPED: float("inf"), FALLEN: -1}
        return [rows.get(pawn.fate, float(place_of(pawn.cell)["row"])) for pawn in state.pawns]

    def name(self, family: str, held: str) -> str:
        names = {effect.id: str(effect.name["en"]) for effect in self.state.content.effects}
        return names.get(held) or self.say(f"shape-{held}").capitalize()
