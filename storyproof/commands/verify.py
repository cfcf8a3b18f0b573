"""`storyproof verify`."""

import re
from collections.abc import Iterator
from itertools import count, islice, repeat
from pathlib import Path
from typing import Annotated

import typer

import storyproof
from reasoner.staging import check_replaceable, staged_file
from storyproof import Limits
from storyproof.commands.options import FINDING, Megabytes, Output, Seconds, tell
from storyproof.rendering.json import report_json
from storyproof.rendering.lint_text import findings_text, summary_text
from storyproof.rendering.verify_text import report_text

_PROPERTY = re.compile(r"[%;]!\s*(never|exclude|then)\b")


def verify(
    files: Annotated[list[Path] | None, typer.Argument(help="Axiom files. Default: the shipped ones.")] = None,
    size: Annotated[int, typer.Option(metavar="N", min=1, max=100, help="Members of each sort in the search.")] = 3,
    samples: Annotated[int, typer.Option(metavar="N", min=0, help="Random stories to solve.")] = 100,
    seed: Annotated[int, typer.Option(metavar="N", help="For the random stories.")] = 0,
    mutate: Annotated[
        bool, typer.Option("--mutate", help="List small changes to the rules that go unnoticed.")
    ] = False,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Save each failing story here.")] = None,
    output: Output = "text",
    time_limit: Seconds = Limits.seconds,
    memory_limit: Megabytes = Limits.megabytes,
) -> None:
    """Search the small stories for one that breaks the rules' properties, and run their examples."""
    limits = Limits(time_limit, memory_limit)
    if out:
        check_replaceable([next(_free_names(out))])
    errors = [each for each in storyproof.lint(files, limits=limits) if each.severity == "error"] if files else []
    if hollow := [each for each in errors if _PROPERTY.search(each.error.excerpt)]:
        print(findings_text(hollow))  # A misspelt property would pass for ever.
        raise typer.Exit(FINDING)
    failed = False
    for number, report in enumerate(
        storyproof.verify(
            files or (), size=size, samples=samples, seed=seed, mutate=mutate and not errors, limits=limits
        )
    ):
        free = map(str, _free_names(out)) if out else repeat("story.lp")
        names = list(islice(free, len(report.failures)))
        for failure, name in zip(report.failures, names, strict=True) if out else ():
            with staged_file(Path(name)) as partial:
                partial.write_text(report.story_file(failure, name), encoding="utf-8")
        print(report_json(report, names) if output == "json" else "\n" * bool(number) + report_text(report, names))
        failed |= bool(report.failures)
        if mutate and report.trials is None:
            tell(f"{report.name} was not mutated, as the rules must pass as they stand.")
    if errors:
        tell(f"{findings_text(errors)}\nNot verified: lint found {summary_text(errors, len(files or ()))}")
    raise typer.Exit(FINDING if failed or errors else 0)


def _free_names(folder: Path) -> Iterator[Path]:
    """Yield unused names for failure files. Earlier ones are kept, as they may have become a user's tests."""
    return (path for number in count(1) if not (path := folder / f"failure-{number}.lp").exists())
