"""The one way from a user's file, gzipped or not, to its text."""

import codecs
import gzip
import io
import json
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO, cast

from reasoner.errors import InputError, LimitError, Position, reading

MAX_WHOLE = 32 << 20  # Characters of a file that is read in one piece.
MAX_LINE = 32 << 20  # Bytes.
STANDARD_INPUT = Path("standard input")  # Known by identity, so a file may have this name.

_BLOCK = 1 << 16
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive, such as a .docx, .xlsx or .odt file",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (RTF)",
}
_SAVE = "Save it as plain text in UTF-8, or a table as CSV."

codecs.register_error("windows-1252", lambda at: (at.object[at.start : at.end].decode("cp1252"), at.end))  # type: ignore[union-attr]


@contextmanager
def open_text(path: Path, *, newline: str | None = None, strict: bool = False) -> Iterator[TextIO]:
    """Stream a file of Unicode, in which a byte that is not UTF-8 has its meaning in Windows-1252.

    `strict` is for what storyproof itself wrote, where such a byte is damage. The file may be a pipe.
    """
    with reading(path), _standard_input() if path is STANDARD_INPUT else path.open("rb") as raw:
        lines = _BoundedLines(gzip.GzipFile(fileobj=raw) if raw.peek(2).startswith(b"\x1f\x8b") else raw, path)
        stream = io.BufferedReader(lines, _BLOCK)
        try:
            encoding = json.detect_encoding(stream.peek())
            _refuse_binary(stream.peek(), encoding, path)
            yield io.TextIOWrapper(stream, encoding, "strict" if strict else "windows-1252", newline)
        except (EOFError, zlib.error, gzip.BadGzipFile):
            position = Position(str(path), lines.line)
            raise InputError("the gzip file is cut short or damaged", "Download or copy it again.", position) from None
        except UnicodeDecodeError as error:
            remedy = "storyproof wrote it in UTF-8, so it was changed or damaged. Write it again." if strict else _SAVE
            message = f"this is not UTF-8 text: it has the byte {error.object[error.start]:#04x}"
            raise InputError(message, remedy, Position(str(path))) from None


def read_text(path: Path, *, strict: bool = False) -> str:
    """All of a file that is of no use in parts, such as one of rules."""
    with open_text(path, strict=strict) as file:
        text = file.read(MAX_WHOLE + 1)
    if len(text) > MAX_WHOLE:
        raise LimitError(f"this file is larger than {MAX_WHOLE >> 20} MB", "Split it.", Position(str(path)))
    return text


def suffix_of(path: Path) -> str:
    """In lower case, and from under a `.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _refuse_binary(start: bytes, encoding: str, path: Path) -> None:
    for signature, kind in _NOT_TEXT.items():
        if start.startswith(signature):
            raise InputError(f"this is {kind}, and not plain text", _SAVE, Position(str(path)))
    text = start.decode(encoding, "replace")
    if (at := text.find("\0")) >= 0:
        position = Position(str(path), text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at))
        raise InputError("this has NUL bytes, so it is binary, and not plain text", _SAVE, position)


@contextmanager
def _standard_input() -> Iterator["io.BufferedReader[Any]"]:
    stream = io.BufferedReader(cast(io.RawIOBase, sys.stdin.buffer if sys.stdin else io.BytesIO()))
    try:
        yield stream
    finally:
        stream.detach()


class _BoundedLines(io.RawIOBase):
    """A stream's bytes, up to a line that is too long to hold. `line` is the one that reading has reached."""

    def __init__(self, stream: io.BufferedIOBase, path: Path) -> None:
        self._stream, self._path = stream, path
        self.line, self._length = 1, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        block = self._stream.read1(min(len(buffer), _BLOCK))
        end = max(block.rfind(b"\n"), block.rfind(b"\r"))
        self._length = len(block) - end - 1 + (self._length if end < 0 else 0)
        if self._length > MAX_LINE:
            message = f"this line is longer than {MAX_LINE >> 20} MB"
            raise LimitError(message, "Give each record a line of its own.", Position(str(self._path), self.line))
        self.line += block.count(b"\n")
        buffer[: len(block)] = block
        return len(block)
