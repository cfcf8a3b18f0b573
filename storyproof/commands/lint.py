"""`storyproof lint`."""

from pathlib import Path
from typing import Annotated

import typer

import storyproof
from storyproof import Limits
from storyproof.commands.options import FINDING, Megabytes, Output, Seconds, VerbNet, tell
from storyproof.rendering.lint_text import finding_json, findings_text, summary_text


def lint(
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="[FILE]...", help="Read together. With none, the shipped files.")
    ] = None,
    verbnet: VerbNet = None,
    output: Output = "text",
    time_limit: Seconds = Limits.seconds,
    memory_limit: Megabytes = Limits.megabytes,
) -> None:
    """Find the mistakes in axiom files that clingo is silent about."""
    from axioms.shipped import PARTS, files_of

    findings = storyproof.lint(files or (), verbnet=verbnet, limits=Limits(time_limit, memory_limit))
    count = len({path.resolve() for path in files}) if files else sum(len(files_of(part)) for part in PARTS)
    summary = summary_text(findings, count)
    if output == "json":
        for finding in findings:
            print(finding_json(finding))
        tell(summary)
    else:
        print(f"{findings_text(findings)}\n{summary}".lstrip("\n"))
    raise typer.Exit(FINDING if any(finding.severity == "error" for finding in findings) else 0)
