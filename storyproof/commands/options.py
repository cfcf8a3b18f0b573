"""The options that several commands share, and their streams."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

import storyproof
from reasoner.errors import Position
from storyproof import Graph, InputError, Story, Unreadable, open_graph, read_manuscript, read_stories
from storyproof.rendering.check_text import unread_text
from storyproof.rendering.json import unreadable_json
from storyproof.rendering.text import printable

FINDING, BAD_INPUT = 1, 2

Graphs = Annotated[
    list[Path] | None,
    typer.Option("--kb", metavar="FILE", help="A graph to use in place of the starter graph. Repeat to merge several."),
]
Exclusions = Annotated[
    list[Path] | None, typer.Option("--exclude", metavar="FILE", help="Edge ids or concepts to leave out, one a line.")
]
Axioms = Annotated[list[Path] | None, typer.Option("--axioms", metavar="FILE", help="Rules to add. Repeatable.")]
Output = Annotated[Literal["text", "json"], typer.Option("--format", help="How to print it.")]
PageOutput = Annotated[Literal["text", "json", "html"], typer.Option("--format", help="How to print it.")]
VerbNet = Annotated[Path | None, typer.Option(metavar="DIR", help="A folder of VerbNet 3.4, in place of NLTK's 3.3.")]
Manuscript = Annotated[
    list[str],
    typer.Argument(
        metavar="PATH...",
        help="Files or a folder, which are one story. Or the story's text, - for standard input, a batch or a reading.",
    ),
]
BibleFile = Annotated[
    Path | None,
    typer.Option("--bible", metavar="FILE", help="Characters, facts and rules that hold from the start."),
]
Api = Annotated[
    str | None, typer.Option(metavar="URL", help="An OpenAI-compatible server of the model. Its key is OPENAI_API_KEY.")
]
ApiTimeout = Annotated[float, typer.Option("--api-timeout", metavar="SECONDS", min=0.1, help="For one reply.")]
ApiParallel = Annotated[int, typer.Option("--api-parallel", metavar="N", min=1, max=256, help="Requests at once.")]
Reader = Annotated[
    str | None, typer.Option(metavar="MODEL", help="A language model to read with. It needs --api or --requests.")
]
Requests = Annotated[Path | None, typer.Option(metavar="FILE", help="Write the reader's unanswered requests here.")]
Replies = Annotated[list[Path] | None, typer.Option(metavar="FILE", help="The replies to such requests. Repeatable.")]
StoryId = Annotated[str | None, typer.Option("--id", metavar="ID", help="Just this row of a .jsonl file.")]
Jobs = Annotated[int | None, typer.Option(metavar="N", min=1, help="Worker processes. Default: one a core.")]
Seconds = Annotated[float, typer.Option("--time-limit", metavar="SECONDS", min=0.1, help="For one run of the solver.")]
Megabytes = Annotated[int, typer.Option("--memory-limit", metavar="MB", min=100, help="For one solver process.")]


def tell(message: object) -> None:
    print(printable(str(message)), file=sys.stderr)


@contextmanager
def progress_bar(first: str, then: str = "") -> Iterator[Callable[[int, int], None]]:
    """Show a bar, at a terminal only. It is labelled `first`, and `then` once it is told the work done and planned."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(first, total=None)
        yield lambda done, planned: bar.update(task, description=then or first, completed=done, total=planned)


def warn_of_bible(checker: "storyproof.Checker", *verdicts: str) -> None:
    """Tell of each part of the checker's bible that has one of these verdicts."""
    for sentence in checker.start().bible:
        if sentence.verdict in verdicts:
            tell(unread_text(sentence))


def report(fault: Unreadable, output: str) -> None:
    """Report a story that is at fault.

    A batch printed as JSON has a line for every story, so also for one that is at fault.
    """
    tell(fault.error)
    if output == "json" and fault.in_batch:
        print(unreadable_json(fault))


class Document:
    """A collector of a batch's results and bad records for one document. Text and JSON aren't `wanted`."""

    def __init__(self, output: str) -> None:
        self.wanted, self._sarif = output in ("html", "rdf", "sarif"), output == "sarif"
        self._to_rdf = storyproof.to_rdf if output == "rdf" else None  # A missing extra is reported before any work.
        self._page: list[Any] = []

    def add(self, result: Any) -> None:
        if not self.wanted or (isinstance(result, Unreadable) and not (result.in_batch or self._sarif)):
            return
        if self._to_rdf:
            print(self._to_rdf(result), end="")
        else:
            self._page.append(result)

    def finish(self) -> None:
        if self._page:
            print((storyproof.to_sarif if self._sarif else storyproof.to_html)(*self._page))


def manuscript(given: list[str], *besides: Path | None) -> Iterator[Story | Unreadable]:
    """Yield the stories of one STORY, or the one story of several files or a folder, less the files `besides`."""
    others = [path.resolve() for path in besides if path]
    if len(given) == 1 and not os.path.isdir(given[0]):  # noqa: PTH112 - it takes text that is too long for a path
        yield from read_stories(given[0])
    elif missing := next((each for each in given if not os.path.exists(each)), None):  # noqa: PTH110
        remedy = "Several arguments are the files of one story. A story's own text goes in quotes, as one argument."
        raise InputError("no such file or directory", remedy, Position(missing[:200]))
    else:
        yield read_manuscript([each for each in given if Path(each).resolve() not in others], others)


def only(stories: Iterable[Story | Unreadable], wanted: str | None, name: str) -> Iterator[Story | Unreadable]:
    """Yield the story whose id is `wanted`, or all the stories if that is None."""
    if wanted is None:
        yield from stories
    elif found := next((story for story in stories if str(story.id) == wanted), None):
        yield found
    else:
        raise InputError(f"no story in {name} has the id {wanted!r}", "A data set's other splits may have it.")


def graph_from(paths: list[Path] | None, exclude: list[Path] | None) -> Graph:
    graph = open_graph(paths or (), exclude or (), tell)
    for entry in graph.summary().unmatched:
        tell(f"warning: this exclusion matches nothing: {entry}")
    return graph
