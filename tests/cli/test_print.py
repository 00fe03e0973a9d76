import subprocess
import sys
from collections import Counter
from itertools import pairwise

import pytest
from pack_folders import edit
from PIL import ImageChops, ImageStat
from printed import PIXELS, pages_of

from tablee.catalog.games import find_game
from tablee.catalog.packs import copy_default_pack
from tablee.paper.document import Document

A4, LETTER = (210, 297), (215.9, 279.4)
NEW_EFFECT = """
[[effect]]
id = "dash"
name = { fr = "Ruée", en = "Dash" }
text = { fr = "Courez jusqu’à Łódź.", en = "Run." }
copies = 3
steps = [{ do = "pull", which = "own" }]
"""


def printed(folder, *arguments):
    command = [sys.executable, "-m", "tablee", "print", *arguments, "--output", "out.pdf"]
    ran = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
    assert (ran.returncode, ran.stderr) == (0, "")
    return pages_of((folder / "out.pdf").read_bytes())


@pytest.fixture(scope="module")
def fuyez(tmp_path_factory):
    return printed(tmp_path_factory.mktemp("print"), "fuyez", "--paper", "A4", "--language", "en", "--backs")


@pytest.fixture(scope="module")
def archimage(tmp_path_factory):
    return printed(tmp_path_factory.mktemp("print"), "archimage", "--paper", "a4", "--language", "en")


@pytest.fixture(scope="module")
def changed_fuyez(tmp_path_factory):
    folder = tmp_path_factory.mktemp("print")
    copy_default_pack(find_game("fuyez"), folder / "pack")
    edit(folder / "pack" / "terrain.toml", "copies = 11", "copies = 0")
    edit(folder / "pack" / "terrain.toml", "copies = 3", "copies = 5")
    edit(
        folder / "pack" / "effects.toml", '[[effect]]\nid = "wall"', f'{NEW_EFFECT}[[effect]]\ncopies = 0\nid = "wall"'
    )
    return printed(folder, "fuyez", "--paper", "letter", "--language", "fr", "--pack", "pack")


@pytest.fixture(scope="module")
def changed_archimage(tmp_path_factory):
    folder = tmp_path_factory.mktemp("print")
    copy_default_pack(find_game("archimage"), folder / "pack")
    edit(folder / "pack" / "names.toml", '"Citadelle"', '"Beffroi de la très haute cité des Brumes"')
    return printed(folder, "archimage", "--paper", "letter", "--language", "fr", "--pack", "pack", "--backs")


def what_is_on(page, box):
    """A FUYEZ card's first word; or, with no words, the sides on whose very edge lies a corridor, in the middle."""
    if words := page.text(box):
        return words.split()[0]
    left, top, right, bottom = box
    sides = {
        "N": lambda along: (left + along, top + 0.6),
        "E": lambda along: (right - 0.6, top + along),
        "S": lambda along: (left + along, bottom - 0.6),
        "W": lambda along: (left + 0.6, top + along),
    }
    lit = {side: [page.colour(*at(along))[0] > 180 for along in (15, 21, 30, 39, 45)] for side, at in sides.items()}
    assert all(seen in ([False] * 5, [False, True, True, True, False]) for seen in lit.values())
    return "".join(side for side, seen in lit.items() if any(seen)) or "exit"


def deck_on(pages):
    return Counter(what_is_on(page, box) for page in pages for box in page.cards)


def test_fuyez_has_each_card_of_its_rules_and_corridors_that_meet(fuyez):
    effects = ["Wall", "Tremor", "Stumble", "Whirl", "Crevasse", "Reprieve", "Sprint", "Torch", "Rope"]
    terrain = {"NS": 9, "NE": 11, "NES": 8, "NESW": 3, "N": 4}
    assert deck_on(fuyez[2:-1:2]) == {**terrain, **dict.fromkeys(effects, 1), "exit": 1}


def test_a_changed_pack_changes_the_deck(changed_fuyez):
    effects = ["Secousse", "Faux", "Tourbillon", "Crevasse", "Répit", "Second", "Torche", "Corde"]
    terrain = {"NS": 9, "NES": 8, "NESW": 5, "N": 4}
    assert deck_on(changed_fuyez[2:-1]) == {**terrain, **dict.fromkeys(effects, 1), "Ruée": 3, "exit": 1}
    assert "Cartes terrain : 26. Cartes effet : 11." in changed_fuyez[0].text()
    assert sum(page.text().count("Courez jusqu’à Łódź.") for page in changed_fuyez) == 3


def test_archimage_has_its_61_cards_once_each(archimage):
    kinds = ["crown", "sign", "tower", "gate", "flower", "sword", "lance", "horse", "ship", "dagger"]
    names = [f"{colour} {kind}" for kind in kinds for colour in ("white", "red", "blue", "green", "black")]
    names += ["golden crown", "egg of light", "egg of darkness"]
    names += [f"{wind} wind" for wind in ("north", "south", "east", "west")]
    names += [f"element of {element}" for element in ("water", "earth", "fire", "air")]
    cards = [page.text(box) for page in archimage[2:-1] for box in page.cards]
    assert len(cards) == 61
    for name, card in zip(names, cards, strict=True):
        assert card.startswith(f"The {name} ")


def test_archimage_has_a_stack_of_200_for_each_of_eight(archimage):
    *chips, dealer, leader = (archimage[-1].text(box) for box in archimage[-1].cards)
    assert (dealer, leader) == ("Dealer", "Leader")
    assert sum(map(int, chips)) == 8 * 200
    assert all(count % 8 == 0 for count in Counter(chips).values())


def test_a_packs_names_are_on_the_cards_and_the_aid(changed_archimage):
    cards = [page.text(box) for page in changed_archimage[2:-1:2] for box in page.cards]
    assert len(cards) == 61
    assert [card.split()[1] for card in cards if "Beffroi" in card and "Brumes" in card] == ["tour"] * 5
    assert "Beffroi" in changed_archimage[1].text()
    assert not any("Citadelle" in page.text() for page in changed_archimage)


@pytest.mark.parametrize(
    ("name", "paper", "step", "card", "credit"),
    [
        ("fuyez", A4, 2, (60, 60), "Tric Trac"),
        ("changed_fuyez", LETTER, 1, (60, 60), "Tric Trac"),
        ("archimage", A4, 1, (63, 88), "Arkhan"),
        ("changed_archimage", LETTER, 2, (88, 63), "Arkhan"),
    ],
)
def test_sizes_marks_and_margins_are_true(request, name, paper, step, card, credit):
    pages = request.getfixturevalue(name)
    assert credit in pages[0].text()
    assert any(wide == pytest.approx(101.6, abs=0.45) for _, _, wide, _ in pages[0].lines), "the ruler has 4 inches"
    for page in pages:
        assert (page.width, page.height) == pytest.approx(paper, abs=0.01)
        assert not page.has_bitmaps
        left, top, right, bottom = ImageChops.invert(page.picture).getbbox()
        assert min(left, top, page.picture.width - right, page.picture.height - bottom) >= int(6.35 * PIXELS)
    for page in pages[2:-1:step]:
        for cuts, length in zip(page.cuts, card, strict=True):
            assert [after - before for before, after in pairwise(cuts)] == pytest.approx([length] * (len(cuts) - 1))


@pytest.mark.parametrize("name", ["fuyez", "changed_archimage"])
def test_turned_on_its_long_edge_a_sheet_has_a_back_behind_each_face_and_nowhere_else(request, name):
    pages = request.getfixturevalue(name)
    for front, back in zip(pages[2:-1:2], pages[3::2], strict=True):
        bare = back.picture.copy()
        for left, top, right, bottom in front.cards:
            behind = (back.width - right, top, back.width - left, bottom)
            assert not back.is_blank(behind)
            bare.paste("white", [round(edge * PIXELS) for edge in behind])
        assert ImageChops.invert(bare).getbbox() is None


def test_only_the_exit_can_be_told_by_its_back(fuyez):
    colours = {"exit": set(), "other": set()}
    for front, back in zip(fuyez[2:-1:2], fuyez[3::2], strict=True):
        for box in front.cards:
            left, top, right, bottom = box
            mean = ImageStat.Stat(back.crop((back.width - right, top, back.width - left, bottom))).mean
            colours["exit" if what_is_on(front, box) == "exit" else "other"].add(mean[1])
    assert max(colours["other"]) - min(colours["other"]) < 3
    assert min(colours["exit"]) > max(colours["other"]) + 30


@pytest.fixture
def undrawn(monkeypatch):
    """Spares the drawing, where only the file's name and fate matter."""
    monkeypatch.setattr(Document, "render", lambda *_: b"new")


@pytest.mark.parametrize(
    ("variables", "file"),
    [
        ({"LANG": "C"}, "fuyez-en-a4.pdf"),
        ({"LANG": "en_US.UTF-8"}, "fuyez-en-letter.pdf"),
        ({"LANG": "fr_CA.UTF-8"}, "fuyez-fr-letter.pdf"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "fr_FR"}, "fuyez-en-a4.pdf"),
        ({"LANG": "en_US.UTF-8", "LC_ALL": "fr_BE"}, "fuyez-fr-a4.pdf"),
    ],
)
def test_the_locale_chooses_paper_and_language(command, undrawn, monkeypatch, tmp_path, variables, file):
    for name in ("LC_ALL", "LC_PAPER", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert file in command("print", "fuyez").out
    assert [path.name for path in tmp_path.iterdir()] == [file]


def test_a_file_is_replaced_only_by_force(command, undrawn, tmp_path):
    file = tmp_path / "mine.pdf"
    file.write_bytes(b"old")
    refused = command("print", "fuyez", "--output", file)
    assert (refused.status, file.read_bytes()) == (2, b"old")
    assert "already exists" in refused.err
    assert command("print", "fuyez", "--output", file, "--force").status == 0
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["fursas"], "These games do: archimage, fuyez."),
        (["chess"], "chess"),
        (["fuyez", "--paper", "a3"], "letter"),
        (["fuyez", "--language", "de"], "'fr'"),
        (["fuyez", "--pack", "nowhere"], "nowhere"),
        (["fuyez", "--pack", find_game("archimage").folder / "pack"], 'this pack is for "archimage"'),
        (["fuyez", "--font", "nowhere.ttf"], "Cannot read the font nowhere.ttf"),
        (["fuyez", "--font", __file__], "Cannot read the font"),
        (["fuyez", "--output", "nowhere/cards.pdf"], "Cannot write nowhere/cards.pdf"),
        (["fuyez", "--output", ".", "--force"], "is a folder"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(command, undrawn, tmp_path, arguments, cause):
    ran = command("print", *arguments)
    assert ran.status == 2
    assert cause in ran.err
    assert list(tmp_path.iterdir()) == []


def test_other_commands_do_not_load_the_pdf_library():
    code = "import sys, tablee.cli.app; sys.exit('fpdf' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
