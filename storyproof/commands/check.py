"""`storyproof check` and `storyproof verb`."""

import gc
from collections import Counter
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Annotated, Literal

import typer

import storyproof
from reasoner.errors import Position
from storyproof import InputError, Limits, StoryCheck, Unreadable
from storyproof.checking.results import LONG
from storyproof.commands.options import (
    BAD_INPUT,
    FINDING,
    Api,
    ApiParallel,
    ApiTimeout,
    Axioms,
    BibleFile,
    Document,
    Exclusions,
    Graphs,
    Jobs,
    Manuscript,
    Megabytes,
    Reader,
    Replies,
    Requests,
    Seconds,
    StoryId,
    VerbNet,
    graph_from,
    manuscript,
    only,
    report,
    tell,
    warn_of_bible,
)
from storyproof.commands.progress import Bars
from storyproof.commands.reader import model_reader
from storyproof.models.server import PARALLEL, TIMEOUT
from storyproof.rendering.check_text import check_text, findings_text, tally_text
from storyproof.rendering.json import check_json
from storyproof.rendering.text import counted

CheckOutput = Annotated[
    Literal["text", "json", "html", "rdf", "sarif"], typer.Option("--format", help="How to print it.")
]


def check(
    story: Manuscript,
    bible: BibleFile = None,
    ignore: Annotated[Path | None, typer.Option(metavar="FILE", help="The ids of findings to keep quiet.")] = None,
    add_to_ignore: Annotated[
        bool, typer.Option("--add-to-ignore", help="Add this run's findings to the --ignore file, or start it.")
    ] = False,
    whole: Annotated[
        bool | None,
        typer.Option(
            "--all/--findings", help=f"In text, every sentence or just the findings. Default: all up to {LONG}."
        ),
    ] = None,
    proofs: Annotated[bool, typer.Option("--proofs", help="In text, the proof under each finding.")] = False,
    state: Annotated[bool, typer.Option("--state", help="Show the world after each sentence.")] = False,
    frames: Annotated[bool, typer.Option("--frames/--no-frames", help="Show how each verb was read.")] = True,
    only_flags: Annotated[bool, typer.Option("--only-flags", help="In text, only contradicted sentences.")] = False,
    story_id: StoryId = None,
    verbnet: VerbNet = None,
    kb: Graphs = None,
    exclude: Exclusions = None,
    axioms: Axioms = None,
    output: CheckOutput = "text",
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
    """Tell whether each sentence can follow from the ones before it, and if not, why."""
    if add_to_ignore and not ignore:
        raise InputError("--add-to-ignore needs a file to add to", "Name it with --ignore FILE.")
    stories = only(manuscript(story, bible, ignore), story_id, story[0])
    first = next(stories)  # A mistyped path is reported before the parser is loaded. So is a fault in the other files.
    dismissed = _dismissed(ignore, add_to_ignore)
    limits, verdicts, unchecked, status = Limits(time_limit, memory_limit), Counter[str](), 0, 0
    document = Document(output)
    found: list[StoryCheck] = []
    with (
        model_reader(reader, api, requests, replies, api_timeout, api_parallel) as model,
        storyproof.Checker(
            verbnet=verbnet,
            graph=graph_from(kb, exclude),
            axioms=axioms or (),
            limits=limits,
            bible=bible,
            reader=model,
        ) as checker,
        Bars() as bars,
    ):
        gc.freeze()  # The collector would walk the models and lexicons again and again.
        states, page = state and output in ("text", "json"), output == "html"
        results = checker.check_all(
            chain([first], stories), state=states, page=page, ignore=dismissed, progress=bars.stage, jobs=jobs
        )
        for result in bars.counted(results, None if story_id else story[0]):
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
                listed = (state or only_flags or len(result.sentences) <= LONG) if whole is None else whole
                text = check_text(result, frames, only_flags) if listed else findings_text(result, proofs)
                print("\n" * bool(verdicts) + text)
            verdicts[result.verdict] += 1
            unchecked += result.count("unchecked")
            found += [result] * bool(ignore and (result.findings or result.ignored))
        warn_of_bible(checker, "unchecked")
    document.finish()
    if verdicts.total() > 1:
        tell(tally_text(verdicts, unchecked))
    for entry in () if status else dismissed.unmatched(*found):
        tell(f"{entry.position}: note: {entry.id} matches no finding. If that is mended, the line can go.")
    if ignore and add_to_ignore:
        added = storyproof.add_to_ignore_file(ignore, (each for result in found for each in result.findings))
        tell(f"Added {counted(added, 'finding')} to {ignore}.")
    raise typer.Exit(status or (FINDING if verdicts["contradicted"] and not add_to_ignore else 0))


def _dismissed(path: Path | None, may_start: bool) -> "storyproof.IgnoreFile":
    if path and path.exists():
        return storyproof.read_ignore_file(path)
    if path and not may_start:
        raise InputError(
            "no such file or directory", "To start an ignore file, give --add-to-ignore.", Position(str(path))
        )
    return storyproof.IgnoreFile()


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
