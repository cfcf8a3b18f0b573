"""`storyproof explain` and `storyproof choose`."""

from typing import Annotated, Literal

import typer

from storyproof import Explainer, Explanation, InputError, Limits, Unreadable, read_stories
from storyproof.commands.options import (
    BAD_INPUT,
    FINDING,
    Api,
    ApiParallel,
    ApiTimeout,
    Axioms,
    Document,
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
)
from storyproof.commands.progress import Bars
from storyproof.commands.reader import model_reader
from storyproof.explaining.explanation import MOST_LISTED
from storyproof.models.server import PARALLEL, TIMEOUT
from storyproof.rendering.dot import proof_dot
from storyproof.rendering.json import choice_json, explanation_json
from storyproof.rendering.text import choice_text, explanation_text

_BEST = 3
Full = Annotated[bool, typer.Option("--full", help="In text, also the steps that read the grammar.")]
ProofOutput = Annotated[
    Literal["text", "json", "dot", "html", "rdf"], typer.Option("--format", help="How to print it.")
]


def explain(
    story: Annotated[
        str | None, typer.Argument(help="The story's text, - for standard input, or a .txt, .jsonl, .lp or .clif file.")
    ] = None,
    question: Annotated[str, typer.Option(metavar="TEXT", help="The question, if the story doesn't end in it.")] = "",
    query: Annotated[
        str, typer.Option(metavar="ATOM", help="An atom to prove, or to explain the absence of. It may have variables.")
    ] = "",
    models: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=MOST_LISTED, help="List N answer sets by what differs. 0 lists the most."),
    ] = None,
    assume: Annotated[
        bool, typer.Option("--assume", help="Find the cheapest declared inputs that would make the query hold.")
    ] = False,
    best: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=MOST_LISTED, help="How many sets --assume ranks. The default is 3."),
    ] = None,
    suppose: Annotated[
        list[str] | None,
        typer.Option(metavar="TEXT|ATOM", help="A what-if. The story is forked, and the fork is asked."),
    ] = None,
    story_id: StoryId = None,
    verbnet: VerbNet = None,
    kb: Graphs = None,
    exclude: Exclusions = None,
    axioms: Axioms = None,
    output: ProofOutput = "text",
    full: Full = False,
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
    """Answer a story's question, and show why. With no question, annotate it. With no STORY, explain a sample."""
    if story is None and (question or story_id):
        raise InputError("--question and --id need a story", "Give its text or its file first.")
    if best and not assume:
        raise InputError("--best needs --assume", "It says how many sets of assumptions to rank.")
    listed, ranked = 0 if models is None else models or MOST_LISTED, assume * (best or _BEST)
    stories = [None] if story is None else only(read_stories(story), story_id, story)
    graph, status = graph_from(kb, exclude) if kb or exclude else None, 0
    limits, document = Limits(time_limit, memory_limit), Document(output)
    with (
        model_reader(reader, api, requests, replies, api_timeout, api_parallel) as model,
        Explainer(graph=graph, axioms=axioms or (), verbnet=verbnet, limits=limits, reader=model) as explainer,
        Bars() as bars,
    ):
        results = explainer.explain_all(
            stories, question=question, query=query, suppose=suppose or (), models=listed, assume=ranked, jobs=jobs
        )
        for number, result in enumerate(bars.counted(results, None if story_id else story)):
            document.add(result)
            if isinstance(result, Unreadable):
                status = BAD_INPUT
                report(result, output)
            else:
                status = status or (0 if result.consistent or result.contradictions else FINDING)
                if not document.wanted:
                    print(_rendered(result, output, full, first=not number))
    document.finish()
    raise typer.Exit(status)


def choose(
    story: Annotated[str, typer.Argument(help="The story's text, - for standard input, or a .txt or .jsonl file.")],
    ending: Annotated[
        list[str] | None, typer.Option(metavar="TEXT", help='Give two or more, unless each record has "endings".')
    ] = None,
    story_id: StoryId = None,
    verbnet: VerbNet = None,
    kb: Graphs = None,
    exclude: Exclusions = None,
    axioms: Axioms = None,
    output: ProofOutput = "text",
    full: Full = False,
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
    """Pick the ending that the axioms explain, and say what the others go against."""
    stories, status = only(read_stories(story), story_id, story), 0
    limits, document = Limits(time_limit, memory_limit), Document(output)
    with (
        model_reader(reader, api, requests, replies, api_timeout, api_parallel) as model,
        Explainer(
            graph=graph_from(kb, exclude), axioms=axioms or (), verbnet=verbnet, limits=limits, reader=model
        ) as explainer,
        Bars() as bars,
    ):
        results = explainer.choose_all(stories, endings=ending or (), jobs=jobs)
        for number, result in enumerate(bars.counted(results, None if story_id else story)):
            document.add(result)
            if isinstance(result, Unreadable):
                status = BAD_INPUT
                report(result, output)
            elif output == "text":
                print("\n\n" * bool(number) + choice_text(result, full))
            elif not document.wanted:
                print(choice_json(result) if output == "json" else proof_dot(result.proof))
    document.finish()
    raise typer.Exit(status)


def _rendered(explanation: Explanation, output: str, full: bool, first: bool) -> str:
    if output == "json":
        return explanation_json(explanation)
    if output == "dot":
        return proof_dot(explanation.proof)
    return ("" if first else "\n\n") + explanation_text(explanation, full)
