"""`storyproof write`."""

import gc
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import replace
from itertools import chain
from typing import Annotated, Literal

import typer

import storyproof
from reasoner.errors import needing
from storyproof import Continuation, InputError, Limits, NoActionError, Settings, Story, Unreadable, read_stories
from storyproof.commands.options import (
    BAD_INPUT,
    Api,
    ApiParallel,
    ApiTimeout,
    Axioms,
    BibleFile,
    Document,
    Exclusions,
    Graphs,
    Megabytes,
    PageOutput,
    Seconds,
    VerbNet,
    graph_from,
    report,
    tell,
    warn_of_bible,
)
from storyproof.models.client import Usage
from storyproof.models.server import PARALLEL, TIMEOUT
from storyproof.rendering.json import continuation_json
from storyproof.rendering.text import counted, printable
from storyproof.rendering.write_text import refusals_text
from storyproof.writing.results import MAX_SENTENCES, NO_REPLY

Chat = Annotated[bool, typer.Option("--chat/--no-chat", help="Use a local model's chat template, if it has one.")]
_CAUSES = 3  # Of failed requests, that are shown.


def write(
    sentence: Annotated[
        str | None, typer.Argument(help="The story's start: text, -, or a .txt or .jsonl file. Default: a shipped one.")
    ] = None,
    sentences: Annotated[int, typer.Option(metavar="N", min=0, max=MAX_SENTENCES, help="How many to add.")] = 5,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same story.")] = 0,
    model: Annotated[
        str | None, typer.Option(metavar="NAME", help="A hub name, a folder, or a name at --api. Default: GPT-2.")
    ] = None,
    api: Api = None,
    search: Annotated[Literal["sample", "beam"], typer.Option(help="How candidates are found.")] = "sample",
    filtered: Annotated[bool, typer.Option("--filter/--no-filter", help="Have the solver judge candidates.")] = True,
    verbose: Annotated[bool, typer.Option("--verbose", help="Show each refusal, with its proof.")] = False,
    chat: Chat = True,
    api_timeout: ApiTimeout = TIMEOUT,
    api_parallel: ApiParallel = PARALLEL,
    bible: BibleFile = None,
    verbnet: VerbNet = None,
    kb: Graphs = None,
    exclude: Exclusions = None,
    axioms: Axioms = None,
    output: PageOutput = "text",
    time_limit: Seconds = Limits.seconds,
    memory_limit: Megabytes = Limits.megabytes,
) -> None:
    """Continue a story with sentences that a language model proposes and the solver accepts."""
    if api is not None:
        if not model:
            raise InputError("--api needs the name of a model", "Add --model NAME, as the server calls it.")
        with needing("served", "a served model"):  # That extra includes `language`, which the writer would ask for.
            import spacy  # noqa: F401
    stories: Iterator[Story | Unreadable | None] = iter([None]) if sentence is None else read_stories(sentence)
    first, status = next(stories), 0  # A mistyped path is reported before the model is loaded.
    known = storyproof.read_bible(bible or storyproof.Bible())
    limits, document, failures = Limits(time_limit, memory_limit), Document(output), Counter[str]()
    writer = storyproof.Writer(
        model or Settings.model,
        api=api,
        api_timeout=api_timeout,
        api_parallel=api_parallel,
        chat=chat,
        verbnet=verbnet,
        graph=graph_from(kb, exclude),
        axioms=axioms or (),
        limits=limits,
    )
    with writer, ExitStack() as at_end:
        at_end.callback(lambda: tell_of_requests(str(model), writer.usage, failures))
        gc.freeze()
        writer.checker.bible = known
        warn_of_bible(writer.checker, "unchecked", "contradicted")

        def continued(story: Story | None) -> Continuation:
            with _Screen(output == "text", verbose) as screen:
                done = writer.write(
                    story.text if story else None,
                    sentences,
                    seed=seed,
                    search=search,
                    filtered=filtered,
                    progress=screen.show,
                )
                screen.finish(done)
            refusals = chain(*(each.rejected for each in done.sentences), done.rejected)
            failures.update(refusal.cause for refusal in refusals if refusal.reason == NO_REPLY)
            return replace(done, id=story.id) if story else done

        for number, story in enumerate(chain([first], stories)):
            if number and output == "text":
                print()
            result = story if isinstance(story, Unreadable) else _insisting(continued, story)
            document.add(result)
            if isinstance(result, Unreadable):
                report(result, output)
            elif output == "json":
                print(continuation_json(result))
            if isinstance(result, Continuation) and result.stopped:
                silent = result.rejected and result.rejected[-1].reason == NO_REPLY
                remedy = "Try again, or another --model." if silent else "Try another --seed."
                tell(InputError(f"stopped {result.stopped}", f"{remedy} --verbose shows the refusals."))
            status = BAD_INPUT if isinstance(result, Unreadable) or result.stopped else status
    document.finish()
    raise typer.Exit(status)


def tell_of_requests(model: str, usage: Usage | None, failures: Mapping[str, int]) -> None:
    """Tell the commonest causes of failure, and the count of tokens."""
    for cause, count in Counter(failures).most_common(_CAUSES):
        tell(f"warning: {counted(count, 'request')} failed: {cause}")
    if usage and usage.requests:
        tell(f"{model}: {usage}")


def _insisting(continued: Callable[[Story | None], Continuation], story: Story | None) -> Continuation | Unreadable:
    """Continue the story, and ask again for a start that was typed at a terminal while nothing happens in it."""
    try:
        return continued(story)
    except NoActionError as error:
        assert story
        if story.position is None and sys.stdin.isatty() and sys.stderr.isatty():
            tell(f"{error}\nType another first sentence:")
            if typed := sys.stdin.readline().strip():
                return _insisting(continued, Story(typed))
        return Unreadable(story.id, replace(error, position=story.position), bool(story.row))


class _Screen(ExitStack):
    """Prints a story as it grows. The last sentence may yet be taken back, so only a terminal shows it at once."""

    def __init__(self, active: bool, verbose: bool) -> None:
        from rich.console import Console
        from rich.live import Live

        super().__init__()
        self._active, self._verbose, self._printed = active, verbose, -1
        self._live = Live(console=Console(), transient=True, auto_refresh=False, redirect_stderr=False)

    def show(self, story: Continuation, settled: bool = False) -> None:
        from rich.text import Text

        if not self._active:
            return
        self._live.stop()
        if self._printed < 0:
            print(*map(printable, story.start), sep="\n")
            self._printed = 0
            self.callback(self._live.stop)
        for sentence in story.sentences[self._printed : None if settled else -1]:
            print(*refusals_text(sentence.rejected if self._verbose else ()), printable(sentence.text), sep="\n")
            self._printed += 1
        if story.sentences[self._printed :] and sys.stdout.isatty():
            self._live.update(Text(printable(story.sentences[-1].text)))
            self._live.start(refresh=True)

    def finish(self, story: Continuation) -> None:
        self.show(story, settled=True)
        if self._active and self._verbose and story.rejected:
            print(*refusals_text(story.rejected), sep="\n")
