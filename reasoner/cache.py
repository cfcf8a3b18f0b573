"""Results kept between runs. An entry that is missing, damaged or can't be written is simply computed."""

import hashlib
import os
import pickle
import re
import shutil
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_cache_path

from reasoner.errors import InputError
from reasoner.staging import PARTIAL, staged

Result = TypeVar("Result")

_DAY = 24 * 60 * 60
MAX_IDLE_DAYS = 30
# By subfolder, the names that are the cache's own. STORYPROOF_CACHE may name a folder that holds other things too.
_ENTRIES = {".": r"graph-[0-9a-f]{32}\.sqlite", "hashes": r"\d+(-+\d+){5}"}
_ENTRIES |= dict.fromkeys(["results", "replies"], r"[0-9a-f]{32}")
_LEFTOVER = re.compile(rf"{re.escape(PARTIAL)}\w{{8}}|(graph-)?[0-9a-f]{{32}}\.[0-9a-f]{{32}}\.partial(-journal)?")


def cache_folder() -> Path:
    return Path(os.environ.get("STORYPROOF_CACHE") or user_cache_path("storyproof")).absolute()


def remembered(key: object, files: Iterable[Path], compute: Callable[[], Result]) -> Result:
    """`key` is what the result depends on, and must print the same in every run. `files` are the code and data."""
    entry = entry_for(key, files)
    if (result := recalled(entry)) is None:
        keep(entry, result := compute())
    return result  # type: ignore[no-any-return]


def entry_for(key: object, files: Iterable[Path] = ()) -> Path:
    name = hashlib.sha256(ascii(key).encode() + b"".join(path.read_bytes() for path in files)).hexdigest()
    return cache_folder() / "results" / name[:32]


def recalled(entry: Path) -> Any:
    """What was kept there, or None."""
    mark_used(entry)
    with suppress(OSError):
        stored = memoryview(entry.read_bytes())
        if hashlib.sha256(stored[32:]).digest() == stored[:32]:
            return pickle.loads(stored[32:])
    return None


def keep(entry: Path, result: object, *, pruning: bool = True) -> None:
    content = pickle.dumps(result)
    store(entry, hashlib.sha256(content).digest() + content, pruning=pruning)


def store(entry: Path, content: bytes, *, pruning: bool = True) -> None:
    """Keep it if there is room and permission. Of many small entries, only one need do the `pruning`."""
    if pruning:
        prune()
    with suppress(OSError, InputError):
        entry.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with staged(entry.parent, is_entry) as folder:
            (folder / entry.name).write_bytes(content)


def is_entry(path: Path) -> bool:
    """Whether the cache may replace or remove this file, which it tells by the name."""
    return any(
        path.parent == cache_folder() / name and re.fullmatch(entries, path.name) for name, entries in _ENTRIES.items()
    )


def mark_used(entry: Path) -> None:
    """Call it before reading an entry. Its time of change is the time of its last use, to within a day."""
    with suppress(OSError):
        if _idle_days(entry) > 1:
            os.utime(entry)


def prune() -> None:
    """Remove idle entries, and what killed runs left. Only a run that adds an entry pays for this."""
    for name in _ENTRIES:
        with suppress(OSError):
            for path in list((cache_folder() / name).iterdir()):
                with suppress(OSError, InputError):
                    if _idle_days(path) > MAX_IDLE_DAYS and is_entry(path):
                        _evict(path)
                    elif _LEFTOVER.fullmatch(path.name) and _idle_days(path) > 1:
                        (shutil.rmtree if path.is_dir() else os.unlink)(path)


def _evict(entry: Path) -> None:
    """Another run may have marked it just now, so it is set aside, and goes back if so."""
    with staged(entry.parent, is_entry) as folder:
        aside = entry.replace(folder / entry.name)
        if _idle_days(aside) > MAX_IDLE_DAYS:
            aside.unlink()


def _idle_days(path: Path) -> float:
    return (time.time() - path.stat().st_mtime) / _DAY


def code_of(*packages: str, suffix: str = "py") -> list[Path]:
    """The source files of some of the product's packages, or with another `suffix` their data."""
    root = Path(__file__).parent.parent
    return [path for package in packages for path in sorted((root / package).rglob(f"*.{suffix}"))]
