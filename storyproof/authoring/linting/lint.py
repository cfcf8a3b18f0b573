"""Find the mistakes in axiom files that clingo is silent about."""

from pathlib import Path

from axioms.shipped import PARTS
from reasoner.finding import Finding
from reasoner.paths import Paths, as_paths
from reasoner.worker import Limits, Named, Worker

_LINTER = "storyproof.authoring.linting.linter"


def lint(files: Paths = (), *, verbnet: str | Path | None = None, limits: Limits | None = None) -> list[Finding]:
    """Lint these files together, or the shipped ones if none is given. An unreadable file raises an error."""
    task = as_paths(files), Path(verbnet) if verbnet else None
    limits = limits or Limits()
    with Worker[object](tuple, limits, growth=limits.megabytes) as worker:
        for part in PARTS:  # On a first run these are parsed, which mustn't use up the time limit of the checks.
            worker.run(Named(f"{_LINTER}:load_part"), part)
        findings: list[Finding] = worker.run(Named(f"{_LINTER}:lint_task"), task)
    return findings
