"""What `choose` finds."""

from dataclasses import dataclass
from typing import Literal

from reasoner.proof import Proof, axioms_in
from storyproof.texts.story import StoryId
from storyproof.timeline.results import Contradiction


@dataclass(frozen=True)
class Ending:
    """`fits` says what in the story explains it, and `clashes` what it goes against."""

    text: str
    fits: tuple[str, ...]
    clashes: tuple[str, ...]


@dataclass(frozen=True)
class Choice:
    """`choice` counts from 0. It and `basis` are None where the axioms can't tell, or would rest on a contradiction."""

    id: StoryId
    story: str
    endings: tuple[Ending, ...]
    choice: int | None
    basis: Literal["events", "mood"] | None
    proof: Proof
    contradictions: tuple[Contradiction, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def consistent(self) -> bool:
        return not self.contradictions

    @property
    def axioms(self) -> list[str]:
        return axioms_in(self.proof)
