"""The one way from a user's file, gzipped or not, to its text."""

import codecs
import gzip
import io
import sys
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import Any, TextIO, cast

from reasoner.errors import InputError, LimitError, Position, reading

MAX_DECODED = 32 << 20  # Bytes, after gunzip. A larger file is streamed, as UTF-8.
MAX_LINE = 32 << 20  # Bytes.
STANDARD_INPUT = Path("standard input")  # Known by identity, so a file may have this name.

_BLOCK = 1 << 16
_GZIP_FAULTS = (EOFError, zlib.error, gzip.BadGzipFile)
_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive, such as a .docx, .xlsx or .odt file",
    b"\xd0\xcf\x11\xe0": "a Word or Excel file",
    b"%PDF-": "a PDF",
    b"{\\rtf": "rich text (RTF)",
}
_SAVE = "Save it as plain text in UTF-8, or a table as CSV."


class TextFile:
    """A file that is decoded once, however often it is opened.

    `strict` is for what storyproof itself wrote, where anything but UTF-8 is damage.
    """

    def __init__(self, path: Path, *, strict: bool = False) -> None:
        self._path, self._strict, self._streamed = path, strict, strict
        self._utf8: bytes | None = None

    @contextmanager
    def open(self, newline: str | None = None) -> Iterator[TextIO]:
        if self._utf8 is None:
            with _open_bytes(self._path) as stream:
                start = stream.read(_BLOCK if self._streamed else MAX_DECODED + 1)
                _refuse_binary(start, self._path)
                if self._streamed or len(start) > MAX_DECODED:
                    self._streamed = True
                    with self._reporting_other_encodings():
                        lines = io.BufferedReader(_BoundedLines(start, stream, self._path), _BLOCK)
                        yield io.TextIOWrapper(lines, encoding="utf-8-sig", newline=newline)
                    return
            self._utf8 = _decoded(start).encode(errors="replace")
        yield io.TextIOWrapper(io.BytesIO(self._utf8), encoding="utf-8", newline=newline)

    @contextmanager
    def _reporting_other_encodings(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError:
            remedy = f"Save the file as UTF-8. Other encodings are read only up to {MAX_DECODED >> 20} MB."
            if self._strict:
                remedy = "storyproof writes such files in UTF-8, so this one was changed or damaged. Write it again."
            raise InputError("this is not UTF-8 text", remedy, Position(str(self._path))) from None


def open_text(path: Path, *, strict: bool = False) -> AbstractContextManager[TextIO]:
    return TextFile(path, strict=strict).open()


def read_text(path: Path, *, strict: bool = False) -> str:
    """All of a file that is of no use in parts, such as one of rules."""
    with open_text(path, strict=strict) as file:
        text = file.read(MAX_DECODED + 1)
    if len(text) > MAX_DECODED:
        raise LimitError(f"this file is larger than {MAX_DECODED >> 20} MB", "Split it.", Position(str(path)))
    return text


def suffix_of(path: Path) -> str:
    """In lower case, and from under a `.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _decoded(data: bytes) -> str:
    import logging

    from bs4 import UnicodeDammit

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # It warns of lost characters in an empty file.
    return UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def _refuse_binary(start: bytes, path: Path) -> None:
    for signature, kind in _NOT_TEXT.items():
        if start.startswith(signature):
            raise InputError(f"this is {kind}, and not plain text", _SAVE, Position(str(path)))
    if (at := start.find(0)) >= 0 and not start.startswith(_WIDE_MARKS):
        message = "this has NUL bytes, so it is binary, or UTF-16 without a byte order mark"
        position = Position(str(path), start.count(b"\n", 0, at) + 1, at - start.rfind(b"\n", 0, at))
        raise InputError(message, _SAVE, position)


@contextmanager
def _open_bytes(path: Path) -> Iterator[io.BufferedIOBase]:
    """The file is opened once, so it may be a pipe."""
    with reading(path), _standard_input() if path is STANDARD_INPUT else path.open("rb") as stream:
        try:
            yield gzip.GzipFile(fileobj=stream) if stream.peek(2).startswith(b"\x1f\x8b") else stream
        except _GZIP_FAULTS:
            position = Position(str(path), _whole_lines(path) + 1 if path.is_file() else 0)
            raise InputError("the gzip file is cut short or damaged", "Download or copy it again.", position) from None


@contextmanager
def _standard_input() -> Iterator["io.BufferedReader[Any]"]:
    stream = io.BufferedReader(cast(io.RawIOBase, sys.stdin.buffer if sys.stdin else io.BytesIO()))
    try:
        yield stream
    finally:
        stream.detach()


class _BoundedLines(io.RawIOBase):
    """The bytes already read from a stream and then the rest, up to a line that is too long to hold."""

    def __init__(self, start: bytes, rest: io.BufferedIOBase, path: Path) -> None:
        self._start, self._rest, self._path = io.BytesIO(start), rest, path
        self._line, self._length = 1, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        size = min(len(buffer), _BLOCK)
        block = self._start.read(size) or self._rest.read1(size)
        end = max(block.rfind(b"\n"), block.rfind(b"\r"))
        self._length = len(block) - end - 1 + (self._length if end < 0 else 0)
        if self._length > MAX_LINE:
            message = f"this line is longer than {MAX_LINE >> 20} MB"
            raise LimitError(message, "Give each record a line of its own.", Position(str(self._path), self._line))
        self._line += block.count(b"\n")
        buffer[: len(block)] = block
        return len(block)


def _whole_lines(path: Path) -> int:
    count = 0
    with suppress(*_GZIP_FAULTS), gzip.open(path) as stream:
        while block := stream.read1():
            count += block.count(b"\n")
    return count
