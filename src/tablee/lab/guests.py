"""A user's own bot: `file.py:Name` or `module:Name`."""

import inspect
import random
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any, Final

from tablee.engine import Move
from tablee.engine.errors import IllegalMove, quoted
from tablee.engine.inputs import well_formed
from tablee.engine.match import Match, branch, terms_of

_MOST_MOVES_OUT_OF_TURN: Final = 1000
#: What `random` stands for in a bot's module.
_CHANCE: Final = Random()


@dataclass(frozen=True)
class Guest:
    """Crosses processes. A file's text goes with it, so a cluster needs no copy."""

    #: As the user wrote it.
    label: str
    #: The file's full path, or the module's name.
    home: str
    name: str
    #: Where its own imports are looked for.
    folder: str
    source: bytes
    is_file: bool


def find_guest(label: str) -> Guest:
    """Loads it once, so that a mistake is told before any match is played."""
    home, _, name = (part.strip() for part in label.rpartition(":"))
    if not home or not name.isidentifier():
        raise ValueError(f'A bot of your own is written file.py:Name or module:Name, not "{label}".')
    if home.lower().endswith(".py"):
        path = Path(home).expanduser().resolve()
        try:
            guest = Guest(label, str(path), name, str(path.parent), path.read_bytes(), is_file=True)
        except OSError as error:
            raise ValueError(f"Cannot read the bot {label}: {error.strerror}.") from None
    else:
        file = getattr(_module(Guest(label, home, name, str(Path.cwd()), b"", is_file=False)), "__file__", None)
        guest = Guest(label, home, name, str(Path.cwd()), Path(file).read_bytes() if file else b"", is_file=False)
    GuestBot(guest, 0, "as it was made")
    return guest


@cache
def _module(guest: Guest) -> ModuleType:
    if guest.folder not in sys.path:
        sys.path.append(guest.folder)
    with _blamed(guest, "as it was loaded"):
        if not guest.is_file:
            return _with_its_own_chance(import_module(guest.home))
        module = ModuleType(f"tablee_guest_{sha256(guest.source).hexdigest()[:12]}")
        module.__file__ = guest.home
        sys.modules[module.__name__] = module  # dataclasses look their module up
        exec(compile(guest.source, guest.home, "exec"), module.__dict__)
        return _with_its_own_chance(module)


def _with_its_own_chance(module: ModuleType) -> ModuleType:
    """On a cluster, Dask's threads draw from Python's shared generator too, and no seed would make a bot repeat."""
    shared = {
        name: value for name, value in vars(random).items() if isinstance(getattr(value, "__self__", None), Random)
    }
    private = ModuleType("random")
    vars(private).update(vars(random), **{name: getattr(_CHANCE, name) for name in shared})
    for name, value in list(vars(module).items()):
        if value is random:
            setattr(module, name, private)
        elif any(value is function for function in shared.values()):
            setattr(module, name, getattr(_CHANCE, value.__name__))
    return module


@contextmanager
def _blamed(guest: Guest, when: str) -> Iterator[None]:
    """Runs the user's code. What it prints stays out of the lab's own output."""
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        ours = (str(Path(__file__).parents[1]), "<frozen", str(Path(random.__file__).parent))
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [frame for frame in frames if frame.filename == guest.home or not frame.filename.startswith(ours)]
        place = f" ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else ""
        raise ValueError(f"The bot {guest.label} failed {when}: {type(error).__name__}: {error}{place}") from None


class GuestBot:
    """Made for one seat of one match. It lets through only legal moves, and names the bot for anything else."""

    def __init__(self, guest: Guest, seed: int, when: str) -> None:
        self._guest, self._when = guest, when
        self._out_of_turn = 0
        found: Any = getattr(_module(guest), guest.name, None)
        if found is None:
            raise ValueError(f"The bot {guest.label} was not found: {Path(guest.home).name} has no {guest.name}.")
        # So that a bot that uses the shared generators repeats too.
        _CHANCE.seed(seed)
        random.seed(seed + 1)
        if numpy := sys.modules.get("numpy.random"):
            numpy.seed(seed % 2**32)
        with _blamed(guest, when):
            if inspect.isclass(found) or inspect.isfunction(found):
                found = found(**({"seed": seed} if "seed" in inspect.signature(found).parameters else {}))
        if not callable(getattr(found, "choose", None)):
            raise ValueError(f"The bot {guest.label} has no method choose(match, seat).")
        self._bot: Any = found

    def choose(self, match: Match, seat: int) -> Move | None:
        if not match.legal(seat):
            return None
        untouched, waited = branch(match), seat in match.waiting
        with _blamed(self._guest, self._when):
            move = self._bot.choose(match, seat)
        if move is None and not waited:
            return None
        self._out_of_turn = 0 if waited else self._out_of_turn + 1
        if self._out_of_turn > _MOST_MOVES_OUT_OF_TURN:
            raise ValueError(f"The bot {self._guest.label} never stops playing out of turn {self._when}. Return None.")
        try:
            untouched.play(seat, move)
        except IllegalMove as error:
            shown = repr(move) if isinstance(move, Move) else quoted(move)
            raise ValueError(
                f"The bot {self._guest.label} played an illegal move {self._when}: {shown}. {error}"
            ) from None
        return well_formed(terms_of(match).game, move)
