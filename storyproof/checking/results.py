"""What `check` finds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from reasoner.proof import Proof
from storyproof.reading.sentence import Sentence, arguments
from storyproof.texts.story import StoryId
from storyproof.timeline.results import Fluent


@dataclass(frozen=True, slots=True)
class FilledFrame:
    """The reading of one verb. `verb_class` is "" where VerbNet has no frame for it.

    `status` is happened, negated, failed, unreal (wished, tried, supposed, quoted or still to come) or figurative.
    """

    verb: str
    verb_class: str
    roles: Mapping[str, str]
    status: str


def filled_frames(sentence: Sentence) -> tuple[FilledFrame, ...]:
    """A frame for each clause that has a verb."""
    frames = []
    for atoms in sentence.clauses.values():
        if verbs := arguments(atoms, "verb") or arguments(atoms, "lemma"):
            roles = {str(atom.arguments[0]): str(atom.arguments[1]) for atom in atoms if atom.name == "filler"}
            status = (
                "figurative" if arguments(atoms, "figurative") else str(next(iter(arguments(atoms, "told")), "negated"))
            )
            frames.append(FilledFrame(verbs[-1], next(iter(arguments(atoms, "sense")), ""), roles, status))
    return tuple(frames)


@dataclass(frozen=True)
class SentenceCheck:
    """`conflicts_with` counts from 0, the most direct first. `cause` says why a sentence is not consistent."""

    text: str
    verdict: Literal["consistent", "contradicted", "unchecked"]
    frames: tuple[FilledFrame, ...] = ()
    conflicts_with: tuple[int, ...] = ()
    proof: Proof = ()
    cause: str = ""
    state: tuple[Fluent, ...] | None = None
    file: str = ""
    line: int = 0
    chapter: str = ""


@dataclass(frozen=True)
class StoryCheck:
    id: StoryId
    sentences: tuple[SentenceCheck, ...]

    @property
    def verdict(self) -> Literal["consistent", "contradicted", "unchecked"]:
        """It is `unchecked` if every sentence is."""
        if self.count("contradicted"):
            return "contradicted"
        return "consistent" if self.count("consistent") else "unchecked"

    def count(self, verdict: str) -> int:
        return sum(sentence.verdict == verdict for sentence in self.sentences)
