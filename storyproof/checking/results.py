"""What `check` finds."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from reasoner.proof import Proof
from storyproof.reading.sentence import Sentence, arguments
from storyproof.texts.story import StoryId
from storyproof.timeline.results import Fluent

LONG = 50
"""A story of more sentences than this is shown by its findings, and not sentence by sentence."""


@dataclass(frozen=True, slots=True)
class FilledFrame:
    """The reading of one verb. `verb_class` is "" where VerbNet has no frame for it, or a model is its `reader`.

    `status` is happened, negated, failed, unreal (wished, tried, supposed, quoted or still to come) or figurative.
    """

    verb: str
    verb_class: str
    roles: Mapping[str, str]
    status: str
    reader: str = ""


def filled_frames(sentence: Sentence) -> tuple[FilledFrame, ...]:
    """A frame for each clause that has a verb."""
    frames = []
    for atoms in sentence.clauses.values():
        if verbs := arguments(atoms, "verb") or arguments(atoms, "lemma"):
            roles = {str(atom.arguments[0]): str(atom.arguments[1]) for atom in atoms if atom.name == "filler"}
            status = (
                "figurative" if arguments(atoms, "figurative") else str(next(iter(arguments(atoms, "told")), "negated"))
            )
            frames.append(
                FilledFrame(verbs[-1], next(iter(arguments(atoms, "sense")), ""), roles, status, sentence.reader)
            )
    return tuple(frames)


@dataclass(frozen=True, slots=True)
class Citation:
    """A sentence that a finding points to. `index` counts the story's sentences from 0, and is None in a bible."""

    text: str
    file: str
    line: int
    index: int | None

    @property
    def place(self) -> str:
        """`file:line`, or the nearest to that which is known."""
        if self.file:
            return f"{self.file}:{self.line}" if self.line else self.file
        if self.index is None:
            return f"bible, line {self.line}"
        return f"sentence {self.index + 1}" + f", line {self.line}" * (self.line > 1)


@dataclass(frozen=True)
class StoryFinding:
    """A contradicted sentence, and the `earlier` ones that it conflicts with, the most direct first.

    `id` is made from the rule and the words of the sentence and of the first earlier one, wherever they stand.
    """

    id: str
    rule: str
    reason: str
    sentence: Citation
    earlier: tuple[Citation, ...]
    proof: Proof


@dataclass(frozen=True)
class SentenceCheck:
    """`conflicts_with` counts from 0, the most direct first. `cause` says why a sentence is not consistent.

    An `ignored` sentence is contradicted, but its finding has been dismissed.
    """

    text: str
    verdict: Literal["consistent", "contradicted", "unchecked", "ignored"]
    frames: tuple[FilledFrame, ...] = ()
    conflicts_with: tuple[int, ...] = ()
    proof: Proof = ()
    cause: str = ""
    state: tuple[Fluent, ...] | None = None
    file: str = ""
    line: int = 0
    chapter: str = ""
    paragraph: int = 0
    finding: StoryFinding | None = None


@dataclass(frozen=True, slots=True)
class LastingFact:
    """A fact that holds until something changes it, and the sentence that set it."""

    text: str
    source: Citation


@dataclass(frozen=True)
class Character:
    """Someone with a name, the sentences that they take part in, from 0, and the lasting facts of them, in turn."""

    name: str
    aliases: tuple[str, ...]
    sentences: tuple[int, ...]
    facts: tuple[LastingFact, ...]


@dataclass(frozen=True)
class StoryCheck:
    """`bible` has the sentences of the story's bible. One from which no fact was read is `unchecked`."""

    id: StoryId
    sentences: tuple[SentenceCheck, ...]
    bible: tuple[SentenceCheck, ...] = ()
    characters: tuple[Character, ...] = ()

    @property
    def verdict(self) -> Literal["consistent", "contradicted", "unchecked"]:
        """It is `unchecked` if every sentence is."""
        if self.count("contradicted") or self.findings:
            return "contradicted"
        return "consistent" if self.count("consistent") or self.count("ignored") else "unchecked"

    @property
    def findings(self) -> tuple[StoryFinding, ...]:
        """Those that have not been dismissed, with the bible's own first."""
        return self._findings("contradicted")

    @property
    def ignored(self) -> tuple[StoryFinding, ...]:
        return self._findings("ignored")

    def count(self, verdict: str) -> int:
        return sum(sentence.verdict == verdict for sentence in self.sentences)

    def ignoring(self, ids: Container[str]) -> "StoryCheck":
        """The same, with the findings of these ids dismissed."""

        def marked(checks: Iterable[SentenceCheck]) -> tuple[SentenceCheck, ...]:
            return tuple(replace(c, verdict="ignored") if c.finding and c.finding.id in ids else c for c in checks)

        return replace(self, sentences=marked(self.sentences), bible=marked(self.bible))

    def _findings(self, verdict: str) -> tuple[StoryFinding, ...]:
        return tuple(
            each.finding for each in (*self.bible, *self.sentences) if each.finding and each.verdict == verdict
        )
