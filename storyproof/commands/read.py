"""`storyproof read`."""

from itertools import chain
from typing import Annotated, Literal

import typer

import storyproof
from storyproof import InputError, Limits, Unreadable, read_stories
from storyproof.commands.options import (
    BAD_INPUT,
    Api,
    ApiParallel,
    ApiTimeout,
    Axioms,
    Exclusions,
    Graphs,
    Jobs,
    Megabytes,
    Reader,
    Replies,
    Requests,
    Seconds,
    StoryId,
    VerbNet,
    graph_from,
    only,
    report,
    tell,
)
from storyproof.commands.progress import Bars
from storyproof.commands.reader import model_reader
from storyproof.models.server import PARALLEL, TIMEOUT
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
    reader: Reader = None,
    api: Api = None,
    requests: Requests = None,
    replies: Replies = None,
    api_timeout: ApiTimeout = TIMEOUT,
    api_parallel: ApiParallel = PARALLEL,
    jobs: Jobs = None,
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
    with (
        model_reader(reader, api, requests, replies, api_timeout, api_parallel) as model,
        storyproof.Checker(
            verbnet=verbnet, graph=graph_from(kb, exclude), axioms=axioms or (), limits=limits, reader=model
        ) as checker,
        Bars() as bars,
    ):
        for result in bars.counted(checker.read_all(chain(first, stories), jobs=jobs), None if story_id else story):
            if isinstance(result, Unreadable):
                status = BAD_INPUT
                report(result, output)
            else:
                print(reading_json(result) if output == "json" else printable(str(result)))
                if model and not any(sentence.clauses for sentence in result.sentences):
                    status = BAD_INPUT
                    tell(InputError(f"{model.model} has read nothing of story {result.id}"))
    raise typer.Exit(status)
