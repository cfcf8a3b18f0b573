"""`storyproof generate`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

import storyproof
from storyproof import Limits
from storyproof.commands.options import (
    Axioms,
    Exclusions,
    Graphs,
    Jobs,
    Megabytes,
    Seconds,
    graph_from,
    progress_bar,
    tell,
)
from storyproof.rendering.json import data_set_json
from storyproof.rendering.text import data_set_text

_PLOTS = "With --recipe plots"


def _dial(text: str) -> Any:
    return typer.Option(metavar="N[-M]", help=text, rich_help_panel=_PLOTS)


def generate(
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the splits, the manifest and the card.")],
    recipe: Annotated[
        Literal["default", "published", "plots"],
        typer.Option(help="`plots` has the solver invent the stories. `published` is the paper's, as a baseline."),
    ] = "default",
    types: Annotated[
        list[str] | None, typer.Option("--type", metavar="T", help="A story type, or a kind of question. Repeatable.")
    ] = None,
    limit: Annotated[
        int | None,
        typer.Option(
            metavar="N", help="At most this many rows. Default: all, 20,000 of the starter graph, or 1,000 plots."
        ),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same bytes.")] = 0,
    form: Annotated[
        Literal["question", "affirmative"], typer.Option(help="`affirmative` ends each story with what happened.")
    ] = "question",
    depth: Annotated[str | None, typer.Option(metavar="N[-M]", help="Only proofs that are this deep.")] = None,
    steps: Annotated[str | None, _dial("Events in a story, from 5 to 200. Default: 8-20.")] = None,
    characters: Annotated[str | None, _dial("People in it, from 2 to 8. Default: 3-4.")] = None,
    belief_order: Annotated[str | None, _dial("Minds that a question goes through, to 4. Default: 0-2.")] = None,
    distractors: Annotated[str | None, _dial("More events, which change nothing. Default: 0.")] = None,
    hops: Annotated[str | None, _dial("Events that must be chained to get the answer. Default: 1-3.")] = None,
    flawed: Annotated[
        bool, typer.Option("--flawed", help="Pair a sound story with one that has an error.", rich_help_panel=_PLOTS)
    ] = False,
    split_at: Annotated[
        str | None,
        typer.Option(metavar="DIAL=N", help="Test from this value up, and train below.", rich_help_panel=_PLOTS),
    ] = None,
    retell: Annotated[
        str | None, typer.Option(metavar="MODEL", help="A served model retells each story.", rich_help_panel=_PLOTS)
    ] = None,
    api: Annotated[
        str | None, typer.Option(metavar="URL", help="That model's address.", rich_help_panel=_PLOTS)
    ] = None,
    parquet: Annotated[bool, typer.Option("--parquet", help="Write the splits as Parquet too.")] = False,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Solve on this Dask cluster.")] = None,
    jobs: Jobs = None,
    kb: Graphs = None,
    exclude: Exclusions = None,
    axioms: Axioms = None,
    output: Annotated[Literal["text", "json"], typer.Option("--format", help="How to print the funnel.")] = "text",
    time_limit: Seconds = Limits.seconds,
    memory_limit: Megabytes = Limits.megabytes,
) -> None:
    """Write a balanced data set of stories, each labelled and proved by the solver."""
    graph = graph_from(kb, exclude)
    with progress_bar("Searching the graph", "Proving") as advance:
        data_set = storyproof.generate(
            out,
            recipe=recipe,
            types=types or (),
            limit=limit,
            seed=seed,
            form=form,
            depth=depth,
            steps=steps,
            characters=characters,
            belief_order=belief_order,
            distractors=distractors,
            hops=hops,
            flawed=flawed,
            split_at=split_at,
            retell=retell,
            api=api,
            parquet=parquet,
            jobs=jobs,
            scheduler=scheduler,
            graph=graph,
            axioms=axioms or (),
            limits=Limits(time_limit, memory_limit),
            progress=advance,
        )
    if data_set.resumed:
        tell(f"Resumed after {data_set.resumed:,} rows of an earlier run.")
    for warning in data_set.warnings:
        tell(warning)
    print(data_set_json(data_set) if output == "json" else data_set_text(data_set))
