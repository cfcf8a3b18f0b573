"""Proofs that run across the steps of a timeline, and the contradictions that they show."""

from collections.abc import Mapping, Sequence

from reasoner.atoms import spelt
from reasoner.proof import Proof, Step, joined, merged
from storyproof.reading.sentence import Sentence
from storyproof.timeline.results import Contradiction
from storyproof.timeline.timeline import Derived


def whole_proof(proof: Proof, given: Mapping[str, Derived | Proof]) -> Proof:
    """A proof in which each fact that an earlier solve derived is replaced by that derivation."""
    own: dict[Derived, Proof] = {}
    waiting = _cited(proof, given)
    for derived in waiting:
        if derived not in own:
            own[derived] = derived.proof()
            waiting += _cited(own[derived], derived.step.given)
    origins = {spelt(derived.atom): found for derived, found in own.items()}
    for facts in (given, *(derived.step.given for derived in own)):
        origins |= {atom: origin for atom, origin in facts.items() if isinstance(origin, tuple)}
    return merged(joined([proof], origins))


def contradiction(sentence: Sentence, faults: Sequence[Derived]) -> Contradiction:
    """The proof is of the first event's fault that has the most recent cause.

    A model tells one fault in several ways, some of which a later sentence only repeats, so there it is the earliest.
    """
    traced = [([at for at in _causes(fault) if at != sentence.number], fault) for fault in faults]
    traced.sort(
        key=lambda item: (
            item[1].step.time,
            min(item[0][:1], default=sentence.number) if sentence.reader else -max(item[0][:1], default=-1),
        )
    )
    fault = traced[0][1]
    proof = whole_proof(fault.proof(), fault.step.given)
    cause = " ".join(step.text for step in (*requirements(proof), proof[-1]))
    conflicts = tuple(dict.fromkeys(at - 1 for sentences, _ in traced for at in sentences))
    return Contradiction(sentence.number - 1, sentence.text, conflicts, cause, proof)


def requirements(proof: Proof) -> list[Step]:
    """The steps that say what the event at fault needs or forbids."""
    return [proof[at] for at in proof[-1].premises if proof[at].atom.startswith(("needs(", "forbids("))]


def defied(fault: Derived) -> list[Derived]:
    """The start of the interval that a fault is against, if it is against one."""
    against = getattr(fault.atom.arguments[0], "arguments", ())[:1]
    return [o for o in fault.step.given.values() if isinstance(o, Derived) and o.atom.arguments[:1] == against]


def _cited(proof: Proof, given: Mapping[str, Derived | Proof]) -> list[Derived]:
    origins = (given.get(step.atom) for step in proof if step.kind == "fact")
    return [origin for origin in origins if isinstance(origin, Derived)]


def _causes(fault: Derived) -> list[int]:
    """The sentences behind a fault: that of the value that it is against first, then the nearest."""
    found: list[int] = []
    level, seen, first = [fault], {fault}, defied(fault)
    while level:
        proofs = [(each.step, each.proof()) for each in level]
        level = [origin for step, proof in proofs for origin in _cited(proof, step.given) if origin not in seen]
        level.sort(key=lambda origin: (origin not in first, -origin.step.time))
        seen.update(level)
        found += [origin.step.sentence for origin in level]
        concluded = [step.given.get(each.atom) for step, proof in proofs for each in proof]
        sources = (each.source.partition(",")[0] for proof in concluded if isinstance(proof, tuple) for each in proof)
        found += sorted({int(s.rpartition(" ")[2]) for s in sources if s.startswith("sentence ")}, reverse=True)
    return list(dict.fromkeys(found))
