"""The short form of a proof: its conclusions, its reasons and what they read in the story, each said once."""

import re
from collections.abc import Mapping

from reasoner.proof import Proof, Step
from storyproof.explaining.pronouns import fluent
from storyproof.explaining.steps import Role, citations, from_english, roles

_SCORING = ("leads(", "score(", "story_tone(", "ending_tone(", "word_tone(")
_FILLERS = frozenset(["so", "yes", "a", "an", "the", "is", "are", "was", "were", "that", "then", "still", "it", "fact"])
_DENIAL = re.compile(r"\b(?:no(?!:)|not|never|nothing|nobody)\b|n't")


def abridged(proof: Proof, genders: Mapping[str, str] | None = None) -> Proof:
    """Each step that stays cites the sentences that were read for it. A proof from a user's rules alone stays whole."""
    if not any(step.source.startswith("axioms/") for step in proof):
        return proof
    shown, sentences = _shown(proof), citations(proof)
    steps: list[Step] = []
    used: set[int] = set()
    kept: list[tuple[int, ...]] = []  # For each step, the kept steps that stand for it.
    covered: list[frozenset[str]] = []  # For each kept step, the sentences that it or one below it cites.
    for index, step in enumerate(proof):
        premises = tuple(dict.fromkeys(at for premise in step.premises for at in kept[premise]))
        if index in shown:
            # What has been shown once is cited by its sentences, unless it is itself reasoned from other steps.
            below = {at for premise in premises for at in steps[premise].premises}
            premises = tuple(at for at in premises if at not in used or (steps[at].premises and at not in below))
            named = ["the question", step.source.partition(",")[0]]
            own = sentences[index].difference(named, *(covered[at] for at in premises))
            source = ", ".join(dict.fromkeys([step.source, *sorted(own, key=lambda name: (len(name), name))]))
            steps.append(step._replace(text=fluent(step.text, genders or {}), premises=premises, source=source))
            used.update(premises)
            covered.append(sentences[index])
            premises = (len(steps) - 1,)
        kept.append(premises)
    return tuple(steps)


def repeats(text: str, other: str) -> bool:
    """Whether the other text has all the words of this one that matter, in their order, and denies as much."""
    remaining = iter(_stems(other))
    return all(stem in remaining for stem in _stems(text)) and bool(_DENIAL.search(text)) == bool(_DENIAL.search(other))


def _stems(text: str) -> list[str]:
    return [word.removesuffix("s")[:5] for word in re.findall(r"\w+", text.lower()) if word not in _FILLERS]


def _shown(proof: Proof) -> set[int]:
    """A choice of endings also shows its scores, and a template's proof every axiom of the book."""
    shown = {at for at, role in enumerate(roles(proof)) if role is not Role.PLUMBING}
    if not from_english(proof):
        return shown | {at for at, step in enumerate(proof) if step.axiom[:1].isdigit()}
    return (shown - _repeated(proof, shown)) | {at for at, step in enumerate(proof) if step.atom.startswith(_SCORING)}


def _repeated(proof: Proof, shown: set[int]) -> set[int]:
    """The unnumbered rules that say no more than the nearest shown step that rests on them."""
    above: dict[int, int] = {}
    found = set()
    for at in reversed(range(len(proof))):
        step = proof[at]
        plain = step.kind == "rule" and not step.axiom[:1].isdigit() and step.source.startswith("axioms/")
        if plain and at in above and repeats(step.text, proof[above[at]].text):
            found.add(at)
        if at in above or at in shown:
            above |= dict.fromkeys(step.premises, at if at in shown and at not in found else above.get(at, at))
    return found
