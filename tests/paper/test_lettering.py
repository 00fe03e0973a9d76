import pytest
from fontTools.ttLib import TTFont
from fpdf import FPDF
from printed import pages_of

from tablee.paper import TITLE, Box, Canvas
from tablee.paper.lettering import FONTS


def written(words, font=None):
    pdf = FPDF()
    pdf.add_page()
    Canvas(pdf, font).write(words, Box(10, 10, 80, 30), 12, TITLE)
    return pages_of(bytes(pdf.output()))[0]


@pytest.mark.parametrize(
    ("words", "read"),
    [
        ("« Œuf » à l’Île… **b** <i>(\\)", "« Œuf » à l’Île… **b** <i>(\\)"),
        ("Łódź, Стена, Τείχος, Tường", "Łódź, Стена, Τείχος, Tường"),
        ("Re\u0301\u00adpit\u202f!\tou\u200b non", "Répit ! ou non"),
    ],
)
def test_text_is_printed_as_it_is_written(words, read):
    assert written(words).text() == read


@pytest.mark.parametrize(
    ("words", "cause"),
    [("Feu 🔥", r"U\+1F525 \(FIRE\) in \"Feu 🔥\".*--font"), ("קיר", "right-to-left"), ("a\x07", r"U\+0007")],
)
def test_what_cannot_be_set_is_refused_by_name(words, cause):
    with pytest.raises(ValueError, match=cause):
        written(words)


def test_a_spare_font_supplies_what_ours_lack(tmp_path):
    font = TTFont(FONTS / "alegreya-latin-800-normal.woff2")
    for table in font["cmap"].tables:
        table.cmap = {ord("壁"): table.cmap[ord("W")]}
    font.flavor = None
    font.save(tmp_path / "spare.ttf")
    assert written("Mur 壁", font=tmp_path / "spare.ttf").text() == "Mur 壁"


def test_a_long_text_shrinks_and_stays_in_its_box_until_it_could_not_be_read():
    words = "Abracadabra" * 8 + " and so on" * 30
    page = written(words)
    assert page.text((10, 10, 90, 40)).replace(" ", "") == words.replace(" ", "")
    assert page.is_blank((89.5, 0, 210, 297))
    assert page.is_blank((0, 39.5, 210, 297))
    with pytest.raises(ValueError, match=r"Abracadabra.*too long"):
        written(words * 10)
