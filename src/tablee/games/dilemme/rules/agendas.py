"""The six secret agendas."""

from typing import Final, final

from tablee.games.dilemme.rules.terms import TOP_ROW


@final
class Agenda:
    def __init__(self, id: str, rows: list[int], points: list[int], coins: list[int]) -> None:
        self.id = id
        #: Empty for the extremist, who scores the spread of the markers.
        self.rows = rows
        #: For 0 to 5 markers on those rows.
        self.points = points
        #: For the most coins: 1st, 2nd, 3rd.
        self.coins = coins
        self._counts_row = [row in rows for row in range(TOP_ROW + 1)]

    def count(self, markers: list[int]) -> int:
        if not self.rows:
            return max(markers) - min(markers) + 1
        return len([row for row in markers if self._counts_row[row]])

    def score(self, markers: list[int]) -> int:
        return self.points[self.count(markers)] if self.rows else self.count(markers)


def _rows(first: int, last: int) -> list[int]:
    return list(range(first, last + 1))


_EDGES: Final = _rows(1, 5) + _rows(13, TOP_ROW)

AGENDAS: Final = {
    agenda.id: agenda
    for agenda in [
        Agenda("opulent", _rows(9, TOP_ROW), [0, 4, 7, 10, 14, 15], [6, 4, 2]),
        Agenda("opportunist", _rows(1, 9), [0, 4, 7, 10, 14, 15], [6, 4, 2]),
        Agenda("moderate", _rows(5, 13), [0, 6, 7, 10, 13, 14], [5, 3, 1]),
        Agenda("rebel", _EDGES, [0, 9, 13, 17, 19, 20], [3, 2, 1]),
        Agenda("greedy", _EDGES, [4, 7, 11, 7, 4, 0], [8, 6, 4]),
        Agenda("extremist", [], [], [4, 2, 1]),
    ]
}
