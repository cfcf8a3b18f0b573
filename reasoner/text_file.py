"""Opens a user's text file, gzipped or not."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from reasoner.errors import InputError, Position, reading

_GZIP_FAULTS = (EOFError, zlib.error, gzip.BadGzipFile)


@contextmanager
def open_text(path: Path, newline: str | None = None) -> Iterator[TextIO]:
    with reading(path):
        with path.open("rb") as stream:
            opener = gzip.open if stream.read(2) == b"\x1f\x8b" else open
        try:
            with opener(path, "rt", encoding="utf-8-sig", newline=newline) as text:
                yield text
        except _GZIP_FAULTS:
            position = Position(str(path), _whole_lines(path) + 1)
            raise InputError("the gzip file is cut short or damaged", "Download or copy it again.", position) from None


def suffix_of(path: Path) -> str:
    """In lower case, and from under a `.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _whole_lines(path: Path) -> int:
    count = 0
    with suppress(*_GZIP_FAULTS), gzip.open(path) as stream:
        while block := stream.read1():
            count += block.count(b"\n")
    return count
