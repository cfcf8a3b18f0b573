"""Loading stops at a file's first fault. While it is lenient, it notes those that it can go on from."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from reasoner.errors import InputError, Position
from reasoner.finding import Finding


@dataclass
class Leniency:
    """`keywords` has each annotation that was met, by file and line. Those in `skipped` are read as comments."""

    findings: list[Finding] = field(default_factory=list)
    keywords: dict[tuple[str, int], str] = field(default_factory=dict)
    skipped: set[tuple[str, int]] = field(default_factory=set)


_CURRENT: ContextVar[Leniency | None] = ContextVar("leniency", default=None)


@contextmanager
def lenient(leniency: Leniency) -> Iterator[None]:
    token = _CURRENT.set(leniency)
    try:
        yield
    finally:
        _CURRENT.reset(token)


def complain(lint: str, error: InputError) -> None:
    if (leniency := _CURRENT.get()) is None:
        raise error from None
    leniency.findings.append(Finding.of(lint, error))


def is_skipped(position: Position, keyword: str) -> bool:
    if (leniency := _CURRENT.get()) is None:
        return False
    leniency.keywords[position.file, position.line] = keyword
    return (position.file, position.line) in leniency.skipped
