"""The cards, the pawns and the track of phases."""

from functools import partial
from typing import Final

from tablee.games.fuyez.rules.cards import FIRST_EFFECT, Effect, shape_name
from tablee.paper import BOLD, INK, PAPER, RED, SOFT_INK, TITLE, Box, Canvas, Materials, Piece, Pieces

#: Five of them make the author's table, 30 cm wide.
CARD: Final = 60.0
#: A tile's drawing has a border. Without it, corridors run to the very edge, and meet.
_WITHIN_BORDER: Final = Box(0, 0, 100, 100).inset(2.5)
_PAWN_WIDTH, _PAWN_SIDE, _PAWN_FLAP = 30.0, 32.0, 16.0
_PHASES: Final = 12

#: By its first step, the drawing of an effect that gains, and of one that loses. The board chooses likewise.
_DRAWN_LIKE: Final = {
    "sand": ("reprieve", "tremor"),
    "actions": ("sprint", "stumble"),
    "end-turn": ("stumble", "stumble"),
    "next-turn": ("stumble", "stumble"),
    "spin": ("whirl", "whirl"),
    "sink": ("crevasse", "crevasse"),
    "wall": ("wall", "wall"),
    "lay": ("torch", "torch"),
    "pull": ("rope", "rope"),
}


def cards(materials: Materials) -> Pieces:
    content, back = materials.content, partial(_back, materials.art("card-back"))
    faces = [
        partial(draw_tile, materials.art(shape_name(card)))
        if card < FIRST_EFFECT
        else partial(_effect, materials, content.effect(card))
        for card in content.cards
    ]
    way_out = materials.art("exit")
    every = [*(Piece(face, back) for face in faces), Piece(partial(_exit, way_out), partial(_back, way_out))]
    return Pieces(materials.say("paper-cards"), CARD, CARD, every)


def draw_tile(drawing: str, canvas: Canvas, box: Box) -> None:
    canvas.rectangle(box, fill=INK)
    canvas.draw(drawing, box, _WITHIN_BORDER)


def _exit(drawing: str, canvas: Canvas, box: Box) -> None:
    canvas.rectangle(box, fill=INK)
    canvas.draw(drawing, box)


def _back(drawing: str, canvas: Canvas, box: Box) -> None:
    """Its white margin forgives a printer that does not line up its two sides."""
    canvas.draw(drawing, box.inset(2.5))


def _figure(effect: Effect) -> str:
    if any(effect.id in drawn for drawn in _DRAWN_LIKE.values()):
        return effect.id
    first = effect.steps[0]
    return _DRAWN_LIKE[first.do][first.amount <= 0]


def _effect(materials: Materials, effect: Effect, canvas: Canvas, box: Box) -> None:
    canvas.rectangle(box.inset(2.5), fill=PAPER, stroke=INK, weight=0.5, radius=3)
    inner, words = box.inset(5), effect.text[materials.language]
    # A long text takes room from the picture, before its letters shrink.
    text_height = min(max(canvas.height_of(words, inner.width, 9), 12), 30)
    picture = inner.band(0, inner.height - text_height - 8.5)
    canvas.draw(materials.art(_figure(effect)), picture)
    canvas.label(effect.name[materials.language], inner.band(picture.height + 0.8, 7.2), 15, TITLE, RED)
    canvas.write(words, inner.below(inner.bottom - text_height), 9, align="centre")


def pawns(materials: Materials) -> Pieces:
    drawings = [*(f"runner-{seat}" for seat in range(materials.game.players[-1])), "tremor"]
    every = [Piece(partial(_tent, materials.art(drawing))) for drawing in drawings]
    height = 2 * (_PAWN_SIDE + _PAWN_FLAP)
    return Pieces(materials.say("paper-pawns"), _PAWN_WIDTH, height, every, materials.say("paper-pawns-note"))


def _tent(drawing: str, canvas: Canvas, box: Box) -> None:
    for quarters in (0, 2):
        with canvas.turned(box, quarters) as upright:
            side = upright.band(box.height / 2, _PAWN_SIDE)
            canvas.rectangle(side, fill=PAPER)
            canvas.draw(drawing, side.inset(1.5))
    for fold in (_PAWN_FLAP, box.height / 2, box.height - _PAWN_FLAP):
        canvas.line((box.x, box.y + fold), (box.right, box.y + fold), SOFT_INK, dash=0.8)


def track(materials: Materials) -> Pieces:
    board = Piece(partial(_track, materials))
    return Pieces(materials.say("paper-track"), 180, 72, [board], materials.say("paper-track-note"))


def _track(materials: Materials, canvas: Canvas, box: Box) -> None:
    inner = box.inset(2)
    rows = [inner.band(row * inner.height / 2, inner.height / 2) for row in range(2)]
    for phase, cell in enumerate((cell.inset(1) for row in rows for cell in row.columns(_PHASES // 2)), 1):
        canvas.rectangle(cell, fill=PAPER, stroke=INK, weight=0.4, radius=2)
        canvas.draw(materials.art("cracks"), cell.band(1, cell.height - 7).inset(1))
        disc = cell.band(1, cell.height - 7).centred(14, 14)
        canvas.rectangle(disc, fill=RED, stroke=INK, weight=0.4, radius=6.99)
        canvas.label(str(phase), disc, 19, BOLD, PAPER)
        canvas.label(materials.say("paper-falling", rows=phase), cell.band(cell.height - 6, 5), 7.5, BOLD)
