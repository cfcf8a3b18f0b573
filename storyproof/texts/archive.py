"""The XML in a zip archive, as DOCX and EPUB keep it. A damaged, encrypted or oversized one is refused."""

import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from html.entities import name2codepoint
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from reasoner.errors import InputError, LimitError, Position, reading

MAX_UNPACKED = 64 << 20  # Bytes of the parts that are read. Pictures are not.
MAX_TAGS = 3_000_000
_OFFICE = b"\xd0\xcf\x11\xe0"
_ENTITY = re.compile(rb"&(\w+);")


class Archive:
    def __init__(self, zipped: ZipFile, path: Path) -> None:
        self._zipped, self._path = zipped, path
        self._unpacked, self._tags = 0, 0
        self.names = frozenset(zipped.namelist())

    def xml(self, name: str) -> Element:
        """Return a part's root. Tags and attributes lose their namespaces, and HTML's entities are known."""
        if name not in self.names:
            raise damaged(self._path, f"it has no {name}")
        part = self._zipped.getinfo(name)
        if part.flag_bits & 1:
            raise encrypted(self._path)
        if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise damaged(self._path, f"{name} is compressed in a way that the format doesn't allow")
        self._unpacked += part.file_size
        if self._unpacked > MAX_UNPACKED:
            raise self._too_large(f"unpacks to more than {MAX_UNPACKED >> 20} MB")
        with self._zipped.open(part) as file:
            content = file.read(part.file_size + 1)
        self._tags += content.count(b"<")
        if self._tags > MAX_TAGS:
            raise self._too_large(f"has more than {MAX_TAGS:,} tags")
        try:
            root: Element = fromstring(_ENTITY.sub(_numbered, content))
        except DefusedXmlException:
            raise damaged(self._path, f"{name} declares XML entities, which are not expanded") from None
        except (ParseError, LookupError, ValueError) as error:
            raise damaged(self._path, f"{name} is not XML ({error})") from None
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
            element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
        return root

    def _too_large(self, how: str) -> LimitError:
        return LimitError(f"the text of this file {how}", "Split it into chapters.", Position(str(self._path)))


@contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    with reading(path), path.open("rb") as file:
        if file.peek(4).startswith(_OFFICE):
            remedy = "Save it as .docx, with no password."
            raise InputError("this is encrypted, or in Word's old format", remedy, Position(str(path)))
        try:
            with ZipFile(file) as zipped:
                yield Archive(zipped, path)
        except (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError):
            raise damaged(path, "it is cut short, or is no sound zip archive") from None
        except RecursionError:
            raise damaged(path, "its XML is nested too deeply") from None


def damaged(path: Path, cause: str) -> InputError:
    message = f"this {path.suffix.lower()} file is damaged: {cause}"
    return InputError(message, "Save or export it again, or save it as plain text.", Position(str(path)))


def encrypted(path: Path) -> InputError:
    return InputError("this file is encrypted", "Use a copy with no password or DRM.", Position(str(path)))


def _numbered(entity: re.Match[bytes]) -> bytes:
    point = name2codepoint.get(entity[1].decode())
    return b"&#%d;" % point if point else entity[0]
