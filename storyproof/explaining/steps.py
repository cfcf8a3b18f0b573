"""The part that each step plays in a proof: a conclusion, a reason, a restatement of the story, or plumbing."""

import re
from enum import Enum, auto
from functools import cache

from kb.neighbourhood import edge_predicates
from reasoner.proof import Proof, Step
from reasoner.source import STRING

_TIMELINE = tuple(f"axioms/{name}" for name in ("facts/", "timeline/inertia", "timeline/change", "theories/movement"))
_READING = ("axioms/lexicon/", "axioms/world/")  # From one sentence, these only put it in other terms.
_SHIPPED = ("axioms/", "VerbNet ")
# These say only what sort of thing something is, or that time goes on. Any sentence could show it, so none is cited.
_SORTS = (
    "agent(",
    "site(",
    "stop(",
    "moment(",
    "noun(",
    "named(",
    "plural(",
    "gender(",
    "definite(",
    "in_sentence(",
    "called(",
    "true_of(",
    "name_of(",
    "role_used(",
    "introduced(",
    "lenient",
    "ordering",
    "compared(",
    "contentful(",
    "scale_asked(",
    "reverse(",
    "full_verb(",
    "cost_limit(",
    "informative(",
    "bearing(",
    "direction(",
    "relating(",
    "paired(",
    "count_needed(",
    "needed_view(",
    "asked_mind(",
    "minds_of(",
)
# The rules for questions say these in their own words, with the event that decides.
_RETOLD = ("ends_at(", "expired(", "subgoal(")
_CITED = re.compile(r"(?:sentence|ending) \d+|the question")
_LINE = re.compile(r":\d+$")
_NAME = re.compile(rf"{STRING}|\b[a-z]\w*\b(?!\()")


class Role(Enum):
    """A `STATEMENT` says what the story says, and a `REASON` adds to it."""

    CONCLUSION = auto()
    REASON = auto()
    STATEMENT = auto()
    PLUMBING = auto()


def roles(proof: Proof) -> list[Role]:
    cited, english = citations(proof), from_english(proof)
    found = {at: _role(proof[at], proof, cited[at], english) for at in relevant(proof)}
    found |= {at: Role.PLUMBING for at in _roots(proof) if proof[at].atom.startswith("answer(")}
    found |= dict.fromkeys(conclusions(proof), Role.CONCLUSION)
    return [found.get(at, Role.PLUMBING) for at in range(len(proof))]


def conclusions(proof: Proof) -> list[int]:
    """The step that finds each part of the answer, first part first. Without an answer, it is the last step."""
    found = []
    for at in _roots(proof):
        derived = (premise for premise in proof[at].premises if proof[premise].kind != "absent")
        finds = (premise for premise in derived if proof[premise].atom.startswith(("finds(", "tells(")))
        if proof[at].atom.startswith("answer(") and proof[at].source.startswith(_SHIPPED):
            found.append(next(finds, at))
        elif proof[at].atom.startswith("answer(") or at == len(proof) - 1:
            found.append(at)
    return found


def relevant(proof: Proof) -> set[int]:
    """The steps that are needed for more than to show what sort of thing something is."""
    needed = set(_roots(proof))
    for at in reversed(range(len(proof))):
        if at in needed:
            own = not proof[at].source.startswith(_SHIPPED)
            needed.update(each for each in proof[at].premises if own or not proof[each].atom.startswith(_SORTS))
    return needed


def citations(proof: Proof) -> list[frozenset[str]]:
    """For each step, the sentences, endings and question that it rests on."""
    cited: list[frozenset[str]] = []
    for step in proof:
        below = (cited[at] for at in step.premises if not proof[at].atom.startswith(_SORTS))
        cited.append(frozenset(_CITED.findall(step.source) if step.kind == "fact" else ()).union(*below))
    return cited


def from_english(proof: Proof) -> bool:
    """Whether it is about a story in free English, and not a template or a story of facts."""
    return any(step.source.startswith(("axioms/lexicon/", "axioms/questions/", "axioms/extraction/")) for step in proof)


def depth_of(proof: Proof) -> int:
    """The most rules on one path from a fact to the conclusion, less those that only carry a value through time."""
    depths: list[int] = []
    for step in proof:
        depths.append((not _only_carries(step)) + max(depths[at] for at in step.premises) if step.premises else 0)
    return depths[-1] if depths else 0


def is_missing_edge(step: Step) -> bool:
    return step.kind == "absent" and step.atom.startswith(_edge_openings())


def _roots(proof: Proof) -> list[int]:
    used = {premise for step in proof for premise in step.premises}
    return [at for at in reversed(range(len(proof))) if at not in used]


def _role(step: Step, proof: Proof, cited: frozenset[str], english: bool) -> Role:
    if step.kind in ("edge", "assumed") or is_missing_edge(step):
        return Role.REASON
    if step.kind == "fact":
        own = _LINE.search(step.source) and not step.source.startswith(_SHIPPED)
        stated = step.source.startswith("sentence ") and not english and not step.atom.startswith("asked(")
        read = ", read by " in step.source and step.atom.startswith(("read_state(", "event_of(", "motive("))
        return Role.STATEMENT if own or stated or read else Role.PLUMBING
    if english and step.atom.startswith(_RETOLD):
        return Role.PLUMBING
    if step.gist is not None:
        return Role.REASON if step.gist else Role.PLUMBING
    if not step.source.startswith(_SHIPPED):
        return Role.REASON
    if not step.axiom or step.source.startswith("VerbNet ") or _only_carries(step) or _passes_on(step, proof):
        return Role.PLUMBING
    if step.source.startswith(_READING) and len(cited) < 2 and "the question" not in cited:
        return Role.PLUMBING if step.atom.startswith("holds(that(") else Role.STATEMENT
    return Role.REASON


def _only_carries(step: Step) -> bool:
    """Whether it is the timeline's bookkeeping, which takes a value from one time to another."""
    return step.source.startswith(_TIMELINE) and step.axiom in ("", "effect", "inertia")


def _passes_on(step: Step, proof: Proof) -> bool:
    """Whether a theory only gives another name to its one premise."""
    if len(step.premises) != 1 or not step.source.startswith("axioms/theories/"):
        return False
    return _NAME.findall(proof[step.premises[0]].atom) == _NAME.findall(step.atom)


@cache
def _edge_openings() -> tuple[str, ...]:
    return tuple(f'{name}("' for name, _ in edge_predicates())
