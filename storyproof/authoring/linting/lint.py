"""Find the mistakes in axiom files that clingo is silent about."""

from collections.abc import Sequence
from pathlib import Path

from reasoner.finding import Finding
from reasoner.worker import Limits, Named, Worker


def lint(
    files: Sequence[str | Path] = (), *, verbnet: str | Path | None = None, limits: Limits | None = None
) -> list[Finding]:
    """Lint these files together, or the shipped ones if none is given. An unreadable file raises an error."""
    paths = [Path(path) for path in ([files] if isinstance(files, str | Path) else files)]
    with Worker[object](tuple, limits or Limits()) as worker:
        task = paths, Path(verbnet) if verbnet else None
        findings: list[Finding] = worker.run(Named("storyproof.authoring.linting.linter:lint_task"), task)
    return findings
