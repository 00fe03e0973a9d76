"""Which build is running."""

from importlib.metadata import version

from tablee.engine import state


def describe_build() -> str:
    compiled = not state.__file__.endswith(".py")
    return f"Tablée {version('tablee')}, " + ("compiled rules" if compiled else "plain Python rules (not compiled)")
