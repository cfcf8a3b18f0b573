"""`storyproof read`."""

from itertools import chain
from typing import Annotated, Literal

import typer

import storyproof
from storyproof import InputError, Limits, Unreadable, read_stories
from storyproof.commands.options import (
    BAD_INPUT,
    Axioms,
    Exclusions,
    Graphs,
    Megabytes,
    Seconds,
    StoryId,
    VerbNet,
    graph_from,
    only,
    report,
)
from storyproof.rendering.json import reading_json
from storyproof.rendering.text import printable


def read(
    story: Annotated[str, typer.Argument(help="The story's text, - for standard input, or a .txt or .jsonl file.")],
    story_id: StoryId = None,
    verbnet: VerbNet = None,
    kb: Graphs = None,
    exclude: Exclusions = None,
    axioms: Axioms = None,
    output: Annotated[Literal["lp", "json"], typer.Option("--format", help="How to print it.")] = "lp",
    time_limit: Seconds = Limits.seconds,
    memory_limit: Megabytes = Limits.megabytes,
) -> None:
    """Print the facts that a story is read as. Saved as .lp, they are a story for check and explain."""
    stories = only(read_stories(story), story_id, story)
    first, status = [next(stories)], 0  # A mistyped path is reported before the parser is loaded.
    if output == "lp" and next(stories, None):
        raise InputError(
            "a reading is of one story, and this batch has several", "Pick one with --id, or use --format json."
        )
    limits = Limits(time_limit, memory_limit)
    with storyproof.Checker(
        verbnet=verbnet, graph=graph_from(kb, exclude), axioms=axioms or (), limits=limits
    ) as checker:
        for result in checker.read_all(chain(first, stories)):
            if isinstance(result, Unreadable):
                status = BAD_INPUT
                report(result, output)
            else:
                print(reading_json(result) if output == "json" else printable(str(result)))
    raise typer.Exit(status)
