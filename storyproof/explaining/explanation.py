"""What `explain` is asked, and what it answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from reasoner.proof import Miss, Proof, Step, axioms_in, joined
from storyproof.explaining.paragraph import paragraph
from storyproof.explaining.steps import is_missing_edge
from storyproof.texts.story import Story, StoryId, Unreadable
from storyproof.timeline.results import Contradiction


@dataclass(frozen=True)
class Batch:
    """None stands for the sample story."""

    stories: Sequence[Story | Unreadable | None]
    query: str
    rows_bring_edges: bool
    suppositions: Sequence[str] = ()
    templates: bool = True


@dataclass(frozen=True)
class Annotated:
    """A sentence, what the theories conclude from the story so far, and one proof of all that."""

    text: str
    conclusions: tuple[Step, ...]
    proof: Proof

    @classmethod
    def of(cls, text: str, proofs: Sequence[Proof]) -> "Annotated":
        """Conclusions that are worded alike are told once, the simplest first."""
        proofs = sorted(proofs, key=lambda proof: (len(proof), proof[-1].atom))
        whole, last = joined(proofs), {proof[-1].text: proof[-1].atom for proof in reversed(proofs)}.values()
        return cls(text, tuple(step for step in whole if step.atom in last), whole)

    @property
    def axioms(self) -> list[str]:
        return axioms_in(self.proof)


@dataclass(frozen=True)
class Explanation:
    """`why_not` has the nearest rules where nothing was derived.

    It is not `consistent` if a story in English has `contradictions`, or if a story of facts has no answer set, and
    then the proof shows why not.

    `unknown_concepts` gives the near matches of each concept that the graph lacks. A story that asks nothing has no
    answer, but has `sentences`. `options` are the answers that the story leaves open, and `supposed` the what-ifs.

    The `paragraph` is made from the proof, the `quotes` of the sentences that it cites, by number, and the `genders` of
    the story's people, which are "f", "m" or "".
    """

    id: StoryId
    story: str
    question: str
    answer: str
    proof: Proof
    why_not: tuple[Miss, ...] = ()
    consistent: bool = True
    unknown_concepts: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    sentences: tuple[Annotated, ...] = ()
    contradictions: tuple[Contradiction, ...] = ()
    quotes: Mapping[int, str] = field(default_factory=dict)
    genders: Mapping[str, str] = field(default_factory=dict)
    options: tuple[str, ...] = ()
    supposed: tuple[str, ...] = ()

    @property
    def paragraph(self) -> str:
        return "" if self.sentences else paragraph(self.proof, self.quotes, self.genders, self.supposed)

    @property
    def axioms(self) -> list[str]:
        return axioms_in(self.proof)

    @property
    def missing_edges(self) -> list[str]:
        """The edges that the proof takes to be false just because the graph lacks them."""
        return [step.atom for step in self.proof if is_missing_edge(step)]
