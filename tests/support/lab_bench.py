"""Studies without their page, and the toy games that they are tried on."""

import os
from contextlib import contextmanager
from pathlib import Path
from tempfile import mkdtemp

import pytest

from tablee.catalog import games
from tablee.catalog.terms import terms_from_folder
from tablee.lab import exports, plans, studies
from tablee.lab.bench import Bench
from tablee.lab.crews import local_crew
from tablee.lab.subject import Subject

_TOYS = {"tilt": "tilt_game:TILT", "guess": "toy_games:GUESS", "saga": "toy_games:SAGA"}


@contextmanager
def toys_installed(folder):
    """For this process and those that it starts."""
    info = folder / "lab_toys-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: lab-toys\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[tablee.games]\n" + "".join(f"{id} = {at}\n" for id, at in _TOYS.items()))
    paths = [folder, Path(__file__).parent, os.environ.get("PYTHONPATH")]
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        patch.setenv("PYTHONPATH", os.pathsep.join(map(str, filter(None, paths))))
        games._entry_points.cache_clear()
        yield
    games._entry_points.cache_clear()


def subject(game="tilt", players=2, seed=1, pack=None, campaigns=False, **options):
    return Subject(terms_from_folder(game, players, options, pack), seed, campaigns=campaigns)


class Lab:
    def __init__(self, folder):
        self._folder = folder
        self._benches = []

    def play(self, orders):
        self._benches.append(Bench(Path(mkdtemp(dir=self._folder)), lambda: local_crew(1)))
        return self._benches[-1].play(list(orders))

    def report(self, subject, games, ladder=()):
        orders = plans.report_orders(subject, list(ladder), plans.Budget(games, 60))
        return studies.report(subject, dict(zip(orders, self.play(orders.values()), strict=True)))

    def side_by_side(self, variants, games, touched=()):
        played = self.play(plans.variant_orders(variants, plans.Budget(games, 60)))
        return studies.side_by_side("sweep", variants, played, set(touched), [])

    def arena(self, subject, bots, games):
        bots = [subject.bot_named(bot) for bot in bots]
        orders = plans.duel_orders(subject, bots, plans.Budget(games, 60))
        return studies.arena(subject, bots, dict(zip(orders, self.play(orders.values()), strict=True)))

    def close(self):
        for bench in self._benches:
            bench.close(keep=False)


def figure(study, topic, id, variant=""):
    """As the exports give it."""
    figures = exports.as_json(study)["figures"]
    (found,) = [one for one in figures if (one["topic"], one["id"], one["variant"]) == (topic, id, variant)]
    return found


def flagged(study):
    return {(topic.id, one.id) for topic in study.topics for one in topic.standing_out}
