"""`check` and `read`: whether each sentence can follow from those before it, and the facts that it was read as."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Self, TypeVar

from kb import Graph, open_graph
from reasoner.locking import Lock
from reasoner.worker import Limits
from storyproof.checking.results import SentenceCheck, StoryCheck, filled_frames
from storyproof.reading.sentence import Reading, Sentence, arguments
from storyproof.texts.batching import Batcher, attempt, only
from storyproof.texts.story import Given, Story, Unreadable, as_stories, one_story
from storyproof.timeline.follower import Follower, Outcome, StorySoFar
from storyproof.timeline.results import Fluent
from storyproof.timeline.timeline import Derived, Timeline

_TOGETHER = 200
Result = TypeVar("Result")


class Checker:
    """Holds the parser, the lexicon, the rules and a solver process. Use one for many stories, from any thread."""

    def __init__(
        self,
        *,
        verbnet: str | Path | None = None,
        graph: Graph | None = None,
        axioms: Sequence[str | Path] = (),
        limits: Limits | None = None,
    ) -> None:
        self.lock = Lock()
        self.follower = Follower(graph or open_graph(), list(map(Path, axioms)), verbnet, limits or Limits())
        self.language = self.follower.language

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.follower.close()

    def start(self, *texts: Given) -> "Draft":
        """A story to add sentences to, with these already in it."""
        draft = Draft(self, self.follower.start())
        for text in texts:
            draft.accept(text)
        return draft

    def check(self, story: Given, *, state: bool = False) -> StoryCheck:
        """One story: its text, a `Path` to it or to its reading, or its sentences, which are not split again."""
        return only(self.check_all([one_story(story)], state=state))

    def check_all(self, stories: Iterable[Given], *, state: bool = False) -> Iterator[StoryCheck | Unreadable]:
        """Many stories, in order. With `state`, each sentence also has the world after it."""

        def checked(story: Story, so_far: StorySoFar, outcomes: list[Outcome]) -> StoryCheck:
            return StoryCheck(story.id, tuple(self._verdict(so_far, each, each.new_faults) for each in outcomes))

        return self._each(stories, checked, state)

    def read(self, story: Given) -> Reading:
        """The facts that the rules are told of one story."""
        return only(self.read_all([one_story(story)]))

    def read_all(self, stories: Iterable[Given]) -> Iterator[Reading | Unreadable]:
        return self._each(stories, lambda story, _, outcomes: Reading(story.id, tuple(o.sentence for o in outcomes)))

    def _each(
        self,
        stories: Iterable[Given],
        result: Callable[[Story, StorySoFar, list[Outcome]], Result],
        state: bool = False,
    ) -> Iterator[Result | Unreadable]:
        follower = self.follower

        def work(group: list[Story]) -> list[Result | Unreadable]:
            split = [attempt(follower.split, story) for story in group]
            readable = [[] if isinstance(each, Unreadable) else each for each in split]
            done = zip(split, group, follower.follow_all(readable, state=state), strict=True)
            return [each if isinstance(each, Unreadable) else result(story, *own) for each, story, own in done]

        return Batcher(work, _TOGETHER, bool(follower.rules.own.rules), self.lock).results(as_stories(stories))

    def _verdict(self, story: StorySoFar, outcome: Outcome, faults: list[Derived]) -> SentenceCheck:
        sentence, place = outcome.sentence, outcome.sentence.place
        check = SentenceCheck(sentence.text, "consistent", filled_frames(sentence), state=outcome.state)
        check = replace(check, file=place.file, line=place.line, chapter=place.chapter)
        if faults:
            found = self.follower.contradiction(story, sentence, faults)
            return replace(
                check, verdict="contradicted", conflicts_with=found.conflicts_with, proof=found.proof, cause=found.cause
            )
        cause = next(iter(arguments(sentence.notes, "unchecked")), "")
        return replace(check, verdict="unchecked", cause=cause) if cause else check


class Draft:
    """A story that is being written.

    Text is split into sentences. Of several, the result is that of the first that is contradicted, or else unchecked.
    `reading` and `parse` are the last sentence's facts and spaCy's parse of it.
    """

    def __init__(self, checker: Checker, story: StorySoFar, sentences: tuple[SentenceCheck, ...] = ()) -> None:
        self._checker = checker
        self._story = story
        self.sentences = sentences
        self.reading = Sentence(0, "", {}, (), "")
        self.parse: Any = None

    @property
    def timeline(self) -> Timeline:
        return self._story.timeline

    @property
    def state(self) -> tuple[Fluent, ...]:
        world = self._checker.follower.world
        with self._checker.lock:
            return world.together([world.state(self.timeline)])[0]

    def test(self, *candidates: Given) -> list[SentenceCheck]:
        """How each would fare as the story's next text. The story doesn't change."""
        with self._checker.lock:
            return [_worst(branch.sentences[len(self.sentences) :]) for branch in self.branches(*candidates)]

    def branches(self, *candidates: Given) -> list["Draft"]:
        """For each, a new draft that goes on with it. This one doesn't change."""
        return self._branches(candidates, proposed=True)

    def accept(self, text: Given) -> SentenceCheck:
        """Add it to the story, whatever its verdict."""
        with self._checker.lock:
            known = len(self.sentences)
            vars(self).update(vars(self._branches([text], proposed=False)[0]))
            return _worst(self.sentences[known:])

    def _branches(self, texts: Sequence[Given], proposed: bool) -> list["Draft"]:
        """A candidate is refused even for a fault that the story has been told of already."""
        checker, follower, stories = self._checker, self._checker.follower, list(map(one_story, texts))
        with checker.lock:
            parts = follower.parts([follower.split(s) if s.prose or s.reading or s.rules else [[""]] for s in stories])
            drafts = [Draft(checker, self._story.fork()) for _ in parts]
            works = [follower.follow(draft._story, each) for draft, each in zip(drafts, parts, strict=True)]
            for draft, outcomes in zip(drafts, follower.world.together(works), strict=True):
                checks = (checker._verdict(draft._story, o, o.faults if proposed else o.new_faults) for o in outcomes)
                draft.sentences = (*self.sentences, *checks)
                draft.reading, draft.parse = outcomes[-1].sentence, outcomes[-1].parse
            return drafts


def _worst(checks: Sequence[SentenceCheck]) -> SentenceCheck:
    return min(checks, key=lambda check: ("contradicted", "unchecked", "consistent").index(check.verdict))
