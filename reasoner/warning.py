"""What a user must be told of input that is used all the same."""

import warnings
from collections.abc import Callable, Iterable

from reasoner.finding import Finding

_IN_FULL = 3


class InputWarning(UserWarning):
    """An axiom file is loaded, but does not do all that it seems to."""


def _issue(text: str) -> None:
    warnings.warn(text, InputWarning, stacklevel=1)


_listener: Callable[[str], object] = _issue


def listen(listener: Callable[[str], object]) -> None:
    """Take this process's warnings, in place of Python's `warnings`. A worker hands its own to its parent."""
    global _listener
    _listener = listener


def warn(text: str) -> None:
    _listener(text)


def warn_of(findings: Iterable[Finding]) -> None:
    """Tell the first few of each lint in full, and count the rest."""
    by_lint: dict[str, list[Finding]] = {}
    for finding in findings:
        by_lint.setdefault(finding.lint, []).append(finding)
    for lint, found in by_lint.items():
        for finding in found[:_IN_FULL]:
            warn(str(finding))
        if rest := found[_IN_FULL:]:
            files = ", ".join(dict.fromkeys(finding.position.file for finding in rest))
            warn(f"warning: {len(rest):,} more of the kind `{lint}`, in {files}. `storyproof lint` lists them all.")
