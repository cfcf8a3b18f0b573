"""The one way in which files are written: in a hidden folder first, and never over a file that is not ours.

Call `check_replaceable` before the long work, and write inside `staged` or `staged_file`, which check again as they
move the files into place. Each takes `ours`, which says whether a file in the way is our own output, unedited. It is
asked only about regular files that are not empty. By default no file is ours.

An empty file is replaced, and a replaced file's permissions are kept. A symbolic link stays, and its target is written.
A pipe, a device or standard output is sent the finished file.
"""

import errno
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from reasoner.errors import InputError, Position

Ours = Callable[[Path], bool]

PARTIAL = ".partial-"
_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def _never(_: Path) -> bool:
    return False


def check_replaceable(paths: Iterable[Path], ours: Ours = _never, inputs: Collection[Path] = ()) -> None:
    """Raise an `InputError` that names the first path that may not be written. `inputs` are what the command reads."""
    for path in paths:
        if not (parent := next(filter(Path.exists, path.absolute().parents))).is_dir():
            raise InputError("this is a file, and a folder is needed", "Give another path.", Position(str(parent)))
        if reason := _objection(path, ours, inputs):
            raise InputError(reason, "Move it away, or give another path.", Position(str(path)))


def _objection(path: Path, ours: Ours, inputs: Collection[Path]) -> str | None:
    try:
        size = path.stat().st_size
    except FileNotFoundError:
        return None
    if is_stream(path):
        return None
    if not path.is_file():
        return f"this {'folder' if path.is_dir() else 'special file'} is in the way of a file"
    if any(each.exists() and path.samefile(each) for each in inputs):
        return "this file is in the way: it is also an input"
    if not os.access(path, os.R_OK | os.W_OK):
        return "this file is in the way: its permissions protect it"
    if size and ours is _never:
        return "this file is in the way: this command never replaces one"
    if size and not ours(path):
        return "this file is in the way: storyproof didn't write it, or it has been edited since"
    return None


@contextmanager
def staged(folder: Path, ours: Ours = _never, stale: Collection[Path] = ()) -> Iterator[Path]:
    """Yield a hidden folder to write in. If the block ends well, its files go into `folder` by `move_in`.

    Subfolders are merged with those that are there, file by file. If the block fails, what it wrote is removed.
    """
    with _hidden_folder(folder) as hidden:
        yield hidden
        files = sorted(filter(Path.is_file, hidden.rglob("*")))
        move_in({file: folder / file.relative_to(hidden) for file in files}, ours, stale)


@contextmanager
def staged_file(path: Path, ours: Ours = _never) -> Iterator[Path]:
    """Yield a hidden path of the same name to write to. If the block ends well, that file goes to `path`."""
    with _hidden_folder(Path(tempfile.gettempdir()) if is_stream(path) else path.resolve().parent) as hidden:
        yield hidden / path.name
        move_in({hidden / path.name: path}, ours)


def move_in(moves: Mapping[Path, Path], ours: Ours = _never, stale: Collection[Path] = ()) -> None:
    """Move each finished file to its target, and remove the `stale` files of the output that they replace.

    Nothing changes if a target or a stale file is not ours. Otherwise all is done, even if Ctrl-C is pressed.
    """
    streams = {file: target for file, target in moves.items() if is_stream(target)}
    with ExitStack() as stack:
        ready = {_near(file, moves[file], stack): moves[file] for file in moves if file not in streams}
        check_replaceable([*ready.values(), *stale], ours)
        for file, target in streams.items():
            with file.open("rb") as source, _opened_stream(target) as stream:
                shutil.copyfileobj(source, stream)
        with _uninterrupted():
            for file, target in ready.items():
                target.resolve().parent.mkdir(parents=True, exist_ok=True)
                with suppress(OSError):
                    shutil.copymode(target, file)
                file.replace(target.resolve())
            for path in (*streams, *stale):
                path.unlink(missing_ok=True)


def is_stream(path: Path) -> bool:
    """Whether this is a pipe, a terminal or the like, which is written to and never replaced."""
    return path.is_fifo() or path.is_char_device() or is_open_as(path, 1) or is_open_as(path, 2)


def is_open_as(path: Path, descriptor: int) -> bool:
    """Whether this is the file that the descriptor writes to, as `/dev/stdout` is for 1."""
    try:
        return os.path.samestat(path.stat(), os.fstat(descriptor))
    except OSError:
        return False


def _opened_stream(path: Path) -> BinaryIO:
    """Standard output may be a file, and opening that anew would lose the place that the shell has reached in it."""
    descriptor = next((number for number in (1, 2) if is_open_as(path, number)), None)
    return os.fdopen(os.dup(descriptor), "wb") if descriptor else path.open("wb")


def _near(file: Path, target: Path, stack: ExitStack) -> Path:
    """The file, on the disk that the target is on. A link may lead to another, and a rename can't cross disks."""
    folder = next(filter(Path.exists, Path(os.path.realpath(target)).parents))
    if folder.stat().st_dev == file.parent.stat().st_dev:
        return file
    copy = shutil.copy(file, stack.enter_context(_hidden_folder(folder)))
    stack.push(lambda failure, *_: None if failure else file.unlink())
    return Path(copy)


@contextmanager
def _hidden_folder(folder: Path) -> Iterator[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with tempfile.TemporaryDirectory(prefix=PARTIAL, dir=folder) as name:
            yield Path(name)
    except OSError as error:
        if error.errno in _FULL:
            error.filename = str(folder)
        raise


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
