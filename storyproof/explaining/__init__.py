"""Answer a question about a story, or choose its ending, and show the derivation."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from kb import Graph, open_graph
from reasoner.locking import Lock
from reasoner.worker import Limits, Named, Worker
from storyproof.explaining.choice import Choice
from storyproof.explaining.explanation import Batch, Explanation, Request
from storyproof.explaining.supposed import atom_in
from storyproof.texts.batching import Batcher, only
from storyproof.texts.spreading import Spread
from storyproof.texts.story import Given, Story, Unreadable, as_stories, one_story

if TYPE_CHECKING:
    from storyproof.reading.extraction.reader import ModelReader
    from storyproof.timeline.follower import Follower

__all__ = ["Explainer", "Explanation", "choose", "explain", "explain_all"]

_BATCH = 100
_ANSWER = Named("storyproof.explaining.from_facts:answer_batch")
_KNOWLEDGE = Named("storyproof.explaining.knowledge:Knowledge")
Result = TypeVar("Result")
Supposed = str | Sequence[str]
"""One or more what-ifs, each a sentence or an atom."""


class _Sample(Story):
    """Stands for the sample story, in any process."""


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
        jobs: int | None = 1,
    ) -> Iterator[Explanation | Unreadable]:
        """Many stories, in order. Unless a `graph` was given, a row of a data set is solved from its own edges.

        A large batch is shared by `jobs` processes, or with None by one for each core.
        """
        question, request = _encodable(question), Request(_encodable(query), models, int(assume))
        suppositions = tuple(map(_encodable, filter(None, [suppose] if isinstance(suppose, str) else suppose)))
        for supposition in suppositions:
            atom_in(supposition)
        given = as_stories(stories if isinstance(stories, Path | Story | str) else map(_or_sample, stories))
        asked = (
            replace(s, question=question) if question and isinstance(s, Story) and not isinstance(s, _Sample) else s
            for s in given
        )
        batch = Batch((), request, self._rows_bring_edges, suppositions, self._reader is None)
        work = partial(_explained, request=request, suppositions=suppositions)
        return self._in_english(work, _BATCH, jobs).results(self._by_template(batch, jobs).results(asked))

    def choose(self, story: Given, *endings: str) -> Choice:
        """Which of the endings the axioms explain best."""
        return only(self.choose_all([one_story(story)], endings=endings))

    def choose_all(
        self, stories: Iterable[Given], *, endings: Sequence[str] = (), jobs: int | None = 1
    ) -> Iterator[Choice | Unreadable]:
        """Many stories, in order. Each has its own endings, unless these are given."""
        given = tuple(map(_encodable, endings))
        waiting = (replace(s, endings=given) if given and isinstance(s, Story) else s for s in as_stories(stories))
        return self._in_english(_chosen, _BATCH // 2, jobs).results(waiting)

    def _by_template(self, batch: Batch, jobs: int | None) -> Batcher[Any]:
        work = partial(_matched, batch=batch)
        spread = Spread(jobs, lambda: partial(_KNOWLEDGE, self._graph, self._axioms), work, self._open, self._limits)
        return Batcher(partial(self._worker.run, work), _BATCH, bool(self._axioms), self._lock, spread=spread)

    def _in_english(
        self, work: Callable[["Follower", list[Story]], Sequence[Result]], size: int, jobs: int | None
    ) -> Batcher[Result]:
        def here(group: list[Story]) -> Sequence[Result]:
            return work(self._follower, group)

        spread = None if self._reader else Spread(jobs, lambda: self.follower().again, work, self._open)
        return Batcher(here, size, bool(self._axioms), self._lock, self.follower, spread)

    @cached_property
    def _follower(self) -> "Follower":
        from storyproof.timeline.follower import Follower

        before = self._latest
        self._latest = Follower(
            self._graph, self._axioms, self._verbnet, self._limits, asks=True, model=self._reader, before=before
        )
        return self._latest if before else self._open.enter_context(closing(self._latest))


def _matched(knowledge: object, group: list[Story], batch: Batch) -> list[Explanation | Unreadable | Story]:
    stories = [None if isinstance(story, _Sample) else story for story in group]
    return _ANSWER(knowledge, replace(batch, stories=stories))  # type: ignore[no-any-return]


def _explained(
    follower: "Follower", stories: list[Story], request: Request, suppositions: Sequence[str]
) -> list[Explanation | Unreadable]:
    from storyproof.explaining.interpreter import Interpreter

    return Interpreter(follower, request, suppositions).explain(stories)


def _chosen(follower: "Follower", stories: list[Story]) -> list[Choice | Unreadable]:
    from storyproof.explaining.choosing import choose

    return choose(follower, stories)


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
    jobs: int | None = 1,
) -> Iterator[Explanation | Unreadable]:
    """`Explainer.explain_all`, with an explainer for just this call."""
    with Explainer(graph=graph, axioms=axioms, limits=limits) as explainer:
        yield from explainer.explain_all(
            stories, question=question, query=query, suppose=suppose, models=models, assume=assume, jobs=jobs
        )


def choose(story: Given, *endings: str, graph: Graph | None = None) -> Choice:
    """`Explainer.choose`, with an explainer for just this call."""
    with Explainer(graph=graph) as explainer:
        return explainer.choose(story, *endings)


def _or_sample(story: Given | None) -> Given:
    return _Sample(id="sample") if story is None else story


def _encodable(text: str) -> str:
    """Bytes of the command line that aren't UTF-8 arrive as lone surrogates, which neither spaCy nor clingo takes."""
    return text.encode(errors="replace").decode()
