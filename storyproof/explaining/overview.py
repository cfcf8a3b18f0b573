"""All that can be told of a story that asks nothing, from following it once."""

from dataclasses import dataclass

from reasoner.proof import Step
from storyproof.checking.results import LONG, SentenceCheck, StoryCheck
from storyproof.checking.verdicts import citation, verdict
from storyproof.explaining.beliefs import Belief, beliefs_in
from storyproof.explaining.explanation import Request
from storyproof.explaining.followed import Followed
from storyproof.explaining.interpreter import Interpreter
from storyproof.reading.sentence import Sentence
from storyproof.texts.batching import Batcher, only
from storyproof.texts.story import Story
from storyproof.timeline.follower import Follower, scenes_in


@dataclass(frozen=True)
class SentenceOverview:
    """A sentence's verdict and reading, what the rules conclude from it, and what people believe after it."""

    check: SentenceCheck
    reading: Sentence
    conclusions: tuple[Step, ...]
    beliefs: tuple[Belief, ...]


@dataclass(frozen=True)
class Overview:
    """`notes` say what had to be left out."""

    sentences: tuple[SentenceOverview, ...]
    notes: tuple[str, ...]

    @property
    def check(self) -> StoryCheck:
        return StoryCheck("story", tuple(each.check for each in self.sentences))


def overview(follower: Follower, story: Story) -> Overview:
    """A long story gets no states and beliefs, as those grow with the square of its length."""
    return only(
        Batcher(lambda group: list(map(_Overviewer(follower, Request()).of, group)), 1, own_rules=False).results(
            [story]
        )
    )


class _Overviewer(Interpreter):
    def of(self, story: Story) -> Overview:
        follower, split = self._follower, self._follower.split(story)
        short = (sum(map(len, scenes_in(split))) or len(split)) <= LONG
        [(so_far, outcomes)] = follower.follow_all([split], keep=True, state=short)
        followed, nothing = Followed(follower, story, so_far, outcomes), [()] * len(outcomes)
        if not outcomes:
            return Overview((), ())
        citations = {each.number: citation(each, at) for at, each in enumerate(followed.sentences)}
        checks = [verdict(follower, so_far, outcome, citations) for outcome in outcomes]
        annotated = self._annotated(followed)
        conclusions = [each.conclusions for each in annotated.sentences]
        notes = [] if short else [f"States and beliefs are worked out for stories of up to {LONG} sentences."]
        if not conclusions:
            notes.append(f"Nothing is concluded, as the rules leave no answer set. {annotated.proof[-1].text}")
        beliefs = beliefs_in(followed) if short else nothing
        sentences = map(SentenceOverview, checks, followed.sentences, conclusions or nothing, beliefs)
        return Overview(tuple(sentences), tuple(notes))
