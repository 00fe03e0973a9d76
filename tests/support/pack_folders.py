"""Copies of Fourberies' pack, to edit in a test."""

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
