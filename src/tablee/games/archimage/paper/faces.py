"""A card's picture, put together as the board's Card.svelte does it, in its units."""

from typing import Final

from tablee.games.archimage.rules.cards import COLOURS, KINDS
from tablee.paper import INK, Box, Canvas, Materials

WIDTH, HEIGHT = 60, 80
_LIGHT: Final = "#fffaf0"
_WONDERS: Final = KINDS[:5]


def draw_picture(materials: Materials, card: str, canvas: Canvas, box: Box) -> None:
    shapes = materials.data("table/faces.json")
    kind, colour = card.split("-")
    if colour in COLOURS:
        wonder, tincture = kind in _WONDERS, shapes["tinctures"][colour]
        field, fill = shapes["fields"]["wonder" if wonder else "weapon"], tincture["fill"]
        at, ink = 68 if wonder else 64.5, INK if colour == "white" else _LIGHT
        device = f'<path d="{tincture["mark"]}" transform="translate(30 {at})" fill="{ink}"/>'
        figure, place = kind, Box(6, 12 if wonder else 7, 48, 48)
    else:
        field, fill = shapes["fields"]["whole"], shapes["grounds"].get(colour) or shapes["grounds"][kind]
        device = f'<path d="{shapes["rays"]}" fill="#fff" opacity="0.4"/>' if kind in ("egg", "crown") else ""
        figure, place = card, Box(4, 14, 52, 52)
    scale = min(box.width / WIDTH, box.height / HEIGHT)
    box = box.centred(WIDTH * scale, HEIGHT * scale)
    canvas.draw(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
        f'<path d="{field}" fill="{fill}"/>{device}<path d="{field}" fill="none" stroke="{INK}"/></svg>',
        box,
    )
    x, y, width, height = (length * scale for length in place)
    canvas.draw(materials.art(figure), Box(box.x + x, box.y + y, width, height))


def noun(materials: Materials, key: str) -> str:
    """One of the pack's names."""
    return str(getattr(materials.content.nouns[key], materials.language))
