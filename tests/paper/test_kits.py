"""A game's author is told what is wrong with their kit."""

import re
from dataclasses import replace

import pytest

from tablee.catalog.games import find_game
from tablee.paper import Box, Materials, Piece, Pieces
from tablee.paper.cutting import Grid

A4 = Box(0, 0, 210, 297)


def boards(width, height):
    return Pieces("Boards", width, height, [Piece(lambda canvas, box: None)])


def test_a_piece_that_fits_only_sideways_is_turned_and_one_that_cannot_is_named():
    assert Grid.best(boards(250, 150), A4).sideways
    with pytest.raises(ValueError, match="Boards: a piece of 200 by 200 mm does not fit"):
        Grid.best(boards(200, 200), A4)


def test_an_outside_game_prints_the_drawings_that_its_board_shows_and_a_missing_one_is_named(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art" / "cover.svg").write_text("<svg/>")
    materials = Materials(replace(find_game("fuyez"), id="outside", folder=tmp_path), None, "en")
    assert materials.art("cover") == "<svg/>"
    with pytest.raises(ValueError, match=re.escape(str(tmp_path / "art" / "dragon.svg"))):
        materials.art("dragon")
