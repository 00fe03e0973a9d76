"""Runs a study: plays it behind a progress bar, writes its files, and prints its verdict."""

import json
import shlex
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Final, TextIO

import typer

from tablee.bots.workers import usable_cores
from tablee.cli.progress import progress_bar
from tablee.lab.bench import Bench, Sample
from tablee.lab.crews import Crew, cluster_crew, local_crew
from tablee.lab.plans import Order

if TYPE_CHECKING:
    from tablee.lab.study import Study

_EXTRAS: Final = {"lab": ("altair", "jinja2", "numpy", "scipy", "vl_convert"), "cluster": ("distributed",)}
_PRINTED: Final = Path("-")
_INTERRUPTED: Final = 130


@dataclass(frozen=True)
class Sitting:
    """How a study is played, and where it goes. None of it changes a figure."""

    jobs: int | None
    cluster: str | None
    page: Path
    json_file: Path | None
    csv_file: Path | None
    spoilers: bool

    def __post_init__(self) -> None:
        extras = ["lab", "cluster"] if self.cluster is not None else ["lab"]
        if lacking := ",".join(extra for extra in extras if not all(map(find_spec, _EXTRAS[extra]))):
            raise ValueError(f"This needs more packages. In Tablée's folder, run: pip install '.[{lacking}]'")
        if self.cluster is not None and not self.cluster.strip():
            raise ValueError("--cluster takes a scheduler's address, as in tcp://HOST:8786.")
        if self.cluster and self.jobs:
            raise ValueError("--jobs is for this machine, and a cluster uses all its workers. Give only one of them.")
        if _PRINTED in (self.page, self.csv_file):
            raise ValueError("Only --json can be printed. Give --out and --csv a file's name.")
        files = [file for file in (self.page, self.json_file, self.csv_file) if file and file != _PRINTED]
        if len({file.resolve() for file in files}) < len(files):
            raise ValueError("--out, --json and --csv each need a file of their own.")
        for file in files:
            if file.name.startswith("--"):
                raise ValueError(f"--out, --json and --csv each take a file's name, not {file}.")
            with _writing(file, trial=True):  # now, rather than after an hour of play
                pass

    def run(self, orders: Sequence[Order], conclude: Callable[[list[Sample]], "Study | None"]) -> None:
        """`conclude` gives None if too little was played to say anything."""
        folder = self.page.with_name(f"{self.page.name}.progress")
        progress = progress_bar()
        bar = progress.add_task("Playing", total=None)
        bench = Bench(folder, self._hire, lambda played, total: progress.update(bar, completed=played, total=total))
        finished = False
        try:
            with progress:
                samples = bench.play(orders)
            if bench.resumed:
                typer.echo(f"Went on from {bench.resumed:,} already played.", err=True)
            study = conclude(samples)
            if study is None:
                typer.echo(
                    "Stopped before there was anything to report. The same command goes on from there.", err=True
                )
                raise typer.Exit(_INTERRUPTED)
            study.played, study.planned = bench.played, bench.planned
            self._publish(study)
            if study.partial:
                raise typer.Exit(_INTERRUPTED)
            finished = True
        except OSError as error:
            raise ValueError(f"Cannot keep the study's progress in {folder}: {error.strerror or error}.") from None
        finally:
            bench.close(keep=not finished)
        if folder.exists():
            typer.echo(f"{folder} still holds matches of another study or version. You may delete it.", err=True)

    def _hire(self) -> AbstractContextManager[Crew]:
        jobs = min(self.jobs or usable_cores(), usable_cores())
        if self.cluster:
            return _while_warming_up(cluster_crew(self.cluster.strip()))
        return local_crew(jobs) if jobs == 1 else _while_warming_up(local_crew(jobs))

    def _publish(self, study: "Study") -> None:
        from tablee.lab import exports, page

        with _writing(self.page) as file:
            file.write(page.render(study, shlex.join(["tablee", *sys.argv[1:]]), self.spoilers))
        if self.csv_file:
            with _writing(self.csv_file) as file:
                exports.write_matches(study, file)
        if self.json_file == _PRINTED:
            typer.echo(json.dumps(exports.as_json(study), indent=2))
        elif self.json_file:
            with _writing(self.json_file) as file:
                file.write(json.dumps(exports.as_json(study), indent=2) + "\n")
        lines = [study.scope, study.partial, study.summary]
        for topic in study.topics:
            lines.append(f"{'!' if topic.mark == 'alert' else '-'} {topic.title}. {topic.headline()}")
        written = [str(file) for file in (self.page, self.json_file, self.csv_file) if file and file != _PRINTED]
        for line in filter(None, [*lines, *"\n".join(study.notes).splitlines(), f"Wrote {', '.join(written)}"]):
            typer.echo("".join(filter(str.isprintable, line)), err=self.json_file == _PRINTED)


@contextmanager
def _while_warming_up(hiring: AbstractContextManager[Crew]) -> Iterator[Crew]:
    """The plotting libraries take seconds to load. Left to the end, that would keep all cores but one idle."""

    def warm_up() -> None:
        with suppress(Exception):  # it comes again, in the open, when the page is made
            import_module("tablee.lab.studies")
            import_module("tablee.lab.page.plots").warm_up()

    loading = threading.Thread(target=warm_up)
    loading.start()
    try:
        with hiring as crew:
            yield crew
    finally:
        loading.join()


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
