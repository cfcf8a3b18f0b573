"""An answer with its proof."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from reasoner.proof import Proof, axioms_in
from reasoner.why_not import Miss
from storyproof.paragraph import is_missing_edge, paragraph
from storyproof.story import StoryId


@dataclass(frozen=True)
class Explanation:
    """`why_not` has the nearest rules where nothing was derived. Unless `consistent`, the proof is of a contradiction.

    `unknown_concepts` gives the near matches of each concept that the graph lacks.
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

    @property
    def paragraph(self) -> str:
        return paragraph(self.proof)

    @property
    def axioms(self) -> list[str]:
        return axioms_in(self.proof)

    @property
    def missing_edges(self) -> list[str]:
        """The edges that the proof takes to be false just because the graph lacks them."""
        return [step.atom for step in self.proof if is_missing_edge(step)]
