"""What `explain` is asked, and what it answers."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from reasoner.abduction import Hypothesis
from reasoner.errors import InputError
from reasoner.proof import Miss, Proof, Step, axioms_in, joined
from reasoner.query import Match
from storyproof.explaining.paragraph import paragraph
from storyproof.explaining.steps import is_missing_edge
from storyproof.texts.story import Story, StoryId, Unreadable
from storyproof.timeline.results import Contradiction

MOST_LISTED = 1000
_TOLD = 5


@dataclass(frozen=True)
class Request:
    """What is asked of the rules themselves: a query, and how many answer sets and hypotheses to list."""

    query: str = ""
    models: int = 0
    hypotheses: int = 0

    def __post_init__(self) -> None:
        if not (0 <= self.models <= MOST_LISTED and 0 <= self.hypotheses <= MOST_LISTED):
            raise InputError(f"from 0 to {MOST_LISTED:,} answer sets or sets of assumptions can be listed")


@dataclass(frozen=True)
class Model:
    """An answer set. Of its `atoms`, those in `differs` are missing from another, and `proof` derives those.

    `matches` are its atoms that fit the query.
    """

    atoms: tuple[str, ...]
    differs: tuple[str, ...]
    matches: tuple[str, ...]
    proof: Proof


@dataclass(frozen=True)
class Batch:
    """None stands for the sample story."""

    stories: Sequence[Story | Unreadable | None]
    request: Request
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

    `query` is what the solver was asked, as given or as read from the question, and `answers` are its matches. `models`
    are answer sets. Where there are `assumptions`, the answer and the proof are those under the first.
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
    query: str = ""
    answers: tuple[Match, ...] = ()
    models: tuple[Model, ...] = ()
    assumptions: tuple[Hypothesis, ...] = ()

    @property
    def paragraph(self) -> str:
        """Of several matches, the first few are told in turn."""
        if self.sentences:
            return ""
        surest = [match.proof for match in self.answers[:_TOLD] if match.answer == self.answers[0].answer]
        return " ".join(map(self.told, surest if surest[1:] else [self.proof]))

    def told(self, proof: Proof) -> str:
        """The paragraph for one of its proofs, such as a match's."""
        cited = {int(number) for step in proof for number in re.findall(r"^sentence (\d+)", step.source)}
        quotes = {n: text for n, text in self.quotes.items() if n in cited or proof is self.proof}
        return paragraph(proof, quotes, self.genders, self.supposed)

    @property
    def axioms(self) -> list[str]:
        return axioms_in(self.proof)

    @property
    def missing_edges(self) -> list[str]:
        """The edges that the proof takes to be false just because the graph lacks them."""
        return [step.atom for step in self.proof if is_missing_edge(step)]
