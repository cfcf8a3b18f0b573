"""`storyproof audit`, `probe` and `score`. Each imports its rendering when it runs, so other commands don't wait."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

import storyproof
from storyproof import InputError, Limits
from storyproof.commands.options import (
    FINDING,
    Api,
    ApiParallel,
    ApiTimeout,
    Axioms,
    Jobs,
    Megabytes,
    Output,
    PageOutput,
    Seconds,
    progress_bar,
    tell,
)
from storyproof.commands.write import Chat, tell_of_requests
from storyproof.models.server import PARALLEL, TIMEOUT
from storyproof.rendering.json import fields_json, probed_json

SheetFile = Annotated[
    Path | None, typer.Option("--sheet", metavar="FILE.csv", help="Only write a blind sheet, and its key beside it.")
]
_SECONDS_BETWEEN_LINES = 10


def audit(
    folders: Annotated[list[Path], typer.Argument(metavar="DIR...", help="A data set. With --sheet, any number.")],
    plot: Annotated[Path | None, typer.Option(metavar="FILE", help="Also draw it, as .png or .svg.")] = None,
    sheet: SheetFile = None,
    per_type: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="The sheet's rows of each type of each recipe. Default: 50.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="For the baselines, or the sheet's rows.")] = 0,
    jobs: Jobs = None,
    axioms: Axioms = None,
    output: PageOutput = "text",
    time_limit: Seconds = Limits.seconds,
    memory_limit: Megabytes = Limits.megabytes,
) -> None:
    """Check a data set's balance, duplicates, leaks and labels, or draw a blind sheet from it."""
    from storyproof.rendering.audit_report import audit_json, audit_text

    if sheet:
        if plot:
            raise InputError("--sheet runs no audit, so there is nothing to plot", "Run --plot on its own.")
        if output == "html":
            raise InputError("--sheet runs no audit, so there is no page", "Run --format html on its own.")
        _show(storyproof.answer_sheet(folders, sheet, per_type=per_type or 50, seed=seed), output)
        return
    if len(folders) > 1 or per_type:
        raise InputError("several folders and --per-type are for a sheet", "Add --sheet FILE.csv, or audit one folder.")
    limits = Limits(time_limit, memory_limit)
    with _progress("Solving") as advance:
        found = storyproof.audit(
            folders[0], axioms=axioms or (), seed=seed, plot=plot, jobs=jobs, limits=limits, progress=advance
        )
    if output == "html":
        print(storyproof.to_html(found))
    else:
        print(audit_json(found) if output == "json" else audit_text(found))
    raise typer.Exit(0 if found.passed else FINDING)


def probe(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A data set.")],
    model: Annotated[str | None, typer.Option(metavar="NAME", help="A hub name, a folder, or a name at --api.")] = None,
    api: Api = None,
    predictions: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Score these answers, by row id, as JSON lines or CSV.")
    ] = None,
    split: Annotated[Literal["train", "validation", "test", "all"], typer.Option(help="The rows to use.")] = "test",
    limit: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="At most this many rows. Default: all, or 100 on a sheet.")
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="For the choice of rows, and a sheet's endings.")] = 0,
    batch_size: Annotated[int, typer.Option(metavar="N", min=1, help="Prompts that are read at once.")] = 16,
    task: Annotated[Path | None, typer.Option(metavar="DIR", help="Only write an lm-evaluation-harness task.")] = None,
    sheet: SheetFile = None,
    chat: Chat = True,
    api_timeout: ApiTimeout = TIMEOUT,
    api_parallel: ApiParallel = PARALLEL,
    output: Output = "text",
) -> None:
    """Score a language model or its predictions on a data set, or export a harness task or a blind sheet of endings."""
    from storyproof.rendering.probe_report import probed_text, task_text

    rows: dict[str, Any] = {"split": split, "limit": limit, "seed": seed}
    access: dict[str, Any] = {"chat": chat, "api": api, "api_timeout": api_timeout, "api_parallel": api_parallel}
    if task:
        if model or sheet or api or predictions:
            remedy = "Leave out --model, --api, --predictions and --sheet."
            raise InputError("--task runs no model and writes no sheet", remedy)
        written = storyproof.export_task(folder, task, **rows)
        print(fields_json(written) if output == "json" else task_text(written))
    elif predictions and (model or sheet or api):
        raise InputError("--predictions runs no model and writes no sheet", "Leave out --model, --api and --sheet.")
    elif not (model or predictions):
        remedy = "Add --model NAME, such as distilbert/distilgpt2, or score --predictions FILE, or export --task DIR."
        raise InputError("no model is named", remedy)
    elif model and sheet:
        with _progress("Writing endings") as advance:
            rows["limit"] = limit or 100
            blank = storyproof.ending_sheet(folder, sheet, model, progress=advance, **rows, **access)
        _show(blank, output)
    else:
        with _progress("Scoring") as advance:
            probed = storyproof.probe(
                folder, model, predictions=predictions, batch_size=batch_size, progress=advance, **rows, **access
            )
        print(probed_json(probed) if output == "json" else probed_text(probed))
        tell_of_requests(probed.model, probed.usage, probed.failures)


def score(
    sheets: Annotated[list[Path], typer.Argument(metavar="SHEET...", help="Filled sheets, one for each rater.")],
    key: Annotated[Path, typer.Option(metavar="FILE", help="The .key.json that was written beside the empty sheet.")],
    output: Output = "text",
) -> None:
    """Score the filled sheets of `audit` or `probe` by majority vote."""
    from storyproof.rendering.sheet_text import scores_text

    scores = storyproof.score_sheets(sheets, key)
    print(fields_json(scores) if output == "json" else scores_text(scores))


def _show(sheet: "storyproof.Sheet", output: str) -> None:
    from storyproof.rendering.sheet_text import sheet_text

    for warning in sheet.warnings:
        tell(f"warning: {warning}")
    print(fields_json(sheet) if output == "json" else sheet_text(sheet))


@contextmanager
def _progress(doing: str) -> Iterator[Callable[[int, int], None]]:
    """Report progress as a bar at a terminal, and elsewhere as a line now and then and one at the end."""
    last = time.monotonic()

    def line(done: int, planned: int) -> None:
        nonlocal last
        if done == planned or time.monotonic() > last + _SECONDS_BETWEEN_LINES:
            last = time.monotonic()
            tell(f"{doing}: {done:,} of {planned:,} rows")

    with progress_bar(doing) as bar:
        yield bar if sys.stderr.isatty() else line
