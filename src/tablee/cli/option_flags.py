"""Reads `--option KEY=VALUE`."""

import json

from tablee.engine import Json


def parse_options(flags: list[str]) -> Json:
    """A value is JSON where it can be, and text otherwise."""
    options: Json = {}
    for flag in flags:
        key, equals, value = (part.strip() for part in flag.partition("="))
        if not key or not equals:
            raise ValueError(f'--option takes KEY=VALUE, not "{flag}".')
        if key in options:
            raise ValueError(f"--option {key} is given twice.")
        try:
            options[key] = json.loads(value.lower() if value.lower() in ("true", "false") else value)
        except (ValueError, RecursionError):
            options[key] = value
    return options
