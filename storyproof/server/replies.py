"""What the API gives, for its OpenAPI description. `rendering.json` writes the replies, as it does for the commands."""

from typing import Literal

from pydantic import BaseModel, Field

from reasoner.facts import Kind
from reasoner.proof import Miss
from storyproof.checking.results import Citation
from storyproof.explaining.beliefs import Belief
from storyproof.timeline.results import Fluent

Verdict = Literal["consistent", "contradicted", "unchecked"]


class Shown(BaseModel):
    html: str = Field(default="", description="Only if it was asked for. Its markup may change between versions.")


class Fault(BaseModel):
    """`line` and `column` count from 1, and are 0 where they aren't known."""

    kind: Literal["input", "limit", "refused", "missing"]
    message: str
    remedy: str = ""
    file: str = ""
    line: int = 0
    column: int = 0


class Refusal(BaseModel):
    error: Fault


class Step(BaseModel):
    """A proof is a list of steps with the conclusion last. `premises` are indices of earlier steps."""

    atom: str
    kind: Kind
    text: str
    source: str
    premises: list[int]
    axiom: str


class Frame(BaseModel):
    """How one verb was read."""

    verb: str
    verb_class: str = Field(alias="class")
    roles: dict[str, str]
    status: str


class Sentence(BaseModel):
    """`conflicts_with` counts sentences from 0. `cause` says why a sentence is not consistent."""

    text: str
    file: str
    line: int
    chapter: str
    verdict: Verdict
    conflicts_with: list[int]
    cause: str
    frames: list[Frame]
    proof: list[Step]
    state: list[Fluent] = []


class StoryFinding(BaseModel):
    id: str
    rule: str
    reason: str
    sentence: Citation
    earlier: list[Citation]


class Check(BaseModel):
    id: str
    verdict: Verdict
    counts: dict[Verdict, int]
    findings: list[StoryFinding]
    sentences: list[Sentence]
    bible: list[Sentence] = []


class Contradiction(BaseModel):
    sentence: int
    text: str
    conflicts_with: list[int]
    cause: str
    proof: list[Step]


class Annotated(BaseModel):
    text: str
    conclusions: list[str]
    axioms: list[str]
    proof: list[Step]


class UnknownConcept(BaseModel):
    concept: str
    near: list[str]


class Match(BaseModel):
    """An atom that fits the query, with the value of each variable."""

    atom: str
    bindings: dict[str, str]
    answer: str
    proof: list[Step]


class AnswerSet(BaseModel):
    """Of its `atoms`, those in `differs` are missing from another."""

    atoms: list[str]
    differs: list[str]
    matches: list[str]
    proof: list[Step]


class Hypothesis(BaseModel):
    """With the atoms that are `assumed`, every answer set has `atom`."""

    assumed: list[str]
    cost: int
    atom: str
    proof: list[Step]


class Explanation(Shown):
    """Only a story that asks nothing has `sentences`."""

    id: str
    story: str
    question: str
    answer: str
    options: list[str]
    explanation: str
    axioms: list[str]
    proof: list[Step]
    why_not: list[Miss]
    consistent: bool
    contradictions: list[Contradiction]
    missing_edges: list[str]
    unknown_concepts: list[UnknownConcept]
    notes: list[str]
    query: str
    answers: list[Match]
    models: list[AnswerSet]
    assumptions: list[Hypothesis]
    sentences: list[Annotated] = []


class Fact(BaseModel):
    atom: str
    predicate: str
    arguments: list[str | int]


class ReadSentence(BaseModel):
    number: int
    text: str
    facts: list[Fact]


class Reading(BaseModel):
    id: str
    format: int
    reader: str
    sentences: list[ReadSentence]
    lp: str = Field(description="The reading as a file, which is a story of the format `lp`.")


class Conclusion(BaseModel):
    """Give its atom to `explain` as the query, for its proof."""

    atom: str
    text: str
    source: str


class SentenceOverview(Sentence):
    facts: list[Fact]
    conclusions: list[Conclusion]
    beliefs: list[Belief]


class Overview(Shown):
    verdict: Verdict
    sentences: list[SentenceOverview]
    notes: list[str]


class LintFinding(BaseModel):
    file: str
    line: int
    column: int
    severity: Literal["error", "warning"]
    lint: str
    message: str
    remedy: str
    excerpt: str


class Lint(Shown):
    findings: list[LintFinding]


class Failure(BaseModel):
    """`story` is the least story that fails, in the format `lp`, and `query` an atom to ask about it."""

    kind: str
    message: str
    source: str
    facts: list[str]
    proof: list[Step]
    query: str
    story: str


class Trial(BaseModel):
    """What became of one changed rule. A survivor's `example` has the lines that would catch it."""

    number: int
    source: str
    axiom: str
    rule: str
    kind: str
    change: str
    outcome: str
    caught_by: str
    facts: list[str]
    example: str


class Report(Shown):
    name: str
    files: list[str]
    setting: str
    never: list[str]
    examples: int
    searched: dict[str, object]
    sampled: int
    sampled_size: int
    failures: list[Failure]
    trials: list[Trial] | None
    survivors: list[Trial] | None
    passed: bool


class Rule(BaseModel):
    """`text` is the rule as its file has it, with its annotations."""

    source: str
    text: str


class Example(BaseModel):
    title: str
    hint: str
    story: str
    story_format: str = "text"
    axioms: str = ""
    axioms_format: str = "lp"
    question: str = ""
    suppose: str = ""


class Draft(BaseModel):
    id: str
    sentences: list[Sentence]
    bible: list[Sentence]
    state: list[Fluent]


class Sentences(BaseModel):
    sentences: list[Sentence]


class Facts(BaseModel):
    facts: str
