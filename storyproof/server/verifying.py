"""The worker's side of a request to verify. The whole search is in a process, so that it can be abandoned."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from reasoner.worker import Limits
from storyproof.authoring.linting.lint import lint
from storyproof.authoring.verifying.report import Report
from storyproof.authoring.verifying.verify import verify


def verify_task(_: object, task: tuple[Sequence[Path], Path | None, Limits, Mapping[str, Any]]) -> Report:
    """A lint error stops it, as a misspelt property would pass for ever."""
    files, verbnet, limits, options = task
    for finding in lint(files, verbnet=verbnet, limits=limits):
        if finding.severity == "error":
            raise replace(finding.error, message=f"not verified, as lint found this: {finding.message}")
    [report] = verify(files, limits=limits, **options)
    return report
