"""Tables of counts and shares, in which a figure may be unchecked."""

from collections.abc import Iterable, Sequence

from storyproof.datasets.intervals import Interval
from storyproof.rendering.text import columns, printable

UNCHECKED = "unchecked"


def percent(share: float | None) -> str:
    return UNCHECKED if share is None else f"{share:.1%}"


def within(share: float | None, interval: Interval | None) -> str:
    """Word a share with its 95% interval, as in "62.5% (31-86)"."""
    return f"{percent(share)} ({100 * interval[0]:.0f}-{100 * interval[1]:.0f})" if interval else percent(share)


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Lay out a column of names, then columns of figures."""
    lines = [list(map(printable, line)) for line in (header, *rows)]
    return columns(lines, "<" + ">" * (len(header) - 1))
