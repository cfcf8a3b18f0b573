"""The faults that are reported to a user as a message, never as a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Position:
    """A place in a file. Lines and columns count from 1; 0 means that it isn't known."""

    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return ":".join([self.file, *(str(number) for number in (self.line, self.column) if number)])


@dataclass
class InputError(Exception):
    """Bad input: what failed, how to mend it, and where it is."""

    message: str
    remedy: str = ""
    position: Position | None = None
    excerpt: str = ""

    def __str__(self) -> str:
        lines = [f"{self.position}: error: {self.message}" if self.position else f"error: {self.message}"]
        pointer = ""
        if self.excerpt:
            column = self.position.column if self.position else 0
            start = max(0, column - 80)
            lines.append("  " + self.excerpt[start : start + 160].replace("\t", " "))
            pointer = " " * (column - start - 1) + "^ " if column else ""
        if pointer or self.remedy:
            lines.append(f"  {pointer}{self.remedy}".rstrip())
        return "\n".join(lines)

    def __reduce__(self) -> tuple[type["InputError"], tuple[object, ...]]:
        return type(self), (self.message, self.remedy, self.position, self.excerpt)


class LimitError(InputError):
    """The input is past a stated limit of size, time or memory."""


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Report a file that can't be opened as bad input."""
    try:
        yield
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError, PermissionError) as error:
        reason = (error.strerror or "can't be read").lower()
        raise InputError(reason, "Check the path and its permissions.", Position(str(path))) from None


@contextmanager
def needing(extra: str, purpose: str) -> Iterator[None]:
    """Report a failed import as a missing extra."""
    try:
        yield
    except ImportError as error:
        raise InputError(
            f"{purpose} needs the `{extra}` extra ({error.name} is not installed)",
            f"Run `pip install '.[{extra}]'` in the storyproof checkout.",
        ) from None
