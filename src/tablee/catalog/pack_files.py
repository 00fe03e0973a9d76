"""Reads a folder of TOML files, however an editor saved them."""

import codecs
import os
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from tablee.engine import Json
from tablee.engine.errors import PackError
from tablee.engine.pack import shown

_MOST_BYTES = 5_000_000
_MOST_BYTES_IN_ALL = 8_000_000
# Python's parser needs the square of a dotted key's length, in time and in memory.
_LONG_DOTTED_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){32}""")
# What word processors and French keyboards slip in, and which is hard to see.
_REMEDIES = [
    (("\u00a0", "\u202f"), "; replace the no-break space there with a plain one"),
    (tuple("“”«»‘’"), '; use straight quotes: "…"'),
]


def read_folder(folder: Path, *, confined: bool = False) -> Json:
    """Each TOML file of the folder, parsed, by its name in lower case.

    A folder from someone else must be `confined`: an archive can hold links, and a message quotes what it read.
    """
    try:
        if not folder.is_dir():
            cause = "a pack is a folder, and this is a file" if folder.exists() else "no such folder"
            raise PackError([f"{folder}: {cause}"])
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise PackError([f"{folder}: {error.strerror}"]) from None
    files: Json = {}
    problems = []
    total = 0
    for path in paths:
        name = path.name.lower()
        if not name.endswith(".toml") or name.startswith((".", "~")):  # editors and macOS leave such files
            continue
        try:
            if name in files:
                raise ValueError("another file has the same name but for letter case")
            if confined and not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
                raise ValueError("this is a link to something outside the pack; put a copy in its place")
            raw = _bytes_of(path)
            total += len(raw)
            if total > _MOST_BYTES_IN_ALL:
                problems.append(f"{folder}: its files come to more than {_MOST_BYTES_IN_ALL:,} bytes")
                break
            files[name] = _lower_keys(_parsed(_text_of(raw)))
        except OSError as error:
            problems.append(f"{path.name}: {error.strerror}")
        except RecursionError:
            problems.append(f"{path.name}: values are nested too deeply")
        except ValueError as error:
            problems.append(f"{path.name}: {error}")
    if problems:
        raise PackError([shown(problem) for problem in problems])
    return files


def _parsed(text: str) -> Json:
    if _LONG_DOTTED_KEY.search(text):
        raise ValueError("values are nested too deeply")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+), column (\d+)", str(error))
        if place is None:
            raise
        line = text.split("\n")[int(place[1]) - 1]
        remedy = next((words for signs, words in _REMEDIES if line.startswith(signs, int(place[2]) - 1)), "")
        raise ValueError(f"{error}: {line.strip()[:80]}{remedy}") from None


def _bytes_of(path: Path) -> bytes:
    """A device or a pipe is never opened."""
    if not path.is_file() or path.stat().st_size > _MOST_BYTES:
        raise ValueError(f"expected a file of at most {_MOST_BYTES:,} bytes")
    return path.read_bytes()


def _text_of(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = raw.decode("utf-16")
    elif b"\0" in raw:
        raise ValueError("this is not plain text; save it as UTF-8")
    else:
        try:
            text = raw.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            text = _windows_text(raw, error)
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text))


def _windows_text(raw: bytes, error: UnicodeDecodeError) -> str:
    """Older Windows editors save "ANSI". A file that also holds UTF-8 is damaged, and guessing would garble it."""
    try:
        if raw.decode("utf-8", "ignore").isascii():
            return raw.decode("cp1252")
    except UnicodeDecodeError:
        pass
    line = raw.count(b"\n", 0, error.start) + 1
    raise ValueError(f"line {line} is not UTF-8; save the file as UTF-8")


def _lower_keys(value: Any) -> Any:
    if isinstance(value, list):
        return [_lower_keys(item) for item in value]
    if not isinstance(value, dict):
        return value
    lowered: Json = {}
    for key, item in value.items():
        if key.lower() in lowered:
            # TOML has already split them into two lists, so their order is lost.
            raise ValueError(f"`{key}` is also written in another letter case; spell it one way")
        lowered[key.lower()] = _lower_keys(item)
    return lowered
