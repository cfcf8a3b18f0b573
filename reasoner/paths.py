"""The files that a caller names, whether one or several."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

Paths = str | Path | Iterable[str | Path]


def as_paths(given: Paths) -> list[Path]:
    """A string is one path, and never a sequence of its letters."""
    return [Path(given)] if isinstance(given, str | PathLike) else list(map(Path, given))
