from pathlib import Path

import pytest
from fpdf import FPDF
from printed import pages_of

from tablee.catalog.games import find_game
from tablee.paper import Box, Canvas, Materials

BOARDS = Path(__file__).parents[2] / "web" / "src" / "games"
RED_ABOVE_BLUE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
<g transform="translate(50 50) scale(.5)"><rect width="100" height="100" fill="url(#sky)"/></g>
<linearGradient id="sky" x2="0" y2="1"><stop stop-color="#f00"/><stop offset="1" stop-color="#00f"/></linearGradient>
</svg>"""


def new_canvas():
    pdf = FPDF()
    pdf.add_page()
    return pdf, Canvas(pdf)


def test_a_gradient_follows_its_shape_wherever_that_is_drawn_and_turned():
    pdf, canvas = new_canvas()
    canvas.draw(RED_ABOVE_BLUE, Box(0, 0, 100, 100))
    with canvas.turned(Box(100, 150, 100, 100), 1) as box:
        canvas.draw(RED_ABOVE_BLUE, box)
    page = pages_of(bytes(pdf.output()))[0]
    for red, blue in [((75, 51), (75, 99)), ((149, 225), (101, 225))]:
        assert page.colour(*red) == pytest.approx((255, 0, 0), abs=12)
        assert page.colour(*blue) == pytest.approx((0, 0, 255), abs=12)


def test_a_shape_with_its_own_colour_inherits_its_width():
    pdf, canvas = new_canvas()
    line = '<g stroke="#000" stroke-width="20"><path d="M0 50h100" stroke="#f00"/></g>'
    canvas.draw(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{line}</svg>', Box(0, 0, 100, 100))
    page = pages_of(bytes(pdf.output()))[0]
    assert (page.colour(50, 41), page.colour(50, 39)) == ((255, 0, 0), (255, 255, 255))


@pytest.mark.parametrize("game", ["archimage", "fuyez"])
def test_the_drawings_are_the_boards_own_and_none_uses_svg_that_would_be_skipped(game, caplog):
    materials, (_, canvas) = Materials(find_game(game), None, "en"), new_canvas()
    files = list((BOARDS / game / "art").glob("*.svg"))
    assert files
    for file in files:
        assert materials.art(file.stem) == file.read_text("utf-8")
        canvas.draw(materials.art(file.stem), Box(0, 0, 50, 50))
    assert caplog.messages == []
