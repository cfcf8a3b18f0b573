"""`storyproof explain`."""

from typing import Annotated, Literal

import typer

from storyproof import Explanation, InputError, Limits, Unreadable, explain_all, read_stories
from storyproof.commands.options import (
    BAD_INPUT,
    FINDING,
    Axioms,
    Exclusions,
    Graphs,
    Megabytes,
    Seconds,
    StoryId,
    graph_from,
    only,
    report,
)
from storyproof.rendering.dot import proof_dot
from storyproof.rendering.json import explanation_json
from storyproof.rendering.text import explanation_text


def explain(
    story: Annotated[
        str | None, typer.Argument(help="The story's text, - for standard input, or a .txt, .jsonl, .lp or .clif file.")
    ] = None,
    question: Annotated[str, typer.Option(metavar="TEXT", help="The question, if the story doesn't end in it.")] = "",
    query: Annotated[str, typer.Option(metavar="ATOM", help="An atom to prove, or to explain the absence of.")] = "",
    story_id: StoryId = None,
    kb: Graphs = None,
    exclude: Exclusions = None,
    axioms: Axioms = None,
    output: Annotated[Literal["text", "json", "dot"], typer.Option("--format", help="How to print it.")] = "text",
    time_limit: Seconds = Limits.seconds,
    memory_limit: Megabytes = Limits.megabytes,
) -> None:
    """Answer a story's question, and show why. With no STORY, explain a sample."""
    if story is None and (question or story_id):
        raise InputError("--question and --id need a story", "Give its text or its file first.")
    results = explain_all(
        [None] if story is None else only(read_stories(story), story_id, story),
        question=question,
        query=query,
        graph=graph_from(kb, exclude) if kb or exclude else None,
        axioms=axioms or (),
        limits=Limits(time_limit, memory_limit),
    )
    status = 0
    for number, result in enumerate(results):
        if isinstance(result, Unreadable):
            status = BAD_INPUT
            report(result, output)
        else:
            status = status or (0 if result.consistent else FINDING)
            print(_rendered(result, output, first=not number))
    raise typer.Exit(status)


def _rendered(explanation: Explanation, output: str, first: bool) -> str:
    if output == "json":
        return explanation_json(explanation)
    if output == "dot":
        return proof_dot(explanation.proof)
    return ("" if first else "\n\n") + explanation_text(explanation)
