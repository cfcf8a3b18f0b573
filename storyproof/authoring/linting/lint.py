"""Find the mistakes in axiom files that clingo is silent about."""

from pathlib import Path

from reasoner.finding import Finding
from reasoner.paths import Paths, as_paths
from reasoner.worker import Limits, Named, Worker


def lint(files: Paths = (), *, verbnet: str | Path | None = None, limits: Limits | None = None) -> list[Finding]:
    """Lint these files together, or the shipped ones if none is given. An unreadable file raises an error."""
    with Worker[object](tuple, limits or Limits()) as worker:
        task = as_paths(files), Path(verbnet) if verbnet else None
        findings: list[Finding] = worker.run(Named("storyproof.authoring.linting.linter:lint_task"), task)
    return findings
