"""Where a study goes: its page, its exports, and its verdict in the terminal."""

import json
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Final, TextIO

import typer

if TYPE_CHECKING:
    from tablee.lab.study import Study

_PRINTED: Final = Path("-")


@dataclass(frozen=True)
class Outputs:
    page: Path
    json_file: Path | None
    csv_file: Path | None
    spoilers: bool

    def __post_init__(self) -> None:
        if _PRINTED in (self.page, self.csv_file):
            raise ValueError("Only --json can be printed. Give --out and --csv a file's name.")
        if len({file.resolve() for file in self._files}) < len(self._files):
            raise ValueError("--out, --json and --csv each need a file of their own.")
        for file in self._files:
            if file.name.startswith("--"):
                raise ValueError(f"--out, --json and --csv each take a file's name, not {file}.")
            with _writing(file, trial=True):  # now, rather than after an hour of play
                pass

    @property
    def _files(self) -> list[Path]:
        return [file for file in (self.page, self.json_file, self.csv_file) if file and file != _PRINTED]

    def write(self, study: "Study") -> None:
        from tablee.lab import exports, page

        with _writing(self.page) as file:
            file.write(page.render(study, shlex.join(["tablee", *sys.argv[1:]]), self.spoilers))
        if self.csv_file:
            with _writing(self.csv_file) as file:
                exports.write_matches(study, file)
        if self.json_file and self.json_file != _PRINTED:
            with _writing(self.json_file) as file:
                file.write(_as_json(study) + "\n")

    def tell(self, study: "Study") -> None:
        if self.json_file == _PRINTED:
            typer.echo(_as_json(study))
        lines = [study.scope, study.partial, study.summary]
        for topic in study.topics:
            lines.append(f"{'!' if topic.mark == 'alert' else '-'} {topic.title}. {topic.headline()}")
        written = ", ".join(map(str, self._files))
        for line in filter(None, [*lines, *"\n".join(study.notes).splitlines(), f"Wrote {written}"]):
            typer.echo("".join(filter(str.isprintable, line)), err=self.json_file == _PRINTED)


def _as_json(study: "Study") -> str:
    from tablee.lab import exports

    return json.dumps(exports.as_json(study), indent=2)


@contextmanager
def _writing(path: Path, trial: bool = False) -> Iterator[TextIO]:
    """The file is replaced whole or not at all."""
    if path.exists() and not path.is_file():
        raise ValueError(f"Cannot write {path}: it is {'a folder' if path.is_dir() else 'not a plain file'}.")
    draft = path.with_name(f".{path.name}.draft")
    try:
        with draft.open("w", encoding="utf-8", errors="replace", newline="") as file:
            yield file
        if not trial:
            draft.replace(path)
    except OSError as error:
        raise ValueError(f"Cannot write {path}: {error.strerror}.") from None
    finally:
        with suppress(OSError):
            draft.unlink()
