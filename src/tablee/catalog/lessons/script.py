"""The format of `lesson.toml`."""

from pathlib import Path
from typing import Annotated, Any, Final

from msgspec import Meta, field

from tablee.catalog.pack_files import read_folder
from tablee.engine import PackReader
from tablee.engine.errors import PackError
from tablee.engine.pack import PackEntry, Text

SCRIPT: Final = "lesson.toml"
LESSON_FORMAT: Final = 1


class Deal(PackEntry):
    """Stacks piles of the saved position, top card first. Their other cards go under the pile named `rest`."""

    rest: str
    piles: dict[str, list[Any]]


class Input(PackEntry):
    """The learner's `tap`s and `move`; or another `seat`'s `move`; or `seconds` that pass; or a `deal`."""

    tap: list[str] = field(default_factory=list)
    move: dict[str, Any] | None = None
    seat: int | None = None
    seconds: Annotated[float, Meta(gt=0, le=3600)] | None = None
    deal: Deal | None = None


class Step(PackEntry):
    say: Text
    nudge: Text | None = None
    spot: list[str] = field(default_factory=list)
    expect: dict[str, Any] = field(default_factory=dict)
    told: list[dict[str, Any]] = field(default_factory=list)
    play: list[Input] = field(default_factory=list)


class Lesson(PackEntry):
    names: list[str]
    seat: int = 0
    seed: int = 0
    options: dict[str, Any] = field(default_factory=dict)
    position: dict[str, Any] = field(default_factory=dict)
    deal: list[Deal] = field(default_factory=list)
    opening: list[Input] = field(default_factory=list)


class Script(PackEntry):
    format: int
    lesson: Lesson
    step: Annotated[list[Step], Meta(min_length=1)]


def read_script(folder: Path) -> Script:
    files = read_folder(folder)
    written_in = files.get(SCRIPT, {}).get("format")
    if isinstance(written_in, int) and written_in != LESSON_FORMAT:
        raise PackError([f"{SCRIPT}: format {written_in} cannot be read; this Tablée reads format {LESSON_FORMAT}"])
    reader = PackReader(files)
    script = reader.whole(SCRIPT, Script)
    reader.report_unread()
    if reader.problems or script is None:
        raise PackError(reader.problems)
    return script
