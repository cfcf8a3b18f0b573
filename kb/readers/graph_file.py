"""A graph file while it is read."""

import gzip
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TextIO

from reasoner.errors import InputError, Position, reading

# Id, head, relation, tail and source. A plain tuple, as there are millions.
Row = tuple[str, str, str, str, str]

UNUSED_RELATION = "unused relation"
NOT_ENGLISH = "not English"

_GZIP_FAULTS = (EOFError, zlib.error, gzip.BadGzipFile)


@dataclass
class GraphFile:
    path: Path
    name: str  # as it stands in edge ids
    drops: Counter[str] = field(default_factory=Counter)  # rows that the reader passed over, by reason
    declared: dict[str, frozenset[str]] = field(default_factory=dict)  # a table's own types, whole by its first row

    @property
    def suffix(self) -> str:
        return Path(self.path.name.lower().removesuffix(".gz")).suffix

    @property
    def stem(self) -> str:
        return Path(self.path.name.removesuffix(".gz")).stem

    @contextmanager
    def open(self, newline: str | None = None) -> Iterator[TextIO]:
        with reading(self.path):
            with self.path.open("rb") as stream:
                opener = gzip.open if stream.read(2) == b"\x1f\x8b" else open
            try:
                with opener(self.path, "rt", encoding="utf-8-sig", newline=newline) as text:
                    yield text
            except _GZIP_FAULTS:
                message = "the gzip file is cut short or damaged"
                raise self.error(message, "Download or copy it again.", self._whole_lines() + 1) from None

    def error(self, message: str, remedy: str, line: int = 0, excerpt: str = "") -> InputError:
        shown = "".join(letter if letter.isprintable() else " " for letter in excerpt[:200]).rstrip()
        return InputError(message, remedy, Position(str(self.path), line), shown)

    def _whole_lines(self) -> int:
        count = 0
        with suppress(*_GZIP_FAULTS), gzip.open(self.path) as stream:
            while block := stream.read1():
                count += block.count(b"\n")
        return count
