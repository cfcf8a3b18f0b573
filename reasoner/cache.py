"""Results kept between runs. An entry that is missing, damaged or can't be written is simply computed."""

import hashlib
import os
import pickle
import uuid
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from platformdirs import user_cache_path

Result = TypeVar("Result")


def cache_folder() -> Path:
    return Path(os.environ.get("STORYPROOF_CACHE") or user_cache_path("storyproof")).absolute()


def remembered(key: object, files: Iterable[Path], compute: Callable[[], Result]) -> Result:
    """`key` is what the result depends on, and must print the same in every run. `files` are the code and data."""
    name = hashlib.sha256(ascii(key).encode() + b"".join(path.read_bytes() for path in files)).hexdigest()
    entry = cache_folder() / "results" / name[:32]
    with suppress(OSError):
        stored = entry.read_bytes()
        if hashlib.sha256(stored[32:]).digest() == stored[:32]:
            return pickle.loads(stored[32:])  # type: ignore[no-any-return]
    result = compute()
    partial, content = entry.with_suffix(f".{uuid.uuid4().hex}.partial"), pickle.dumps(result)
    with suppress(OSError):
        try:
            entry.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            partial.write_bytes(hashlib.sha256(content).digest() + content)
            partial.replace(entry)
        finally:
            partial.unlink(missing_ok=True)
    return result


def code_of(*packages: str) -> list[Path]:
    """The source files of some of the product's packages."""
    root = Path(__file__).parent.parent
    return [path for package in packages for path in sorted((root / package).rglob("*.py"))]
