"""`storyproof check` and `storyproof verb`."""

import gc
from collections import Counter
from dataclasses import replace
from itertools import chain
from typing import Annotated, Literal

import typer

import storyproof
from storyproof import InputError, Limits, StoryCheck, Unreadable, read_stories
from storyproof.commands.options import (
    BAD_INPUT,
    FINDING,
    Axioms,
    Document,
    Exclusions,
    Graphs,
    Megabytes,
    Seconds,
    StoryId,
    VerbNet,
    graph_from,
    only,
    report,
    tell,
)
from storyproof.rendering.check_text import check_text, tally_text
from storyproof.rendering.json import check_json

CheckOutput = Annotated[Literal["text", "json", "html", "rdf"], typer.Option("--format", help="How to print it.")]


def check(
    story: Annotated[
        str, typer.Argument(help="The story's text, - for standard input, or a .txt, .jsonl or .lp file.")
    ],
    state: Annotated[bool, typer.Option("--state", help="Show the world after each sentence. HTML does.")] = False,
    frames: Annotated[bool, typer.Option("--frames/--no-frames", help="Show how each verb was read.")] = True,
    only_flags: Annotated[bool, typer.Option("--only-flags", help="In text, only contradicted sentences.")] = False,
    story_id: StoryId = None,
    verbnet: VerbNet = None,
    kb: Graphs = None,
    exclude: Exclusions = None,
    axioms: Axioms = None,
    output: CheckOutput = "text",
    time_limit: Seconds = Limits.seconds,
    memory_limit: Megabytes = Limits.megabytes,
) -> None:
    """Tell whether each sentence can follow from the ones before it, and if not, why."""
    stories = only(read_stories(story), story_id, story)
    first = next(stories)  # A mistyped path is reported before the parser is loaded.
    limits, verdicts, unchecked, status = Limits(time_limit, memory_limit), Counter[str](), 0, 0
    document = Document(output)
    with storyproof.Checker(
        verbnet=verbnet, graph=graph_from(kb, exclude), axioms=axioms or (), limits=limits
    ) as checker:
        gc.freeze()  # The collector would walk the models and lexicons again and again.
        for result in checker.check_all(chain([first], stories), state=state or output == "html"):
            document.add(result if frames or isinstance(result, Unreadable) else _without_frames(result))
            if isinstance(result, Unreadable):
                status = BAD_INPUT
                report(result, output)
                continue
            if result.verdict == "unchecked":
                status = BAD_INPUT
                name = "this story" if result.id == "story" else f"story {result.id}"
                tell(InputError(f"nothing in {name} could be checked: {result.sentences[0].cause}"))
            if output == "json":
                print(check_json(result))
            elif output == "text":
                print("\n" * bool(verdicts) + check_text(result, frames, only_flags))
            verdicts[result.verdict] += 1
            unchecked += result.count("unchecked")
    document.finish()
    if verdicts.total() > 1:
        tell(tally_text(verdicts, unchecked))
    raise typer.Exit(status or (FINDING if verdicts["contradicted"] else 0))


def _without_frames(story: StoryCheck) -> StoryCheck:
    return replace(story, sentences=tuple(replace(sentence, frames=()) for sentence in story.sentences))


def verb(
    word: Annotated[str, typer.Argument(help='A verb, such as murder or "pick up".')],
    verbnet: VerbNet = None,
    axioms: Axioms = None,
) -> None:
    """Print the rules that VerbNet gives a verb."""
    from storyproof.checking.verb_rules import verb_rules

    print(verb_rules(word, verbnet, axioms or ()))
