"""The user's own locale and browser."""

import locale
import os
import threading
import webbrowser


def locale_for(category: str) -> str:
    """Windows sets none of these variables."""
    named = (os.environ.get(variable) for variable in ("LC_ALL", category, "LANG"))
    return next(filter(None, named), None) or locale.setlocale(locale.LC_CTYPE)


def local_language() -> str:
    return "fr" if locale_for("LC_MESSAGES").lower().startswith("fr") else "en"


def open_in_browser(url: str) -> None:
    """In a thread, since some browsers do not return until they are closed."""
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
