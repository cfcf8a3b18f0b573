"""Answer a question about a story, and show the derivation."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from kb import Graph, open_graph
from reasoner.worker import Limits, Named, Worker
from storyproof.explaining.explanation import Batch, Explanation
from storyproof.story import Story, Unreadable, read_stories

__all__ = ["Explanation", "explain", "explain_all"]

_BATCH = 100
_ANSWER = Named("storyproof.explaining.answering:answer_batch")


def explain(
    story: str | Path | Story | None = None,
    *,
    question: str = "",
    query: str = "",
    graph: Graph | None = None,
    axioms: Sequence[str | Path] = (),
    limits: Limits | None = None,
) -> Explanation:
    """Explain one story: its text, a `Path` to a file, or with none a sample. Bad input raises `InputError`."""
    found = next(read_stories(story)) if isinstance(story, Path) else Story(story) if isinstance(story, str) else story
    [result] = explain_all([found], question=question, query=query, graph=graph, axioms=axioms, limits=limits)
    if isinstance(result, Unreadable):
        raise result.error
    return result


def explain_all(
    stories: Iterable[Story | Unreadable | None],
    *,
    question: str = "",
    query: str = "",
    graph: Graph | None = None,
    axioms: Sequence[str | Path] = (),
    limits: Limits | None = None,
) -> Iterator[Explanation | Unreadable]:
    """Explain many stories, in order. Unless a `graph` is given, a row of a data set is solved from its own edges."""
    setup = partial(Named("storyproof.knowledge:Knowledge"), graph or open_graph(), [Path(path) for path in axioms])
    asked = (replace(s, question=question) if question and isinstance(s, Story) else s for s in stories)
    with Worker(setup, limits or Limits()) as worker:
        while batch := list(islice(asked, _BATCH)):
            yield from worker.run(_ANSWER, Batch(batch, query, rows_bring_edges=graph is None))
