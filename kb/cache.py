"""The folder of indexes. An index appears there whole or not at all, and carries its own checksum."""

import atexit
import errno
import hashlib
import shutil
import sqlite3
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from reasoner.cache import cache_folder, mark_used, prune, store
from reasoner.errors import InputError, Position
from reasoner.staging import staged

_HEADER_SIZE = 100
_USER_VERSION = 60  # four bytes of SQLite's header that are the application's own
_LARGE = 8 << 20


def content_hash(path: Path, start: int = 0) -> str:
    """SHA-256 of the file from a byte on. A large file's is remembered for as long as nothing writes to the file."""
    status = path.stat()
    identity = (status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns, start)
    note = cache_folder() / "hashes" / "-".join(map(str, identity))
    if status.st_size > _LARGE:
        mark_used(note)
        with suppress(OSError, ValueError):
            if len(remembered := bytes.fromhex(note.read_text())) == hashlib.sha256().digest_size:
                return remembered.hex()
    with path.open("rb") as stream:
        stream.seek(start)
        digest = hashlib.file_digest(stream, "sha256").hexdigest()
    if status.st_size > _LARGE:
        store(note, digest.encode())
    return digest


def cached_index(key: str, build: Callable[[Path], None]) -> Path:
    """The index with this key, built now if it is missing or damaged. A read-only cache is bypassed."""
    index = cache_folder() / f"graph-{key[:32]}.sqlite"
    mark_used(index)
    if _is_sound(index):
        return index
    prune()
    try:
        if not _can_write(index):
            index = _temporary_folder() / index.name
        if not _is_sound(index):
            with staged(index.parent, lambda path: path == index) as folder:
                build(folder / index.name)
                _write_seal(folder / index.name)
    except (OSError, sqlite3.OperationalError) as error:
        remedy = "Free some space, or set STORYPROOF_CACHE to a folder that you can write to."
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"the index can't be written: {reason}", remedy, Position(str(index.parent))) from None
    _is_sound(index)  # remembers the hash, which spares the next run from reading the whole index
    return index


def _can_write(index: Path) -> bool:
    """A full disk is an error: the user can mend it, and a large index would fill the temporary folder next."""
    try:
        with staged(index.parent):
            return not index.is_dir()
    except OSError as error:
        if isinstance(error, PermissionError) or error.errno == errno.EROFS:
            return False
        raise


@cache
def _temporary_folder() -> Path:
    folder = tempfile.mkdtemp(prefix="storyproof-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def _write_seal(index: Path) -> None:
    with index.open("r+b") as stream:
        seal = _seal(index, stream.read(_HEADER_SIZE))
        stream.seek(_USER_VERSION)
        stream.write(seal)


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
