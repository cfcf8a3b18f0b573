"""Files that replace earlier ones only once they are complete. Output and the cache are both written this way."""

import errno
import os
import signal
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

PARTIAL = ".partial-"
_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """A hidden folder to write in. Its files move into `folder` if the block ends well, and are removed if not."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with tempfile.TemporaryDirectory(prefix=PARTIAL, dir=folder) as name:
            yield Path(name)
            move_in(sorted(Path(name).iterdir()), folder)
    except OSError as error:
        if error.errno in _FULL:
            error.filename = str(folder)
        raise


def move_in(files: Iterable[Path], folder: Path) -> None:
    """All of them, even if Ctrl-C is pressed on the way, or none if a folder has the name of one."""
    moves = {path: folder / path.name for path in files}
    if blocked := next((target for path, target in moves.items() if target.is_dir() and path.is_file()), None):
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(blocked))
    with _uninterrupted():
        for path, target in moves.items():
            path.replace(target)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """A signal takes effect after the block."""
    held: list[int] = []
    signals = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    handlers = {number: signal.signal(number, lambda number, _: held.append(number)) for number in signals}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if held:
            signal.raise_signal(held[0])
