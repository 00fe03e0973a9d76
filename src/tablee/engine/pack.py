"""Packs: a game's content as data, and the reader through which a game checks it."""

import json
import re
import unicodedata
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, cached_property
from hashlib import sha256
from typing import Annotated, Any, Final, TypeVar

import msgspec
from msgspec import inspect

from tablee.engine.errors import PackError
from tablee.engine.values import Json

PACK_FORMAT: Final = 1
MANIFEST: Final = "pack.toml"
# Far above what a game needs, and low enough that no pack takes long to check or fills the memory in play.
_MOST_PROBLEMS: Final = 100
_MOST_ENTRIES: Final = 2000
_LONGEST_LIST: Final = 500
_LARGEST_NUMBER: Final = 10**15


class PackEntry(msgspec.Struct, forbid_unknown_fields=True):
    """The base of the types that describe a pack's files."""


class Text(PackEntry):
    """Words that a player reads."""

    fr: Annotated[str, msgspec.Meta(pattern=r"\S", max_length=4000)]
    en: Annotated[str, msgspec.Meta(pattern=r"\S", max_length=4000)]

    def as_json(self) -> Json:
        return {"fr": self.fr.strip(), "en": self.en.strip()}


class Manifest(PackEntry):
    format: int
    game: str
    title: Text


@dataclass(frozen=True, eq=False)
class Pack:
    """A checked pack. `files` is what records and the store keep; `content` is what the game made of it."""

    files: Json
    title: Json
    content: Any

    @cached_property
    def digest(self) -> str:
        return sha256(json.dumps(self.files, sort_keys=True).encode()).hexdigest()


Entry = TypeVar("Entry", bound=PackEntry)


class PackReader:
    """Hands a game its pack's files as checked entries, and collects every problem instead of stopping at one."""

    def __init__(self, files: Json) -> None:
        self._files = files
        self._read: dict[str, set[str] | None] = {}
        self._entries = 0
        self.problems: list[str] = []

    def problem(self, file: str, entry: str, cause: str) -> None:
        if len(self.problems) >= _MOST_PROBLEMS:
            raise PackError([*self.problems, "There are more problems; mend these first"])
        self.problems.append(": ".join(shown(part, 600) for part in (file, entry, cause) if part))

    def files_named(self, prefix: str) -> list[str]:
        """The files whose names begin so, for a game that takes any number of them."""
        return sorted(file for file in self._files if file.startswith(prefix))

    def whole(self, file: str, kind: type[Entry]) -> Entry | None:
        """A file read as one entry."""
        data = self._open(file)
        self._read[file] = None
        return None if data is None else self._convert(file, "", data, kind)

    def entries(self, file: str, name: str, kind: type[Entry], *, required: bool = False) -> list[tuple[str, Entry]]:
        """The sound `[[name]]` entries of a file, each with the label by which to report a problem in it.

        With `required`, a file that has none must say so, since it is more likely to have been emptied by accident.
        """
        opened = self._open(file)
        if required and opened == {}:
            self.problem(file, "", f"there is no [[{name}]]; if you want none, write: {name} = []")
        data = opened or {}
        names = self._read[file] = self._read.get(file) or set()
        names.add(name)
        listed = data.get(name, [])
        if not isinstance(listed, list):
            self.problem(file, name, f"write each entry under [[{name}]], with double brackets")
            return []
        self._entries += len(listed)
        if self._entries > _MOST_ENTRIES:
            raise PackError([shown(f"{file}: {name}: a pack has at most {_MOST_ENTRIES:,} entries in all")])
        sound = []
        for number, raw in enumerate(listed, 1):
            named = raw.get("id") if isinstance(raw, dict) else None
            label = f"{name} {number}" + (f' ("{shown(named, 80)}")' if isinstance(named, str) else "")
            entry = self._convert(file, label, raw, kind)
            if entry is not None:
                sound.append((label, entry))
        return sound

    def by_id(
        self, file: str, name: str, kind: type[Entry], *, least: int = 1, most: int = _MOST_ENTRIES
    ) -> dict[str, Entry]:
        """The `[[name]]` entries of a file, in order, for a `kind` with a field `id` that each must have to itself."""
        known = len(self.problems)
        found: dict[str, Entry] = {}
        for label, entry in self.entries(file, name, kind):
            entry_id = msgspec.structs.asdict(entry)["id"]
            if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,39}", entry_id):
                self.problem(file, label, "id: write at most 40 small letters, digits and hyphens, with no accent")
            elif found.setdefault(entry_id, entry) is not entry:
                self.problem(file, label, f"id: another {name} is already {entry_id}; give each its own")
        if len(self.problems) == known and not least <= len(found) <= most:
            bound = f"at least {least}" if len(found) < least else f"at most {most}"
            self.problem(file, "", f"expected {bound} [[{name}]], and there are {len(found)}")
        return found

    def report_unread(self) -> None:
        """What the game never asked for is most likely misspelt, and must not be dropped in silence."""
        for file, data in self._files.items():
            if file not in self._read:
                self.problem(file, "", f"this game reads no such file{_hint(file, list(self._read))}")
            elif (names := self._read[file]) is not None and isinstance(data, dict):
                for name in sorted(data.keys() - names):
                    self.problem(file, name, f"unknown kind of entry{_hint(name, sorted(names))}")

    def _open(self, file: str) -> Json | None:
        data = self._files.get(file)
        if isinstance(data, dict):
            return data
        if file not in self._read:
            self.problem(file, "", "the file is missing")
        return None

    def _convert(self, file: str, label: str, raw: Any, kind: type[Entry]) -> Entry | None:
        try:
            return msgspec.convert(_tidied(raw, _shape_of(kind), ""), kind, strict=False)
        except ValueError as error:
            self.problem(file, label, _plain_words(str(error)))
            return None


@cache
def _shape_of(kind: type) -> inspect.Type:
    return inspect.type_info(kind)


def shown(text: str, most: int = 1000) -> str:
    """What a file said, fit for a terminal: on one line, not too long, and with no control codes."""
    plain = "".join("\ufffd" if unicodedata.category(c) in ("Cc", "Cs") else c for c in text[:most])
    return plain + "…" * (len(text) > most)


def as_keyword(word: str) -> str:
    """A keyword or an id, whatever its letter case, its letters' width and the spaces around it."""
    return unicodedata.normalize("NFKC", word).strip().lower()


def _tidied(value: Any, kind: inspect.Type, path: str) -> Any:
    """`value` with its keywords in lower case. A wrong key or keyword is refused here, with the right ones."""
    where = f" - at `${path}`" if path else ""
    if isinstance(kind, inspect.UnionType):
        return _tidied(value, next(one for one in kind.types if not isinstance(one, inspect.NoneType)), path)
    if isinstance(kind, inspect.StructType) and isinstance(value, dict):
        fields = {field.encode_name: field.type for field in kind.fields}
        for key in value:
            if key not in fields:
                raise ValueError(f"unknown key `{key}`{_hint(key, list(fields))}{where}")
        return {key: _tidied(item, fields[key], f"{path}.{key}") for key, item in value.items()}
    if isinstance(kind, inspect.CollectionType):
        items = value if isinstance(value, list) else [value]
        if len(items) > _LONGEST_LIST:
            raise ValueError(f"a list has at most {_LONGEST_LIST} items{where}")
        return [_tidied(item, kind.item_type, f"{path}[{index}]") for index, item in enumerate(items)]
    if isinstance(kind, inspect.LiteralType) and isinstance(value, str):
        keyword = as_keyword(value)
        if keyword not in kind.values:
            raise ValueError(f'unknown word "{value}"{_hint(keyword, [str(one) for one in kind.values])}{where}')
        return keyword
    if isinstance(kind, inspect.IntType) and _is_huge(value):
        raise ValueError(f"this number is too large{where}")
    return value


def _is_huge(value: Any) -> bool:
    """A number may have been written in quotes."""
    try:
        return abs(float(value)) > _LARGEST_NUMBER
    except OverflowError:
        return True
    except (TypeError, ValueError):
        return False


def did_you_mean(word: str, known: list[str]) -> str:
    close = get_close_matches(word, known, n=1)
    return f"; did you mean {close[0]}?" if close else ""


def _hint(word: str, known: list[str]) -> str:
    return did_you_mean(word, known) or f"; expected one of: {', '.join(known)}"


def _plain_words(message: str) -> str:
    """msgspec's message, with the key first and in the words of someone who writes TOML."""
    cause, _, path = message.partition(" - at `$.")
    cause = cause.replace(" | null`", "`")
    # People count from 1, as the labels of entries do.
    path = re.sub(r"\[(\d+)\]", lambda index: f" {int(index[1]) + 1}", path).replace(".", ": ")
    for theirs, ours in (
        ("Object missing required field", "missing"),
        ("`str` matching regex '\\\\S'", "some text"),
        ("`int`", "a whole number"),
        ("`str`", "text"),
        ("`float`", "a decimal number"),
        ("`bool`", "true or false"),
        ("`object`", "a table { … }"),
        ("`array`", "a list [ … ]"),
        ("of length", "with a length"),
        (">=", "of at least"),
        ("<=", "of at most"),
        ("Expected", "expected"),
    ):
        cause = cause.replace(theirs, ours)
    return f"{path.rstrip('`')}: {cause}" if path else cause
