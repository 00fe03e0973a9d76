"""The password to create tables."""

import codecs
import hashlib
import hmac
import unicodedata
from pathlib import Path
from typing import Final

LONGEST: Final = 200


class Secret:
    """Kept as a digest, so that no traceback shows it and the time of a comparison tells nothing."""

    def __init__(self, text: str, source: str) -> None:
        if not text.strip():
            raise ValueError(f"{source} is empty. Give it a value, or leave it out.")
        if len(text.strip()) > LONGEST:
            raise ValueError(f"{source} is longer than {LONGEST} characters.")
        if len(text.strip().splitlines()) > 1:
            raise ValueError(f"{source} has several lines, where one is expected.")
        if any("\ud800" <= letter <= "\udfff" for letter in text):
            raise ValueError(f"{source} is not UTF-8 text.")
        self._digest = _digest(text)

    def matches(self, given: str) -> bool:
        return hmac.compare_digest(self._digest, _digest(given))


def _digest(text: str) -> bytes:
    """Keyboards differ on how they write "é" and an apostrophe, and phones add a space after a word."""
    typed = unicodedata.normalize("NFKC", text.strip()[: 4 * LONGEST]).replace("’", "'")
    return hashlib.sha256(typed.encode(errors="surrogatepass")).digest()


def secret_in(file: Path) -> Secret:
    try:
        with file.open("rb") as opened:
            saved = opened.read(64 * 1024)
    except OSError as error:
        raise ValueError(f"Cannot read the password file {file}: {error.strerror}.") from None
    wide = saved.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # what PowerShell's > writes
    try:
        text = saved.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise ValueError(f"The password file {file} is not UTF-8 text. Save it again as UTF-8.")
    return Secret(text, f"The password file {file}")
