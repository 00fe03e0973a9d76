"""A game's tutorial: a script in its `lesson/` folder, played through the engine. See docs/game-parts.md."""

from pathlib import Path

from tablee.catalog.lessons.playing import play_script
from tablee.catalog.lessons.script import SCRIPT, read_script
from tablee.catalog.packs import load_pack
from tablee.engine import Game, Json


def lesson_folder(game: Game) -> Path | None:
    folder = game.folder / "lesson"
    return folder if (folder / SCRIPT).is_file() else None


def load_lesson(game: Game, folder: Path, language: str) -> Json:
    """All that the learner reads and sees, step by step. A `PackError` names the step that no longer holds."""
    pack = load_pack(game, folder / "pack" if (folder / "pack").is_dir() else None)
    return play_script(game, pack, read_script(folder), language)
