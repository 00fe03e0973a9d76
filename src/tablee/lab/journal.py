"""A batch's rows on disk, one line each. Studies read them from there, and an interrupted one goes on from there."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Final

import msgspec

from tablee.lab.batch import Batch, Row

PROGRESS_FORMAT: Final = 1
_ROWS: Final = msgspec.json.Decoder(Row)


class _Header(msgspec.Struct):
    format: int


class Journal:
    """The file is named after all that decides its rows, so another study never reads it or writes over it."""

    def __init__(self, folder: Path, batch: Batch) -> None:
        self.batch = batch
        self.path = folder / f"{batch.digest[:24]}.jsonl"
        folder.mkdir(exist_ok=True)
        self._file = self.path.open("ab", buffering=0)
        try:
            self._lock()
            self.count = self.mend()
        except BaseException:
            self._file.close()
            raise

    def _lock(self) -> None:
        if sys.platform != "win32":
            import fcntl

            try:
                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise ValueError(f"The same study is already running: it is writing to {self.path}.") from None

    def mend(self) -> int:
        """Cut the file at its first line that is torn or out of place, and count the rows that stay."""
        sound = count = 0
        with self.path.open("rb") as lines, suppress(msgspec.DecodeError, UnicodeError):
            header = lines.readline()
            if (written_in := msgspec.json.decode(header, type=_Header).format) != PROGRESS_FORMAT:
                raise ValueError(f"{self.path} is in format {written_in}, which needs a newer Tablée.")
            sound = len(header) if header.endswith(b"\n") else 0
            for line in lines:
                if not line.endswith(b"\n") or _ROWS.decode(line).index != count:
                    break
                sound, count = sound + len(line), count + 1
        self._file.truncate(sound)
        if not sound:
            self._write(msgspec.json.encode(_Header(PROGRESS_FORMAT)) + b"\n")
        self.count = count
        return count

    def append(self, lines: list[bytes]) -> None:
        self._write(b"".join(lines))
        self.count += len(lines)

    def _write(self, content: bytes) -> None:
        while content:  # a full disk takes a part, and only refuses the rest
            content = content[self._file.write(content) :]

    def rows(self, count: int) -> Iterator[Row]:
        with self.path.open("rb") as lines:
            yield from map(_ROWS.decode, islice(lines, 1, 1 + count))

    def close(self, keep: bool) -> None:
        self._file.close()
        if not keep or not self.count:
            self.path.unlink(missing_ok=True)
            with suppress(OSError):  # it holds another study's progress
                self.path.parent.rmdir()
