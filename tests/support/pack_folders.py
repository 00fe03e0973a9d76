"""Packs to edit in a test: copies of Fourberies' own, and a toy game's."""

from tablee.catalog.games import find_game
from tablee.catalog.packs import copy_default_pack


def copied_pack(parent):
    folder = parent / "pack"
    copy_default_pack(find_game("fourberies"), folder)
    return folder


def edit(file, old, new):
    """Replace the first `old`."""
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")


def add_request(folder, parts, request_id="new"):
    words = '{ fr = "Nouveau", en = "New" }'
    with (folder / "requests.toml").open("a", encoding="utf-8") as file:
        file.write(f'\n[[request]]\nid = "{request_id}"\nname = {words}\ntext = {words}\n{parts}\n')


def moot_pack(folder, *motions):
    """A pack for the toy game `moot`, which passes its motions in order, one a match."""
    folder.mkdir(exist_ok=True)
    (folder / "pack.toml").write_text('format = 1\ngame = "moot"\ntitle = { fr = "Autre", en = "Other" }\n', "utf-8")
    (folder / "motions.toml").write_text(f"motions = {list(motions)}\n", "utf-8")
    return folder
