"""The cards and the chips."""

from functools import partial
from typing import Final

from tablee.games.archimage.paper.faces import draw_picture, noun
from tablee.games.archimage.rules.cards import COLOURS, GOLD_CROWN, IDS, KINDS
from tablee.games.archimage.rules.names import SET_SIZES, noun_key
from tablee.paper import BODY, BOLD, INK, PAPER, RED, SOFT_INK, TITLE, WHITE, Box, Canvas, Materials, Piece, Pieces

_CHIP: Final = 17.0
#: One player's stack: for each value, the number of chips and their colour.
_STACK: Final = {1: (10, WHITE), 5: (3, "#d3343f"), 25: (3, "#238a4b"), 100: (1, INK)}


def cards(materials: Materials) -> Pieces:
    ids = [*(f"{kind}-{colour}" for kind in KINDS for colour in COLOURS), *IDS[GOLD_CROWN:]]
    every = [Piece(partial(_face, materials, card), partial(_back, materials)) for card in ids]
    return Pieces(materials.say("paper-cards"), 63, 88, every)


def _face(materials: Materials, card: str, canvas: Canvas, box: Box) -> None:
    kind, colour = card.split("-")
    inner = box.inset(3.5)
    draw_picture(materials, card, canvas, box.band(1, 70))
    name = materials.say("card", kind=kind, colour=colour)
    canvas.label(name[0].upper() + name[1:], inner.band(66, 6.5), 14, TITLE)
    foot = inner.below(inner.y + 73)
    if colour in COLOURS:
        for size, cell in zip(SET_SIZES.values(), foot.columns(3, gap=0.6), strict=True):
            canvas.label(f"×{size}", cell.band(0, 3.2), 7, BOLD, RED)
            canvas.write(noun(materials, noun_key(kind, size)), cell.below(cell.y + 3).band(0, 6.6), 7, align="centre")
    elif kind in ("wind", "element"):
        canvas.label([(BOLD, "×4 "), (BODY, noun(materials, f"{kind}s"))], foot.band(0, 3.6), 7.5)
        canvas.label(materials.say("paper-full-deck"), foot.band(3.6, 3), 6.5, colour=SOFT_INK)
    else:
        canvas.write(materials.say("about-egg" if kind == "egg" else "about-gold"), foot, 7.5, align="centre")


def _back(materials: Materials, canvas: Canvas, box: Box) -> None:
    """Its white margin forgives a printer that does not line up its two sides."""
    canvas.draw(materials.art("back"), box.inset(2.5))


def chips(materials: Materials) -> Pieces:
    say, players = materials.say, materials.game.players[-1]
    every = [
        Piece(partial(_chip, materials, value, colour))
        for value, (count, colour) in _STACK.items()
        for _ in range(count * players)
    ]
    every += [Piece(partial(_marker, materials.art("back"), say("dealer")))]
    every += [Piece(partial(_marker, materials.art("ladder"), say("paper-leader")))]
    listed = ", ".join(f"{count} × {value}" for value, (count, _) in _STACK.items())
    stack = sum(value * count for value, (count, _) in _STACK.items())
    note = say("paper-chips-note", stack=stack, players=players, chips=listed)
    return Pieces(say("paper-chips"), _CHIP, _CHIP, every, note)


def _chip(materials: Materials, value: int, colour: str, canvas: Canvas, box: Box) -> None:
    canvas.draw(materials.art("chip"), box.inset(0.6))
    middle = box.centred(9, 9)
    canvas.rectangle(middle, fill=colour, stroke=INK, weight=0.5, radius=4.49)
    canvas.label(str(value), middle, 13 if value < 100 else 10, BOLD, INK if colour == WHITE else WHITE)


def _marker(drawing: str, title: str, canvas: Canvas, box: Box) -> None:
    canvas.rectangle(box, fill=PAPER)
    canvas.draw(drawing, box.band(1.5, 10))
    canvas.label(title, box.band(12, 4), 8, BOLD)
