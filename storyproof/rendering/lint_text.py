"""Findings as text and as JSON."""

from collections.abc import Sequence

import orjson

from reasoner.finding import Finding
from storyproof.rendering.text import printable


def findings_text(findings: Sequence[Finding]) -> str:
    return printable("\n".join(map(str, findings)))


def summary_text(findings: Sequence[Finding], files: int) -> str:
    """Sum up the findings. `files` is how many were linted."""
    errors = sum(finding.severity == "error" for finding in findings)
    counts = [(errors, "error"), (len(findings) - errors, "warning")]
    found = " and ".join(f"{count} {name}{'s' * (count > 1)}" for count, name in counts if count)
    if errors:
        return f"{found}."
    clean = f"{files} file is" if files == 1 else f"{files} files are"
    return f"{clean} clean, apart from {found}." if found else f"{clean} clean."


def finding_json(finding: Finding) -> str:
    at = finding.position
    place = {"file": at.file.encode(errors="replace").decode(), "line": at.line, "column": at.column}
    words = {name: getattr(finding, name) for name in ("severity", "lint", "message", "remedy", "excerpt")}
    return orjson.dumps(place | {name: text.encode(errors="replace").decode() for name, text in words.items()}).decode()
