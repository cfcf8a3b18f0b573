"""`check`, `read` and `bible`: whether each sentence can follow from those before it, and what it was read as."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from pathlib import Path
from typing import Self, TypeVar

from kb import Graph, open_graph
from reasoner.errors import InputError
from reasoner.locking import Lock
from reasoner.paths import Paths, as_paths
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
from storyproof.texts.story import Given, Story, Unreadable, as_stories, one_story
from storyproof.timeline.follower import Follower, Part, Split, scenes_in
from storyproof.timeline.world import Solving

__all__ = ["Checker", "Draft"]

_TOGETHER = 200
_BIBLES_KEPT = 4
Result = TypeVar("Result")
Ignored = Path | str | Iterable[str]
"""An ignore file, or the ids of findings."""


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
        axioms: Paths = (),
        limits: Limits | None = None,
        bible: GivenBible | None = None,
        reader: ModelReader | None = None,
        follower: Follower | None = None,
    ) -> None:
        self.bible = Bible() if bible is None else read_bible(bible)
        self.lock = Lock()
        self.follower = follower or Follower(
            graph or open_graph(), as_paths(axioms), verbnet, limits or Limits(), model=reader
        )
        self.language = self.follower.language
        self._beginning = lru_cache(_BIBLES_KEPT)(partial(beginning, self.follower))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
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
    ) -> Iterator[StoryCheck | Unreadable]:
        """Many stories, in order. With `state`, each sentence also has the world after it.

        With `page`, a result has all that its page shows: its characters, and its states if it is short.
        """
        world, own = self.follower.world, self._bible(bible)
        ids = frozenset(read_ignore_file(ignore) if isinstance(ignore, Path | str) else ignore)

        def checked(story: Story, parts: Sequence[Part], reached: Callable[[int], object]) -> Solving[StoryCheck]:
            start = self._beginning(own).fork() if own.entries else beginning(self.follower, own)
            states = state or (page and len(parts) <= LONG)
            done = yield from continued(self.follower, start, parts, state=states, keep=page, reached=reached)
            reached(len(parts))
            cast = characters(world, done, (yield from lasting_intervals(world, done.story.timeline))) if page else ()
            return StoryCheck(story.id, done.sentences, done.bible, cast).ignoring(ids)

        return self._each(stories, checked, own, progress)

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

    def read_all(self, stories: Iterable[Given]) -> Iterator[Reading | Unreadable]:
        def reading(story: Story, parts: Sequence[Part], _: object) -> Solving[Reading]:
            outcomes = yield from self.follower.follow(self.follower.start(), parts)
            return Reading(story.id, tuple(outcome.sentence for outcome in outcomes))

        return self._each(stories, reading, Bible(), None)

    def _bible(self, given: GivenBible | None) -> Bible:
        return self.bible if given is None else read_bible(given)

    def _draft(self, saved: SavedDraft) -> Draft:
        with self.lock:
            return Draft(self.follower, self.lock, self._beginning(saved.bible), saved)

    def _each(
        self,
        stories: Iterable[Given],
        solving: Callable[[Story, Sequence[Part], Callable[[int], object]], Solving[Result]],
        bible: Bible,
        progress: Progress | None,
    ) -> Iterator[Result | Unreadable]:
        def split(story: Story) -> Split:
            if story.reading and bible.entries:
                raise InputError("a bible can't be put before a saved reading", "Give the story's text.")
            return self.follower.split(story)

        def work(group: list[Story]) -> list[Result | Unreadable]:
            splits = [attempt(split, story) for story in group]
            parts = self._parsed([[] if isinstance(each, Unreadable) else each for each in splits], bible, progress)
            tally = Tally(progress, "checking", sum(map(len, parts)))
            works = [solving(story, own, tally.counter()) for story, own in zip(group, parts, strict=True)]
            done = zip(splits, self.follower.world.together(works), strict=True)
            return [each if isinstance(each, Unreadable) else result for each, result in done]

        own_rules = bool(self.follower.rules.own.rules)
        load = tuple if self.follower.extractor else lambda: self._beginning(bible)
        return Batcher(work, _TOGETHER, own_rules, self.lock, load).results(as_stories(stories))

    def _parsed(self, splits: Sequence[Split], bible: Bible, progress: Progress | None) -> Sequence[Sequence[Part]]:
        if extractor := self.follower.extractor:
            try:
                after = [self._beginning(bible).story] * len(splits)
            except UnansweredError:  # The surveys don't wait for the bible, which keeps a book to three rounds.
                extractor.survey(list(map(scenes_in, splits)))
                raise
            return self.follower.parts(splits, after, progress and partial(progress, "reading"))
        return self.follower.parts(splits)
