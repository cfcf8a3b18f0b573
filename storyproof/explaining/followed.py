"""A story that has been followed to its end, ready for questions, with the contradictions that it has."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING

from reasoner.atoms import Atom, spelt
from reasoner.errors import InputError, LimitError
from reasoner.proof import Proof
from storyproof.reading.asking import Asker
from storyproof.reading.parser import MAX_SENTENCE
from storyproof.reading.sentence import Sentence, arguments
from storyproof.texts.batching import faulted, replacing
from storyproof.texts.story import Story, Unreadable
from storyproof.timeline.follower import Follower, Outcome, Split, StorySoFar, scenes_in
from storyproof.timeline.proofs import defied
from storyproof.timeline.recall import History, Recalled
from storyproof.timeline.results import Contradiction

if TYPE_CHECKING:
    from storyproof.reading.extraction.asking import ModelAsker


@dataclass(frozen=True)
class Followed:
    follower: Follower
    story: Story
    so_far: StorySoFar
    outcomes: Sequence[Outcome]
    model_asker: "ModelAsker | None" = None

    @property
    def sentences(self) -> list[Sentence]:
        return [outcome.sentence for outcome in self.outcomes]

    @property
    def prose(self) -> str:
        return " ".join(" ".join(sentence.text for sentence in self.sentences).split())

    @cached_property
    def asker(self) -> "Asker | ModelAsker":
        return self.model_asker or Asker(self.follower.language, self.follower.reader, self.sentences)

    @cached_property
    def history(self) -> History:
        return self.follower.history(self.so_far)

    @cached_property
    def contradictions(self) -> tuple[Contradiction, ...]:
        return tuple(
            self.follower.contradiction(self.so_far, o.sentence, o.new_faults) for o in self.outcomes if o.new_faults
        )

    @property
    def notes(self) -> Iterator[str]:
        """The contradictions, and the sentences that were not read."""
        for found in self.contradictions:
            others = "".join(f" It conflicts with sentence {at + 1}." for at in found.conflicts_with[:1])
            yield f"Sentence {found.sentence + 1} is contradicted. {found.cause}{others}"
        for sentence in self.sentences:
            if not sentence.clauses and (causes := arguments(sentence.notes, "unchecked")):
                yield f"Sentence {sentence.number} was not read: {causes[0]}."
            elif sentence.reader and (causes := arguments(sentence.notes, "unchecked")):
                yield f"Sentence {sentence.number} was read only in part: {causes[0]}."

    def recall(
        self,
        names: Sequence[str],
        asked: Sequence[Atom] = (),
        *,
        times: Sequence[int] = (),
        wide: bool = False,
        proper: int | None = None,
        whole: bool = False,
    ) -> Recalled:
        """The case for a question about these things. A user's wide rules always get the `whole` story."""
        history = self.history
        chosen = range(len(history.entries)) if whole or self.follower.rules.wide else history.about(names, times)
        return history.recall(chosen, asked, wide=wide, proper=proper)

    def whole(self, recalled: Recalled, proof: Proof) -> Proof:
        self.follower.world.worded_for(self.so_far.timeline)
        return recalled.whole(proof)

    def undermining(self, proof: Proof) -> Proof:
        """The proof of any contradiction that this one rests on, by citing its sentence or the state that it defied."""
        sources, atoms = {step.source.partition(",")[0] for step in proof}, {step.atom for step in proof}
        for outcome in self._faulty:
            starts = (spelt(start.atom) for fault in outcome.faults for start in defied(fault))
            if outcome.sentence.source in sources or not atoms.isdisjoint(starts):
                return self.follower.contradiction(self.so_far, outcome.sentence, outcome.faults).proof
        return ()

    @cached_property
    def _faulty(self) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if outcome.faults]


def follow_all(follower: Follower, stories: Sequence[tuple[Story, Split]]) -> list[Followed]:
    """A story that comes several times in a row, as it does with several questions, is followed once."""
    distinct = [split for split, _ in groupby(split for _, split in stories)]
    runs = zip(groupby(stories, lambda each: each[1]), follower.follow_all(distinct, keep=True), strict=True)
    return [Followed(follower, story, *own) for (_, run), own in runs for story, _ in run]


def readable(prepared: Sequence[object], followed: Sequence[Followed]) -> list[Followed | Unreadable]:
    """The followed stories in their places among those that were prepared. One that a model failed on is a fault."""

    def checked(story: Followed) -> Followed | Unreadable:
        first = story.sentences[0]
        if not (first.reader and first.text) or any(sentence.clauses for sentence in story.sentences):
            return story
        cause = next(iter(arguments(first.notes, "unchecked")), "it has no clause")
        return faulted(story.story, InputError(f"nothing in this story could be read: {cause}"))

    return replacing(prepared, map(checked, followed))


def within_limits(split: Split, endings: Sequence[str] = ()) -> Split:
    texts = (text for scene in (*scenes_in(split), endings) for text in scene)
    if long := next((text for text in texts if len(text) > MAX_SENTENCE), None):
        raise LimitError(f"a sentence has at most {MAX_SENTENCE:,} characters, and this has more: {long[:60]}...")
    return split
