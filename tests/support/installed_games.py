"""Games that the page was built without, installed in this process as another package would."""

import sys
from contextlib import contextmanager

from outside_games import empty_site

from tablee.scaffold.writing import write_game

#: Each is what `tablee new-game` writes.
SCAFFOLDS = ("market", "own-market")


@contextmanager
def outside_games_installed(folder):
    (folder / "site").mkdir()
    with empty_site(folder / "site") as site:
        for game in SCAFFOLDS:
            package = write_game(folder / game, commands=()).package
            sys.path.append(str(folder / game / "src"))  # `empty_site` restores the path
            site.claim(package, game, f"{package}:GAME")
        site.claim("three-rows", "three-rows", "bare_games:ROWS")
        site.claim("mirror", "mirror", "bare_games:MIRROR")
        yield
