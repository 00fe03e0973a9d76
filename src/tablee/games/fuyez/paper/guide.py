"""The set-up and the rules. They are the page's own words, but for what a table does by hand."""

from dataclasses import replace
from typing import Final

from tablee.games.fuyez.options import LEVELS
from tablee.games.fuyez.paper.pieces import CARD, draw_tile
from tablee.games.fuyez.rules.maze import WIDTH
from tablee.paper import BOLD, PAPER, SOFT_INK, Box, Canvas, Materials, Passage, heading, write_columns

_LEVELS_HEIGHT: Final = 60
_ROWS: Final = LEVELS["classic"]["distance"][0]
#: A game under way, seen from the table's side. By row and column: a shape, and its quarter turns.
_EXAMPLE: Final = {
    (0, 1): ("straight", 1),
    (0, 2): ("bend", 1),
    (0, 3): ("junction", 0),
    (1, 1): ("junction", 1),
    (1, 2): ("straight", 0),
    (1, 3): ("junction", 3),
    (2, 1): ("dead-end", 3),
    (2, 3): ("straight", 1),
    (3, 3): ("crossing", 0),
    (3, 2): ("bend", 1),
    (4, 2): ("straight", 1),
}
_RUNNERS: Final = [(1, 2), (2, 3), (3, 2)]


def _passage(materials: Materials, key: str, drawing: str) -> Passage:
    words = materials.say(key, rows=_ROWS, gap=round((_ROWS - 1) * CARD / 10))
    # The page's text for the sand speaks of cracks, which paper cannot show.
    title = materials.say("rule-sand-title" if key == "paper-sand" else f"{key}-title")
    return Passage(title, words, lambda canvas, box: canvas.draw(materials.art(drawing), box))


def _chapter(materials: Materials, title: str, drawings: dict[str, str]) -> list[Passage]:
    first, *others = (_passage(materials, key, drawing) for key, drawing in drawings.items())
    return [replace(first, chapter=materials.say(title)), *others]


def set_up(materials: Materials, canvas: Canvas, box: Box) -> None:
    steps = {"paper-deck": "card-back", "paper-start": "runner-0", "paper-exit": "exit", "paper-timer": "reprieve"}
    box = heading(canvas, materials.say("paper-set-up"), box)
    box = write_columns(canvas, [_passage(materials, key, drawing) for key, drawing in steps.items()], box)
    _example(materials, canvas, box.below(box.y + 2))


def _example(materials: Materials, canvas: Canvas, box: Box) -> None:
    side = min(box.width / (_ROWS + 1), (box.height - 12) / WIDTH)
    table = box.band(5, side * WIDTH).centred(side * (_ROWS + 1), side * WIDTH)
    canvas.rectangle(table, fill=PAPER)
    for row, strip in enumerate(table.columns(_ROWS + 1)):
        canvas.label(str(row), strip.band(-4.5, 4), 8.5, BOLD, SOFT_INK)
        for column in range(WIDTH):
            cell = strip.band(column * side, side)
            if (row, column) in _EXAMPLE:
                shape, quarters = _EXAMPLE[row, column]
                with canvas.turned(cell, quarters) as upright:
                    draw_tile(materials.art(shape), canvas, upright)
            if (row, column) in _RUNNERS:
                canvas.draw(materials.art(f"runner-{_RUNNERS.index((row, column))}"), cell.inset(1))
            if (row, column) == (_ROWS, WIDTH // 2):
                canvas.draw(materials.art("exit"), cell)
            canvas.rectangle(cell, stroke="#d9c79f", weight=0.15)
    canvas.label(materials.say("paper-example"), box.below(table.bottom + 1.5).band(0, 5), 8.5, colour=SOFT_INK)


def _levels(materials: Materials, canvas: Canvas, box: Box) -> None:
    say = materials.say
    box = heading(canvas, say("paper-levels"), box)
    canvas.write(say("paper-levels-help"), box.band(0, 8), 8.5)
    players = materials.game.players
    for count, cell in zip(players, box.band(9, 5).columns(len(players) + 1)[1:], strict=True):
        canvas.label(say("paper-levels-players", players=count), cell, 9, BOLD)
    for place, (name, level) in enumerate(LEVELS.items()):
        row = box.band(15 + 9 * place, 9)
        if place % 2 == 0:
            canvas.rectangle(row, fill=PAPER, radius=1.5)
        title, *cells = row.columns(len(players) + 1)
        canvas.label(say(f"option-level-{name}"), title, 9.5, BOLD)
        for cell, rows, seconds in zip(cells, level["distance"], level["seconds"], strict=True):
            canvas.label(say("paper-level", rows=rows, seconds=seconds), cell.band(0.8, 4), 8.5)
            canvas.label(say("paper-sixth", seconds=round(seconds / 6)), cell.band(4.8, 3.4), 7, colour=SOFT_INK)


def rules(materials: Materials, canvas: Canvas, box: Box) -> None:
    chapters = {
        "rules-turn": {
            "rule-draw": "card-back",
            "rule-move": "runner-0",
            "rule-rotate": "bend",
            "rule-grab": "runner-2",
            "rule-remove": "dead-end",
            "rule-pass": "runner-4",
            "rule-count": "runner-3",
        },
        "paper-effects": {"paper-effect": "torch", "paper-walls": "bricks"},
        "rules-collapse": {
            "paper-sand": "tremor",
            "rule-leap": "runner-1",
            "paper-next": "reprieve",
            "rule-deck": "crevasse",
        },
        "rules-modes": {
            "rule-race": "exit",
            "rule-teams": "runner-4",
            "rule-coop": "runner-2",
            "rule-endless": "crossing",
        },
    }
    passages = [one for title, keys in chapters.items() for one in _chapter(materials, title, keys)]
    left = write_columns(canvas, passages, box.band(0, box.height - _LEVELS_HEIGHT - 4))
    _levels(materials, canvas, box.below(left.y + 4))
