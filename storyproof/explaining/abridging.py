"""A proof from free English, less the steps that only read the grammar or carry a value through time."""

import re

from reasoner.proof import Proof, Step
from storyproof.explaining.paragraph import only_carries

_DECIDING = ("finds(", "leads(", "score(", "story_tone(", "ending_tone(", "word_tone(")
_READING = ("axioms/lexicon/", "axioms/questions/", "axioms/world/", "axioms/timeline/", "VerbNet ")
_CITED = re.compile(r"sentence \d+|ending \d+")


def abridged(proof: Proof) -> Proof:
    """Named axioms, assumptions, edges and the theories' steps stay. Each cites the sentences that were read for it."""
    if not any(step.source.startswith(_READING[:2]) for step in proof):
        return proof
    steps: list[Step] = []
    kept: list[tuple[int, ...]] = []  # For each step, the kept steps that stand for it.
    cited: list[frozenset[str]] = []
    for index, step in enumerate(proof):
        premises = tuple(dict.fromkeys(at for premise in step.premises for at in kept[premise]))
        sentences = frozenset(_CITED.findall(step.source)).union(*(cited[premise] for premise in step.premises))
        if _is_told(step) or index == len(proof) - 1:
            source = ", ".join(dict.fromkeys([step.source, *sorted(sentences, key=lambda name: (len(name), name))]))
            steps.append(step._replace(premises=premises, source=source))
            premises, sentences = (len(steps) - 1,), frozenset()
        kept.append(premises)
        cited.append(sentences)
    return tuple(steps)


def _is_told(step: Step) -> bool:
    if step.kind in ("edge", "assumed") or step.atom.startswith(_DECIDING):
        return True
    if step.kind == "fact":
        return ".lp:" in step.source
    if only_carries(step):
        return False
    return bool(step.axiom and step.source.startswith("axioms/")) or not step.source.startswith(_READING)
