"""The top of the first page: the title and credits, what is needed, and a ruler to check the printer's scale."""

from tablee.paper.canvas import INK, RED, SOFT_INK, Box, Canvas
from tablee.paper.kit import Kit, Materials
from tablee.paper.lettering import BOLD, TITLE
from tablee.paper.passages import heading


def draw_opening(canvas: Canvas, box: Box, materials: Materials, kit: Kit, backs: bool) -> Box:
    """Gives what is left of the box."""
    say, players = materials.say, materials.game.players
    cover = Box(box.x, box.y, 88, 49.5)
    canvas.draw(materials.art("cover"), cover)
    canvas.rectangle(cover, stroke=INK, weight=0.5)
    beside = Box(cover.right + 7, box.y - 1, box.width - cover.width - 7, cover.height + 1)
    y = canvas.write(say("game-title"), beside.band(0, 13), 26, TITLE, RED)
    y = canvas.write(say("paper-players", least=players[0], most=players[-1]), beside.below(y), 9.5, BOLD)
    y = canvas.write(say("game-pitch"), beside.below(y + 1.5), 9.5)
    canvas.write(say("game-credits"), beside.below(y + 2), 8, colour=SOFT_INK)

    topics = {
        "paper-contents-title": kit.contents,
        "paper-needs-title": kit.needs,
        "paper-making-title": say("paper-making", sides="two" if backs else "one"),
    }
    columns = box.band(cover.height + 3.5, 40).columns(len(topics), gap=7)
    y = max(
        canvas.write(words, heading(canvas, say(title), column), 8.5)
        for (title, words), column in zip(topics.items(), columns, strict=True)
    )
    _ruler(canvas, box.x, y + 8.5)
    canvas.write(say("paper-scale"), Box(box.x + 110, y + 5, box.width - 110, 9), 8, colour=SOFT_INK)
    return box.below(y + 16.5)


def _ruler(canvas: Canvas, left: float, y: float) -> None:
    """Ten centimetres above the line, and four inches below it."""
    canvas.line((left, y), (left + 101.6, y))
    for millimetres in range(101):
        tick = 2.4 if millimetres % 10 == 0 else 1.7 if millimetres % 5 == 0 else 1
        canvas.line((left + millimetres, y), (left + millimetres, y - tick))
    for quarters in range(17):
        canvas.line((left + quarters * 6.35, y), (left + quarters * 6.35, y + (1.2 if quarters % 4 else 2.4)))
    for count, step, unit, top in ((10, 10.0, "cm", y - 5.2), (4, 25.4, "in", y + 2.6)):
        for number in range(count + 1):
            label = f"{number} {unit}" if number == count else str(number)
            canvas.label(label, Box(left + number * step - 5, top, 10, 2.8), 6)
