"""Imported before anything that an old Python would fail on, so that it gets a sentence and not a traceback."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Tablée needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".\n"
        "Install it with your package manager or from python.org, then run this again."
    )
