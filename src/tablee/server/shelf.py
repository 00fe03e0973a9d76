"""The packs that this server offers. A request names one of these, and never a path."""

import os
from collections.abc import Iterable
from pathlib import Path

from tablee.catalog.packs import default_pack, load_any_pack
from tablee.engine import Game
from tablee.engine.errors import BadInput, PackError, quoted
from tablee.engine.pack import Pack


class Shelf:
    def __init__(self, folders: Iterable[Path] = ()) -> None:
        self._packs: dict[str, dict[str, Pack]] = {}
        for folder in dict.fromkeys(Path(os.path.realpath(folder)) for folder in folders):  # resolve() raises on a loop
            try:
                game, pack = load_any_pack(folder)
            except PackError as error:
                raise PackError([f"The pack {folder} cannot be used:", *error.problems]) from None
            if self._packs.setdefault(game.id, {}).setdefault(folder.name, pack) is not pack:
                raise PackError([f'Two packs for {game.id} are in folders named "{folder.name}"; rename one.'])

    def offered(self, game: Game) -> dict[str, Pack]:
        return self._packs.get(game.id, {})

    def take(self, game: Game, name: str | None) -> Pack | None:
        if name is None:
            return default_pack(game)
        offered = self.offered(game)
        if name not in offered:
            raise BadInput("unknown-pack", pack=quoted(name), known=", ".join(offered) or "none")
        return offered[name]
