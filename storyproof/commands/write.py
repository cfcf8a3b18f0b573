"""`storyproof write`."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from itertools import chain
from typing import Annotated, Literal

import typer

import storyproof
from storyproof import Continuation, InputError, Limits, NoActionError, Settings, Story, Unreadable, read_stories
from storyproof.commands.options import (
    BAD_INPUT,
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
from storyproof.rendering.json import continuation_json
from storyproof.rendering.text import printable
from storyproof.rendering.write_text import refusals_text
from storyproof.writing.results import MAX_SENTENCES


def write(
    sentence: Annotated[
        str | None, typer.Argument(help="The story's start: text, -, or a .txt or .jsonl file. Default: a shipped one.")
    ] = None,
    sentences: Annotated[int, typer.Option(metavar="N", min=0, max=MAX_SENTENCES, help="How many to add.")] = 5,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same story.")] = 0,
    model: Annotated[str, typer.Option(metavar="NAME", help="A causal model's hub name or folder.")] = Settings.model,
    search: Annotated[Literal["sample", "beam"], typer.Option(help="How candidates are found.")] = "sample",
    filtered: Annotated[bool, typer.Option("--filter/--no-filter", help="Have the solver judge candidates.")] = True,
    verbose: Annotated[bool, typer.Option("--verbose", help="Show each refusal, with its proof.")] = False,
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
    stories: Iterator[Story | Unreadable | None] = iter([None]) if sentence is None else read_stories(sentence)
    first, status = next(stories), 0  # A mistyped path is reported before the model is loaded.
    known = storyproof.read_bible(bible or storyproof.Bible())
    make = storyproof.Writer  # So is a missing extra.
    limits, document = Limits(time_limit, memory_limit), Document(output)
    with make(model, verbnet=verbnet, graph=graph_from(kb, exclude), axioms=axioms or (), limits=limits) as writer:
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
                tell(InputError(f"stopped {result.stopped}", "Try another --seed. --verbose shows the refusals."))
            status = BAD_INPUT if isinstance(result, Unreadable) or result.stopped else status
    document.finish()
    raise typer.Exit(status)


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
