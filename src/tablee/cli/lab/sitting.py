"""Runs a study: plays it behind a progress bar, and keeps what was played if it is cut short."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Final

import typer

from tablee.bots.workers import usable_cores
from tablee.cli.lab.outputs import Outputs
from tablee.cli.progress import progress_bar
from tablee.lab.bench import Bench, Sample
from tablee.lab.crews import Crew, cluster_crew, local_crew
from tablee.lab.plans import Order

if TYPE_CHECKING:
    from tablee.lab.study import Study

_EXTRAS: Final = {"lab": ("altair", "jinja2", "numpy", "scipy", "vl_convert"), "cluster": ("distributed",)}
_INTERRUPTED: Final = 130


@dataclass(frozen=True)
class Sitting:
    """How a study is played, and where it goes. None of it changes a figure."""

    jobs: int | None
    cluster: str | None
    outputs: Outputs

    def __post_init__(self) -> None:
        extras = ["lab", "cluster"] if self.cluster is not None else ["lab"]
        if lacking := ",".join(extra for extra in extras if not all(map(find_spec, _EXTRAS[extra]))):
            raise ValueError(f"This needs more packages. In Tablée's folder, run: pip install '.[{lacking}]'")
        if self.cluster is not None and not self.cluster.strip():
            raise ValueError("--cluster takes a scheduler's address, as in tcp://HOST:8786.")
        if self.cluster and self.jobs:
            raise ValueError("--jobs is for this machine, and a cluster uses all its workers. Give only one of them.")

    def run(self, orders: Sequence[Order], conclude: Callable[[list[Sample]], "Study | None"]) -> None:
        """`conclude` gives None if too little was played to say anything."""
        folder = self.outputs.page.with_name(f"{self.outputs.page.name}.progress")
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
            self.outputs.write(study)
            finished = not study.partial
            self.outputs.tell(study)
            if study.partial:
                raise typer.Exit(_INTERRUPTED)
        except BrokenPipeError:  # the verdict's reader has left, as `head` does
            raise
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
