"""`storyproof verify`."""

from itertools import count
from pathlib import Path
from typing import Annotated

import typer

import storyproof
from storyproof import Limits
from storyproof.commands.options import FINDING, Megabytes, Output, Seconds
from storyproof.rendering.json import report_json
from storyproof.rendering.verify_text import report_text


def verify(
    files: Annotated[list[Path] | None, typer.Argument(help="Axiom files. Default: the shipped ones.")] = None,
    size: Annotated[int, typer.Option(metavar="N", min=1, max=100, help="Members of each sort in the search.")] = 3,
    samples: Annotated[int, typer.Option(metavar="N", min=0, help="Random stories to solve.")] = 100,
    seed: Annotated[int, typer.Option(metavar="N", help="For the random stories.")] = 0,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Save each failing story here.")] = None,
    output: Output = "text",
    time_limit: Seconds = Limits.seconds,
    memory_limit: Megabytes = Limits.megabytes,
) -> None:
    """Search the small stories for one that breaks the rules' properties, and run their examples."""
    limits, failed = Limits(time_limit, memory_limit), False
    free = (path for number in count(1) if out and not (path := out / f"failure-{number}.lp").exists())
    for number, report in enumerate(
        storyproof.verify(files or (), size=size, samples=samples, seed=seed, limits=limits)
    ):
        names = [str(next(free)) if out else "story.lp" for _ in report.failures]
        for failure, name in zip(report.failures, names, strict=True) if out else ():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(report.story_file(failure, name), encoding="utf-8")
        print(report_json(report, names) if output == "json" else "\n" * bool(number) + report_text(report, names))
        failed |= bool(report.failures)
    raise typer.Exit(FINDING if failed else 0)
