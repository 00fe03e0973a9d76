"""Where the markers would stand after a card, and what each secret agenda could then expect. All of it is public."""

from typing import Final, final

from tablee.games.dilemme.rules import tracks
from tablee.games.dilemme.rules.agendas import AGENDAS, Agenda
from tablee.games.dilemme.rules.content import Outcome
from tablee.games.dilemme.rules.state import Dilemme
from tablee.games.dilemme.rules.terms import FINALE_DILEMMAS, TOP_ROW

#: How far a hinted resource is taken to move, before momentum.
_USUAL_MOVE: Final = 2
#: How far a marker may yet move in a whole reign.
MOST_DRIFT: Final = 6


def rounds_left(game: Dilemme) -> int:
    """Until the king may die, this one included."""
    return max(1, (FINALE_DILEMMAS if game.finale else game.content.time_spaces) - len(game.skulls))


def _chance_on(rows: list[int], row: int, drift: int) -> float:
    """That a marker ends on those rows, if it may yet move so far either way: a little more likely than a lot."""
    inside = 0
    for step in range(-drift, drift + 1):
        if max(1, min(TOP_ROW, row + step)) in rows:
            inside += drift + 1 - abs(step)
    return inside / ((drift + 1) * (drift + 1))


@final
class Forecast:
    """Of one agenda's markers."""

    def __init__(self, agenda: Agenda) -> None:
        self._agenda = agenda
        self._points = [float(points) for points in agenda.points]
        self._chances = [
            [_chance_on(agenda.rows, row, drift) for row in range(TOP_ROW + 1)] for drift in range(MOST_DRIFT + 1)
        ]

    def points(self, markers: list[int], drift: int) -> float:
        if not self._points:
            return float(self._agenda.score(markers))
        # The chance of each number of markers on its rows. Compiled, these cost far less than a list.
        none, one, two, three, four, five = 1.0, 0.0, 0.0, 0.0, 0.0, 0.0
        by_row = self._chances[drift]
        for row in markers:
            chance = by_row[row]
            five += (four - five) * chance
            four += (three - four) * chance
            three += (two - three) * chance
            two += (one - two) * chance
            one += (none - one) * chance
            none *= 1 - chance
        pay = self._points
        return none * pay[0] + one * pay[1] + two * pay[2] + three * pay[3] + four * pay[4] + five * pay[5]


#: In the order of `AGENDAS`.
FORECASTS: Final = [Forecast(agenda) for agenda in AGENDAS.values()]
PLACES: Final = {agenda_id: place for place, agenda_id in enumerate(AGENDAS)}


@final
class Prospect:
    """The realm after these moves, each a resource and an amount."""

    def __init__(self, game: Dilemme, moved: list[tuple[int, int]], chronicles: int) -> None:
        markers, stability = game.rows.copy(), game.stability
        for resource, amount in moved:
            extra = tracks.bonus(game, resource, amount > 0)
            full = amount + (extra if amount > 0 else -extra)
            markers[resource] = max(1, min(TOP_ROW, markers[resource] + full))
            stability += full
        self.markers = markers
        self.stability = stability
        #: The positive ones less the negative.
        self.chronicles = chronicles
        self.over = stability <= 1 or stability >= game.content.stability_rows
        drift = 0 if self.over else min(5, 1 + rounds_left(game))
        self.points = [forecast.points(markers, drift) for forecast in FORECASTS]


def _hinted(game: Dilemme, side: Outcome) -> Prospect:
    moved, chronicles = [], 0
    for hint in side.hints:
        if hint.resource >= 0:
            moved.append((hint.resource, hint.sign * _USUAL_MOVE))
        else:
            chronicles += hint.sign
    return Prospect(game, moved, chronicles)


@final
class Sides:
    """Of the dilemma on the table, by its hints."""

    def __init__(self, game: Dilemme) -> None:
        card = game.card
        assert card is not None
        self.aye = _hinted(game, card.outcomes[0])
        self.nay = _hinted(game, card.outcomes[1])
