"""Output that replaces earlier output only once it is complete."""

import signal
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

PARTIAL = ".partial-"


@contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """A hidden folder to write in. Its files move into `folder` if the block ends well, and are removed if not."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=PARTIAL, dir=folder) as name:
        yield Path(name)
        move_in(sorted(Path(name).iterdir()), folder)


def move_in(files: Iterable[Path], folder: Path) -> None:
    """All of them, even if Ctrl-C is pressed on the way."""
    with _uninterrupted():
        for path in files:
            path.replace(folder / path.name)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    signals = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    handlers = {number: signal.signal(number, signal.SIG_IGN) for number in signals}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
