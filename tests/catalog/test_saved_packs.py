"""A pack means the same however an editor saved it, or a person typed it."""

import codecs
import unicodedata

import pytest
from pack_folders import copied_pack, edit
from playing import play_out

import tablee


def played(pack=None):
    match = play_out(tablee.new_match("fourberies", 3, seed=1, pack=pack))
    return match.view(0), match.events(0)


SAVED_AS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16 LE": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "ANSI": lambda text: text.encode("cp1252"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", " \n\t\n")).encode(),
    "no last newline": lambda text: text.rstrip().encode(),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_files_are_read_however_they_were_saved(tmp_path, form):
    pack = copied_pack(tmp_path)
    for file in pack.iterdir():
        file.write_bytes(SAVED_AS[form](file.read_text("utf-8")))
    assert played(pack) == played()


def test_the_letter_case_of_file_names_is_ignored(tmp_path):
    pack = copied_pack(tmp_path)
    for file in list(pack.iterdir()):
        file.rename(pack / file.name.upper())
    assert played(pack) == played()


def test_other_files_in_the_folder_are_ignored(tmp_path):
    pack = copied_pack(tmp_path)
    for name in ("._pack.toml", "~$board.toml", "board.toml~", "notes.txt"):
        (pack / name).write_bytes(b"\0\5")
    assert played(pack) == played()


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("pack.toml", 'game = "fourberies"', 'Game = " Fourberies "'),
        ("board.toml", "needle = 5", 'NEEDLE = "5"'),
        ("board.toml", 'fr = "Brumeport"', 'FR = " Brumeport "'),
        ("encounters.toml", '"comedian"', '"Comedian "'),
        ("encounters.toml", '"comedian"', '"ｃｏｍｅｄｉａｎ"'),
        ("requests.toml", '"comedians"', '"Comedians"'),
        ("requests.toml", '"comedians"', '"ｃｏｍｅｄｉａｎｓ"'),
        ("requests.toml", "levels = [1]", "levels = 1"),
        ("requests.toml", '[{ king = "comedy" }]', '{ King = "COMEDY" }'),
    ],
)
def test_keys_and_keywords_are_read_as_people_type_them(tmp_path, file, old, new):
    pack = copied_pack(tmp_path)
    edit(pack / file, old, new)
    assert played(pack) == played()
