"""`check`, `read` and `bible`: whether each sentence can follow from those before it, and what it was read as."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from functools import lru_cache, partial
from pathlib import Path
from typing import Self, TypeVar

from kb import Graph, open_graph
from reasoner.errors import InputError
from reasoner.locking import Lock
from reasoner.worker import Limits
from storyproof.checking.bible.drafting import DraftedBible, draft_bible
from storyproof.checking.bible.entries import Bible
from storyproof.checking.bible.files import GivenBible, read_bible
from storyproof.checking.bible.following import beginning
from storyproof.checking.cast import characters, lasting_intervals
from storyproof.checking.draft import Draft
from storyproof.checking.draft_file import SavedDraft, read_draft
from storyproof.checking.ignore_file import read_ignore_file
from storyproof.checking.observing import Progress, Tally
from storyproof.checking.results import LONG, StoryCheck
from storyproof.checking.verdicts import continued
from storyproof.reading.extraction.reader import ModelReader
from storyproof.reading.sentence import Reading
from storyproof.texts.batching import Batcher, UnansweredError, attempt, only
from storyproof.texts.spreading import Spread
from storyproof.texts.story import Given, Story, Unreadable, as_stories, one_story
from storyproof.timeline.follower import Follower, Part, Split, scenes_in
from storyproof.timeline.world import Solving

__all__ = ["Checker", "Draft"]

_TOGETHER = 200
_BIBLES_KEPT = 4
Result = TypeVar("Result")
Ignored = Path | str | Iterable[str]
"""An ignore file, or the ids of findings."""
_Solve = Callable[["Checker", Story, Sequence[Part], Callable[[int], object]], Solving[Result]]
"""A job's work on one story, which tells how many sentences it has reached. It is pickled for workers."""


class Checker:
    """Holds the parser, the lexicon, the rules and a solver process. Use one for many stories, from any thread.

    Its `bible` holds in each story that is checked or started without a bible of its own. With a `reader`, that model
    reads in place of the grammar. A `follower` brings its own rules, graph, limits and reader.
    """

    def __init__(
        self,
        *,
        verbnet: str | Path | None = None,
        graph: Graph | None = None,
        axioms: Sequence[str | Path] = (),
        limits: Limits | None = None,
        bible: GivenBible | None = None,
        reader: ModelReader | None = None,
        follower: Follower | None = None,
    ) -> None:
        self.bible = Bible() if bible is None else read_bible(bible)
        self.lock = Lock()
        self.follower = follower or Follower(
            graph or open_graph(), list(map(Path, axioms)), verbnet, limits or Limits(), model=reader
        )
        self.language = self.follower.language
        self._beginning = lru_cache(_BIBLES_KEPT)(partial(beginning, self.follower))
        self._pools = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._pools.close()
        self.follower.close()

    def start(self, *texts: Given, bible: GivenBible | None = None) -> Draft:
        """A story to add sentences to, with these already in it."""
        draft = self._draft(SavedDraft(self._bible(bible)))
        for text in texts:
            draft.accept(text)
        return draft

    def load(self, path: str | Path) -> Draft:
        """A draft that was saved. Its story is followed again, with its own bible and this checker's rules."""
        return self._draft(read_draft(Path(path)))

    def check(
        self,
        story: Given,
        *,
        state: bool = False,
        page: bool = False,
        bible: GivenBible | None = None,
        ignore: Ignored = (),
        progress: Progress | None = None,
    ) -> StoryCheck:
        """One story: its text, a `Path` to it or to its reading, or its sentences, which are not split again."""
        stories = [one_story(story)]
        return only(self.check_all(stories, state=state, page=page, bible=bible, ignore=ignore, progress=progress))

    def check_all(
        self,
        stories: Iterable[Given],
        *,
        state: bool = False,
        page: bool = False,
        bible: GivenBible | None = None,
        ignore: Ignored = (),
        progress: Progress | None = None,
        jobs: int | None = 1,
    ) -> Iterator[StoryCheck | Unreadable]:
        """Many stories, in order. With `state`, each sentence also has the world after it.

        With `page`, a result has all that its page shows: its characters, and its states if it is short.
        A large batch is shared by `jobs` processes, or with None by one for each core.
        """
        own = self._bible(bible)
        ids = frozenset(read_ignore_file(ignore) if isinstance(ignore, Path | str) else ignore)
        solve = partial(Checker._checked, bible=own, state=state, page=page, ids=ids)
        return self._each(stories, solve, own, progress, jobs)

    def draft_bible(self, story: Given, *, progress: Progress | None = None) -> DraftedBible:
        """Who is who in a story, and its lasting facts. Checking the story with that bible gives no new finding."""

        def work(group: list[Story]) -> list[DraftedBible]:
            if group[0].reading:
                raise InputError("a bible is drafted from a story's text, and this is a reading", "", group[0].position)
            if self.follower.extractor:
                raise InputError("a bible is drafted by the grammar", "Use a Checker that has no `reader`.")
            [parts] = self._parsed([self.follower.split(group[0])], Bible(), progress)
            return [draft_bible(self.follower, parts, lambda: Tally(progress, "checking", len(parts)).counter())]

        return only(Batcher(work, _TOGETHER, own_rules=False, lock=self.lock).results([one_story(story)]))

    def read(self, story: Given) -> Reading:
        """The facts that the rules are told of one story."""
        return only(self.read_all([one_story(story)]))

    def read_all(self, stories: Iterable[Given], *, jobs: int | None = 1) -> Iterator[Reading | Unreadable]:
        return self._each(stories, Checker._reading, Bible(), None, jobs)

    def _checked(
        self,
        story: Story,
        parts: Sequence[Part],
        reached: Callable[[int], object],
        *,
        bible: Bible,
        state: bool,
        page: bool,
        ids: frozenset[str],
    ) -> Solving[StoryCheck]:
        world = self.follower.world
        start = self._beginning(bible).fork() if bible.entries else beginning(self.follower, bible)
        states = state or (page and len(parts) <= LONG)
        done = yield from continued(self.follower, start, parts, state=states, keep=page, reached=reached)
        reached(len(parts))
        cast = characters(world, done, (yield from lasting_intervals(world, done.story.timeline))) if page else ()
        return StoryCheck(story.id, done.sentences, done.bible, cast).ignoring(ids)

    def _reading(self, story: Story, parts: Sequence[Part], _: object) -> Solving[Reading]:
        outcomes = yield from self.follower.follow(self.follower.start(), parts)
        return Reading(story.id, tuple(outcome.sentence for outcome in outcomes))

    def _bible(self, given: GivenBible | None) -> Bible:
        return self.bible if given is None else read_bible(given)

    def _draft(self, saved: SavedDraft) -> Draft:
        with self.lock:
            return Draft(self.follower, self.lock, self._beginning(saved.bible), saved)

    def _each(
        self, stories: Iterable[Given], solve: _Solve[Result], bible: Bible, progress: Progress | None, jobs: int | None
    ) -> Iterator[Result | Unreadable]:
        work = partial(Checker._group, solve=solve, bible=bible)
        own_rules, by_model = bool(self.follower.rules.own.rules), self.follower.extractor
        load = tuple if by_model else lambda: self._beginning(bible)
        spread = None if by_model else Spread(jobs, lambda: partial(_checker, self.follower.again), work, self._pools)
        batcher = Batcher(partial(work, self, progress=progress), _TOGETHER, own_rules, self.lock, load, spread)
        return batcher.results(as_stories(stories))

    def _group(
        self, group: list[Story], solve: _Solve[Result], bible: Bible, progress: Progress | None = None
    ) -> list[Result | Unreadable]:
        def split(story: Story) -> Split:
            if story.reading and bible.entries:
                raise InputError("a bible can't be put before a saved reading", "Give the story's text.")
            return self.follower.split(story)

        splits = [attempt(split, story) for story in group]
        parts = self._parsed([[] if isinstance(each, Unreadable) else each for each in splits], bible, progress)
        tally = Tally(progress, "checking", sum(map(len, parts)))
        works = [solve(self, story, own, tally.counter()) for story, own in zip(group, parts, strict=True)]
        done = zip(splits, self.follower.world.together(works), strict=True)
        return [each if isinstance(each, Unreadable) else result for each, result in done]

    def _parsed(self, splits: Sequence[Split], bible: Bible, progress: Progress | None) -> Sequence[Sequence[Part]]:
        if extractor := self.follower.extractor:
            try:
                after = [self._beginning(bible).story] * len(splits)
            except UnansweredError:  # The surveys don't wait for the bible, which keeps a book to three rounds.
                extractor.survey(list(map(scenes_in, splits)))
                raise
            return self.follower.parts(splits, after, progress and partial(progress, "reading"))
        return self.follower.parts(splits)


def _checker(follower: Callable[[], Follower]) -> Checker:
    return Checker(follower=follower())
