"""Learning environments, for any game. docs/environments.md is their manual."""

try:
    import gymnasium  # noqa: F401
    import pettingzoo  # noqa: F401
except ModuleNotFoundError as missing:
    raise ModuleNotFoundError(
        f"tablee.rl needs {missing.name}, which comes with the extra `rl`. "
        "In Tablée's folder, run: pip install '.[rl]'",
        name=missing.name,
    ) from missing

from tablee.rl.all_seats import AllSeats as env
from tablee.rl.one_seat import OneSeat as gym_env

__all__ = ["env", "gym_env"]
