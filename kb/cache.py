"""The folder of indexes. An index appears there whole or not at all, and carries its own checksum."""

import hashlib
import sqlite3
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from reasoner.cache import cache_folder
from reasoner.errors import InputError, Position

_HEADER_SIZE = 100
_USER_VERSION = 60  # four bytes of SQLite's header that are the application's own
_LARGE = 8 << 20


def content_hash(path: Path, start: int = 0) -> str:
    """SHA-256 of the file from a byte on. A large file's is remembered for as long as nothing writes to the file."""
    status = path.stat()
    identity = (status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns, start)
    note = cache_folder() / "hashes" / "-".join(map(str, identity))
    if status.st_size > _LARGE:
        with suppress(OSError, ValueError):
            if len(remembered := bytes.fromhex(note.read_text())) == hashlib.sha256().digest_size:
                return remembered.hex()
    with path.open("rb") as stream:
        stream.seek(start)
        digest = hashlib.file_digest(stream, "sha256").hexdigest()
    if status.st_size > _LARGE:
        with suppress(OSError):
            note.parent.mkdir(parents=True, exist_ok=True)
            note.write_text(digest)
    return digest


def cached_index(key: str, build: Callable[[Path], None]) -> Path:
    """The index with this key, built now if it is missing or damaged."""
    index = cache_folder() / f"graph-{key[:32]}.sqlite"
    if _is_sound(index):
        return index
    partial = index.with_suffix(f".{uuid.uuid4().hex}.partial")
    try:
        index.parent.mkdir(parents=True, exist_ok=True)
        build(partial)
        with partial.open("r+b") as stream:
            seal = _seal(partial, stream.read(_HEADER_SIZE))
            stream.seek(_USER_VERSION)
            stream.write(seal)
        partial.replace(index)
    except (OSError, sqlite3.OperationalError) as error:
        remedy = "Free some space, or set STORYPROOF_CACHE to a folder that you can write to."
        raise InputError(f"the index can't be written: {error}", remedy, Position(str(index.parent))) from None
    finally:
        with suppress(OSError):
            partial.unlink()
    _is_sound(index)  # remembers the hash, which spares the next run from reading the whole index
    return index


def _is_sound(index: Path) -> bool:
    try:
        with index.open("rb") as stream:
            header = stream.read(_HEADER_SIZE)
        return header[_USER_VERSION : _USER_VERSION + 4] == _seal(index, header)
    except OSError:
        return False


def _seal(index: Path, header: bytes) -> bytes:
    rest = content_hash(index, _HEADER_SIZE).encode()
    return hashlib.sha256(header[:_USER_VERSION] + header[_USER_VERSION + 4 :] + rest).digest()[:4]
