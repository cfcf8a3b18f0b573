"""A story as far as it has been checked, and the verdicts on its next sentences."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from storyproof.checking.findings import finding
from storyproof.checking.observing import observed
from storyproof.checking.results import Citation, SentenceCheck, filled_frames
from storyproof.reading.sentence import Sentence, arguments
from storyproof.timeline.follower import Follower, Outcome, Part, StorySoFar
from storyproof.timeline.results import Fluent
from storyproof.timeline.world import Solving

BIBLE = 10_000_000
"""A bible's sentences are numbered from here on. No story comes so far, so its facts never lapse with distance."""

_RECENT = 5  # Sentences.


@dataclass(frozen=True)
class Checked:
    """`citations` are by the sentences' numbers, and `recent` are the readings of the last few."""

    story: StorySoFar
    sentences: tuple[SentenceCheck, ...] = ()
    bible: tuple[SentenceCheck, ...] = ()
    citations: Mapping[int, Citation] = field(default_factory=dict)
    recent: tuple[Sentence, ...] = ()
    parse: Any = None

    def fork(self) -> "Checked":
        return replace(self, story=self.story.fork())

    @property
    def last(self) -> Sentence:
        return self.recent[-1] if self.recent else Sentence(0, "", {}, (), "")

    @property
    def at_hand(self) -> set[str]:
        return {name for sentence in self.recent for name in sentence.names}


def continued(
    follower: Follower,
    before: Checked,
    parts: Sequence[Part],
    *,
    proposed: bool = False,
    state: bool = False,
    keep: bool = False,
    reached: Callable[[int], object] = int,
) -> Solving[Checked]:
    """The story with these parts after it. `reached` is told the number of each sentence that is solved.

    It uses `before` up, so give it a `fork` to keep that. What is `proposed` is refused even for a fault that the
    story has been told of already.
    """
    story = before.story
    work = follower.follow(story, parts, state=state, keep=keep)
    outcomes = yield from observed(work, lambda _: reached(story.timeline.sentence))
    read = [outcome.sentence for outcome in outcomes]
    citations = {**before.citations, **{s.number: citation(s, at) for at, s in enumerate(read, len(before.sentences))}}
    checks = (verdict(follower, story, outcome, citations, proposed) for outcome in outcomes)
    recent, parse = (*before.recent, *read)[-_RECENT:], outcomes[-1].parse if outcomes else None
    return Checked(story, (*before.sentences, *checks), before.bible, citations, recent, parse)


def citation(sentence: Sentence, index: int | None) -> Citation:
    return Citation(sentence.text, sentence.place.file, sentence.place.line, index)


def dated(state: Sequence[Fluent]) -> tuple[Fluent, ...]:
    """What a bible set has held since before the first sentence."""
    return tuple(replace(fluent, since=-1) if fluent.since >= BIBLE else fluent for fluent in state)


def verdict(
    follower: Follower, story: StorySoFar, outcome: Outcome, citations: Mapping[int, Citation], proposed: bool = False
) -> SentenceCheck:
    sentence, place, state = outcome.sentence, outcome.sentence.place, outcome.state and dated(outcome.state)
    check = SentenceCheck(sentence.text, "consistent", filled_frames(sentence), state=state)
    check = replace(check, file=place.file, line=place.line, chapter=place.chapter, paragraph=place.paragraph)
    if faults := outcome.faults if proposed else outcome.new_faults:
        found = follower.contradiction(story, sentence, faults)
        earlier = [citations[at + 1] for at in found.conflicts_with if at + 1 in citations]
        return replace(
            check,
            verdict="contradicted",
            conflicts_with=tuple(each.index for each in earlier if each.index is not None),
            proof=found.proof,
            cause=found.cause,
            finding=finding(citations[sentence.number], earlier, found.proof),
        )
    cause = next(iter(arguments(sentence.notes, "unchecked")), "")
    return replace(check, verdict="unchecked", cause=cause) if cause else check
