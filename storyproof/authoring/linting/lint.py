"""Find the mistakes in axiom files that clingo is silent about."""

from collections.abc import Sequence
from pathlib import Path

from axioms.shipped import PARTS
from reasoner.finding import Finding
from reasoner.worker import Limits, Named, Worker

_LINTER = "storyproof.authoring.linting.linter"


def lint(
    files: Sequence[str | Path] = (), *, verbnet: str | Path | None = None, limits: Limits | None = None
) -> list[Finding]:
    """Lint these files together, or the shipped ones if none is given. An unreadable file raises an error."""
    paths = [Path(path) for path in ([files] if isinstance(files, str | Path) else files)]
    limits = limits or Limits()
    with Worker[object](tuple, limits, growth=limits.megabytes) as worker:
        for part in PARTS:  # On a first run these are parsed, which mustn't use up the time limit of the checks.
            worker.run(Named(f"{_LINTER}:load_part"), part)
        task = paths, Path(verbnet) if verbnet else None
        findings: list[Finding] = worker.run(Named(f"{_LINTER}:lint_task"), task)
    return findings
