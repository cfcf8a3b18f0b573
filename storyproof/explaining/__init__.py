"""Answer a question about a story, or choose its ending, and show the derivation."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

from kb import Graph, open_graph
from reasoner.locking import Lock
from reasoner.worker import Limits, Named, Worker
from storyproof.explaining.choice import Choice
from storyproof.explaining.explanation import Batch, Explanation, Request
from storyproof.explaining.supposed import atom_in
from storyproof.texts.batching import Batcher, only
from storyproof.texts.story import Given, Story, Unreadable, as_stories, one_story

if TYPE_CHECKING:
    from storyproof.reading.extraction.reader import ModelReader
    from storyproof.timeline.follower import Follower

__all__ = ["Explainer", "Explanation", "choose", "explain", "explain_all"]

_BATCH = 100
_ANSWER = Named("storyproof.explaining.from_facts:answer_batch")
_MAY_MATCH = Named("storyproof.explaining.templates:may_match")
_KNOWLEDGE = Named("storyproof.explaining.knowledge:Knowledge")
_SAMPLE = Story(id="sample")
Result = TypeVar("Result")
Supposed = str | Sequence[str]
"""One or more what-ifs, each a sentence or an atom."""


class Explainer:
    """Holds the rules, the graph and their solver processes. Make one and use it for many stories, from any thread.

    What reads free English is loaded for the first story that fits no template. With a `reader`, that model reads every
    story in English, and its question.
    """

    def __init__(
        self,
        *,
        graph: Graph | None = None,
        axioms: Sequence[str | Path] = (),
        verbnet: str | Path | None = None,
        limits: Limits | None = None,
        reader: "ModelReader | None" = None,
    ) -> None:
        self._reader = reader
        self._lock = Lock()
        self._rows_bring_edges = graph is None
        self._graph = graph or open_graph()
        self._axioms = [Path(path) for path in axioms]
        self._verbnet = verbnet
        self._limits = limits or Limits()
        self._open = ExitStack()
        setup = partial(_KNOWLEDGE, self._graph, self._axioms)
        self._worker = self._open.enter_context(Worker(setup, self._limits))
        self._latest: Follower | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            self._open.close()

    def reload(self, axioms: Sequence[str | Path]) -> None:
        """Go on with these axiom files. The parser and the solver processes stay, so it is quicker than a new start."""
        with self._lock:
            self._axioms = [Path(path) for path in axioms]
            self._worker.renew(partial(_KNOWLEDGE, self._graph, self._axioms))
            vars(self).pop("_follower", None)

    def abandon(self) -> None:
        """End the solving that another thread is waiting for, which then fails as at a limit."""
        self._worker.abandon()
        if self._latest:
            self._latest.worker.abandon()

    def follower(self) -> "Follower":
        """What follows its stories in English, until the next `reload`. A `Checker` may share it."""
        with self._lock:
            return self._follower

    def explain(
        self,
        story: Given | None = None,
        question: str = "",
        *,
        query: str = "",
        suppose: Supposed = (),
        models: int = 0,
        assume: int = 0,
    ) -> Explanation:
        """One story: its text, a `Path` to a file, or with none a sample. Bad input raises `InputError`.

        It lists up to `models` answer sets, and up to `assume` sets of inputs that would make the query hold.
        """
        stories = [None if story is None else one_story(story)]
        return only(
            self.explain_all(stories, question=question, query=query, suppose=suppose, models=models, assume=assume)
        )

    def explain_all(
        self,
        stories: Iterable[Given | None],
        *,
        question: str = "",
        query: str = "",
        suppose: Supposed = (),
        models: int = 0,
        assume: int = 0,
    ) -> Iterator[Explanation | Unreadable]:
        """Many stories, in order. Unless a `graph` was given, a row of a data set is solved from its own edges."""

        def by_template(group: list[Story]) -> list[Explanation | Unreadable | Story]:
            if group and all(map(self._in_free_english, group)):
                return list(group)
            batch = Batch(
                [None if story is _SAMPLE else story for story in group],
                request,
                self._rows_bring_edges,
                suppositions,
                self._reader is None,
            )
            return self._worker.run(_ANSWER, batch)  # type: ignore[no-any-return]

        question, request = _encodable(question), Request(_encodable(query), models, int(assume))
        suppositions = tuple(map(_encodable, filter(None, [suppose] if isinstance(suppose, str) else suppose)))
        for supposition in suppositions:
            atom_in(supposition)
        given = as_stories(stories if isinstance(stories, Path | Story | str) else map(_or_sample, stories))
        asked = (
            replace(s, question=question) if question and isinstance(s, Story) and s is not _SAMPLE else s
            for s in given
        )
        matched = Batcher(by_template, _BATCH, bool(self._axioms), self._lock).results(asked)
        work = partial(self._explain, request=request, suppositions=suppositions)
        return self._in_english(work, _BATCH).results(matched)

    def choose(self, story: Given, *endings: str) -> Choice:
        """Which of the endings the axioms explain best."""
        return only(self.choose_all([one_story(story)], endings=endings))

    def choose_all(self, stories: Iterable[Given], *, endings: Sequence[str] = ()) -> Iterator[Choice | Unreadable]:
        """Many stories, in order. Each has its own endings, unless these are given."""
        given = tuple(map(_encodable, endings))
        waiting = (replace(s, endings=given) if given and isinstance(s, Story) else s for s in as_stories(stories))
        return self._in_english(self._choose, _BATCH // 2).results(waiting)

    def _in_english(self, work: Callable[[list[Story]], Sequence[Result]], size: int) -> Batcher[Result]:
        return Batcher(work, size, bool(self._axioms), self._lock, load=lambda: self._follower)

    def _in_free_english(self, story: Story) -> bool:
        """A story that lacks the words of every shipped template needs no worker to match it against them."""
        return not (self._axioms or story is _SAMPLE or story.rules or _MAY_MATCH(self._shipped, story))

    @cached_property
    def _shipped(self) -> object:
        return _KNOWLEDGE(self._graph, ())

    @cached_property
    def _follower(self) -> "Follower":
        from storyproof.timeline.follower import Follower

        before = self._latest
        self._latest = Follower(
            self._graph, self._axioms, self._verbnet, self._limits, asks=True, model=self._reader, before=before
        )
        return self._latest if before else self._open.enter_context(closing(self._latest))

    def _explain(
        self, stories: list[Story], request: Request, suppositions: Sequence[str]
    ) -> list[Explanation | Unreadable]:
        from storyproof.explaining.interpreter import Interpreter

        return Interpreter(self._follower, request, suppositions).explain(stories)

    def _choose(self, stories: list[Story]) -> list[Choice | Unreadable]:
        from storyproof.explaining.choosing import choose

        return choose(self._follower, stories)


def explain(
    story: Given | None = None,
    *,
    question: str = "",
    query: str = "",
    suppose: Supposed = (),
    models: int = 0,
    assume: int = 0,
    graph: Graph | None = None,
    axioms: Sequence[str | Path] = (),
    limits: Limits | None = None,
) -> Explanation:
    """`Explainer.explain`, with an explainer for just this call."""
    with Explainer(graph=graph, axioms=axioms, limits=limits) as explainer:
        return explainer.explain(story, question, query=query, suppose=suppose, models=models, assume=assume)


def explain_all(
    stories: Iterable[Given | None],
    *,
    question: str = "",
    query: str = "",
    suppose: Supposed = (),
    models: int = 0,
    assume: int = 0,
    graph: Graph | None = None,
    axioms: Sequence[str | Path] = (),
    limits: Limits | None = None,
) -> Iterator[Explanation | Unreadable]:
    """`Explainer.explain_all`, with an explainer for just this call."""
    with Explainer(graph=graph, axioms=axioms, limits=limits) as explainer:
        yield from explainer.explain_all(
            stories, question=question, query=query, suppose=suppose, models=models, assume=assume
        )


def choose(story: Given, *endings: str, graph: Graph | None = None) -> Choice:
    """`Explainer.choose`, with an explainer for just this call."""
    with Explainer(graph=graph) as explainer:
        return explainer.choose(story, *endings)


def _or_sample(story: Given | None) -> Given:
    return _SAMPLE if story is None else story


def _encodable(text: str) -> str:
    """Bytes of the command line that aren't UTF-8 arrive as lone surrogates, which neither spaCy nor clingo takes."""
    return text.encode(errors="replace").decode()
